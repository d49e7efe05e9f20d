import { count } from '../../../lib/wording.ts'
import { fit, SUMMARY_BYTES, type SummaryPart } from '../../../reports/markdown/fit.ts'
import { type Hosting, phrase } from '../../../reports/markdown/phrases.ts'
import { errorPart, warningPart } from '../../../reports/markdown/problems.ts'
import { tablePart } from '../../../reports/markdown/sections.ts'
import { collapsed, fenced, link, paragraphs, prose } from '../../../reports/markdown/syntax.ts'
import type { Table } from '../../../text/section.ts'
import type { ComparisonOutline } from './outline.ts'
import { plotLines } from './plot.ts'
import { sideBySide } from './side-by-side.ts'

const DISPUTES_IN_VIEW = 3
const MOST_DISPUTES = 100

function headed(heading: string, table: Table, noun: string): SummaryPart {
  const part = tablePart(table, noun)
  return { ...part, frame: (rows) => paragraphs([`### ${heading}`, part.frame(rows)]) }
}

const blocks = (items: string[], noun: string, priority: number): SummaryPart => ({
  items,
  noun,
  priority,
  frame: paragraphs,
})

function disputeParts({ disputes }: ComparisonOutline): SummaryPart[] {
  const items = disputes.slice(0, MOST_DISPUTES).map(sideBySide)
  const heading = `### They disagree on ${count(disputes.length, 'case')}`
  return [
    {
      items: items.slice(0, DISPUTES_IN_VIEW),
      noun: 'case',
      priority: 3,
      frame: (shown) => paragraphs([heading, ...shown]),
    },
    {
      items: items.slice(DISPUTES_IN_VIEW),
      unmade: disputes.length - items.length,
      noun: 'further case',
      priority: 6,
      frame: (shown) => collapsed('<b>More cases</b>', paragraphs(shown)),
    },
  ]
}

/** GitHub Markdown, for summary.md and the job summary. */
export function renderComparisonSummary(outline: ComparisonOutline, hosting?: Hosting): string {
  const { title, facts, problems, findings, notes, tables, plot } = outline
  const beside = [...facts, hosting?.runUrl && link('Run', hosting.runUrl)]
  const parts = [
    errorPart(problems, { hosting }),
    blocks(
      findings.map(({ icon, label, text }) => `${icon} **${label}.** ${prose(text)}`),
      'finding',
      0,
    ),
    tablePart(tables.variants, 'variant'),
    blocks(notes.map(prose), 'note', 0),
    blocks(
      plot ? [paragraphs([`### Pass rate against ${plot.axis}`, fenced(plotLines(plot).join('\n'))])] : [],
      'plot',
      1,
    ),
    headed('Metrics', tables.metrics, 'metric'),
    headed('Models and money', tables.paid, 'money'),
    ...disputeParts(outline),
    warningPart(problems, { hosting }),
  ]
  return fit(paragraphs([`## ${phrase(title)}`, beside.filter(Boolean).join(' · ')]), parts, SUMMARY_BYTES)
}
