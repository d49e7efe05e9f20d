import { isInteger, stringify } from 'lossless-json'

/** Integers beyond 2^53 are bigints, so that two long ids never compare equal by rounding. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

export function parseNumber(digits: string): number | bigint {
  const value = Number(digits)
  return isInteger(digits) && !Number.isSafeInteger(value) ? BigInt(digits) : value
}

/** An escape, a quote, or an integer that may be past 2^53. */
const TOKEN = /\\.|"|(?<![\d.e+-])-?[1-9]\d{15,}(?![\d.e])/gi

/**
 * Keeps long integers exact. They pass through the built-in parser as marked strings, since a parser that is
 * written in JavaScript takes gigabytes for a large file.
 */
export function parseJson(text: string): unknown {
  if (!/\d{16}/.test(text)) return JSON.parse(text)
  // A page that is served over plain HTTP has no `randomUUID`.
  const mark = `${crypto.getRandomValues(new Uint32Array(4)).join()}:`
  const pieces: string[] = []
  let copied = 0
  let inString = false
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '"') inString = !inString
    else if (!inString && !token.startsWith('\\')) {
      pieces.push(text.slice(copied, index), `"${mark}${token}"`)
      copied = index + token.length
    }
  }
  if (pieces.length === 0) return JSON.parse(text)
  return JSON.parse(pieces.join('') + text.slice(copied), (_, value: unknown) =>
    typeof value === 'string' && value.startsWith(mark) ? parseNumber(value.slice(mark.length)) : value,
  )
}

/** Also writes lossless-json's numbers, which keep their digits. */
export const stringifyExactly = (value: unknown, indent?: number): string =>
  stringify(value, null, indent) ?? 'null'

export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent) ?? 'null'
  } catch {
    // It has met a bigint.
    return stringifyExactly(value, indent)
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isNumeric = (value: Json): value is number | bigint | boolean =>
  ['number', 'bigint', 'boolean'].includes(typeof value)

/** Equality as Python has it, since ADK's scores rest on it: 1, 1.0 and true are all equal. */
export function jsonEquals(a: Json | undefined, b: Json | undefined): boolean {
  if (a === undefined || b === undefined) return a === b
  // oxlint-disable-next-line eqeqeq -- Loose equality compares numbers, bigints and booleans by exact value.
  if (isNumeric(a) && isNumeric(b)) return a == b
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonEquals(item, b[index]))
  }
  if (isObject(a) && isObject(b)) {
    const keys = Object.keys(a)
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && jsonEquals(a[key], b[key]))
    )
  }
  return a === b
}

/** Replaces each half of a surrogate pair in JSON text. `JSON.stringify` escapes those, and no other surrogate. */
export const wellFormedJson = (json: string): string =>
  json.replaceAll(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape.length > 2 ? '\ufffd' : escape))

/** The same for plain data. */
export const wellFormed = <T>(value: T): T => mapTexts(value, (text) => text.toWellFormed())

/** A copy of plain data, in which each string and key is changed. */
export function mapTexts<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, change)) as T
  if (!isObject(value)) return value
  const fields = Object.entries(value).map(([key, field]) => [change(key), mapTexts(field, change)])
  return Object.fromEntries(fields) as T
}

/** Every value in plain data that is neither a list nor an object. */
export const leavesOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value]
