import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import {
  calledDifferent,
  calledWorse,
  differenceCovered,
  followAdvice,
  SCORES,
} from '../../../../bench/compare/simulate.ts'
import { seededRandom } from '../../../../bench/track-record/simulate.ts'
import { type Contrast, pairedDifferences } from '../../../../src/commands/compare/statistics/paired.ts'
import { estimateOf } from '../../../../src/lib/statistics/interval.ts'

/** The first variant always passes, and the other fails every run of `failed` cases. */
const losing = (failed: number, cases: number, runs = 1): Contrast => ({
  first: Array.from({ length: cases }, () => Array(runs).fill(1)),
  other: Array.from({ length: cases }, (_, index) => Array(runs).fill(Number(index >= failed))),
  isPassRate: true,
  range: [0, 1],
})
const asMetric = (contrast: Contrast): Contrast => ({ ...contrast, isPassRate: false })
const outcomesOf = (...contrasts: Contrast[]): string[] =>
  pairedDifferences(contrasts).map(({ outcome }) => outcome)

describe('the outcome', () => {
  test('takes six differing cases, and repeats are not cases', () => {
    const { first, other } = losing(6, 40)
    expect(outcomesOf(losing(6, 40))).toEqual(['worse'])
    expect(outcomesOf({ first: other, other: first, isPassRate: true })).toEqual(['better'])
    expect(outcomesOf(losing(5, 40))).toEqual(['cannot tell'])
    expect(outcomesOf(losing(3, 3, 100))).toEqual(['cannot tell'])
  })

  test('of the pass rate is not drowned by metrics', () => {
    expect(outcomesOf(losing(7, 40), ...Array(100).fill(asMetric(losing(0, 40))))[0]).toBe('worse')
  })

  test('gets the share of the 5% that a clear difference no longer needs', () => {
    expect(outcomesOf(losing(6, 40), asMetric(losing(0, 40)))).toEqual(['cannot tell', 'cannot tell'])
    expect(outcomesOf(losing(6, 40), asMetric(losing(20, 40)))).toEqual(['worse', 'worse'])
  })

  test('ignores rounding in the last digit', () => {
    const contrast = { first: Array(40).fill([0.3]), other: Array(40).fill([0.1 + 0.2]), isPassRate: false }
    expect(pairedDifferences([contrast])).toMatchObject([{ value: 0, outcome: 'cannot tell' }])
  })

  test.each([
    { scores: SCORES['Passes 50%'], cases: 30 },
    { scores: SCORES['Passes 95%'], cases: 40, otherRuns: 20 },
    { scores: SCORES['Skewed score'], cases: 7, runs: 3 },
    { scores: SCORES['Easy and hard cases'], cases: 25, variants: 3, metrics: 2 },
  ])('is "cannot tell" for identical variants at least 95 times in 100 (%#)', (experiment) => {
    expect(calledDifferent(experiment, 200, seededRandom(1))).toBeLessThanOrEqual(0.05)
  })

  test('is "worse" for a third of 40 cases wrong, beside 10 metrics and 4 variants', () => {
    const experiment = { cases: 40, broken: 1 / 3, isExact: true, variants: 4, metrics: 10 }
    expect(calledWorse({ ...experiment, scores: SCORES['Always passes'] }, 1, seededRandom(1))).toBe(1)
    expect(calledWorse({ ...experiment, scores: SCORES['Passes 95%'] }, 30, seededRandom(1))).toBeGreaterThan(
      0.6,
    )
  })
})

describe('the interval', () => {
  test('allows for a case that the suite lacks, when no case differs', () => {
    expect(pairedDifferences([losing(0, 40)])).toMatchObject([
      { low: expect.closeTo(-0.093, 3), high: expect.closeTo(0.093, 3) },
    ])
  })

  test('holds the true difference', () => {
    const experiment = { scores: SCORES['Passes 95%'], cases: 40, broken: 0.2 }
    expect(differenceCovered(experiment, 200, seededRandom(1))).toBeGreaterThanOrEqual(0.95)
  })

  test('is finite, agrees with the outcome, and does not depend on the order of the cases', () => {
    const score = fc.oneof(
      fc.constantFrom(0, 1),
      fc.integer({ min: 0, max: 1e6 }).map((one) => one / 1e6),
    )
    const runs = fc.array(score, { minLength: 1, maxLength: 3 })
    const cases = fc.array(fc.tuple(runs, runs), { minLength: 1, maxLength: 30, size: 'max' })
    const range = fc.constantFrom<Contrast['range']>([0, 1], undefined)
    const property = fc.property(cases, range, fc.constantFrom(1, 0.3, 0), (pairs, bounds, kept) => {
      const first = pairs.map(([values]) => values)
      const other = pairs.map(([, values]) => values.map((value) => value * kept))
      const contrast = { first, other, isPassRate: false, range: bounds }
      const difference = pairedDifferences([contrast])[0]!
      for (const { low, value, high } of [difference, estimateOf(other, bounds)]) {
        expect([low, value, high].filter(Number.isFinite)).toHaveLength(3)
        expect(low <= value && value <= high && low < high).toBe(true)
      }
      const { low, high, outcome, shortfall } = difference
      expect(outcome).toBe(low > 0 ? 'better' : high < 0 ? 'worse' : 'cannot tell')
      expect(Number.isInteger(shortfall?.moreCases) && shortfall!.moreCases > 0).toBe(
        outcome === 'cannot tell',
      )
      expect(
        pairedDifferences([{ ...contrast, first: first.toReversed(), other: other.toReversed() }]),
      ).toEqual([difference])
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })
})

describe('the shortfall', () => {
  test('is for 5% of the range if no case differs, and repeats that agree are no use', () => {
    expect(pairedDifferences([losing(0, 40, 5)])[0]!.shortfall).toEqual({ size: 0.05, moreCases: 150 })
    expect(pairedDifferences([{ ...losing(0, 40), range: [1, 5] }])[0]!.shortfall).toEqual({
      size: 0.2,
      moreCases: 150,
    })
  })

  test('advises no runs without repeats, or for too few cases', () => {
    const noisy = {
      first: [
        [1, 0],
        [1, 1],
        [0, 1],
      ],
      other: [
        [0, 1],
        [0, 1],
        [0, 0],
      ],
      isPassRate: true,
    }
    for (const contrast of [losing(4, 40), noisy])
      expect(pairedDifferences([contrast])[0]!.shortfall).not.toHaveProperty('moreRuns')
  })

  test('advises enough cases to notice the difference about four times in five', () => {
    const { noticed } = followAdvice(
      'moreCases',
      { scores: SCORES['Passes 95%'], cases: 40, broken: 0.1 },
      200,
      seededRandom(1),
    )
    expect(noticed).toBeGreaterThan(0.7)
    expect(noticed).toBeLessThan(0.9)
  })

  test('advises enough runs where every case is noisy', () => {
    const experiment = { scores: SCORES['Passes 95%'], cases: 40, runs: 3, slips: 0.1 }
    expect(followAdvice('moreRuns', experiment, 100, seededRandom(1)).noticed).toBeGreaterThan(0.8)
  })
})
