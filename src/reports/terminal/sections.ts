import { oneLine } from '../../lib/plain-text.ts'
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
  ...(snippet ? [{ depth: 2, label: '', text: snippet, tone: 'verbatim' as const }] : []),
]

export const sectionBlock = (
  section: Section,
  { colors, width }: Pick<Page, 'colors' | 'width'>,
): string[] => [
  colors.bold(oneLine(plainText(section.title))),
  ...layOut(sectionLines(section).flatMap(linesOf), 1, width, colors),
]

export const tableBlock = ({ table }: Section): string[] =>
  (table ? tableLines(table) : []).map((line) => `  ${line}`)
