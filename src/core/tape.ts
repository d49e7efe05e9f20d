import type { JsonObject } from '../lib/json.ts'

/** A call to a model, in the form in which recordings hold it. */
export interface TapedCall {
  role: 'agent' | 'judge' | 'simulator'
  request: JsonObject
  /** Tells apart the samples of a vote. */
  sample?: number
  adkVersion?: string
  /** The `PROMPT_EDITION` of a judge's or a simulated user's call. */
  promptEdition?: number
}

/** Answers are JSON text, which keeps each number's digits. */
export type TapeSlot = { recorded: string } | { record(answerJson: string): void }

/** The recordings of one run of one case. */
export interface Tape {
  /** Throws a `FaultError` if the call is not recorded and may not be made. */
  find(call: TapedCall): TapeSlot
}
