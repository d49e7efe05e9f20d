import { expect, test } from '@jest/globals'
import {
  type Experiment,
  ratesOf,
  seededRandom,
  simulate,
  SUITE_KINDS,
} from '../../bench/track-record/simulate.ts'
import type { Series } from '../../src/core/track-record.ts'
import { choose } from '../../src/lib/exact-arithmetic.ts'
import { CASE_SHARE, findingOf, runsToSettle } from '../../src/verdict/track-record/case-test.ts'

const run = (experiment: Experiment, gates = 300) => simulate(experiment, gates, seededRandom(7))
const RELIABLE = ratesOf('reliable', 40)

test.each(SUITE_KINDS)('an unchanged agent with %s cases is seldom blocked, at little cost', (kind) => {
  const { blocked, runsPerCase } = run({ rates: ratesOf(kind, 20) })
  expect(blocked).toBeLessThanOrEqual(0.05)
  expect(runsPerCase).toBeLessThan(kind === 'reliable' ? 1.6 : 2)
})

test('shards keep the rate of false alarms, and a higher rate is made use of', () => {
  expect(run({ rates: RELIABLE, shards: 4 }).blocked).toBeLessThanOrEqual(0.05)
  const { blocked } = run({ rates: RELIABLE, falseAlarms: 0.5 })
  expect(blocked).toBeGreaterThan(0.05)
  expect(blocked).toBeLessThanOrEqual(0.5)
})

test.each<[string, Experiment['change'], number]>([
  ['one broken case', (rates) => rates.with(0, 0), 0.97],
  ['a fifth less everywhere', (rates) => rates.map((rate) => rate * 0.8), 0.95],
  [
    'the drop that reports say would be noticed',
    (rates, noticeableDrop) => {
      const left = 1 - noticeableDrop()
      return rates.map((rate) => rate * left)
    },
    0.8,
  ],
])('%s is caught', (_, change, share) => {
  expect(run({ rates: RELIABLE, change }, 200).blocked).toBeGreaterThanOrEqual(share)
})

test('summed over every record and every course of runs, a case stays within its share at any pass rate', () => {
  const falseAlarms = 0.05
  /** The ways to be found worse, by the number of passes and of runs. */
  function* convictions(series: Series, wanted: number): Generator<[passed: number, runs: number]> {
    const { outcomes } = series
    const more = wanted || runsToSettle(series)
    if (more === 0 && findingOf(series) === 'worse') yield [outcomes.filter(Boolean).length, outcomes.length]
    if (more === 0) return
    for (const passes of [true, false])
      yield* convictions({ ...series, outcomes: [...outcomes, passes] }, more - 1)
  }
  const ways = [0, 1, 2, 3, 4, 5].flatMap((passed) =>
    Array.from(
      convictions({ record: { passed, runs: 5 }, outcomes: [], planned: 1, falseAlarms }, 1),
      (now) => ({
        times: Number(choose(5, passed)),
        passed: passed + now[0],
        runs: 5 + now[1],
      }),
    ),
  )
  const chanceAt = (rate: number) =>
    ways.reduce(
      (total, { times, passed, runs }) => total + times * rate ** passed * (1 - rate) ** (runs - passed),
      0,
    )
  const worst = Math.max(...Array.from({ length: 99 }, (_, step) => chanceAt((step + 1) / 100)))
  expect(worst).toBeGreaterThan(0)
  expect(worst).toBeLessThanOrEqual(CASE_SHARE * falseAlarms)
})
