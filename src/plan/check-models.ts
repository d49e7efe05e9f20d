import type { ModelRequest } from '../core/model.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Place, Problem } from '../core/problem.ts'
import type { ModelClient } from '../models/client.ts'
import { builtInMetric } from '../score/metrics.ts'

export type PlannedModel = Pick<ModelRequest, 'model' | 'role'> & { place?: Place }

/** The judges and simulated users that these cases call for. */
export const plannedModels = (cases: PlannedCase[]): PlannedModel[] =>
  cases.flatMap(({ criteria, scenario, simulator }): PlannedModel[] => [
    ...criteria.flatMap((criterion) =>
      (builtInMetric(criterion)?.judges?.(criterion.options) ?? []).map((model) => ({
        model,
        role: 'judge' as const,
        place: criterion.place,
      })),
    ),
    ...(scenario ? [{ model: simulator.model, role: 'simulator' as const }] : []),
  ])

/** Those that cannot be called. */
export async function checkModels(planned: PlannedModel[], models: ModelClient): Promise<Problem[]> {
  const checked = planned.map(async ({ model, role, place }) => {
    const problem = await models.check(model, role)
    return problem ? [{ ...problem, place: problem.severity === 'error' ? place : undefined }] : []
  })
  return (await Promise.all(checked)).flat()
}
