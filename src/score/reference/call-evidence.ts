import type { FunctionCall } from '../../core/content.ts'
import type { MadeCall } from '../../core/invocation.ts'
import type { ExpectedCall } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { Evidence } from '../../core/score.ts'
import { type Json, stringifyJson } from '../../lib/json.ts'
import { clip } from '../../lib/wording.ts'
import { formatCall } from '../../text/call-text.ts'

export interface Difference {
  reason: string
  place: Place
  /** The call that should not have been made like this, or not here. */
  culprit?: MadeCall
}

/** Keeps a reason readable. The whole text is in the evidence beside it. */
const MAX_QUOTED = 120

export const quoteValue = (value: Json): string => clip(stringifyJson(value), MAX_QUOTED)

export const quoteCall = (call: ExpectedCall | FunctionCall): string => clip(formatCall(call), MAX_QUOTED)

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

/** A sentence to append to a reason, if `adk eval` would not have seen the call that is to blame. */
export const nestingNote = (call: MadeCall | undefined): string =>
  call?.event.nested ? ` The call to ${call.name} was made by ${call.event.author}, inside a tool.` : ''

const listCalls = (calls: (ExpectedCall | FunctionCall)[]): string =>
  calls.map(formatCall).join('\n') || '(no calls)'

export const bothCallLists = (expected: ExpectedCall[], actual: FunctionCall[]): Evidence => ({
  expected: listCalls(expected),
  actual: listCalls(actual),
})

export const callEvidence = (
  expected: ExpectedCall[],
  actual: FunctionCall[],
  { reason, place, culprit }: Difference,
): Evidence => ({ reason: reason + nestingNote(culprit), place, ...bothCallLists(expected, actual) })
