import { expect, test } from '@jest/globals'
import { EvalStatus, evaluationResult, type MetricVerdict } from '../../src/metric-api/custom-metric.ts'
import { turn } from '../support/cases.ts'

const { PASSED, FAILED } = EvalStatus
const [YES, NO] = [{ passed: true }, { passed: false }]

const resultOf = (threshold: number, verdicts: MetricVerdict[]) =>
  evaluationResult(
    { threshold },
    verdicts.map(() => turn()),
    verdicts,
  )

test.each<[string, number, MetricVerdict[], number, EvalStatus]>([
  ['the share of passing turns meets the threshold', 0.5, [YES, NO], 0.5, PASSED],
  ['the share of passing turns falls short', 1, [YES, NO], 0.5, FAILED],
  ['the mean of the scores meets the threshold', 0.5, [{ score: 0.25 }, { score: 0.75 }], 0.5, PASSED],
  ['equal scores keep their value', 0.7, [{ score: 0.7 }, { score: 0.7 }, { score: 0.7 }], 0.7, PASSED],
  ['unequal scores meet their mean', 0.7, [{ score: 0.6 }, { score: 0.7 }, { score: 0.8 }], 0.7, PASSED],
  ['rising scores meet their mean', 0.8, [{ score: 0.7 }, { score: 0.8 }, { score: 0.9 }], 0.8, PASSED],
  ['a verdict with both passes below the threshold', 100, [{ passed: true, score: 10 }], 10, PASSED],
  [
    'one failed turn fails where verdicts have both',
    1,
    [
      { ...YES, score: 1 },
      { ...NO, score: 9 },
    ],
    5,
    FAILED,
  ],
])('%s', (_name, threshold, verdicts, overallScore, overallEvalStatus) => {
  expect(resultOf(threshold, verdicts)).toMatchObject({ overallScore, overallEvalStatus })
})

test('k passing turns of n meet a threshold of k / n, wherever they are', () => {
  for (let turns = 1; turns <= 12; turns++) {
    for (let passing = 0; passing <= turns; passing++) {
      const verdicts = Array.from({ length: turns }, (_, index) => ({ passed: index < passing }))
      for (const ordered of [verdicts, verdicts.toReversed()]) {
        const share = passing / turns
        expect(resultOf(share, ordered)).toMatchObject({ overallScore: share, overallEvalStatus: PASSED })
      }
    }
  }
})

test('one verdict on the conversation fills every turn, with its reason', () => {
  const turns = [turn({ user: 'a' }), turn({ user: 'b' }), turn({ user: 'c' })]
  const reason = 'It never said goodbye.'
  expect(evaluationResult({ threshold: 0 }, turns, { passed: false, reason })).toEqual({
    overallScore: 0,
    overallEvalStatus: FAILED,
    perInvocationResults: turns.map((one) => ({
      actualInvocation: one,
      score: 0,
      evalStatus: FAILED,
      reason,
    })),
  })
})

test.each([
  [{}],
  [undefined],
  [true],
  [{ passed: Promise.resolve(false) }],
  [{ passed: [] }],
  [{ score: '1' }],
])('the verdict %p is refused', (verdict) => {
  expect(() => resultOf(1, [verdict as MetricVerdict])).toThrow('A verdict needs')
})

test('a verdict with an unknown key is refused', () => {
  expect(() => resultOf(1, [{ score: 1, pass: false } as MetricVerdict])).toThrow('no key `pass`')
})
