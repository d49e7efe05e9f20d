import { expect, test } from '@jest/globals'
import { meanCovered, SCORES } from '../../../bench/compare/simulate.ts'
import { seededRandom } from '../../../bench/track-record/simulate.ts'
import { estimateOf } from '../../../src/lib/statistics/interval.ts'

// From scipy 1.17: binomtest(passed, cases).proportion_ci().
test.each([
  [40, 40, 0.9119026971, 1],
  [27, 40, 0.5087051245, 0.8142710332],
  [0, 1, 0, 0.975],
  [1, 10, 0.0025285785, 0.445016117],
  [9000, 10_000, 0.8939531001, 0.9058127883],
])("%i of %i has Clopper and Pearson's interval", (passed, cases, low, high) => {
  const sample = Array.from({ length: cases }, (_, index) => [Number(index < passed)])
  expect(estimateOf(sample, [0, 1])).toEqual({
    value: passed / cases,
    low: expect.closeTo(low, 6),
    high: expect.closeTo(high, 6),
  })
})

test('each case weighs the same, however many runs it has', () => {
  expect(estimateOf([[1, 1, 1, 1, 1], [0]], [0, 1])).toEqual(estimateOf([[1], [0]], [0, 1]))
})

test('repeats narrow the interval where runs vary', () => {
  const once = estimateOf(
    Array.from({ length: 20 }, (_, index) => [index % 2]),
    [0, 1],
  )
  const twice = estimateOf(
    Array.from({ length: 20 }, () => [0, 1]),
    [0, 1],
  )
  expect(twice.high - twice.low).toBeLessThan((once.high - once.low) / 2)
})

test('one case, or a constant without a range, may be off by its own size', () => {
  expect(estimateOf([[4]])).toEqual({ value: 4, low: expect.closeTo(0.1), high: expect.closeTo(7.9) })
  expect(estimateOf([[0], [0]], [0, Infinity])).toEqual({ value: 0, low: 0, high: expect.closeTo(0.84) })
  expect(estimateOf([[5]], [1, 5])).toEqual({ value: 5, low: expect.closeTo(1.1), high: 5 })
})

test.each(Object.entries(SCORES))('holds the true mean of 15 cases: %s', (_, scores) => {
  expect(meanCovered({ scores, cases: 15 }, 300, seededRandom(1))).toBeGreaterThanOrEqual(0.95)
})
