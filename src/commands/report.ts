// `report`: makes one verdict of saved results, and writes their reports again.
import { join } from 'node:path'
import { InputError, type Problem, stopOnErrors } from '../core/problem.ts'
import type { Caller, CommandRequest, Conclusion } from '../engine/caller.ts'
import { DEFAULT_OUTPUT_DIR } from '../options/options.ts'
import { report } from '../reports/report.ts'
import { Draft } from '../results/draft.ts'
import { findResults, type SavedResults } from '../results/find.ts'
import { mergeResults } from '../results/merge.ts'
import { RESULTS_FILE } from '../results/output-files.ts'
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
  const merged = mergeResults(saved)

  // Review.
  const header = { ...merged.header }
  if (request.baseline && !merged.hasNoVerdict) {
    const baseline = await readBaseline(root, request.baseline, spool, problems)
    header.baseline = baseline && compareWithBaseline({ ...header, cases: merged.cases }, baseline)
  } else if (!header.baseline && saved.some(({ results }) => results.baseline)) {
    problems.push(NO_SHARED_BASELINE)
  }
  if (request.failOnWeakening && !merged.hasNoVerdict) header.weakening = failOnWeakening(header.weakening)

  // Decide, against the whole plan.
  draft.writeTo(root, request.outputDir)
  return draft.adopt({ ...merged, header })
}

const NO_SHARED_BASELINE: Problem = {
  severity: 'notice',
  message:
    'The shards were not all compared with one baseline, so the report cannot show what changed. Set "baseline" for the merge.',
}

/** One whole run may have its reports made again where it is. */
function refuseToOverwrite(saved: SavedResults[], target: string): void {
  const input = saved.find(({ file }) => file === target)
  if (!input || (saved.length === 1 && !input.results.shard)) return
  const message = 'The merged results would replace this file. Set "output-dir" to another folder.'
  throw InputError.of(message, { file: target })
}
