import { formatCall } from '../../core/call-text.ts'
import type { FunctionCall } from '../../core/content.ts'
import { type Json, stringifyJson } from '../../core/json.ts'
import type { ExpectedCall } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { Evidence } from '../../core/score.ts'
import { type MadeCall, nestingNote } from './made-calls.ts'

export interface Difference {
  reason: string
  place: Place
  /** The call that should not have been made like this, or not here. */
  culprit?: MadeCall
}

const MAX_QUOTED = 120

/** Keeps a reason readable. The whole text is in the evidence beside it. */
function shorten(text: string): string {
  const characters = Array.from(text)
  return characters.length > MAX_QUOTED ? `${characters.slice(0, MAX_QUOTED).join('')}…` : text
}

export const quoteValue = (value: Json): string => shorten(stringifyJson(value))

export const quoteCall = (call: ExpectedCall | FunctionCall): string => shorten(formatCall(call))

export const argumentOf = ({ args }: ExpectedCall | FunctionCall, key: string): Json | undefined =>
  args && Object.hasOwn(args, key) ? args[key] : undefined

/** `note` qualifies the expected value: "to within 0.5". */
export function argumentDifference(
  expected: ExpectedCall,
  actual: MadeCall,
  key: string,
  note?: string,
): Difference {
  const wanted = argumentOf(expected, key)
  const got = argumentOf(actual, key)
  const called = `${actual.name} was called ${got === undefined ? `without ${key}` : `with ${key}=${quoteValue(got)}`}`
  if (wanted === undefined)
    return { reason: `${called}, which is not an expected argument.`, place: expected.place, culprit: actual }
  return {
    reason: `${called}, but ${quoteValue(wanted)} was expected${note ? ` (${note})` : ''}.`,
    place: expected.argPlaces[key] ?? expected.place,
    culprit: actual,
  }
}

const listCalls = (calls: (ExpectedCall | FunctionCall)[]): string =>
  calls.map(formatCall).join('\n') || '(no calls)'

export const callEvidence = (
  expected: ExpectedCall[],
  actual: FunctionCall[],
  { reason, place, culprit }: Difference,
): Evidence => ({
  reason: reason + nestingNote(culprit),
  place,
  expected: listCalls(expected),
  actual: listCalls(actual),
})
