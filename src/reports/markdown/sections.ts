import type { Entry, Phrase, Section, Table } from '../../text/section.ts'
import { listNames } from '../../text/section-text.ts'
import type { SummaryPart } from './fit.ts'
import { type Hosted, phrase, placeLink, shortProse } from './phrases.ts'
import { code, collapsed, fenced, paragraphs, prose, tableRow } from './syntax.ts'

const ENTRIES_IN_VIEW = 10
const NAMES_IN_VIEW = 6
const MOST_NAMES_FOLDED = 200

function entryItem(entry: Entry, page: Hosted): string {
  const { icon, label, claim, place, text, snippet, names = [] } = entry
  const lead = claim ? phrase(claim) : label && prose(label)
  const heading = lead && `${icon ? `${icon} ` : ''}**${lead}**`
  const quoting = { name: code, note: shortProse }
  // A fold would take more room than a few more names.
  const inView = names.length > NAMES_IN_VIEW * 1.5 ? NAMES_IN_VIEW : names.length
  const about = [heading, listNames(names, inView, quoting), place?.line && placeLink(place, page)]
  const line = [about.filter(Boolean).join(' · '), text && shortProse(text)].filter(Boolean)
  const rest = names.slice(inView)
  const fold =
    rest.length > 0 &&
    collapsed(`The other ${rest.length.toLocaleString('en-US')}`, listNames(rest, MOST_NAMES_FOLDED, quoting))
  const below = paragraphs([
    snippet && prose(snippet.caption),
    snippet && fenced(snippet.json, 'json'),
    fold,
  ]).replaceAll(/^(?=.)/gm, '  ')
  return `- ${line.join(place ? '<br>' : ' · ')}${below && `\n\n${below}\n`}`
}

export function tablePart({ columns, rows, foldedAs }: Table, noun: string): SummaryPart {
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

export const tableParts = ({ table, noun }: Section): SummaryPart[] => (table ? [tablePart(table, noun)] : [])

export const sectionHead = ({ title, warns, blocks }: Section): string =>
  paragraphs([
    `### ${blocks ? '❌ ' : warns ? '⚠️ ' : ''}${phrase(title)}`,
    blocks && shortProse(blocks.reason),
  ])

/** Without its table. */
export function sectionParts(section: Section, page: Hosted): SummaryPart[] {
  const { noun, role, entries } = section
  const items = entries.map((entry) => entryItem(entry, page))
  const [inView, folded] = role === 'context' ? [0, 2] : [5, 5]
  return [
    {
      items: items.slice(0, ENTRIES_IN_VIEW),
      noun,
      priority: inView,
      essential: true,
      frame: (shown) => paragraphs([sectionHead(section), shown.join('\n')]),
    },
    {
      items: items.slice(ENTRIES_IN_VIEW),
      noun: `further ${noun}`,
      priority: folded,
      frame: (shown) => collapsed(`<b>More ${noun}s</b>`, shown.join('\n')),
    },
  ]
}
