import type { Agent } from '../../core/agent.ts'
import type { Limiter } from '../../core/model.ts'
import type { Launcher } from '../../workers/launcher.ts'

export interface AgentSetup {
  launcher: Launcher
  limiter: Limiter
  /** The Python interpreter. */
  python: string
  isolation: 'case' | 'process'
  /** The process's variables and the agent's `.env`. */
  env: NodeJS.ProcessEnv
  /** The options of these names. */
  agentName?: string
  start?: string
  /** Recordings may answer for the model, so the agent must load without a key. */
  mayReplay: boolean
  /** The first case's initial state, with which a factory is tried before the run. */
  firstStateJson: string
  /** The `timeout` option, in seconds. */
  timeout?: number
  signal: AbortSignal
}

export interface AgentKind {
  /** What the kind looks like, for the message that none was found. */
  looksLike: string
  /** What to open, if the user's `agent` is of this kind. */
  locate(agent: string): string | undefined
  /** Rejects with an `InputError` if the agent cannot run at all. */
  open(location: string, setup: AgentSetup): Promise<Agent>
}
