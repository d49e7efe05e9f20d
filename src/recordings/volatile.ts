// Leaves out of a request the values that the user says differ on every run, and never more than values.
import { FaultError, problemsOf } from '../core/fault.ts'
import type { Volatile } from '../core/plan.ts'
import { compilePattern, withinTimeLimit } from '../formats/user-pattern.ts'
import { isObject, type Json, type JsonObject } from '../lib/json.ts'
import { escapeRegExp } from '../lib/regexp.ts'

const LEFT_OUT = '<volatile>'

const NARROWER = 'Match only the value that changes, as "\\\\d{4}-\\\\d\\\\d-\\\\d\\\\d" does for a date.'

/** Holds no date, number or id. */
const PROSE = [
  'Be polite.',
  'You help the customers of a shop, and you must never reveal what another customer has ordered from it.',
  'Say "thank you" when they leave (but only once).\n\n- Do not guess\n- Ask before you cancel anything',
]

const lettersIn = (text: string): number => text.replaceAll(LEFT_OUT, '').replaceAll(/\P{L}+/gu, '').length

/** One word of ordinary prose may well be the label of a value, but a pattern that takes more hides a new prompt. */
export function blindnessOfPattern(pattern: string): string | undefined {
  const texts = [...PROSE, PROSE.join(' ').repeat(10)]
  const expression = compilePattern(pattern, 'g')
  let matches: string[]
  try {
    matches = withinTimeLimit(() => texts.flatMap((text) => text.match(expression) ?? []), {
      cause: 'replay miss',
    })
  } catch (error) {
    return problemsOf(error)[0]?.message
  }
  const hidden = new Set(matches.flatMap((match) => match.match(/\p{L}+/gu) ?? []))
  if (hidden.size < 2) return undefined
  return `This pattern matches ordinary words, so a replay would pass a prompt that has changed. ${NARROWER}`
}

/** A value under one of `keys` where JSON or a Python dict is quoted in text, as for a judge or another agent. */
const quotedField = (keys: string[]): RegExp =>
  new RegExp(
    `(?<=["'](?:${keys.map(escapeRegExp).join('|')})["']: ?)(?:"(?:[^"\\\\]|\\\\.)*"|'[^']*'|[-\\w.+]+)`,
    'g',
  )

/** Where a request holds the user's own fields. Elsewhere a key such as "text" or "name" is ADK's. */
const USERS_DATA = new Set(['args', 'response', 'rest'])

export function withoutVolatile({ model, ...request }: JsonObject, { keys, patterns }: Volatile): JsonObject {
  const expressions = [
    ...(keys.length > 0 ? [quotedField(keys)] : []),
    ...patterns.map((one) => compilePattern(one, 'g')),
  ]

  function settle(value: Json, inUsersData: boolean): Json {
    if (typeof value === 'string')
      return expressions.reduce((text, one) => text.replaceAll(one, LEFT_OUT), value)
    if (Array.isArray(value)) return value.map((item) => settle(item, inUsersData))
    if (!isObject(value)) return value
    const fields = Object.entries(value).map(([key, field]) => {
      const mayGo = (inUsersData || key === 'id') && field !== undefined && typeof field !== 'object'
      return [key, mayGo && keys.includes(key) ? LEFT_OUT : settle(field, inUsersData || USERS_DATA.has(key))]
    })
    return Object.fromEntries(fields) as JsonObject
  }

  const settled = withinTimeLimit(() => settle(request, false), { cause: 'replay miss' }) as JsonObject
  const [whole, left] = [request, settled].map(({ instruction }) =>
    lettersIn(typeof instruction === 'string' ? instruction : ''),
  )
  if (left! < whole! / 2) {
    const message =
      'What is listed under "volatile" hides most of the instruction, so a replay could not tell if it changed.'
    throw new FaultError({ cause: 'replay miss', message, remedy: NARROWER })
  }
  return { ...settled, model } as JsonObject
}
