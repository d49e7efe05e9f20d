import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { caseKey } from '../../src/core/plan.ts'
import type { CaseResult, CaseStatus } from '../../src/core/results.ts'
import { decideGate } from '../../src/verdict/decide-gate.ts'
import { CRASH } from './runs.ts'

const result = (id: string, status: CaseStatus = 'PASSED') =>
  ({ set: { id: 'home', file: 'home.json' }, id, status }) as CaseResult
const keysOf = (...ids: string[]) => ids.map((id) => caseKey(result(id)))

test('is green exactly if the results are the plan, all passed, and nothing else went wrong', () => {
  const id = fc.constantFrom('a', 'b')
  const status = fc.constantFrom<CaseStatus>('PASSED', 'PASSED', 'FAILED', 'NOT_EVALUATED')
  const verdicts = new Set()
  fc.assert(
    fc.property(
      fc.subarray(['a', 'b']),
      fc.array(fc.tuple(id, status), { maxLength: 3 }),
      fc.subarray([CRASH]),
      (planned, cases, faults) => {
        const { verdict } = decideGate(
          keysOf(...planned),
          cases.map((fields) => result(...fields)),
          faults,
        )
        const isPlan = String(cases.map(String).sort()) === String(planned.map((name) => [name, 'PASSED']))
        expect(verdict === 'passed').toBe(planned.length > 0 && isPlan && faults.length === 0)
        verdicts.add(verdict)
      },
    ),
    { seed: 5, numRuns: 1000 },
  )
  expect(verdicts.size).toBe(2)
})

test('names missing, repeated and unplanned cases after the faults it was given', () => {
  const { faults } = decideGate(keysOf('a', 'b'), [result('b'), result('b'), result('c')], [CRASH])
  expect(faults.map(({ message }) => message)).toEqual([
    CRASH.message,
    'Planned cases have no result: home.json:a.',
    'Cases have more than one result: home.json:b.',
    'Results are for cases that were not planned: home.json:c.',
  ])
})

test('keeps a long list of missing cases out of the message', () => {
  expect(decideGate(keysOf(...'a b c d e f g'.split(' ')), [], []).faults).toMatchObject([
    {
      message: expect.stringMatching(/home.json:e and 2 more\.$/),
      detail: expect.stringContaining('home.json:g'),
    },
  ])
})
