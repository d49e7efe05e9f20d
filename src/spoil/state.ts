import { getText } from '../core/content.ts'
import { messagesShown } from '../core/shown.ts'
import { type Json, jsonEquals, type JsonObject, parseJson, stringifyJson } from '../lib/json.ts'
import type { Alternatives, RealRun } from './spoiling.ts'
import { otherValues } from './values.ts'
import { looksMadeUp } from './wordings.ts'

const MOST_KEYS = 5

/** What the case expects is changed, and what the run has written, unless no other run would write the same. */
export function spoilState({ evalCase, transcript }: RealRun): Alternatives[] {
  const { state = {}, turns } = transcript
  const initial = parseJson(evalCase.session.stateJson) as JsonObject
  const expected = evalCase.finalState?.values ?? {}
  const said = turns.flatMap(messagesShown).map(({ content }) => getText(content).trim())
  // An `output_key` only repeats a message, and that is spoiled as an answer.
  const isOutcome = ([key, value]: [string, Json]): boolean =>
    !jsonEquals(value, initial[key]) &&
    !/^(?:_|temp:)/.test(key) &&
    !looksMadeUp(stringifyJson(value)) &&
    !(typeof value === 'string' && said.includes(value.trim()))
  const entries = Object.entries(state)
  const isExpected = ([key]: [string, Json]): boolean => Object.hasOwn(expected, key)
  const written = entries.filter((entry) => !isExpected(entry) && isOutcome(entry)).slice(0, MOST_KEYS)
  return [...entries.filter(isExpected), ...written].map(([field, from]) =>
    otherValues(from, { schema: undefined })
      .filter((to) => !jsonEquals(to, from))
      .slice(0, 1)
      .map((to) => ({
        slip: 'wrong state', turn: turns.length - 1, field, change: { from, to },
        spoil: () => ({ ...transcript, state: { ...state, [field]: to } }),
      })),
  )
}
