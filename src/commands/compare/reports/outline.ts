// What the reports of a comparison say, decided once.
import { type Problem, tidyProblems } from '../../../core/problem.ts'
import { count, listSome } from '../../../lib/wording.ts'
import { gapsIn } from '../../../text/money-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { Phrase, Table } from '../../../text/section.ts'
import type { Weighed } from '../figures/weigh.ts'
import type { CompareRequest } from '../request.ts'
import { findingsOf, titleOf, type VariantFinding } from './findings.ts'
import { type Plot, plotOf } from './plot.ts'
import { metricsTable, paidTable, variantsTable } from './tables.ts'

export interface ComparisonOutline extends Weighed {
  title: Phrase
  /** What stands beside the title. */
  facts: string[]
  problems: Problem[]
  findings: VariantFinding[]
  /** What a reader must know of the figures. */
  notes: string[]
  tables: Record<'variants' | 'metrics' | 'paid', Table>
  plot?: Plot
}

const INTERVALS =
  "Figures are means over cases, with 95% intervals. Cost, tokens and time are the agent's own."

const TOO_QUICK = 'A time of under a second may say more of how busy this machine was than of the variant.'

const NOT_SIDE_BY_SIDE =
  "If these results were saved at different times, a model may have drifted between them. Their messages, expectations and thresholds are the same, but results do not tell whether their metrics' options and code were."

export function outlineComparison(
  { comparison, disputes, spent }: Weighed,
  { problems, seconds }: { problems: Problem[]; seconds: number },
  request: CompareRequest,
): ComparisonOutline {
  const { variants, cases, leftOut } = comparison
  const findings = findingsOf(comparison)
  const areSaved = 'saved' in request
  const rows = spent.flat()
  const gaps = rows.some(({ calls }) => calls > 0) ? gapsIn(rows) : []
  const notes = [
    leftOut.length > 0 &&
      `Left out, since the results do not all have them alike: ${count(leftOut.length, 'case')} (${listSome(leftOut, 5)}).`,
    areSaved && NOT_SIDE_BY_SIDE,
    INTERVALS,
    variants.some(({ ranking }) => (ranking?.perRun.seconds?.median ?? 1) < 1) && TOO_QUICK,
    gaps.length > 0 && `Some costs are unknown: ${gaps.join('; ')}.`,
  ]
  return {
    comparison,
    disputes,
    spent,
    title: titleOf(comparison, findings),
    facts: [...(cases > 0 ? [count(cases, 'case')] : []), ...(areSaved ? [] : [formatSeconds(seconds)])],
    problems: tidyProblems(problems),
    findings,
    notes: cases > 0 ? notes.filter((note) => note !== false) : [],
    tables: {
      variants: variantsTable(variants),
      metrics: metricsTable(variants),
      paid: paidTable(variants, spent),
    },
    plot: plotOf(variants),
  }
}
