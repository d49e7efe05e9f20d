import { getText } from '../core/content.ts'
import { eventsWithAnswer } from '../core/invocation.ts'
import { toolUsesIn } from '../core/tool-uses.ts'
import { type Json, jsonEquals, type JsonObject, leavesOf, parseJson, stringifyJson } from '../lib/json.ts'
import type { Alternatives, RealRun } from './spoiling.ts'
import { wrongValuesOf } from './values.ts'
import { looksMadeUp } from './wordings.ts'

const MOST_KEYS = 5

/**
 * What the case expects is changed, and what its tools seem to have written: a flag, or something that went into or came
 * out of a call. The rest is bookkeeping, such as a timer, which has no right value.
 */
export function spoilState({ evalCase, transcript }: RealRun): Alternatives[] {
  const { state = {}, turns } = transcript
  const initial = parseJson(evalCase.session.stateJson) as JsonObject
  const expected = evalCase.finalState?.values ?? {}
  const handled = new Set(
    leavesOf(
      toolUsesIn(turns).map(({ call, results }) => [call.args, results.map(({ response }) => response)]),
    ),
  )
  // An `output_key` only repeats a message, which is spoiled as an answer.
  const said = turns.flatMap(eventsWithAnswer).map(({ content }) => getText(content).trim())
  const isOutcome = ([key, value]: [string, Json]): boolean =>
    !jsonEquals(value, initial[key]) &&
    !(typeof value === 'string' && said.includes(value.trim())) &&
    !looksMadeUp(stringifyJson(value)) &&
    leavesOf(value).some((leaf) => (typeof leaf === 'boolean' ? handled.size > 0 : handled.has(leaf)))
  const entries = Object.entries(state)
  const isExpected = ([key]: [string, Json]): boolean => Object.hasOwn(expected, key)
  const written = entries.filter((entry) => !isExpected(entry) && isOutcome(entry)).slice(0, MOST_KEYS)
  return [...entries.filter(isExpected), ...written].map(([field, from]) =>
    wrongValuesOf(from, { schema: undefined })
      .flatMap(({ wholes }) => wholes)
      .filter((to) => !jsonEquals(to, from))
      .slice(0, 1)
      .map((to) => ({
        slip: 'wrong state',
        turn: turns.length - 1,
        field,
        change: { from, to },
        spoil: () => ({ ...transcript, state: { ...state, [field]: to } }),
      })),
  )
}
