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

const MOST_HIDDEN_WORDS = 2

/** A pattern such as `Today is .*` spares other prose, and yet takes the rest of its own line. */
function refuseHiddenProse(instruction: string, pattern: string): void {
  const isProse = (match: string): boolean => {
    const words = match.match(/(?<!\S)\p{Ll}{3,}(?=[\s.,;:!?]|$)/gu) ?? []
    const unnamed = words.filter((word) => !pattern.includes(word))
    return unnamed.length > MOST_HIDDEN_WORDS || (unnamed.length > 0 && /[.!?]\s+\p{Lu}/u.test(match))
  }
  const hidden = instruction.match(compilePattern(pattern, 'g'))?.find(isProse)
  if (hidden === undefined) return
  const message = `A pattern under "volatile" hides prose in the instruction, so a replay could not tell if that changed.`
  throw new FaultError({
    cause: 'replay miss',
    message,
    remedy: NARROWER,
    detail: `/${pattern}/ matches: ${hidden}`,
  })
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

  const settleAll = (): JsonObject => {
    if (typeof request.instruction === 'string')
      for (const pattern of patterns) refuseHiddenProse(request.instruction, pattern)
    return settle(request, false) as JsonObject
  }
  return { ...withinTimeLimit(settleAll, { cause: 'replay miss' }), model } as JsonObject
}

export function isVolatile(field: string, value: string, volatile: Volatile): boolean {
  const { response } = withoutVolatile({ response: { [field]: value } }, volatile)
  return isObject(response) && response[field] === LEFT_OUT
}
