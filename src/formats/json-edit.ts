// Changes values in a JSON file. What is the same afterwards stays byte for byte, and so does every comment.
import { camelCase, snakeCase } from '../lib/casing.ts'
import { type Json, jsonEquals } from '../lib/json.ts'
import { originsOf } from './json-alignment.ts'
import { type JsonEntry, withEntries } from './json-entries.ts'
import { commentsIn, joinGap } from './json-gaps.ts'
import type { JsonNode } from './json-node.ts'
import { fieldsOf, hasFields, laidOut, laidOutField, type Style } from './json-text.ts'

/** Puts `text` in the place of a stretch of a file. */
export interface Edit {
  start: number
  end: number
  text: string
}

/**
 * What a value of the file is to become. Without `value`, it stays. The items or fields of `value` may be revisions
 * of the node's own, which says which is which however they change or move.
 */
export class Revision {
  readonly node: JsonNode
  readonly value: unknown

  constructor(node: JsonNode, value?: unknown) {
    this.node = node
    this.value = value
  }
}

export const keep = (node: JsonNode): Revision => new Revision(node)

/** Sets fields of an object, except to `undefined`. Keys are found in either casing, and added in snake_case. */
export function withFields(node: JsonNode, fields: Record<string, unknown>): Revision {
  const value = new Map<string, unknown>(node.entries().map(([key, field]) => [key, keep(field)]))
  for (const [name, field] of fieldsOf(fields)) {
    const key = node.get(name)?.key ?? [...value.keys()].find((written) => camelCase(written) === name)
    value.set(key ?? snakeCase(name), field)
  }
  return new Revision(node, Object.fromEntries(value))
}

/** No edit if nothing changes. */
export function editsOf({ node, value }: Revision): Edit[] {
  const { text: file, start, end } = node.span
  const text = revised(node, value, {
    newline: /\r\n|\r|\n/.exec(file)?.[0] ?? '\n',
    indent: /^[ \t]+(?=["{[])/m.exec(file)?.[0] ?? '',
    margin: node.margin,
  })
  return text === file.slice(start, end) ? [] : [{ start, end, text }]
}

export const appendTo = (list: JsonNode, values: unknown[]): Edit[] =>
  editsOf(new Revision(list, [...list.items().map(keep), ...values]))

/** The edits must not overlap. */
export function applyEdits(text: string, edits: Edit[]): string {
  const sorted = edits.toSorted((a, b) => a.start - b.start)
  const pieces = sorted.map((edit, index) => text.slice(sorted[index - 1]?.end ?? 0, edit.start) + edit.text)
  return pieces.join('') + text.slice(sorted.at(-1)?.end ?? 0)
}

function revised(node: JsonNode, value: unknown, style: Style): string {
  if (value instanceof Revision) return revised(node, value.value, style)
  const written = node.span.text.slice(node.span.start, node.span.end)
  if (value === undefined) return written
  const entries = entriesFor(node, value)
  const isBare = /^[[{]\s*[\]}]$/.test(written)
  if (entries?.length === 0 && node.items().length + node.entries().length === 0) return written
  if (entries && !isBare) return withEntries(node, entries, style)
  if (isSameLeaf(node, value)) return written
  const comments = commentsIn(written).flatMap((comment) =>
    comment.startsWith('//') ? comment : [comment, ' '],
  )
  return joinGap(comments, style.newline + style.margin) + laidOut(value, style)
}

/** `jsonEquals` alone would take 1 for true. */
const isSameLeaf = (node: JsonNode, value: unknown): boolean =>
  (node.kind === 'boolean') === (typeof value === 'boolean') && jsonEquals(node.value(), value as Json)

function entriesFor(node: JsonNode, value: unknown): JsonEntry[] | undefined {
  if (node.kind === 'array' && Array.isArray(value)) return itemsFor(node.items(), value)
  return node.kind === 'object' && hasFields(value) ? membersFor(node, value) : undefined
}

/** Members keep their order, and new ones come last. */
function membersFor(node: JsonNode, value: Record<string, unknown>): JsonEntry[] {
  const [written, wanted] = [node.entries(), new Map(fieldsOf(value))]
  const kept = written.flatMap(([key, field], from): JsonEntry | [] => {
    const label = field.span.text.slice(field.offset, field.span.start)
    return wanted.has(key) ? { from, text: (style) => label + revised(field, wanted.get(key), style) } : []
  })
  const keys = new Set(written.map(([key]) => key))
  const added = [...wanted].filter(([key]) => !keys.has(key))
  return [
    ...kept,
    ...added.map(([key, field]): JsonEntry => ({ text: (style) => laidOutField(key, field, style) })),
  ]
}

const itemsFor = (items: JsonNode[], values: unknown[]): JsonEntry[] =>
  originsOf(values, items, (value) => (value instanceof Revision ? value.node : undefined)).map(
    (from, index) => ({
      from,
      text: (style) =>
        from === undefined ? laidOut(values[index], style) : revised(items[from]!, values[index], style),
    }),
  )
