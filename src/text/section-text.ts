import { formatPlace } from '../core/problem.ts'
import { type Entry, plainText, type Section } from '../core/section.ts'
import { clip, listSome } from '../lib/wording.ts'

const MOST_NAMES_ALONE = 50
const MOST_NAMES_BEFORE_TEXT = 10
export const LONGEST_NAME = 200

export const listNames = ({ names = [], text }: Entry, quote = (name: string): string => name): string =>
  listSome(
    names.map(({ name, note }) => quote(clip(name, LONGEST_NAME)) + (note ? ` (${note})` : '')),
    text ? MOST_NAMES_BEFORE_TEXT : MOST_NAMES_ALONE,
  )

/** An entry wherever there is only plain text: "Label (names): text". `lead` is what further lines hang under. */
function entryLine(entry: Entry): { lead: string; rest: string } {
  const { label, text = '' } = entry
  const names = listNames(entry)
  if (label && names && text) return { lead: `${label} `, rest: `(${names}): ${text}` }
  return { lead: label ? `${label}: ` : '', rest: [names, text].filter(Boolean).join(': ') }
}

export const entryText = (entry: Entry): string => Object.values(entryLine(entry)).join('')

/** A section's body, for the terminal and the page. */
export function sectionLines({ entries, table, blocks }: Section): { label: string; text: string }[] {
  return [
    ...entries.map((entry) => {
      const { lead, rest } = entryLine(entry)
      return { label: lead, text: entry.place?.line ? `${rest} See ${formatPlace(entry.place)}` : rest }
    }),
    ...(table?.rows ?? []).map((cells) => ({ label: '', text: cells.map(plainText).join(' · ') })),
    ...(blocks ? [{ label: '', text: blocks.reason }] : []),
  ]
}
