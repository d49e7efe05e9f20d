// `report`: makes one verdict of saved results, and writes their reports again.
import { join } from 'node:path'
import { refKey } from '../core/case-ref.ts'
import { InputError, stopOnErrors } from '../core/problem.ts'
import type { Caller, CommandRequest, Conclusion } from '../engine/caller.ts'
import { DEFAULT_OUTPUT_DIR } from '../options/options.ts'
import { report } from '../reports/report.ts'
import { conclude } from '../results/conclude.ts'
import { Draft } from '../results/draft.ts'
import { RESULTS_FILE } from '../results/file-names.ts'
import { findResults, type SavedResults } from '../results/find.ts'
import { mergeResults } from '../results/merge.ts'
import { readBaseline } from '../results/read-baseline.ts'
import type { StoredResults } from '../results/schema.ts'
import { compareWithBaseline } from '../review/baseline/compare.ts'
import { failOnWeakening } from '../review/weakening/merge.ts'

export interface ReportRequest extends CommandRequest {
  /** Results files, folders that hold them, or globs. */
  files: string[]
}

/** Never rejects. If the files cannot be used, the output folder is left as it is. */
export async function runReport(request: ReportRequest, caller: Caller): Promise<Conclusion> {
  using draft = new Draft(caller.spool, request)
  const results = await mergeSaved(request, draft, caller).catch((error: unknown) => draft.cutShort(error))
  return report(results, draft.folder, caller)
}

async function mergeSaved(
  request: ReportRequest,
  draft: Draft,
  { root, spool }: Caller,
): Promise<StoredResults> {
  const { problems } = draft
  stopOnErrors(problems)
  const saved = await findResults(root, request.files, spool)
  refuseToOverwrite(saved, root.show(join(request.outputDir ?? DEFAULT_OUTPUT_DIR, RESULTS_FILE)))
  const { account, cases, isError } = mergeResults(saved)

  // Review.
  const baseline = isError ? undefined : await readBaseline(root, request.baseline, spool, problems)
  const reviewed = {
    ...account,
    problems: [...account.problems, ...problems],
    baseline: baseline ? compareWithBaseline({ ...account, cases }, baseline) : account.baseline,
    weakening: request.failOnWeakening && !isError ? failOnWeakening(account.weakening) : account.weakening,
  }

  // Decide, against the whole plan.
  draft.writeTo(root, request.outputDir)
  await draft.folder?.begin()
  return conclude(reviewed, cases, { due: account.plan.map(refKey), isError })
}

/** One whole run may have its reports made again where it is. */
function refuseToOverwrite(saved: SavedResults[], target: string): void {
  const input = saved.find(({ file }) => file === target)
  if (!input || (saved.length === 1 && !input.results.shard)) return
  const message = 'The merged results would replace this file. Set "output-dir" to another folder.'
  throw InputError.of(message, { file: target })
}
