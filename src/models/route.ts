// Decides who is asked for a model of some name: one of our providers, or the user's ADK.
import type { AdkModels } from '../core/model.ts'
import { isHttpUrl } from '../lib/url.ts'
import { asSentence } from '../lib/wording.ts'
import type { Environment, Missing, ModelEndpoint } from './provider.ts'
import { throughAdk } from './providers/adk.ts'
import { findEndpoint, KNOWN_NAMES } from './providers/index.ts'

export interface Routing {
  /** Where credentials, base URLs and proxies are read. */
  env: Environment
  adk: AdkModels
  /** The agent's code has told ADK how to reach some model, so ADK is asked about every name. */
  reroutes: boolean
}

export interface NoRoute {
  /** Goes on from the model's name. */
  problem: string
  remedy: string
  lacksCredentials?: true
}

export async function findRoute(
  model: string,
  { env, adk, reroutes }: Routing,
): Promise<ModelEndpoint | NoRoute> {
  const ours = findEndpoint(model, env)
  const isOurs = ours && !('missing' in ours && ours.unlessThroughAdk)
  if (isOurs && !reroutes) return usable(ours)
  const theirs = await adk.route(model)
  if ('takes' in theirs)
    return isOurs && !theirs.isRegistered ? usable(ours) : throughAdk(model, adk, theirs.takes)
  if (ours) return usable(ours)
  return {
    problem: `is from no known provider, and ADK cannot call it either. ${asSentence(theirs.unknown)}`,
    remedy: `These need no ADK: ${KNOWN_NAMES}. For any other OpenAI-compatible server, write openai/NAME and set OPENAI_BASE_URL.`,
  }
}

function usable(found: ModelEndpoint | Missing): ModelEndpoint | NoRoute {
  if ('missing' in found) {
    return {
      problem: `cannot be called without ${found.missing}.`,
      remedy:
        "Set it in the environment or the agent's .env. Until then, what needs this model is not evaluated.",
      lacksCredentials: true,
    }
  }
  if (!found.baseUrl || (isHttpUrl(found.baseUrl) && URL.canParse(found.baseUrl))) return found
  return {
    problem: `has the base URL "${found.baseUrl}", which is not an HTTP URL.`,
    remedy: 'Write it in full, as in http://localhost:8080/v1.',
  }
}
