import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import type { Agent, AgentTurn, RunContext } from '../../../core/agent.ts'
import type { Content, Part } from '../../../core/content.ts'
import { FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import type { SecretWatch } from '../../../core/secret-watch.ts'
import { recase } from '../../../formats/recase.ts'
import { camelCase } from '../../../lib/casing.ts'
import { type JsonObject, parseJson, stringifyJson } from '../../../lib/json.ts'
import { suggestion } from '../../../lib/spelling.ts'
import { type AgentEvent, isSmallEnough } from '../../../workers/protocol.ts'
import { TurnLog } from '../turn-log.ts'
import { below, connectionFault, type Endpoint, fetchFrom, requestJson, serverFault } from './endpoint.ts'
import { readEvents } from './event-stream.ts'
import { conversingIn, finishRemotely, type RemoteSession } from './remote-session.ts'

/** The names of the server's apps, unless it is no ADK server. */
export async function listApps(endpoint: Endpoint, signal: AbortSignal): Promise<string[] | undefined> {
  return z.array(z.string()).safeParse(await requestJson(endpoint, below(endpoint, 'list-apps'), { signal }))
    .data
}

export function apiServerAgent(endpoint: Endpoint, apps: string[], agentName: string | undefined): Agent {
  const app = chooseApp(apps, agentName)
  return {
    lacks: ['mocks', 'artifacts', 'recordings'],
    converse: conversingIn(() => new ApiSession(endpoint, app)),
    faults: () => [],
  }
}

function chooseApp(apps: string[], name: string | undefined): string {
  if (apps.length === 0)
    throw InputError.of("The server has no apps. Start it on the folder that holds the agent's.")
  if (name === undefined && apps.length === 1) return apps[0]!
  if (name !== undefined && apps.includes(name)) return name
  const problem =
    name === undefined ? 'has several apps, so "agent-name" must say which' : `has no app "${name}"`
  throw InputError.of(`The server ${problem}. ${suggestion(name ?? '', apps)}`)
}

const sessionSchema = z.object({
  id: z.string().min(1),
  state: z.custom<JsonObject>().nullish(),
  events: z.array(z.unknown()).nullish(),
})

const JSON_POST = { method: 'POST', headers: { 'content-type': 'application/json' } }

const cannotStart = (message: string): FaultError =>
  new FaultError({
    cause: 'missing evidence',
    message,
    remedy: "Take it out of the case's session_input, or evaluate the agent from its folder.",
  })

class ApiSession implements RemoteSession {
  readonly #endpoint: Endpoint
  readonly #app: string
  #user = ''
  #id?: string
  #secrets?: SecretWatch
  #signal = AbortSignal.abort()

  constructor(endpoint: Endpoint, app: string) {
    this.#endpoint = endpoint
    this.#app = app
  }

  async start({ evalCase, deadline, secrets }: RunContext): Promise<void> {
    const { userId, stateJson, events } = evalCase.session
    const keys = Object.keys(parseJson(stateJson) as JsonObject)
    const shared = keys.find((key) => key.startsWith('app:'))
    if (shared) throw cannotStart(`Setting "${shared}" would change it for every session on the server.`)

    this.#signal = deadline.signal
    this.#secrets = secrets
    // Sessions of one user share `user:` state and memory.
    this.#user = `${userId}-${randomUUID()}`
    const history = events.length > 0 ? `,"events":${stringifyJson(events)}` : ''
    const session = await this.#read({ ...JSON_POST, body: `{"state":${stateJson}${history}}` })
    this.#id = session.id

    // Servers pass over what they do not know, and the case would then test something else.
    const lost = keys.find((key) => !key.startsWith('temp:') && !Object.hasOwn(session.state ?? {}, key))
    if (lost) throw cannotStart(`The server did not take "${lost}" into the session's state.`)
    if (events.length > 0 && !session.events?.length)
      throw cannotStart('The server cannot start a session with events.')
  }

  async send(newMessage: Content): Promise<AgentTurn> {
    const log = new TurnLog(newMessage, this.#secrets)
    const address = below(this.#endpoint, 'run_sse')
    const body = stringifyJson({
      appName: this.#app,
      userId: this.#user,
      sessionId: this.#id,
      newMessage: { ...newMessage, role: newMessage.role ?? 'user' },
    })
    try {
      const response = await fetchFrom(this.#endpoint, address, { ...JSON_POST, body, signal: this.#signal })
      await readEvents(response, async (event) =>
        log.noteEvent({ ...event, artifacts: await this.#artifactsOf(event) }),
      )
      return finishRemotely(log, undefined)
    } catch (error) {
      return finishRemotely(log, connectionFault(error, address, this.#signal))
    }
  }

  async end(): Promise<JsonObject | undefined> {
    return (await this.#read({})).state ?? undefined
  }

  async discard(signal: AbortSignal): Promise<void> {
    if (this.#id) await requestJson(this.#endpoint, this.#address(), { method: 'DELETE', signal })
  }

  /** A file that the server does not hand over is left out, and the record then marks it as unseen. */
  async #artifactsOf({ actions }: AgentEvent): Promise<AgentEvent['artifacts']> {
    const artifacts: Record<string, Part> = {}
    for (const [name, version] of Object.entries(actions?.artifactDelta ?? {})) {
      const address = this.#address('artifacts', name, 'versions', String(version))
      const file = await requestJson(this.#endpoint, address, { signal: this.#signal }).catch(() => undefined)
      const part = recase(file, camelCase) as Part | undefined
      if (part && isSmallEnough(part)) artifacts[name] = part
    }
    return artifacts
  }

  /** The session or something in it, or else the list to add it to. */
  #address(...within: string[]): URL {
    return below(
      this.#endpoint,
      'apps',
      this.#app,
      'users',
      this.#user,
      'sessions',
      ...(this.#id ? [this.#id, ...within] : []),
    )
  }

  async #read(init: RequestInit): Promise<z.infer<typeof sessionSchema>> {
    const answer = await requestJson(this.#endpoint, this.#address(), { ...init, signal: this.#signal })
    const { data } = sessionSchema.safeParse(answer)
    if (!data) throw new FaultError(serverFault('The server sent something other than a session.'))
    return data
  }
}
