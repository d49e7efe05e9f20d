import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { FaultError, NOT_SAVED } from '../../src/core/fault.ts'
import type { CrossRunRule } from '../../src/core/plan.ts'
import { type MetricScore, unscored } from '../../src/core/score.ts'
import type { VerdictContext } from '../../src/verdict/decide-case.ts'
import { criterion } from '../support/cases.ts'
import { CODE, CRASH, crashed, decide, FAIL, GAP, OUTAGE, PASS, ran, score } from './runs.ts'

const A = [criterion('a', 1)]
const AB = [criterion('a', 1), criterion('b', 1)]
const HALF = { method: 'pass_rate', threshold: 0.5 }
const runsOf = (...scores: MetricScore[]) => scores.map((a) => ran({ a }))

describe('a lone run', () => {
  test.each([
    ['passes', ran({ a: PASS, b: PASS }), 'PASSED'],
    ['has a failed metric', ran({ a: GAP, b: FAIL }), 'FAILED'],
    ['has an unscored metric', ran({ a: PASS, b: GAP }), 'NOT_EVALUATED'],
    ['lacks a planned score', ran({ a: PASS, c: PASS }), 'NOT_EVALUATED'],
    ['crashes', crashed(), 'FAILED'],
    ['is cancelled', crashed({ ...CRASH, cause: 'cancelled' }), 'NOT_EVALUATED'],
  ])('that %s', async (_, run, status) => {
    const result = await decide(AB, [run], { maxCrashedRuns: 1 })
    expect(result).toMatchObject({ status, fault: undefined })
    expect(Object.keys(result.runs[0]!.read().scores)).toEqual(['a', 'b'])
  })

  test('that crashed has no scores, whatever came back with it', async () => {
    const { runs } = await decide(A, [{ ...crashed(), scores: { a: PASS } }])
    expect(runs[0]!.read()).toMatchObject({ status: 'NOT_EVALUATED', scores: { a: { fault: CRASH } } })
  })

  test('keeps its own score and evidence', async () => {
    const { metrics } = await decide(
      A,
      runsOf({ ...FAIL, reason: 'Too warm.' }),
      {},
      { traits: () => ({ caveat: 'Rough.' }) },
    )
    expect(metrics).toEqual([
      {
        name: 'a',
        threshold: 1,
        caveat: 'Rough.',
        score: { status: 'FAILED', value: 0, reason: 'Too warm.' },
      },
    ])
  })

  test('does not pass on metrics that only inform', async () => {
    expect(await decide([criterion('a', null)], runsOf(score('INFORMATIONAL', 3)))).toMatchObject({
      status: 'NOT_EVALUATED',
      fault: { message: expect.stringContaining('No metric of this case can fail') },
    })
  })
})

describe('lost runs', () => {
  test('fail the case, and the mean does not hide why', async () => {
    expect(await decide(A, runsOf(PASS, GAP, PASS))).toMatchObject({
      status: 'FAILED',
      fault: {
        cause: 'judge',
        message:
          '1 of 3 runs crashed or went unscored, and max_crashed_runs is 0. Run 2, a: The judge is down.',
      },
    })
  })

  test('are tolerated up to max_crashed_runs', async () => {
    const runs = [...runsOf(PASS, GAP), crashed()]
    expect((await decide(A, runs, { maxCrashedRuns: 2 })).status).toBe('PASSED')
    expect((await decide(A, runs, { maxCrashedRuns: 1 })).status).toBe('FAILED')
  })

  test('do not take a failed metric with them', async () => {
    const runs = [ran({ a: PASS, b: PASS }), ran({ a: FAIL, b: GAP })]
    expect((await decide(AB, runs, { maxCrashedRuns: 1 })).status).toBe('FAILED')
  })

  test('include a tolerated failure that also has an unscored metric or turn', async () => {
    const failedWithGap: MetricScore = { ...FAIL, turns: [...FAIL.turns, unscored(OUTAGE)] }
    for (const scores of [
      { a: FAIL, b: GAP },
      { a: failedWithGap, b: PASS },
    ]) {
      const runs = [ran({ a: PASS, b: PASS }), ran(scores)]
      expect((await decide(AB, runs, { scoring: HALF })).status).toBe('NOT_EVALUATED')
      expect((await decide(AB, runs, { scoring: HALF, maxCrashedRuns: 1 })).status).toBe('PASSED')
    }
  })

  test('cannot be all of them', async () => {
    const runs = [ran({ a: PASS, b: GAP }), ran({ a: GAP, b: PASS })]
    expect(await decide(AB, runs, { maxCrashedRuns: 2 })).toMatchObject({
      status: 'NOT_EVALUATED',
      fault: OUTAGE,
    })
  })

  test('are not excused if they never took place', async () => {
    const result = await decide(A, runsOf(PASS, PASS), { runs: 3, maxCrashedRuns: 1 })
    expect(result).toMatchObject({
      status: 'NOT_EVALUATED',
      fault: { cause: 'cancelled' },
      runs: { length: 3 },
    })
  })

  test('are not tolerated where a metric was stopped, even after another fault', async () => {
    const stopped = { ...unscored({ ...OUTAGE, cause: 'cancelled' }), turns: [] }
    const runs = [ran({ a: PASS, b: PASS }), ran({ a: GAP, b: stopped })]
    expect(await decide(AB, runs, { maxCrashedRuns: 1 })).toMatchObject({ status: 'NOT_EVALUATED' })
  })

  test('block a criterion that is left with too few', async () => {
    const criteria = [{ method: 'pass_hat_k', k: 2, threshold: 0.5 }]
    expect(await decide(A, [...runsOf(PASS), crashed()], { maxCrashedRuns: 1, criteria })).toMatchObject({
      status: 'NOT_EVALUATED',
      crossRun: [{ name: 'pass^2', score: { status: 'NOT_EVALUATED' } }],
    })
  })
})

describe('combining scores', () => {
  const custom = [criterion('a', 0.5, { code: CODE })]

  test('loses nothing to rounding', async () => {
    const { metrics } = await decide([criterion('a', 0.7)], runsOf(...Array(3).fill(score('PASSED', 0.7))))
    expect(metrics).toMatchObject([
      { method: 'mean_over_invocations', score: { status: 'PASSED', value: 0.7 } },
    ])
  })

  test('takes the highest as the worst under a ceiling', async () => {
    const runs = runsOf(score('PASSED', 50), score('FAILED', 150))
    const { metrics } = await decide(
      [criterion('a', 100)],
      runs,
      { scoring: { method: 'min_over_runs' } },
      { traits: () => ({ lowerIsBetter: true }) },
    )
    expect(metrics).toMatchObject([{ lowerIsBetter: true, score: { status: 'FAILED', value: 150 } }])
  })

  const failedOnItsWorstTurn: MetricScore = { ...FAIL, turns: [...FAIL.turns, ...PASS.turns, ...PASS.turns] }

  test.each([
    ['fails every run at the threshold', [score('FAILED', 0.5), score('FAILED', 0.5)], 'FAILED'],
    ['fails every run on its worst turn', [failedOnItsWorstTurn, failedOnItsWorstTurn], 'FAILED'],
    ['fails a run with a good score', [PASS, score('FAILED', 0.9)], 'FAILED'],
    ['fails a run with no score', [PASS, score('FAILED', null)], 'FAILED'],
    ['passes every run with no score', [score('PASSED', null), score('PASSED', null)], 'PASSED'],
    ['fails a run by its score, which the mean makes up for', [PASS, FAIL], 'PASSED'],
  ])('of a custom metric that %s', async (_, scores, status) => {
    expect((await decide(custom, runsOf(...scores))).status).toBe(status)
  })
})

describe('a custom method', () => {
  const policy = { scoring: { method: 'best' }, customMethods: { best: { code: CODE, usesScores: true } } }
  const withMethod = (callMethod: VerdictContext['callMethod']) =>
    decide(
      [...A, criterion('cost', null)],
      [PASS, FAIL].map((a) => ran({ a, cost: score('INFORMATIONAL', 7) })),
      policy,
      { callMethod },
    )

  test('gets each run and decides the score', async () => {
    const seen: unknown[] = []
    const result = await withMethod(async (code, runs) => {
      seen.push([code, runs])
      return Math.max(...runs.map((run) => run.score!))
    })
    expect(result).toMatchObject({
      status: 'PASSED',
      metrics: [{ method: 'best', score: { value: 1 } }, { score: { value: 7 } }],
    })
    expect(seen[0]).toEqual([
      CODE,
      [
        { status: 'PASSED', score: 1, invocationScores: [1] },
        { status: 'FAILED', score: 0, invocationScores: [0] },
      ],
    ])
  })

  test.each<[string, VerdictContext['callMethod']]>([
    ['returns nothing', async () => null],
    ['returns infinity', async () => Infinity],
    ['throws', () => Promise.reject(new FaultError({ ...CRASH, cause: 'metric' }))],
  ])('that %s leaves the metric unscored', async (_, callMethod) => {
    expect(await withMethod(callMethod)).toMatchObject({
      status: 'NOT_EVALUATED',
      metrics: [
        { score: { fault: { cause: 'metric' } } },
        { score: { status: 'INFORMATIONAL', value: null } },
      ],
    })
  })
})

test('a case passes exactly if all that was planned passed, or a written tolerance covers the rest', async () => {
  const anyScore = fc.constantFrom(PASS, PASS, PASS, PASS, PASS, FAIL, GAP, undefined)
  const anyRun = fc.oneof(
    { weight: 6, arbitrary: fc.record({ a: anyScore, b: anyScore }) },
    fc.constant(undefined),
  )
  const anyRule = fc.constantFrom<CrossRunRule>(
    { method: 'mean_over_invocations' },
    { method: 'min_over_runs' },
    HALF,
  )
  const verdicts = new Set()

  await fc.assert(
    fc.asyncProperty(
      fc.array(anyRun, { maxLength: 4 }),
      fc.integer({ min: 1, max: 4 }),
      fc.nat(2),
      anyRule,
      async (all, planned, maxCrashedRuns, scoring) => {
        const sketches = all.slice(0, planned)
        const runs = sketches.map((scores) => (scores ? ran(JSON.parse(JSON.stringify(scores))) : crashed()))
        const { status } = await decide(AB, runs, { runs: planned, maxCrashedRuns, scoring })

        const whole = sketches.filter(
          (scores) => scores && Object.values(scores).every((one) => one === PASS || one === FAIL),
        )
        const isMet = (name: 'a' | 'b') => {
          const count = (wanted: MetricScore) => sketches.filter((scores) => scores?.[name] === wanted).length
          return count(FAIL) <= (scoring === HALF ? count(PASS) : 0)
        }
        const isCovered =
          sketches.length === planned && whole.length > 0 && planned - whole.length <= maxCrashedRuns
        expect(status === 'PASSED').toBe(isCovered && isMet('a') && isMet('b'))
        verdicts.add(status)
      },
    ),
    { seed: 11, numRuns: 2000 },
  )
  expect(verdicts.size).toBe(3)
})

test('max_crashed_runs does not cover a run that was not saved', async () => {
  const result = await decide(A, [ran({ a: PASS }), crashed(NOT_SAVED)], { maxCrashedRuns: 1 })
  expect(result).toMatchObject({ status: 'NOT_EVALUATED', fault: NOT_SAVED })
})
