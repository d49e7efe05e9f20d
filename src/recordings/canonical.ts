import type { Volatile } from '../core/plan.ts'
import { compilePattern, withinTimeLimit } from '../formats/user-pattern.ts'
import { isObject, type Json, type JsonObject } from '../lib/json.ts'
import { escapeRegExp } from '../lib/regexp.ts'

const LEFT_OUT = '<volatile>'

/** These fields of a request come first in a file, and are split into lines, so that a diff shows what changed. */
const PROSE = ['instruction', 'prompt']
const FIRST = ['model', ...PROSE]

/** A value under one of `keys` where JSON or a Python dict is quoted in text, as for a judge or another agent. */
const quotedField = (keys: string[]): RegExp =>
  new RegExp(
    `(?<=["'](?:${keys.map(escapeRegExp).join('|')})["']: ?)(?:"(?:[^"\\\\]|\\\\.)*"|'[^']*'|[-\\w.+]+)`,
    'g',
  )

/** A request as it is stored and looked up: keys in one order, volatile values left out. */
export function canonical(
  request: JsonObject,
  { keys, patterns }: Volatile = { keys: [], patterns: [] },
): JsonObject {
  const expressions = [
    ...(keys.length > 0 ? [quotedField(keys)] : []),
    ...patterns.map((one) => compilePattern(one, 'g')),
  ]

  function settle(value: Json): Json {
    if (typeof value === 'string')
      return expressions.reduce((text, one) => text.replaceAll(one, LEFT_OUT), value)
    if (Array.isArray(value)) return value.map(settle)
    if (!isObject(value)) return value
    const fields = Object.entries(value).filter(([, field]) => field !== undefined)
    return Object.fromEntries(
      fields
        .toSorted(([a], [b]) => (a < b ? -1 : 1))
        .map(([key, field]) => [
          key,
          keys.includes(key) && typeof field !== 'object' ? LEFT_OUT : settle(field),
        ]),
    )
  }

  const names = [...new Set([...FIRST, ...Object.keys(request).sort()])]
  const settleAll = (): [string, Json][] =>
    names.flatMap((name) => (request[name] === undefined ? [] : [[name, settle(request[name])]]))
  const fields = patterns.length > 0 ? withinTimeLimit(settleAll, { cause: 'replay miss' }) : settleAll()
  return Object.fromEntries(
    fields.map(([name, value]) => [
      name,
      PROSE.includes(name) && typeof value === 'string' ? value.split('\n') : value,
    ]),
  )
}
