import { isError } from '../../../core/problem.ts'
import { oneLine } from '../../../lib/plain-text.ts'
import { count, listSome } from '../../../lib/wording.ts'
import { type TerminalAudience, terminalWidth, usesColor } from '../../../reports/terminal/audience.ts'
import { colorsFor, layOut } from '../../../reports/terminal/style.ts'
import { joinBlocks } from '../../../reports/terminal/terminal.ts'
import { plainText } from '../../../text/section.ts'
import { tableLines } from '../../../text/section-text.ts'
import type { ComparisonOutline } from './outline.ts'

const PAINTS = { better: 'green', worse: 'red', 'cannot tell': 'bold', 'not ranked': 'yellow' } as const

/** The findings come last, since the end of a log is what people see. */
export function printComparison(outline: ComparisonOutline, audience: TerminalAudience): void {
  const [color, width] = [usesColor, terminalWidth()]
  const { title, facts, problems, findings, notes, tables, disputes } = outline
  const colors = colorsFor(color)
  const wrapped = (text: string, indent: number): string[] =>
    layOut([{ depth: 0, label: '', text }], indent, width, colors)
  const names = disputes.map(({ name }) => oneLine(name))
  const blocks = [
    ...[tables.metrics, tables.paid, tables.variants].map(tableLines),
    notes.flatMap((note) => wrapped(note, 0)).map(colors.dim),
    names.length > 0
      ? wrapped(`They disagree on ${count(names.length, 'case')}: ${listSome(names, 8)}`, 0)
      : [],
    ...findings.map(({ outcome, label, text }) => [colors[PAINTS[outcome]](label), ...wrapped(text, 1)]),
    [colors.bold(oneLine(plainText(title))) + (facts.length > 0 ? colors.dim(` (${facts.join(', ')})`) : '')],
  ]
  audience.stop()
  audience.tell(problems.toSorted((a, b) => Number(isError(a)) - Number(isError(b))))
  process.stdout.write(`\n${[...joinBlocks(blocks)].join('')}`)
}
