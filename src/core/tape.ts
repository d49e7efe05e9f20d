import type { JsonObject } from '../lib/json.ts'
import type { ModelUse } from './usage.ts'

/** What a Python agent found when it asked for Google's default credentials. */
export interface GoogleLogin {
  project?: string
  missing?: true
}

/** A call to a model, in the form in which recordings hold it. */
export interface TapedCall {
  role: 'agent' | 'judge' | 'simulator'
  request: JsonObject
  /** Tells apart the samples of a vote. */
  sample?: number
  adkVersion?: string
  login?: GoogleLogin
  /** The `PROMPT_EDITION` of a judge's or a simulated user's call. */
  promptEdition?: number
}

/** Answers are JSON text, which keeps each number's digits. `uses` is what an answer took, unless it tells that itself. */
export type TapeSlot =
  { recorded: string; uses?: ModelUse[] } | { record(answerJson: string, uses?: ModelUse[]): void }

/** The recordings of one run of one case. */
export interface Tape {
  /** In a replay, as the agent found it when the case was recorded. */
  login?: GoogleLogin
  /** Throws a `FaultError` if the call is not recorded and may not be made. */
  find(call: TapedCall): TapeSlot
}
