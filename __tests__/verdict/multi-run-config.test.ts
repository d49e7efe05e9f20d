import { expect, test } from '@jest/globals'
import { multiRunConfigSchema } from '../../src/verdict/multi-run-config.ts'

test('tolerates nothing by default', () => {
  expect(multiRunConfigSchema.parse({})).toEqual({
    maxCrashedRuns: 0,
    scoring: { method: 'mean_over_invocations' },
    scoringByMetric: {},
    criteria: [],
    customMethods: {},
  })
})

test.each<[object, PropertyKey[], string]>([
  [{ crossRunScoring: 'toString' }, ['crossRunScoring'], 'There is no method "toString"'],
  [{ crossRunScoring: 'pass_rate' }, ['crossRunScoring'], 'has no threshold'],
  [
    { crossRunScoringByMetric: { a: { method: 'min_over_runs', threshold: 1 } } },
    ['crossRunScoringByMetric', 'a'],
    'just its name',
  ],
  [{ crossRunScoring: { method: 'pass_at_k', k: 2 } }, ['crossRunScoring'], 'Move it to cross_run_criteria'],
  [{ crossRunCriteria: [{ method: 'pass_hat_k' }] }, ['crossRunCriteria', 0], 'has no k'],
  [
    { crossRunCriteria: [{ method: 'pass_rate', threshold: 1, k: 2 }] },
    ['crossRunCriteria', 0],
    'takes no k',
  ],
  [
    { customMethods: { pass_rate: { codeConfig: { name: 'a.b' }, usesScores: false } } },
    ['customMethods', 'pass_rate'],
    'Rename yours',
  ],
])('locates the mistake in %j', (config, path, message) => {
  expect(multiRunConfigSchema.safeParse(config).error?.issues).toMatchObject([
    { path, message: expect.stringContaining(message) },
  ])
})
