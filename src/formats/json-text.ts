import { LosslessNumber } from 'lossless-json'
import { isObject, stringifyJson } from '../lib/json.ts'

const WIDTH = 80

export interface Style {
  newline: string
  /** One level of indentation. Empty in a file that has none. */
  indent: string
  /** The indentation of the line that the value starts on. */
  margin: string
}

export const hasFields = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && !(value instanceof LosslessNumber)

export const fieldsOf = (value: Record<string, unknown>): [string, unknown][] =>
  Object.entries(value).filter(([, field]) => field !== undefined)

/** A new file's text. */
export const formatJson = (value: unknown): string =>
  `${laidOut(value, { newline: '\n', indent: '  ', margin: '' })}\n`

export const laidOutField = (key: string, value: unknown, style: Style): string =>
  `${stringifyJson(key)}: ${laidOut(value, style)}`

/** As people write it: what is short stays on one line. */
export function laidOut(value: unknown, style: Style): string {
  if (value instanceof LosslessNumber) return value.toString()
  if (!Array.isArray(value) && !hasFields(value)) return stringifyJson(value)
  const inner = { ...style, margin: style.margin + style.indent }
  const [open, close, parts] = Array.isArray(value)
    ? ['[', ']', value.map((item) => laidOut(item, inner))]
    : ['{', '}', fieldsOf(value).map(([key, field]) => laidOutField(key, field, inner))]
  const padding = open === '{' && parts.length > 0 ? ' ' : ''
  const line = open + padding + parts.join(', ') + padding + close
  if (!style.indent || parts.length === 0 || (line.length <= WIDTH && !line.includes(style.newline)))
    return line
  return `${open}${parts.map((part) => style.newline + inner.margin + part).join(',')}${style.newline}${style.margin}${close}`
}
