// Judges and simulated users go where the agent goes, so their client is made once the agent has been imported.
import { modelsOfPythonAdk } from '../converse/agents/adk-models.ts'
import type { Agent } from '../core/agent.ts'
import type { Problem } from '../core/problem.ts'
import { withAbsoluteFiles } from '../formats/env-file.ts'
import { shortDigestOf } from '../lib/digest.ts'
import { NETWORK_VARIABLES } from '../lib/network.ts'
import { ModelClient } from '../models/client.ts'
import { PROVIDER_VARIABLES } from '../models/providers/index.ts'
import { checkModels, type PlannedModel } from '../plan/check-models.ts'
import type { Header } from '../results/fields.ts'
import type { Services } from './services.ts'

/** Adds to `problems` those of `planned` that cannot be called. A replay calls none. */
export async function openModels(
  agent: Agent | undefined,
  planned: PlannedModel[],
  services: Services,
  problems: Problem[],
): Promise<ModelClient> {
  const { root, env, limiter, options } = services
  const routing = {
    env: withAbsoluteFiles(root, agent?.models?.variables ?? env),
    adk: agent?.models ?? modelsOfPythonAdk(services),
    reroutes: agent?.models?.reroutes ?? false,
  }
  const models = new ModelClient({ routing, limiter, judgeModel: options.judgeModel })
  if (options.mode !== 'replay') problems.push(...(await checkModels(planned, models)))
  return models
}

const bearsOnModels = (name: string): boolean => PROVIDER_VARIABLES.test(name) || NETWORK_VARIABLES.test(name)

/** Whether a judge would go anywhere else if the agent were not imported first. */
function setsUpModels({ models }: Agent, { launcher }: Services): boolean {
  if (!models) return false
  const { reroutes, variables } = models
  const names = Object.keys({ ...launcher.env, ...variables }).filter(bearsOnModels)
  return reroutes || names.some((name) => variables[name] !== launcher.env[name])
}

/** A digest of the variables that say where models are. Code that sets one to what it already holds goes unnoticed. */
export function digestOfEndpoints({ launcher }: Services): string {
  const endpoints = Object.entries(launcher.env).filter(
    ([name]) => PROVIDER_VARIABLES.test(name) && /_(URL|BASE|VERTEXAI|ENTERPRISE|LOCATION)$/.test(name),
  )
  return shortDigestOf(JSON.stringify(endpoints.toSorted(([a], [b]) => a.localeCompare(b, 'en'))))
}

export const modelSetupOf = (agent: Agent, services: Services): Header['modelSetup'] => ({
  byAgent: setsUpModels(agent, services),
  endpoints: digestOfEndpoints(services),
})
