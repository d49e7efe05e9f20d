// Writes a list or an object with other entries. An entry that stays takes its comments along, and one that goes
// leaves them behind.
import {
  commentsIn,
  gapOf,
  isComment,
  isLineBreak,
  joinGap,
  type JsonGap,
  splitGap,
  splitSpace,
  withoutComma,
} from './json-gaps.ts'
import type { JsonNode } from './json-node.ts'
import type { Style } from './json-text.ts'

/** An item of a list, or a member of an object with its key. */
export interface JsonEntry {
  /** Its index in the file, unless it is new. */
  from?: number
  text(style: Style): string
}

interface Slot {
  lead: JsonGap
  child: JsonNode
  trail: JsonGap
}

/** All that is between the brackets. `opening` is the rest of the first bracket's line. */
function slotsOf(node: JsonNode): { opening: JsonGap; slots: Slot[]; closing: JsonGap } {
  const { text, start, end } = node.span
  const children = [...node.items(), ...node.entries().map(([, field]) => field)]
  const gaps = [...children, undefined].map((child, index) => {
    const gap = gapOf(text.slice(children[index - 1]?.span.end ?? start + 1, child?.offset ?? end - 1))
    return splitGap(gap, child ? 'value' : 'bracket')
  })
  return {
    opening: gaps[0]![0],
    slots: children.map((child, index) => ({ lead: gaps[index]![1], child, trail: gaps[index + 1]![0] })),
    closing: gaps.at(-1)![1],
  }
}

/** What goes before a new entry: the same as before the last one, with its comma if commas start the lines. */
function spacingOf(slots: Slot[], { newline, margin, indent }: Style): JsonGap {
  const last = slots.at(-1)
  if (!last) return [newline, margin + indent]
  const [space, rest] = splitSpace(last.lead)
  if (rest[0] === ',') return [...space, ',', ' ']
  return slots.length > 1 || space.some(isLineBreak) ? space : [' ']
}

/** The comments of the entries that go, by the index of the last entry before them that stays, or -1. */
function commentsLeft(slots: Slot[], entries: JsonEntry[]): Map<number | undefined, string[]> {
  const staying = new Set(entries.map(({ from }) => from))
  const left = new Map<number | undefined, string[]>()
  let previous = -1
  for (const [index, { lead, child, trail }] of slots.entries()) {
    if (staying.has(index)) {
      previous = index
    } else {
      const inside = commentsIn(child.span.text.slice(child.offset, child.span.end))
      left.set(previous, [...(left.get(previous) ?? []), ...[...lead, ...inside, ...trail].filter(isComment)])
    }
  }
  return left
}

/** The gap between two entries, or after the last, with one comma or none. A comma that is there stays in its place. */
function punctuated(before: JsonGap, after: JsonGap, wantsComma: boolean): JsonGap {
  if (!wantsComma) return withoutComma([...before, ...after])
  if (before.includes(',')) return [...before, ...withoutComma(after)]
  return after.includes(',') ? [...before, ...after] : [',', ...before, ...after]
}

/** The text of `node`, a list or an object, with `entries` in the place of its own. */
export function withEntries(node: JsonNode, entries: JsonEntry[], style: Style): string {
  const { text, start, end } = node.span
  const { opening, slots, closing } = slotsOf(node)
  const spacing = spacingOf(slots, style)
  const [space] = splitSpace(spacing)
  const ownLines = space.some(isLineBreak)
  const lastMargin = slots.at(-1)?.child.margin ?? style.margin
  const margin = ownLines ? space.slice(space.findLastIndex(isLineBreak) + 1).join('') : lastMargin
  const left = commentsLeft(slots, entries)
  const leftAfter = (index?: number): JsonGap =>
    (left.get(index) ?? []).flatMap((comment) => [...(ownLines ? [style.newline, margin] : [' ']), comment])

  // The space before the first entry belongs to the bracket, and not to whichever entry that was.
  function leadOf(from: number | undefined, position: number): JsonGap {
    const own = slots[from ?? -1]?.lead
    if (own && (from === 0) === (position === 0)) return own
    const comments = splitSpace(withoutComma(own ?? []))[1]
    return [...(position === 0 && slots[0] ? splitSpace(slots[0].lead)[0] : spacing), ...comments]
  }

  let written = ''
  let pending = [...opening, ...leftAfter(-1)]
  for (const [position, entry] of entries.entries()) {
    const slot = slots[entry.from ?? -1]
    written += joinGap(
      punctuated(pending, leadOf(entry.from, position), position > 0),
      style.newline + margin,
    )
    written += entry.text({ ...style, margin: slot?.child.margin ?? margin })
    pending = [...(slot?.trail ?? []), ...leftAfter(entry.from)]
  }
  const endsInComma = entries.length > 0 && [...(slots.at(-1)?.trail ?? []), ...closing].includes(',')
  const lastLine = slots.length > 0 || closing.some(isLineBreak) ? closing : [style.newline, style.margin]
  const last = punctuated(pending, lastLine, endsInComma)
  if (entries.length > 0 || last.some(isComment)) written += joinGap(last, style.newline + style.margin)
  return text[start] + written + text[end - 1]
}
