import { count } from '../../lib/wording.ts'
import { paragraphs } from './syntax.ts'

/** A part of the summary, made of items that are each kept or left out whole. */
export interface SummaryPart {
  items: string[]
  /** How many further items were never made, since they could not fit. */
  unmade?: number
  /** What an item is, for saying how many were left out. */
  noun: string
  /** Where room is short, parts with a lower number get it first. */
  priority: number
  /** The part gets a little room before any gets all that it wants, so that it cannot vanish. */
  essential?: true
  /** Puts the heading, table head or tags around the items, adding at most two bytes for each. */
  frame: (items: string[]) => string
}

/** GitHub drops a step's summary that is over 1 MiB. */
export const SUMMARY_BYTES = 1_000_000

const SEPARATOR_BYTES = 2
const ESSENTIAL_SHARE = 0.1

const sizeOf = (text: string): number => Buffer.byteLength(text) + SEPARATOR_BYTES

function leftOutNote(leftOut: { noun: string; number: number }[], wholeIn: string): string {
  const parts = leftOut.filter(({ number }) => number > 0).map(({ noun, number }) => count(number, noun))
  if (parts.length === 0) return ''
  return `> [!NOTE]\n> Left out for lack of room: ${parts.join(', ')}. \`${wholeIn}\` in the output folder has everything.`
}

/** Joins the head and as much of the parts as fits in `maxBytes`. `wholeIn` is the file that leaves nothing out. */
export function fit(head: string, all: SummaryPart[], maxBytes: number, wholeIn = 'report.html'): string {
  const parts = all.map((part) => ({ ...part, kept: new Set<number>() }))
  const longestNote = leftOutNote(
    parts.map(({ noun, items, unmade = 0 }) => ({ noun, number: items.length + unmade })),
    wholeIn,
  )
  let room = maxBytes - sizeOf(head) - sizeOf(longestNote)
  if (room < 0) return sizeOf(head) <= maxBytes ? `${head}\n` : ''

  function admit({ items, kept, frame }: (typeof parts)[number], allowance: number): void {
    const floor = Math.max(0, room - allowance)
    const frameSize = sizeOf(frame([]))
    for (const [index, item] of items.entries()) {
      const cost = sizeOf(item) + (kept.size === 0 ? frameSize : 0)
      if (kept.has(index) || room - cost < floor) continue
      kept.add(index)
      room -= cost
    }
  }

  const byPriority = parts.toSorted((a, b) => a.priority - b.priority)
  for (const part of byPriority) if (part.essential) admit(part, maxBytes * ESSENTIAL_SHARE)
  for (const part of byPriority) {
    admit(part, room)
    if (part.kept.size < part.items.length) break
  }

  const bodies = parts.map(
    ({ items, kept, frame }) => kept.size > 0 && frame(items.filter((_, index) => kept.has(index))),
  )
  const note = leftOutNote(
    parts.map(({ noun, items, kept, unmade = 0 }) => ({ noun, number: items.length + unmade - kept.size })),
    wholeIn,
  )
  return `${paragraphs([head, ...bodies, note])}\n`
}
