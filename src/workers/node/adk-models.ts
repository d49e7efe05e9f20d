// Reaches judges and simulated users as the agent's own ADK would.
import type { LlmRequest } from '@google/adk'
import type { AdkResponse, AdkRoute, ModelSetup } from '../../core/model.ts'
import { messageOf, settle } from '../../lib/errors.ts'
import { type AgentAddress, type Handlers, NO_KEY, type WorkerMethods } from '../protocol.ts'
import { type AdkModule, loadAdk } from './adk.ts'
import { loadEntry } from './agent-loader.ts'
import type { AssignedJob } from './job.ts'
import { describeFailure } from './model-seam.ts'
import { plain } from './plain.ts'

const isOwnOf = (adk: AdkModule, kind: unknown): boolean => Object.values(adk).includes(kind as never)

/** To be called once the agent has been imported. */
export async function modelSetupOf({ path }: AgentAddress): Promise<ModelSetup> {
  const adk = await loadAdk(path)
  const registry = Reflect.get(adk?.LLMRegistry ?? {}, 'llmRegistryDict') as Map<unknown, unknown> | undefined
  const variables = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== NO_KEY))
  // ADK for TypeScript prefers this key to the two that Python's knows.
  if (variables.GOOGLE_GENAI_API_KEY && (variables.GOOGLE_API_KEY || variables.GEMINI_API_KEY))
    variables.GOOGLE_API_KEY = variables.GOOGLE_GENAI_API_KEY
  // A registry that cannot be listed may hold anything.
  const reroutes =
    adk !== undefined && !(registry && [...registry.values()].every((kind) => isOwnOf(adk, kind)))
  return { variables, reroutes }
}

let imported: Promise<AdkModule | undefined> | undefined

const adkAfter = (agent: AgentAddress): Promise<AdkModule | undefined> =>
  (imported ??= loadEntry(agent).then(() => loadAdk(agent.path)))

function routeIn(adk: AdkModule, model: string): AdkRoute {
  try {
    const kind = adk.LLMRegistry.resolve(model)
    const isGemini = kind === adk.Gemini || kind.prototype instanceof adk.Gemini
    return { isRegistered: !isOwnOf(adk, kind), takes: isGemini ? 'files' : 'text' }
  } catch (error) {
    return { unknown: messageOf(error) }
  }
}

export const adkModels: Handlers<Pick<WorkerMethods, 'route' | 'generate'>, [AssignedJob]> = {
  async route({ agent, model }) {
    const adk = await adkAfter(agent!)
    return adk ? routeIn(adk, model) : { unknown: '@google/adk is not installed for this agent' }
  },

  async generate({ agent, request }, job) {
    const { LLMRegistry } = (await adkAfter(agent!))!
    const attempt = async (): Promise<unknown[]> => {
      const whole = { ...request, toolsDict: {}, liveConnectConfig: {} } as LlmRequest
      const responses = []
      for await (const response of LLMRegistry.newLlm(request.model).generateContentAsync(
        whole,
        false,
        job.closed,
      ))
        responses.push(response)
      return responses
    }
    const outcome = await settle(attempt())
    return 'error' in outcome
      ? { failure: describeFailure(outcome.error) }
      : { responses: plain(outcome.result) as AdkResponse[] }
  },
}
