import { expect, test } from '@jest/globals'
import { seededRandom } from '../../../bench/track-record/simulate.ts'
import {
  agreementOf,
  type Comparand,
  conversationsNeeded,
  isLikeChance,
  standingOf,
} from '../../../src/commands/calibrate/figures/agreement.ts'

type Counts = [right: number, wrong?: number, unscored?: number]

/** Each in a conversation of its own. */
function side(expected: 'pass' | 'fail', [right, wrong = 0, unscored = 0]: Counts): Comparand[] {
  const other = expected === 'pass' ? 'fail' : 'pass'
  return [
    ...Array(right).fill(expected),
    ...Array(wrong).fill(other),
    ...Array(unscored).fill(undefined),
  ].map((verdict, index) => ({ conversation: `${expected} ${index}`, expected, verdict }))
}

const judged = (bad: Counts, good: Counts): Comparand[] => [...side('fail', bad), ...side('pass', good)]

// From scipy: binomtest(3, 40).proportion_ci() is 0.015742 to 0.203865.
test("the interval is Clopper and Pearson's, rounded outwards", () => {
  expect(agreementOf(judged([37, 3], [0])).bad).toMatchObject({
    wrong: 3,
    answers: 40,
    low: 0.0157,
    high: 0.2039,
  })
})

test.each<[string, Counts, Counts, string]>([
  ['right on 17 of each', [17], [17], 'good enough'],
  ['right on 16 of one kind', [16], [500], 'too few labels'],
  ['never shown a bad answer', [0], [500], 'too few labels'],
  ['passing all, and so right on 90%', [0, 20], [180], 'not good enough'],
  ['failing all', [180], [0, 20], 'not good enough'],
  ['silent on half the bad answers', [40, 0, 40], [40], 'too many unscored'],
  ['silent on all', [0, 0, 40], [0, 0, 40], 'too many unscored'],
  ['silent on one of many', [99, 0, 1], [100], 'good enough'],
])('a judge that is %s', (_, bad, good, standing) => {
  expect(standingOf(agreementOf(judged(bad, good)), 0.8)).toBe(standing)
})

test('more labels of the same conversations do not narrow the interval', () => {
  const few = judged([4, 1], [5])
  const [once, often] = [few, Array(50).fill(few).flat()].map(agreementOf)
  expect(often!.bad).toEqual({ ...once!.bad, answers: 250, wrong: 50 })
  expect(standingOf(often!, 0.8)).toBe('too few labels')
})

test('a judge just under the floor is seldom cleared, although its errors come in runs', () => {
  const random = seededRandom(1)
  const cleared = Array.from({ length: 1000 }, () => {
    const bad = Array.from({ length: 40 }, (_, index): Comparand[] => {
      const chance = random() < 0.21 ? 0.9 : 0.015
      return Array.from({ length: 1 + (index % 8) }, () => ({
        conversation: String(index),
        expected: 'fail',
        verdict: random() < chance ? 'pass' : 'fail',
      }))
    })
    return agreementOf(bad.flat()).bad.high <= 0.2
  })
  expect(cleared.filter(Boolean).length).toBeLessThanOrEqual(25)
})

test('the labels that are asked for are enough, and none is asked for where the kind is settled', () => {
  const sofar = judged([9, 1], [30])
  const more = conversationsNeeded(sofar, 'fail', 0.8)!
  const wrong = Math.round((10 + more) / 10)
  expect(standingOf(agreementOf(judged([10 + more - wrong, wrong], [30])), 0.8)).toBe('good enough')
  expect(conversationsNeeded(sofar, 'pass', 0.8)).toBe(0)
  expect([0.8, 0.9, 0.95].map((floor) => conversationsNeeded([], 'fail', floor))).toEqual([17, 36, 72])
  expect(conversationsNeeded(judged([80, 20], [30]), 'fail', 0.8)).toBeNull()
})

test.each<[string, Counts, Counts, boolean]>([
  ['passes everything', [0, 20], [80], true],
  ['passes four in five, whatever it is shown', [8, 32], [96, 24], true],
  ['is right on 11 of 12', [5, 1], [6], false],
  ['has too few labels for any judge to beat chance', [1, 1], [1, 1], false],
])('is a judge like chance if it %s?', (_, bad, good, expected) => {
  expect(isLikeChance(judged(bad, good))).toBe(expected)
})

test('errors that crowd in one conversation keep a judge from being good enough', () => {
  const crowd = side('fail', [0, 100]).map((one) => ({ ...one, conversation: 'one' }))
  expect(standingOf(agreementOf([...judged([30], [30]), ...crowd]), 0.8)).toBe('not good enough')
})
