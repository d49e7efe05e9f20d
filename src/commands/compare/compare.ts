// `compare`: weighs variants of an agent against each other. It gives no verdict on any of them.
import { problemsOf } from '../../core/fault.ts'
import { stopOnErrors } from '../../core/problem.ts'
import type { Caller } from '../../engine/caller.ts'
import { Draft } from '../../results/draft.ts'
import { NOTHING_WEIGHED, weigh, type Weighed } from './figures/weigh.ts'
import { comparisonFiles } from './reports/files.ts'
import { type ComparisonOutline, outlineComparison } from './reports/outline.ts'
import type { CompareRequest } from './request.ts'
import { readSaved } from './variants/read-saved.ts'
import { runVariants } from './variants/run-variants.ts'

export interface FinishedComparison {
  outline: ComparisonOutline
  /** As the user named it. Set if the reports were written. */
  outputDir?: string
}

/** Never rejects: whatever goes wrong is among the outline's problems. */
export async function runCompare(request: CompareRequest, caller: Caller): Promise<FinishedComparison> {
  // It holds no case, and masks what concerns the comparison as a whole.
  using overall = new Draft(caller.spool, request)
  const outlineOf = (weighed: Weighed): ComparisonOutline =>
    outlineComparison(weighed, overall.finish({}), request)
  function failWith(error: unknown): Weighed {
    overall.problems.push(...problemsOf(error))
    return NOTHING_WEIGHED
  }

  const outline = outlineOf(await weighVariants(request, overall, caller).catch(failWith))
  try {
    await overall.folder?.clear()
    const home = { root: caller.root, outputDir: request.outputDir }
    for (const file of comparisonFiles(outline, home)) await overall.folder?.saveReport(file)
    return { outline, outputDir: overall.folder?.name }
  } catch (error) {
    failWith(error)
    return { outline: outlineOf({ ...outline, comparison: { ...outline.comparison, status: 'error' } }) }
  }
}

async function weighVariants(request: CompareRequest, overall: Draft, caller: Caller): Promise<Weighed> {
  overall.writeReportsTo(caller.root, request.outputDir)
  stopOnErrors(overall.problems)
  if ('saved' in request) return weigh(await readSaved(request, caller), { areSaved: true })
  return weigh(await runVariants(request, overall, caller), { areSaved: false })
}
