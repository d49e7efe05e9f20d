// Judges and simulated users go where the agent goes, so their client is made once the agent has been imported.
import { modelsOfPythonAdk } from '../converse/agents/adk-models.ts'
import type { Agent } from '../core/agent.ts'
import type { Problem } from '../core/problem.ts'
import { withAbsoluteFiles } from '../formats/env-file.ts'
import { NETWORK_VARIABLES } from '../lib/network.ts'
import { ModelClient } from '../models/client.ts'
import { PROVIDER_VARIABLES } from '../models/providers/index.ts'
import { checkModels, type PlannedModel } from '../plan/check-models.ts'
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

/** Whether a judge would go anywhere else if the agent were not imported first. */
export function setsUpModels({ models }: Agent, { launcher }: Services): boolean {
  if (!models) return false
  const { reroutes, variables } = models
  const matters = (name: string): boolean => PROVIDER_VARIABLES.test(name) || NETWORK_VARIABLES.test(name)
  const names = Object.keys({ ...launcher.env, ...variables }).filter(matters)
  return reroutes || names.some((name) => variables[name] !== launcher.env[name])
}
