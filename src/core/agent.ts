import type { Content } from './content.ts'
import type { Deadline } from './deadline.ts'
import type { Fault } from './fault.ts'
import type { Invocation } from './invocation.ts'
import type { JsonObject } from './json.ts'
import type { PlannedCase } from './plan.ts'

/** One run of one case. */
export interface RunContext {
  evalCase: PlannedCase
  /** Counts from 0. */
  index: number
  sessionId: string
  deadline: Deadline
}

/** If the turn went wrong, `invocation` holds what happened until then. */
export interface AgentTurn {
  invocation: Invocation
  crash?: Fault
}

/** `start` and `end` reject with a `FaultError`. */
export interface Session {
  start(run: RunContext): Promise<void>
  send(message: Content): Promise<AgentTurn>
  /** The final state, if the agent can tell. */
  end(): Promise<JsonObject | undefined>
}

export interface Agent {
  /** Lends `talk` a fresh session. If that is lost through another case's fault, `talk` is called once more. */
  converse<T>(talk: (session: Session) => Promise<T>): Promise<{ value: T; printed: string }>
  /** What went wrong with the agent and could not be laid on any one case. */
  faults(): Fault[]
}
