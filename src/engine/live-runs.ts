// An agent that has been imported, with all that it takes to run and score its cases.
import { converse } from '../converse/converse.ts'
import type { Agent } from '../core/agent.ts'
import type { Reviser } from '../core/revision.ts'
import type { ModelClient } from '../models/client.ts'
import type { RunTab } from '../models/money/ledger.ts'
import type { Draft } from '../results/draft.ts'
import type { Header } from '../results/fields.ts'
import type { Scorer } from '../score/scorer.ts'
import { decideRun } from '../verdict/decide-run.ts'
import { lateErrorWarning } from '../workers/blame.ts'
import { leaveAll } from '../workers/setup/teardown.ts'
import type { Deciding } from './decide-cases.ts'
import type { Services } from './services.ts'

export interface LiveAgent {
  agent: Agent
  scorer: Scorer
  /** The judges and simulated users. */
  models: ModelClient
  services: Services
  draft: Draft
  revise?: Reviser
}

/** How `decideCases` gets each run from a conversation with the agent. */
export function liveRuns(loaded: LiveAgent): Pick<Deciding, 'context' | 'draft' | 'stepsOf' | 'close'> {
  const { agent, scorer, models, services, draft, revise } = loaded
  return {
    context: scorer,
    draft,
    stepsOf(evalCase) {
      const tabs: RunTab[] = []
      return {
        async transcript(index) {
          const tab = (tabs[index] = await services.ledger.open(evalCase))
          return converse(agent, evalCase, index, { ...services, models, tab, revise })
        },
        async score(transcript, index) {
          await using tab = tabs[index]!
          const scored = await scorer.score(evalCase, index, transcript, {
            inventory: agent.inventory,
            models,
            tab,
          })
          return draft.keepRun({ ...decideRun(evalCase, scored), spent: tab.rows })
        },
      }
    },
    close: (evalCase, result) => services.recordings?.close(evalCase, result, { agentRan: true }),
  }
}

/** Runs the teardowns, and returns what only the end of all runs can tell. */
export async function endLiveRuns({ agent, scorer, services, draft }: LiveAgent): Promise<Partial<Header>> {
  const { root, launcher, recordings } = services
  draft.problems.push(...launcher.lateErrors.map((error) => lateErrorWarning(root, error)))
  draft.problems.push(...launcher.memory.notices)
  return {
    faults: [
      ...agent.faults(),
      ...(await scorer.faults()),
      ...(await leaveAll(services)),
      ...(recordings?.faults() ?? []),
    ],
    recordings: recordings?.summary(),
    spent: services.ledger.rows,
  }
}
