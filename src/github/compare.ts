// The action as `compare`. It judges no change, so it makes no comment and no check run.
import { runCompare } from '../commands/compare/compare.ts'
import { renderComparisonSummary } from '../commands/compare/reports/summary.ts'
import { printComparison } from '../commands/compare/reports/terminal.ts'
import type { CompareRequest } from '../commands/compare/request.ts'
import type { Caller } from '../engine/caller.ts'
import type { Hosting } from '../reports/markdown/phrases.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import { setComparisonOutputs } from './outputs.ts'
import { writeSummary } from './publish.ts'

/** True if every variant was ranked. */
export async function compareInAction(
  request: CompareRequest,
  caller: Omit<Caller, 'audience'>,
  hosting: Hosting,
): Promise<boolean> {
  const audience = terminalAudience({ isMeasuring: true })
  const compared = await runCompare(request, { ...caller, audience })
  printComparison(compared.outline, audience)
  setComparisonOutputs(compared, caller.root)
  await writeSummary(renderComparisonSummary(compared.outline, hosting))
  return compared.outline.comparison.status === 'compared'
}
