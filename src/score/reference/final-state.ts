import * as z from 'zod'
import type { Metric } from '../../core/metric.ts'
import { unscored } from '../../core/score.ts'
import { type Json, jsonEquals, stringifyJson } from '../../lib/json.ts'
import { scored } from '../turn-scores.ts'
import { quoteValue } from './call-evidence.ts'

const NAME = 'final_session_state'

const formatEntry = (key: string, value: Json | undefined): string =>
  `${key}: ${value === undefined ? '(not set)' : stringifyJson(value)}`

/** Scores 1 if the session ends with every key of the case's `final_session_state`. Other keys are free. */
export const finalSessionState: Metric = {
  name: NAME,
  options: z.strictObject({}),
  range: [0, 1],
  readsKnownFields: true,
  unlisted: true,
  byDefault: { threshold: 1, appliesTo: ({ finalState }) => finalState !== undefined },
  textOnly: () => true,
  obstacle: ({ finalState }) => (finalState ? undefined : `it has no ${NAME}`),
  score({ criterion, evalCase: { finalState, place }, transcript: { state } }) {
    if (!finalState || !state) {
      const message = finalState
        ? `The agent does not report its session's state, so ${NAME} cannot be checked.`
        : `The case has no ${NAME} to check.`
      const remedy = `List ${NAME} under the case's gate.skip, with a reason.`
      return { ...unscored({ cause: 'missing evidence', message, remedy, place }), turns: [] }
    }

    const reached = new Map(Object.entries(state))
    const missed = Object.entries(finalState.values).filter(
      ([key, value]) => !jsonEquals(value, reached.get(key)),
    )
    if (!missed[0]) return { ...scored(1, criterion), turns: [] }

    const [key, wanted] = missed[0]
    const got = reached.get(key)
    const ending = got === undefined ? `without ${key}` : `with ${key}=${quoteValue(got)}`
    const evidence = {
      reason: `The session ended ${ending}, but ${quoteValue(wanted)} was expected.`,
      expected: missed.map(([name, value]) => formatEntry(name, value)).join('\n'),
      actual: missed.map(([name]) => formatEntry(name, reached.get(name))).join('\n'),
      place: finalState.places[key] ?? place,
    }
    return { ...scored(0, criterion, evidence), turns: [] }
  },
}
