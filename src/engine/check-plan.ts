import type { PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import { checkCases } from '../plan/check-case.ts'
import type { Services } from './services.ts'

/** All that would keep these cases from being scored, as far as that shows without the user's code. */
export const checkPlan = async (cases: PlannedCase[], { recordings }: Services): Promise<Problem[]> => [
  ...(await checkCases(cases)),
  ...(recordings?.check(cases) ?? []),
]
