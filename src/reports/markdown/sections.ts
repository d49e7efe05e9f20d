import { formatPlace } from '../../core/problem.ts'
import { clip } from '../../lib/wording.ts'
import type { Entry, Phrase, Section, Table } from '../../text/section.ts'
import { listNames, LONGEST_NAME } from '../../text/section-text.ts'
import type { SummaryPart } from './fit.ts'
import { shortProse } from './phrases.ts'
import { code, collapsed, paragraphs, prose, tableRow } from './syntax.ts'

const ENTRIES_IN_VIEW = 15

export const phrase = (pieces: Phrase): string =>
  pieces
    .map((piece) =>
      typeof piece === 'string' ? piece.replace(/\S.*\S|\S/s, prose) : code(clip(piece.code, LONGEST_NAME)),
    )
    .join('')

function entryItem(entry: Entry): string {
  const { icon, label, place, text } = entry
  const heading = label && `${icon ? `${icon} ` : ''}**${prose(label)}**`
  const about = [heading, listNames(entry, code), place?.line && code(formatPlace(place))].filter(Boolean)
  return `- ${[about.join(' · '), text && shortProse(text)].filter(Boolean).join(place ? '<br>' : ' · ')}`
}

function tablePart({ columns, rows, foldedAs }: Table, noun: string): SummaryPart {
  const cell = (pieces: Phrase, column: number): string =>
    columns[column]?.isNumeric ? phrase(pieces).replaceAll(' ', '\u00a0') : phrase(pieces)
  const head = [
    tableRow(columns.map(({ title }) => prose(title))),
    tableRow(columns.map(({ isNumeric }) => (isNumeric ? '--:' : ':--'))),
  ]
  return {
    items: rows.map((cells) => tableRow(cells.map(cell))),
    noun: `${noun} row`,
    priority: 2,
    essential: true,
    frame(shown) {
      const table = [...head, ...shown].join('\n')
      return foldedAs ? collapsed(foldedAs, table) : table
    },
  }
}

export function sectionParts({ title, noun, role, warns, blocks, entries, table }: Section): SummaryPart[] {
  const heading = `### ${blocks ? '❌ ' : warns ? '⚠️ ' : ''}${phrase(title)}`
  const items = entries.map(entryItem)
  const [inView, folded] = role === 'context' ? [0, 2] : [5, 5]
  return [
    {
      items: items.slice(0, ENTRIES_IN_VIEW),
      noun,
      priority: inView,
      essential: true,
      frame: (shown) => paragraphs([heading, blocks && shortProse(blocks.reason), shown.join('\n')]),
    },
    {
      items: items.slice(ENTRIES_IN_VIEW),
      noun: `further ${noun}`,
      priority: folded,
      frame: (shown) => collapsed(`<b>More ${noun}s</b>`, shown.join('\n')),
    },
    ...(table ? [tablePart(table, noun)] : []),
  ]
}
