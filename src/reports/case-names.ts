import { caseKey } from '../core/plan.ts'
import type { CaseResult } from '../core/results.ts'
import { groupBy } from '../lib/group-by.ts'

export type NameOf = (result: CaseResult) => string

/** Names a case by its id, or as `file:id` where another case has that id too. */
export function caseNamer(cases: CaseResult[]): NameOf {
  const shared = new Set(groupBy(cases, ({ id }) => id).flatMap(([, second]) => second?.id ?? []))
  return (result) => (shared.has(result.id) ? caseKey(result) : result.id)
}
