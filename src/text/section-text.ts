import { formatPlace } from '../core/problem.ts'
import { oneLine } from '../lib/plain-text.ts'
import { clip, listSome } from '../lib/wording.ts'
import { type Entry, type Phrase, plainText, type Section, type Table } from './section.ts'

const MOST_NAMES = 10
export const LONGEST_NAME = 200

type Quoting = Record<'name' | 'note', (text: string) => string>

export const listNames = (
  names: NonNullable<Entry['names']>,
  most: number,
  quote: Quoting = { name: String, note: String },
): string =>
  listSome(
    names.map(
      ({ name, note }) => quote.name(clip(name, LONGEST_NAME)) + (note ? ` (${quote.note(note)})` : ''),
    ),
    most,
  )

export const claimText = (claim: Phrase): string =>
  claim.map((piece) => (typeof piece === 'string' ? piece : `\`${piece.code}\``)).join('')

/** An entry wherever there is only plain text: "Label (names): text". `lead` is what further lines hang under. */
function entryLine(entry: Entry): { lead: string; rest: string } {
  const { claim, label = claim && claimText(claim), text = '' } = entry
  const names = listNames(entry.names ?? [], MOST_NAMES)
  if (label && text && entry.names?.some(({ note }) => note))
    return { lead: `${label}: `, rest: `${names}. ${text}` }
  if (label && names && text) return { lead: `${label} `, rest: `(${names}): ${text}` }
  return { lead: label ? `${label}: ` : '', rest: [names, text].filter(Boolean).join(': ') }
}

export const entryText = (entry: Entry): string => Object.values(entryLine(entry)).join('')

/** A section's body without its table, for the terminal and the page. */
export function sectionLines({
  entries,
  blocks,
}: Section): ({ label: string; text: string } & Pick<Entry, 'snippet'>)[] {
  return [
    ...entries.map((entry) => {
      const { lead, rest } = entryLine(entry)
      const text = entry.place?.line ? `${rest} See ${formatPlace(entry.place)}` : rest
      return { label: lead, text, ...(entry.snippet && { snippet: entry.snippet }) }
    }),
    ...(blocks ? [{ label: '', text: blocks.reason }] : []),
  ]
}

/** The titles, then the rows, in aligned columns. A table with no rows has no lines. */
export function tableLines({ columns, rows }: Table): string[] {
  if (rows.length === 0) return []
  const grid = [columns.map(({ title }) => title), ...rows.map((cells) => cells.map(plainText))].map(
    (cells) => cells.map((cell) => clip(oneLine(cell), LONGEST_NAME)),
  )
  const widths = columns.map((_, column) => Math.max(...grid.map((cells) => cells[column]?.length ?? 0)))
  const align = (cell: string, column: number): string =>
    columns[column]?.isNumeric ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!)
  return grid.map((cells) => cells.map(align).join('  ').trimEnd())
}
