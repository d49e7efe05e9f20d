import { type AnyCase, caseKey } from '../core/case-ref.ts'
import type { CaseStatus } from '../core/case-result.ts'
import type { Fault } from '../core/fault.ts'
import { listSome } from '../lib/wording.ts'

const NOTHING_PLANNED: Fault = {
  cause: 'missing evidence',
  message: 'No case was planned, so nothing was checked.',
  remedy: 'Name an eval set that has at least one case.',
}

const MAX_NAMED = 5

function faultAbout(keys: string[], what: string, remedy: string): Fault[] {
  if (keys.length === 0) return []
  const cut = keys.length > MAX_NAMED
  const message = `${what}: ${listSome(keys, MAX_NAMED)}.`
  return [{ cause: 'missing evidence', message, remedy, detail: cut ? keys.join('\n') : undefined }]
}

interface Owed {
  /** How many cases the whole plan has. A shard of it may have none. */
  planned: number
  /** The keys of those that were to be run. */
  due: string[]
}

/** The cases pass if they are those that were due, one for one, and each passed. */
export function decideGate(
  owed: Owed,
  cases: (AnyCase & { status: CaseStatus })[],
): { passed: boolean; faults: Fault[] } {
  const counts = new Map<string, number>()
  for (const key of cases.map(caseKey)) counts.set(key, (counts.get(key) ?? 0) + 1)
  const due = new Set(owed.due)

  const faults = [
    ...(owed.planned === 0 ? [NOTHING_PLANNED] : []),
    ...faultAbout(
      [...due].filter((key) => !counts.has(key)),
      'Planned cases have no result',
      'Let the run finish, and if it is sharded, merge the results of every shard.',
    ),
    ...faultAbout(
      [...counts].filter(([, count]) => count > 1).map(([key]) => key),
      'Cases have more than one result',
      'Give each results file once, and each shard a number of its own.',
    ),
    ...faultAbout(
      [...counts.keys()].filter((key) => !due.has(key)),
      'Results are for cases that were not planned',
      'Merge only results that come from the same eval sets.',
    ),
  ]
  return { passed: faults.length === 0 && cases.every(({ status }) => status === 'PASSED'), faults }
}
