// Finds a price that would go unused, and what would keep a budget from being kept, before anything is paid.
import type { Agent } from '../core/agent.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import { distinct } from '../lib/group-by.ts'
import { chosenModel } from '../models/client.ts'
import { refusalOf } from '../models/money/budget.ts'
import { hasPrice, misspeltPriceOf } from '../models/money/prices.ts'
import { plannedModels } from '../plan/check-models.ts'
import { swapFor } from '../workers/protocol.ts'
import type { Services } from './services.ts'

function unstoppable({ modelsByAgent, remote = [] }: Agent): Problem[] {
  if (modelsByAgent && remote.length === 0) return []
  const who = modelsByAgent ? `the remote agent ${remote.join(' or ')}` : 'this kind of agent'
  const message = `"max-cost" cannot be kept, since ${who} calls its models where adk-gate can neither see nor stop them. Leave out "max-cost", or evaluate the ADK agent from its source.`
  return [{ severity: 'error', message }]
}

/** Without an `agent`, the conversations have been held, and only their judges are left to pay. */
export async function checkMoney(
  agent: Agent | undefined,
  cases: PlannedCase[],
  services: Services,
): Promise<Problem[]> {
  const ofAgent = (agent?.modelsByAgent ?? []).map((own) => (swapFor(own.agent, services.swaps) ?? own).model)
  const due = cases.flatMap((evalCase) => {
    const ours = plannedModels([evalCase])
      .filter(({ role }) => agent ?? role === 'judge')
      .map((planned) => chosenModel(planned, services.options.judgeModel))
    return [...ofAgent, ...ours].map((model) => ({ model, prices: evalCase.prices }))
  })
  const problems = agent && services.budget ? unstoppable(agent) : []
  for (const { model, prices } of distinct(due)) {
    const slip = await misspeltPriceOf(model, prices)
    if (slip) {
      const message = `"prices" has "${slip}", which is no known model. Did you mean "${model}"? If both are meant, give that a price too.`
      problems.push({ severity: 'error', message })
    } else if (services.budget && !(await hasPrice(model, prices))) {
      const { message, remedy } = refusalOf(model, 'price').fault
      problems.push({ severity: 'error', message: `${message} ${remedy}` })
    }
  }
  return distinct(problems)
}
