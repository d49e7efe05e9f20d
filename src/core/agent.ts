import type { Deadline } from '../lib/deadline.ts'
import type { JsonObject } from '../lib/json.ts'
import type { Content } from './content.ts'
import type { Fault } from './fault.ts'
import type { Inventory } from './inventory.ts'
import type { Invocation } from './invocation.ts'
import type { AdkModels, ModelSetup } from './model.ts'
import type { PlannedCase } from './plan.ts'
import type { Reviser } from './revision.ts'
import type { SecretWatch } from './secret-watch.ts'
import type { Tab } from './tab.ts'
import type { Tape } from './tape.ts'
import type { ToolFailure } from './transcript.ts'

/** One run of one case. */
export interface RunContext {
  evalCase: PlannedCase
  /** Counts from 0. */
  index: number
  sessionId: string
  deadline: Deadline
  secrets: SecretWatch
  tab: Tab
  /** Set when recordings are in use. */
  tape?: Tape
  /** Only an agent whose model calls go through the host heeds it. */
  revise?: Reviser
}

/** If the turn went wrong, `invocation` holds what happened until then. */
export interface AgentTurn {
  invocation: Invocation
  crash?: Fault
  /** The agent does not tell what tools it called, so an empty list of calls proves nothing. */
  callsUnseen?: true
  /** The same, for the calls inside one of its tools. */
  nestedUnseen?: true
  /** A model call may have gone unreported, so the usage of the others must not pass for the turn's. */
  usageUnseen?: true
  /** What tools threw without ending the turn. */
  toolFailures?: ToolFailure[]
}

/** `start` and `end` reject with a `FaultError`. */
export interface Session {
  start(run: RunContext): Promise<void>
  send(message: Content): Promise<AgentTurn>
  /** The final state, if the agent can tell. */
  end(): Promise<JsonObject | undefined>
  /** Runs any teardown, however the conversation went, and tells what went wrong with it. */
  leave?(): Promise<Fault | undefined>
}

/** What a case can ask for that not every kind of agent can give. */
export type Feature = 'mocks' | 'artifacts' | 'recordings' | 'initial state' | 'initial events'

export interface Agent {
  inventory?: Inventory
  /** Tools and agents that run where no mock can stand in for them. */
  beyondMocks?: string[]
  /** Set if its model calls go through the host. Its code may call other models too. */
  modelsByAgent?: { agent: string; model: string }[]
  /** Its sub-agents that run on servers. */
  remote?: string[]
  /** The plain functions that a graph runs. */
  nodes?: string[]
  /** The names that a tool declares for its arguments. */
  parametersOf?(tool: string): string[]
  /** Set if the agent's code is imported here. Judges and simulated users then go where it goes. */
  models?: ModelSetup & AdkModels
  /** A plan that uses one of these is refused. */
  lacks?: Feature[]
  /** Stops whatever was started for the agent's sake. */
  close?(): Promise<void>
  /** Lends `talk` a fresh session. If that is lost through another case's fault, `talk` is called once more. */
  converse<T>(talk: (session: Session) => Promise<T>): Promise<{ value: T; printed: string }>
  /** What went wrong with the agent and could not be laid on any one case. */
  faults(): Fault[]
}
