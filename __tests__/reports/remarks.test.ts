import { expect, test } from '@jest/globals'
import type { TurnScore } from '../../src/core/score.ts'
import { remarksOf } from '../../src/reports/outline/remarks.ts'
import { turn } from '../support/cases.ts'
import { caseResult, failed, ofOneTurn, passed, runResult } from '../support/results.ts'

test("a simulated user's last words are quoted if the agent never got them", () => {
  const run = runResult({ safety: ofOneTurn(passed()) }, [turn()], { unsent: 'Refund order A1' })
  expect(remarksOf(caseResult('a', [run]))).toEqual([
    { kind: 'Unsent message', text: expect.stringMatching(/after 1 turn,.*"Refund order A1"/) },
  ])
})

test('a metric that passes against all of its own turns is pointed out', () => {
  const kinds = (...turns: TurnScore[]) =>
    remarksOf(caseResult('a', [runResult({ own: { ...passed(0), turns } })])).map(({ kind }) => kind)
  expect(kinds(failed(), failed())).toEqual(['Failed turns'])
  expect([kinds(failed(), passed()), kinds()]).toEqual([[], []])
})
