// `score` runs no agent, yet its judges must go where they would have gone in `eval`.
import { findAgent } from '../../converse/agents/kinds.ts'
import { openAgent } from '../../converse/open-agent.ts'
import type { Agent } from '../../core/agent.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { InputError, type Problem } from '../../core/problem.ts'
import { digestOfEndpoints, openModels } from '../../engine/open-models.ts'
import type { Services } from '../../engine/services.ts'
import { isHttpUrl } from '../../lib/url.ts'
import { chosenModel, type ModelClient } from '../../models/client.ts'
import { findEndpoint } from '../../models/providers/index.ts'
import { plannedModels } from '../../plan/check-models.ts'
import type { Header } from '../../results/fields.ts'

type Saved = Pick<Header, 'agent' | 'modelSetup'>

/** Without `saved`, no agent is known, and the environment alone decides. */
export async function openJudges(
  saved: Saved | undefined,
  cases: PlannedCase[],
  services: Services,
  problems: Problem[],
): Promise<ModelClient> {
  const { env, options } = services
  const judges = plannedModels(cases).filter(({ role }) => role === 'judge')
  const { byAgent, endpoints } = saved?.modelSetup ?? {}
  const mayDiffer = byAgent || endpoints !== digestOfEndpoints(services)
  const isAffected = judges.some(
    (judge) => mayDiffer || !findEndpoint(chosenModel(judge, options.judgeModel), env),
  )
  const isNeeded = saved && isAffected && options.mode !== 'replay' && !isHttpUrl(saved.agent)
  return openModels(
    isNeeded ? await importAgent(saved, cases, services, problems) : undefined,
    judges,
    services,
    problems,
  )
}

/** Where it is not known to matter, as in ADK's own result files, the judges can do without it. */
async function importAgent(
  { agent, modelSetup }: Saved,
  cases: PlannedCase[],
  services: Services,
  problems: Problem[],
): Promise<Agent | undefined> {
  try {
    return await openAgent(findAgent(services.root, agent), cases, services)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const [severity, why] = modelSetup?.byAgent
      ? ([
          'error',
          "The agent's code chooses where its judges are reached, so it has to be imported.",
        ] as const)
      : ([
          'warning',
          'The judges go by the environment alone, and not by what the agent may set as it loads.',
        ] as const)
    problems.push(
      ...error.problems.map((problem) => ({ ...problem, severity, message: `${why} ${problem.message}` })),
    )
    return undefined
  }
}
