import type { PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import { checkCases } from '../plan/check-case.ts'
import { checkModels } from '../plan/check-models.ts'
import type { Services } from './services.ts'

/** All that would keep these cases from being scored, as far as that shows without the user's code. */
export const checkPlan = async (
  cases: PlannedCase[],
  { models, recordings, options }: Services,
): Promise<Problem[]> => [
  ...(await checkCases(cases)),
  ...checkModels(cases, models, options),
  ...(recordings?.check(cases) ?? []),
]
