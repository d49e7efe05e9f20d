import type { Agent } from '../../../core/agent.ts'
import { FaultError } from '../../../core/fault.ts'
import { isObject } from '../../../lib/json.ts'
import type { AgentSetup } from '../kind.ts'
import { apiServerAgent, listApps } from './api-server.ts'
import { below, type Endpoint, requestJson, StatusError } from './endpoint.ts'

/** Finds out what answers at the endpoint. A `FaultError` may pass as the server starts; an `InputError` will not. */
export async function discover(endpoint: Endpoint, setup: AgentSetup, signal: AbortSignal): Promise<Agent> {
  const namesCard = endpoint.url.pathname.endsWith('.json')
  const apps = namesCard ? undefined : await listApps(endpoint, signal).catch(unlessAbsent)
  if (apps) return apiServerAgent(endpoint, apps, setup.options.agentName)

  const address = namesCard ? endpoint.url : below(endpoint, '.well-known', 'agent-card.json')
  // Without the header, a server that speaks both versions offers only the older.
  const card = await requestJson(endpoint, address, { signal, headers: { 'a2a-version': '1.0' } }).catch(
    unlessAbsent,
  )
  if (isObject(card)) return (await import('./a2a.ts')).a2aAgent(endpoint, card, setup)
  throw new FaultError({
    cause: 'agent',
    message: `There is no agent card at ${address.href}${namesCard ? '' : `, and no list of apps at ${below(endpoint, 'list-apps').href}`}.`,
    remedy:
      "Give the address of an ADK API server, with any prefix such as /api, or that of an A2A agent's card.",
  })
}

function unlessAbsent(error: unknown): undefined {
  if (error instanceof StatusError && [404, 405].includes(error.status)) return undefined
  throw error
}
