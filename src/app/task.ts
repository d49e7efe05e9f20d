import type { AgentSetup } from '../converse/agents/kind.ts'
import type { Agent } from '../core/agent.ts'
import type { Problem } from '../core/problem.ts'
import type { CaseResult, Results } from '../core/results.ts'
import type { Stages } from '../engine/scheduler.ts'
import type { Options } from '../options/options.ts'
import type { Planned } from '../plan/make-plan.ts'

export interface Watching {
  /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
  signal?: AbortSignal
  /** Everything has loaded, and the first case is about to start. */
  onPlan?: (cases: number, warnings: Problem[]) => void
  onCase?: (result: CaseResult) => void
}

/** Gives the transcript of a run that has already been made. */
export type SavedRuns = Stages['converse']

/** A plan, and where its conversations come from. */
export interface Work extends Planned, Pick<Results, 'partial' | 'inventory'> {
  openSource(setup: AgentSetup): Promise<Agent | SavedRuns>
}

export interface Task extends Options, Watching {
  agent: string
  /** Where the agent's `.env` and virtual environment are looked for. */
  folder: string
  /** Reads the files. What is wrong with them goes to `problems`. */
  prepare(problems: Problem[]): Work | undefined
}
