import type { Agent } from '../../core/agent.ts'
import type { Limiter } from '../../core/model.ts'
import type { SecretWatch } from '../../core/secret-watch.ts'
import type { Root } from '../../lib/root.ts'
import type { Options } from '../../options/options.ts'
import type { Launcher } from '../../workers/launcher.ts'
import type { LocatedFunction } from '../../workers/locate.ts'
import type { AgentAddress, ModelSwap } from '../../workers/protocol.ts'
import type { Standby } from '../../workers/standby/standby.ts'

export interface AgentSetup {
  root: Root
  options: Options
  launcher: Launcher
  standby?: Standby
  limiter: Limiter
  swaps?: ModelSwap[]
  /** How many agents share the machine, this one among them. */
  sideBySide?: number
  /** The Python interpreter. */
  python: string
  /** The process's variables and the agent's `.env`. */
  env: NodeJS.ProcessEnv
  /** Is told of a secret that turns up during the run. */
  secrets: Pick<SecretWatch, 'noteVariables'>
  /** Aborts, with a `FaultError`, when the whole run is cancelled. */
  signal: AbortSignal
}

/** How to load the agent before any case has begun. A factory is tried with `stateJson`. */
export type Loading = Pick<AgentAddress, 'stateJson' | 'offLimits' | 'setups'>

export interface AgentKind {
  /** What the kind looks like, for the message that none was found. */
  looksLike: string
  /** Of the process that imports the agent, if that is ours. */
  language?: LocatedFunction['language']
  /** What to open, if the user's `agent` is of this kind. */
  locate(root: Root, agent: string): string | undefined
  /** Rejects with an `InputError` if the agent cannot run at all. About `runs` runs are planned. */
  open(location: string, setup: AgentSetup, loading: Loading, runs: number): Promise<Agent>
}
