// Reaches judges and simulated users as the agent's own ADK would.
import type { LlmRequest } from '@google/adk'
import type { AdkResponse, AdkRoute, ModelSetup } from '../../core/model.ts'
import { messageOf, settle } from '../../lib/errors.ts'
import { type AgentAddress, type Handlers, NO_KEY, type WorkerMethods } from '../protocol.ts'
import { adkCopies } from './adk.ts'
import type { AdkModule } from './adk-module.ts'
import { loadEntry } from './agent-loader.ts'
import type { AssignedJob } from './job.ts'
import { describeFailure } from './model-seam.ts'
import { plain } from './plain.ts'

const isOwnOf = (adk: AdkModule, kind: unknown): boolean => Object.values(adk).includes(kind as never)

/** A registry that cannot be listed may hold anything. */
function hasOtherModels(adk: AdkModule): boolean {
  const registry = Reflect.get(adk.LLMRegistry, 'llmRegistryDict') as Map<unknown, unknown> | undefined
  return !registry || [...registry.values()].some((kind) => !isOwnOf(adk, kind))
}

/** To be called once the agent has been imported. */
export function modelSetup(): ModelSetup {
  const variables = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== NO_KEY))
  // ADK for TypeScript prefers this key to the two that Python's knows.
  if (variables.GOOGLE_GENAI_API_KEY && (variables.GOOGLE_API_KEY || variables.GEMINI_API_KEY))
    variables.GOOGLE_API_KEY = variables.GOOGLE_GENAI_API_KEY
  return { variables, reroutes: [...adkCopies].some(hasOtherModels) }
}

let imported: Promise<AdkModule | undefined> | undefined

/** Of several copies, that in which the agent has registered something. */
const adkAfter = (agent: AgentAddress): Promise<AdkModule | undefined> =>
  (imported ??= loadEntry(agent).then(() => [...adkCopies].find(hasOtherModels) ?? [...adkCopies][0]))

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
