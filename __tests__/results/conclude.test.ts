import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { refKey } from '../../src/core/case-ref.ts'
import type { CaseStatus } from '../../src/core/case-result.ts'
import type { Fault } from '../../src/core/fault.ts'
import type { StoredCase } from '../../src/core/stored-case.ts'
import { conclude } from '../../src/results/conclude.ts'
import { results } from '../support/results.ts'
import { CRASH } from '../verdict/runs.ts'

const result = (id: string, status: CaseStatus = 'PASSED') =>
  ({ set: { id: 'home', file: 'home.json' }, id, status, metrics: [] }) as unknown as StoredCase

function concluded(planned: string[], cases: StoredCase[], faults: Fault[]) {
  const { verdict: _, ...header } = results(
    planned.map((id) => result(id)),
    { faults },
  )
  return conclude(header, cases, { due: header.plan.map(refKey), isError: false })
}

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
        const { verdict } = concluded(
          planned,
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
  const { faults } = concluded(['a', 'b'], [result('b'), result('b'), result('c')], [CRASH])
  expect(faults.map(({ message }) => message)).toEqual([
    CRASH.message,
    'Planned cases have no result: home.json:a.',
    'Cases have more than one result: home.json:b.',
    'Results are for cases that were not planned: home.json:c.',
  ])
})

test('keeps a long list of missing cases out of the message', () => {
  expect(concluded('a b c d e f g'.split(' '), [], []).faults).toMatchObject([
    {
      message: expect.stringMatching(/home.json:e and 2 more\.$/),
      detail: expect.stringContaining('home.json:g'),
    },
  ])
})
