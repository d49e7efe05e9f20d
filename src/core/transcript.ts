import type { JsonObject } from '../lib/json.ts'
import type { Fault } from './fault.ts'
import type { Invocation } from './invocation.ts'

/** What happened in one run of a case. */
export interface Transcript {
  sessionId: string
  /** A digest of all that the case gave the agent, by which rescoring knows that the run still stands for it. */
  inputs?: string
  /** After a crash, the last turn holds what the agent did before it. */
  turns: Invocation[]
  /** The session's state at the end, if the agent can tell. */
  state?: JsonObject
  /** What the user's code wrote to stdout and stderr. */
  printed: string
  /** Set if the run did not reach its end. Nothing is scored then. */
  crash?: Fault
  /** The agent does not tell what tools it called. Metrics that need to know are NOT_EVALUATED. */
  callsUnseen?: true
  /** The agent handed work to another inside a tool, and does not tell what that one called. */
  nestedUnseen?: true
  /** What the simulated user wrote beside its stop signal. As in ADK, the agent never got it. */
  unsent?: string
  /** The simulated user was stopped by `max_allowed_invocations`, not by finishing its plan. */
  reachedTurnLimit?: true
}
