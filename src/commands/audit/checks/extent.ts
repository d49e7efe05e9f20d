// The part of a real conversation that a suggested rule is about, and what in it the next run would say again.
import { getText } from '../../../core/content.ts'
import { getAllToolCalls, getAllToolResponses, type Invocation } from '../../../core/invocation.ts'
import type { ExpectedTurn } from '../../../core/plan.ts'
import { type Json, leavesOf, parseJson } from '../../../lib/json.ts'
import { holdsMask } from '../../../secrets/mask.ts'
import type { RealRun, Spoiling } from '../../../spoil/spoiling.ts'
import { hasWhole, looksMadeUp } from '../../../spoil/wordings.ts'

export interface Extent {
  turns: Invocation[]
  expected: ExpectedTurn[]
  /** Whether the case or a tool gave the agent this value. A model's own wording would differ next time, and is never asked for. */
  isGiven(value: Json): boolean
}

/** Booleans and nulls have no wording. */
const wordsIn = (value: unknown): string[] =>
  leavesOf(value).flatMap((leaf) => (['string', 'number', 'bigint'].includes(typeof leaf) ? String(leaf).toLowerCase() : []))

/** The whole conversation, or the turn with that index. */
export function extentOf({ evalCase, transcript }: RealRun, { tool }: Spoiling, index?: number): Extent {
  const part = <Turn>(turns: Turn[]): Turn[] => (index === undefined ? turns : turns.slice(index, index + 1))
  const written = wordsIn([
    parseJson(evalCase.session.stateJson),
    evalCase.scenario ?? transcript.turns.map(({ userContent }) => getText(userContent)),
    evalCase.turns.map(({ invocation }) => [
      getText(invocation.finalResponse),
      getAllToolCalls(invocation.intermediateData).map(({ args }) => args),
    ]),
  ]).join('\n')
  // A tool may only echo its arguments.
  const results = transcript.turns.flatMap(({ intermediateData }) => getAllToolResponses(intermediateData))
  const returned = wordsIn(results.flatMap(({ name, response }) => (name === tool ? [] : response))).join(
    '\n',
  )
  const isGiven = (text: string): boolean =>
    hasWhole(written, text) || (hasWhole(returned, text) && !looksMadeUp(text))
  return {
    turns: part(transcript.turns),
    expected: part(evalCase.turns),
    isGiven: (value) => !holdsMask(value) && wordsIn(value).every(isGiven),
  }
}
