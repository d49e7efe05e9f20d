import { allowancesOf } from './allowances.ts'
import { spoilAnswer } from './answers.ts'
import { spoilCalls } from './calls.ts'
import type { Repertoire } from './repertoire.ts'
import type { RealRun, Spoiling } from './spoiling.ts'
import { spoilState } from './state.ts'

/** Every slip that the conversation has room for, and how many more the case allows. The same run always gives the same. */
export function spoilingsOf(run: RealRun, repertoire: Repertoire): { spoilings: Spoiling[]; allowed: number } {
  const { transcript } = run
  const ofAnswers = transcript.turns.flatMap((_, turn) => spoilAnswer(transcript, turn, repertoire.foreignAnswer(run, turn)))
  const possible = [...spoilCalls(run, repertoire), ...ofAnswers.map((one) => [one]), ...spoilState(run)].filter(
    (alternatives) => alternatives.length > 0,
  )
  const allows = allowancesOf(run)
  const spoilings = possible.flatMap((alternatives) => alternatives.find((one) => !allows(one)) ?? [])
  return { spoilings, allowed: possible.length - spoilings.length }
}
