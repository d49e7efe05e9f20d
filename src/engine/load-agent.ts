// Loads the user's code for a plan: the agent, and the metrics beside it.
import { checkSupport } from '../converse/agents/check-support.ts'
import type { Agent } from '../core/agent.ts'
import { allStarted } from '../core/all-started.ts'
import { refOf } from '../core/case-ref.ts'
import type { Plan, PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import type { Header } from '../results/fields.ts'
import { checkMetricsAgainst } from '../score/metrics.ts'
import { Scorer } from '../score/scorer.ts'
import { checkMoney } from './check-money.ts'
import type { LiveAgent } from './live-runs.ts'
import { modelSetupOf } from './open-models.ts'
import type { Services } from './services.ts'

/** Adds to `problems` whatever keeps this agent from running these cases. */
export async function loadAgent<Opened extends Agent>(
  opening: Promise<Opened>,
  cases: PlannedCase[],
  services: Services,
  problems: Problem[],
): Promise<{ agent: Opened; scorer: Scorer }> {
  const [agent, scorer] = await allStarted([opening, Scorer.open(cases, services)])
  problems.push(
    ...checkSupport(agent, cases, services.options),
    ...checkMetricsAgainst(agent, cases),
    ...(await checkMoney(agent, cases, services)),
  )
  return { agent, scorer }
}

/** What results say of the plan, and of what was loaded for it. */
export const headerOf = (
  { cases, selectedFrom }: Plan,
  { agent, scorer, services }: Pick<LiveAgent, 'agent' | 'scorer' | 'services'>,
): Pick<Header, 'inventory' | 'modelSetup' | 'metricFiles' | 'plan' | 'selectedFrom'> => ({
  inventory: agent.inventory,
  modelSetup: modelSetupOf(agent, services),
  metricFiles: scorer.files,
  plan: cases.map(refOf),
  selectedFrom: selectedFrom.length > 0 ? selectedFrom : undefined,
})
