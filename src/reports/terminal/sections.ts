import { oneLine } from '../../lib/plain-text.ts'
import { count } from '../../lib/wording.ts'
import { SUMMARY_FILE } from '../../results/output-files.ts'
import { plainText, type Section } from '../../text/section.ts'
import { sectionLines, tableLines } from '../../text/section-text.ts'
import type { Line } from '../outline/blocker-text.ts'
import type { Page } from './page.ts'
import { layOut } from './style.ts'

/** Beside a longer one, the text would have too little of the line. */
const LONGEST_HANGING_LABEL = 28

const linesOf = ({ label, text, snippet }: ReturnType<typeof sectionLines>[number]): Line[] => [
  ...(label.length > LONGEST_HANGING_LABEL
    ? [
        { depth: 0, label: '', text: label },
        { depth: 1, label: '', text },
      ]
    : [{ depth: 0, label, text }]),
  ...(snippet
    ? [
        { depth: 1, label: '', text: snippet.caption },
        { depth: 2, label: '', text: snippet.json, tone: 'verbatim' as const },
      ]
    : []),
]

export function sectionBlock(section: Section, { colors, width }: Pick<Page, 'colors' | 'width'>): string[] {
  const { title, noun, entries, mostInLog = Infinity } = section
  const lines = sectionLines({ ...section, entries: entries.slice(0, mostInLog) }).flatMap(linesOf)
  const rest = entries.length - mostInLog
  return [
    colors.bold(oneLine(plainText(title))),
    ...layOut(lines, 1, width, colors),
    ...(rest > 0 ? [colors.dim(`  ${SUMMARY_FILE} has ${count(rest, `further ${noun}`)}.`)] : []),
  ]
}

export const tableBlock = ({ table }: Section): string[] =>
  (table ? tableLines(table) : []).map((line) => `  ${line}`)
