import { camelCase, snakeCase } from '../lib/casing.ts'
import { isObject, type Json, jsonEquals, stringifyJson } from '../lib/json.ts'
import type { JsonNode } from './json-node.ts'

/** Puts `text` in the place of a stretch of a file. */
export interface Edit {
  start: number
  end: number
  text: string
}

const WIDTH = 80

/** The edits must not overlap. Insertions at one spot keep their order. */
export function applyEdits(text: string, edits: Edit[]): string {
  const sorted = edits.toSorted((a, b) => a.start - b.start)
  const pieces = sorted.map((edit, index) => text.slice(sorted[index - 1]?.end ?? 0, edit.start) + edit.text)
  return pieces.join('') + text.slice(sorted.at(-1)?.end ?? 0)
}

/** The least edits that put `value` at `path`. Keys are found in either casing, and added in snake_case. */
export function setAt(node: JsonNode, [step, ...rest]: (string | number)[], value: unknown): Edit[] {
  if (step === undefined) return editsToward(node, value)
  const child = node.items()[Number(step)] ?? node.entries().find(([key]) => camelCase(key) === step)?.[1]
  if (child) return setAt(child, rest, value)
  const key = snakeCase(String(step))
  const nested = rest.reduceRight((inner, name) => ({ [snakeCase(String(name))]: inner }), value)
  const last = node.entries().at(-1)?.[1]
  return [last ? insertAfter(last, nested, `"${key}": `) : replace(node, { [key]: nested })]
}

export function appendTo(list: JsonNode, values: unknown[]): Edit[] {
  const last = list.items().at(-1)
  return last ? values.map((value) => insertAfter(last, value, '')) : [replace(list, values)]
}

/** Where the shape is the same, only the values that differ change, so comments and layout stay. */
function editsToward(node: JsonNode, value: unknown): Edit[] {
  if (jsonEquals(node.value(), value as Json)) return []
  const [items, entries] = [node.items(), node.entries()]
  if (Array.isArray(value) && items.length > 0 && items.length === value.length) {
    return items.flatMap((item, index) => editsToward(item, value[index]))
  }
  if (isObject(value) && entries.length > 0 && entries.length === Object.keys(value).length) {
    if (entries.every(([key]) => Object.hasOwn(value, key))) {
      return entries.flatMap(([key, field]) => editsToward(field, value[key]))
    }
  }
  return [replace(node, value)]
}

function replace(node: JsonNode, value: unknown): Edit {
  const { start, end } = node.span
  return { start, end, text: laidOut(value, styleAt(node)) }
}

function insertAfter(sibling: JsonNode, value: unknown, label: string): Edit {
  const style = styleAt(sibling)
  const gap = style.startsLine ? style.newline + style.margin : ' '
  const { end } = sibling.span
  return { start: end, end, text: `,${gap}${label}${laidOut(value, style)}` }
}

interface Style {
  newline: string
  /** One level of indentation. Empty in a file that has none. */
  indent: string
  /** The indentation of the line that the value starts on. */
  margin: string
  startsLine: boolean
}

function styleAt({ span: { text }, place: { column = 1 }, offset }: JsonNode): Style {
  const before = text.slice(offset - column + 1, offset)
  return {
    newline: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n',
    indent: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '',
    margin: /^[ \t]*/.exec(before)?.[0] ?? '',
    startsLine: before.trim() === '',
  }
}

/** A new file's text. */
export const formatJson = (value: unknown): string =>
  `${laidOut(value, { newline: '\n', indent: '  ', margin: '', startsLine: true })}\n`

/** As people write it: what is short stays on one line. */
function laidOut(value: unknown, style: Style): string {
  if (!Array.isArray(value) && !isObject(value)) return stringifyJson(value)
  const margin = style.margin + style.indent
  const inner = (item: unknown): string => laidOut(item, { ...style, margin })
  const [open, close, parts] = Array.isArray(value)
    ? ['[', ']', value.map(inner)]
    : [
        '{',
        '}',
        Object.entries(value).flatMap(([key, field]) =>
          field === undefined ? [] : `${stringifyJson(key)}: ${inner(field)}`,
        ),
      ]
  const padding = open === '{' && parts.length > 0 ? ' ' : ''
  const line = open + padding + parts.join(', ') + padding + close
  if (!style.indent || parts.length === 0 || (line.length <= WIDTH && !line.includes(style.newline)))
    return line
  return `${open}${parts.map((part) => style.newline + margin + part).join(',')}${style.newline}${style.margin}${close}`
}
