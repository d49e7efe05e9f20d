import { beforeAll, expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { MetricResult } from '../../src/core/case-result.ts'
import { type MetricScore, type Scored, valueOf } from '../../src/core/score.ts'
import { exactMean, mean } from '../../src/lib/exact-arithmetic.ts'
import { multiRunConfigSchema } from '../../src/verdict/multi-run-config.ts'
import { askAdk } from '../support/ask-adk.ts'
import { criterion } from '../support/cases.ts'
import { CODE, crashed, decide, ran } from './runs.ts'

const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number): T[] =>
  fc.sample(arbitrary, { seed: 13, numRuns })
const some = <T>(fields: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(fields, { requiredKeys: [] })

const method = fc.constantFrom(
  'mean_of_runs',
  'min_over_runs',
  'pass_rate',
  'pass_at_k',
  'pass_hat_k',
  'mine',
  'median',
)
const anyRule = fc.oneof(
  method,
  fc.record(
    { method, threshold: fc.constantFrom(0, 0.5, 1, 1.5), k: fc.constantFrom(0, 1, 2) },
    { requiredKeys: ['method'] },
  ),
)
const customMethods = fc.dictionary(
  fc.constantFrom('mine', 'mine', 'pass_rate'),
  fc.record({ codeConfig: fc.constant({ name: 'a.b' }), usesScores: fc.boolean() }),
  { maxKeys: 1 },
)
const setting = fc.oneof(
  fc.record({ numRuns: fc.constantFrom(0, 1, 1.5) }),
  fc.record({ maxCrashedRuns: fc.constantFrom(-1, 0, 2) }),
  fc.record({ crossRunScoring: anyRule }),
  fc.record({ crossRunScoringByMetric: fc.record({ a: anyRule }) }),
  fc.record({ crossRunCriteria: fc.tuple(anyRule) }),
)
const CONFIGS = sample(fc.tuple(setting, some({ customMethods })), 1500).map(([one, custom]) => ({
  ...one,
  ...custom,
}))

/** `quality` is built in, `words` is a custom metric for which lower is better, and `token_usage_v1` informs. */
const THRESHOLDS = { quality: 0.7, words: 3, token_usage_v1: null }

function scoreOf(
  values: fc.Arbitrary<number>,
  turnCount: number,
  judge: (value: number) => Scored['status'],
): fc.Arbitrary<MetricScore> {
  const verdict = (value: number) => ({ status: judge(value), value })
  return fc
    .array(values, { minLength: turnCount, maxLength: turnCount })
    .map((turns) => ({ ...verdict(mean(turns)), turns: turns.map(verdict) }))
}

const scoredRun = (turnCount: number) =>
  fc.record({
    quality: scoreOf(fc.constantFrom(0.1, 0.7, 0.7, 0.7, 2 / 3, 0.9, 1), turnCount, (value) =>
      value >= 0.7 ? 'PASSED' : 'FAILED',
    ),
    words: scoreOf(fc.integer({ min: 1, max: 4 }), turnCount, (value) => (value <= 3 ? 'PASSED' : 'FAILED')),
    token_usage_v1: scoreOf(fc.nat(999), turnCount, () => 'INFORMATIONAL'),
  })

const threshold = fc.constantFrom(0, 0.2, 0.4, 0.5, 0.7, 1)
const passRate = fc.record({ method: fc.constant('pass_rate'), threshold })
const metricRule = fc.oneof(
  fc.constantFrom('mean_over_invocations', 'mean_of_runs', 'min_over_runs'),
  passRate,
)
const passK = (runs: number) =>
  fc.record(
    { method: fc.constantFrom('pass_at_k', 'pass_hat_k'), k: fc.integer({ min: 1, max: runs }), threshold },
    { requiredKeys: ['method', 'k'] },
  )

const CASES = sample(
  fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 3 }), fc.constantFrom(0, 0, 1, 2))
    .chain(([scored, turnCount, crashes]) =>
      fc.record({
        thresholds: fc.constant(THRESHOLDS),
        runs: fc
          .array(scoredRun(turnCount), { minLength: scored, maxLength: scored })
          .map((runs) => [...runs, ...Array.from({ length: crashes }, () => ({}))]),
        config: some({
          maxCrashedRuns: fc.nat(2),
          crossRunScoring: metricRule,
          crossRunScoringByMetric: some({ quality: metricRule, words: metricRule }),
          crossRunCriteria: fc.array(fc.oneof(passRate, passK(scored)), { maxLength: 2 }),
        }),
      }),
    ),
  800,
)

const LISTS = sample(
  fc.array(
    fc.oneof(
      fc.double({ min: -1e15, max: 1e15, noNaN: true }).filter((value) => Math.abs(value) > 1e-200),
      fc.nat(100).map((n) => n / 100),
    ),
    { minLength: 1 },
  ),
  1000,
)

let adk: { valid: boolean[]; cases: unknown[]; means: number[] }

beforeAll(() => {
  adk = askAdk(new URL('adk_verdicts.py', import.meta.url), { configs: CONFIGS, cases: CASES, lists: LISTS })
})

test('accepts the configs that ADK accepts, and no others', () => {
  expect(
    CONFIGS.filter((config, index) => multiRunConfigSchema.safeParse(config).success !== adk.valid[index]),
  ).toEqual([])
  expect(new Set(adk.valid).size).toBe(2)
})

test('takes the same mean as Python, to the last bit', () => {
  expect(LISTS.map(exactMean)).toEqual(adk.means)
})

test('decides repeated runs as ADK does, to the last bit', async () => {
  const criteria = Object.entries(THRESHOLDS).map(([name, limit]) =>
    criterion(name, limit, name === 'words' ? { code: CODE } : {}),
  )
  const row = ({ name, score }: MetricResult) => [name, valueOf(score), score.status]
  for (const [index, sketch] of CASES.entries()) {
    const { customMethods: _, ...policy } = multiRunConfigSchema.parse(sketch.config)
    const runs = sketch.runs.map((scores) => ('quality' in scores ? ran(scores) : crashed()))
    const { status, metrics, crossRun } = await decide(criteria, runs, policy, {
      traits: ({ name }) => (name === 'token_usage_v1' ? { lowerIsBetter: true } : {}),
    })
    expect([sketch, { status, metrics: metrics.map(row), crossRun: crossRun.map(row) }]).toEqual([
      sketch,
      adk.cases[index],
    ])
  }
})
