import { existsSync } from 'node:fs'
import { caseKey, refKey } from '../core/case-ref.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import type { Caller } from '../engine/caller.ts'
import { DEFAULT_OUTPUT_DIR, type Options } from '../options/options.ts'
import { LAST_RUN, RESULTS_FILE } from '../results/output-files.ts'
import { readResults } from '../results/read.ts'

/** The cases for `--only-failed`. With none left to fix, all are run, for the whole verdict that a part cannot give. */
export async function blockedLastTime(
  cases: PlannedCase[],
  { outputDir = DEFAULT_OUTPUT_DIR }: Options,
  { root, spool }: Caller,
  problems: Problem[],
): Promise<PlannedCase[]> {
  const file = [LAST_RUN, RESULTS_FILE].map((name) => root.resolve(outputDir, name)).find(existsSync)
  const last = file ? await readResults(root, file, spool) : undefined
  // A run that could not finish still owes the cases that it lacks.
  const blocked = new Set(last?.verdict === 'error' ? last.plan.map(refKey) : [])
  for (const result of last?.cases ?? []) {
    if (result.status === 'PASSED') blocked.delete(caseKey(result))
    else blocked.add(caseKey(result))
  }
  const again = cases.filter((evalCase) => blocked.has(caseKey(evalCase)))
  if (again.length > 0) return again
  const message = `None of these cases blocked in the last run in ${outputDir}, so all of them are run.`
  problems.push({ severity: 'notice', message })
  return cases
}
