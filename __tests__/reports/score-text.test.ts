import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { barOfRun, formatScore, formatSeconds, scoreText } from '../../src/text/score-text.ts'
import { failed, passed } from '../support/results.ts'

test.each([
  [1, 1, '1.0'],
  [2 / 3, 0.8, '0.667'],
  [0.79996, 0.8, '0.79996'],
  [0.7999999999999999, 0.8, '0.7999999999999999'],
  [0.00002, 0.5, '0.00002'],
  [0.00148, 0.002, '0.0015'],
  [1200, 1000, '1200'],
])('%d against %d reads %s', (value, threshold, text) => {
  expect(formatScore(value, threshold)).toBe(text)
})

test('rounding never moves a score onto or across its threshold', () => {
  const unit = fc.double({ min: 0, max: 1, noNaN: true })
  const gap = fc.double({ min: -1e-3, max: 1e-3, noNaN: true })
  fc.assert(
    fc.property(unit, gap, (threshold, offset) => {
      const value = threshold + offset
      const shown = Number(formatScore(value, threshold))
      expect([shown < threshold, shown > threshold]).toEqual([value < threshold, value > threshold])
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a ceiling reads as one, and a custom verdict does not bend the sign', () => {
  expect(scoreText(failed(1200), { threshold: 1000, lowerIsBetter: true })).toBe('1200 > 1000')
  expect(scoreText(passed(10), { threshold: 100 })).toBe('10 < 100')
})

test('one run is not held against a pass rate, and is not rounded up to pass', () => {
  const bar = barOfRun({ name: 'match', threshold: 0.5, method: 'pass_rate', score: passed() })
  expect(scoreText(failed(0.79996), bar)).toBe('0.79996')
})

test('durations use the unit that suits them', () => {
  expect([0.05, 12.34, 119.7].map(formatSeconds)).toEqual(['50 ms', '12.3 s', '2 min 0 s'])
})

test('a run is held against the threshold of any method that combines scores', () => {
  const bar = barOfRun({ name: 'match', threshold: 0.5, method: 'median', usesScores: true, score: passed() })
  expect(scoreText(passed(0.75), bar)).toBe('0.75 ≥ 0.5')
})

test('counts have no decimals, whatever their size', () => {
  const texts = [0, 1, 2, 1.05].map((value) =>
    scoreText({ status: 'INFORMATIONAL', value }, { threshold: null, lowerIsBetter: true }),
  )
  expect(texts).toEqual(['0', '1', '2', '1.05'])
})
