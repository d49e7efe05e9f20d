import type { PlannedCase } from '../core/plan.ts'
import { isError, type Problem } from '../core/problem.ts'
import type { ModelClient } from '../models/client.ts'
import type { Options } from '../options/options.ts'
import { builtInMetric } from '../score/metrics.ts'

/** The judges and simulated users that cannot be called. A replay needs no key, so then a missing one is not told. */
export function checkModels(cases: PlannedCase[], models: ModelClient, { mode }: Options): Problem[] {
  return cases
    .flatMap((evalCase) => [...unusableModels(evalCase, models)])
    .filter((problem) => mode !== 'replay' || isError(problem))
}

function* unusableModels(
  { criteria, scenario, simulator }: PlannedCase,
  models: ModelClient,
): Generator<Problem> {
  for (const criterion of criteria) {
    for (const judge of builtInMetric(criterion)?.judges?.(criterion.options) ?? []) {
      const problem = models.check(judge, 'judge')
      if (problem) yield { ...problem, place: problem.severity === 'error' ? criterion.place : undefined }
    }
  }
  const problem = scenario && models.check(simulator.model, 'simulator')
  if (problem) yield problem
}
