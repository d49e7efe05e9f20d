import type { Agent } from '../../../core/agent.ts'
import { FaultError } from '../../../core/fault.ts'
import { isObject } from '../../../lib/json.ts'
import type { AgentSetup } from '../kind.ts'
import { apiServerAgent, listApps } from './api-server.ts'
import { below, type Endpoint, requestJson, StatusError } from './endpoint.ts'

/** Every version of the protocol requires these of a card. */
const isCard = (json: unknown): json is object =>
  isObject(json) &&
  typeof json.name === 'string' &&
  ('supportedInterfaces' in json || ('url' in json && 'capabilities' in json))

/** Finds out what answers at the endpoint. A `FaultError` may pass as the server starts; an `InputError` will not. */
export async function discover(endpoint: Endpoint, setup: AgentSetup, signal: AbortSignal): Promise<Agent> {
  // A gateway may answer an address that it does not know with any error, so one counts only if nothing is found.
  const errors: StatusError[] = []
  function putAside(error: unknown): undefined {
    if (!(error instanceof StatusError)) throw error
    if (![404, 405].includes(error.status)) errors.push(error)
  }

  const namesFile = endpoint.url.pathname.endsWith('.json')
  const apps = namesFile ? undefined : await listApps(endpoint, signal).catch(putAside)
  if (apps) return apiServerAgent(endpoint, apps, setup.options.agentName)

  const addresses = [...(namesFile ? [] : [below(endpoint, '.well-known', 'agent-card.json')]), endpoint.url]
  for (const address of addresses) {
    // Without the header, a server that speaks both versions offers only the older.
    const json = await requestJson(endpoint, address, { signal, headers: { 'a2a-version': '1.0' } }).catch(
      putAside,
    )
    if (isCard(json) || (namesFile && isObject(json)))
      return (await import('./a2a.ts')).a2aAgent(endpoint, json, setup)
  }
  throw (
    errors.find(({ fault }) => fault.cause === 'credentials') ??
    errors[0] ??
    new FaultError({
      cause: 'agent',
      message: `There is no agent card at ${addresses.join(' or ')}${namesFile ? '' : `, and no list of apps at ${below(endpoint, 'list-apps').href}`}.`,
      remedy:
        "Give the address of an ADK API server, with any prefix such as /api, or that of an A2A agent's card.",
    })
  )
}
