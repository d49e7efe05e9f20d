import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type AgentCard, CancelTaskRequest, GetTaskRequest, SendMessageRequest } from '@a2a-js/sdk'
import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from '@a2a-js/sdk/client'
import type { Agent, AgentTurn, RunContext } from '../../../core/agent.ts'
import type { Content } from '../../../core/content.ts'
import { type Fault, FaultError } from '../../../core/fault.ts'
import { InputError } from '../../../core/problem.ts'
import type { SecretWatch } from '../../../core/secret-watch.ts'
import { messageOf } from '../../../lib/errors.ts'
import type { AgentSetup } from '../kind.ts'
import { TurnLog } from '../turn-log.ts'
import { toA2a } from './a2a-parts.ts'
import { A2aReply, type Acquaintance, ADK_EXTENSION } from './a2a-reply.ts'
import { type Endpoint, fetchFrom, serverFault } from './endpoint.ts'
import { conversingIn, finishRemotely, type RemoteSession } from './remote-session.ts'

const POLL_MS = 250

export async function a2aAgent(
  endpoint: Endpoint,
  written: object,
  { options: { agentName, start } }: AgentSetup,
): Promise<Agent> {
  if (agentName) throw InputError.of('An A2A agent is chosen by the URL of its card. Remove "agent-name".')
  const fetchImpl: typeof fetch = (address, init = {}) =>
    fetchFrom(endpoint, new URL(address as string | URL), init)
  const settings = { fetchImpl, legacyCompat: { enabled: true } }
  const cardResolver = new DefaultAgentCardResolver(settings)
  const transports = [new JsonRpcTransportFactory(settings), new RestTransportFactory(settings)]
  try {
    const card = cardResolver.normalizeAgentCard(written)
    const { origin } = endpoint.url
    const [first, ...rest] = card.supportedInterfaces ?? []
    if (!first) throw new Error('It names no URL to send messages to')
    const local = [first, ...rest].filter(({ url }) => URL.canParse(url) && new URL(url).origin === origin)
    if (local.length === 0 && (endpoint.token || start)) {
      const why = start ? 'the server that "start" starts' : 'the only place that the token goes to'
      throw new Error(`It sends messages to ${first.url}, and not to ${origin}, ${why}`)
    }
    const usable = local.length > 0 ? { ...card, supportedInterfaces: local } : card
    const client = await new ClientFactory({ transports, cardResolver }).createFromAgentCard(usable)
    return {
      lacks: ['mocks', 'artifacts', 'recordings', 'initial state', 'initial events'],
      converse: conversingIn(() => new A2aSession(client, card)),
      faults: () => [],
    }
  } catch (error) {
    throw InputError.of(
      `The agent card cannot be used. ${messageOf(error)}. Correct the card, or the URL given for it.`,
    )
  }
}

/** A conversation is one of the protocol's contexts, which the server opens on the first message. */
class A2aSession implements RemoteSession {
  readonly #client: Client
  readonly #name: string
  readonly #known: Acquaintance
  #contextId?: string
  #reply?: A2aReply
  #secrets?: SecretWatch
  #signal = AbortSignal.abort()

  constructor(client: Client, { name, capabilities }: AgentCard) {
    this.#client = client
    this.#name = name || 'agent'
    // The card is taken at its word only for a stream, since a task's record may have been cut down to the answer.
    const showsCalls = Boolean(
      capabilities?.streaming && capabilities.extensions?.some(({ uri }) => uri === ADK_EXTENSION),
    )
    this.#known = { heard: new Set(), showsCalls, dropsEmptyReplies: false }
  }

  async start({ deadline, secrets }: RunContext): Promise<void> {
    this.#secrets = secrets
    this.#signal = deadline.signal
  }

  async send(message: Content): Promise<AgentTurn> {
    const log = new TurnLog(message, this.#secrets)
    const taskId = this.#taskAnsweredBy(message)
    const reply = (this.#reply = new A2aReply(this.#known))
    const stopped = await this.#exchange(message, taskId, reply).then(
      () => reply.fault(),
      (error: unknown) => this.#faultOf(error),
    )
    this.#contextId = reply.contextId ?? this.#contextId
    const { events, ...unseen } = reply.finish(this.#name)
    for (const event of events) log.noteEvent(event)
    return { ...finishRemotely(log, stopped), ...unseen }
  }

  async end(): Promise<undefined> {}

  /** The protocol cannot delete a context, but a task need not go on working for nobody. */
  async discard(signal: AbortSignal): Promise<void> {
    if (!this.#reply?.isUnderWay && !this.#reply?.awaitsInput) return
    await this.#client.cancelTask(CancelTaskRequest.fromJSON({ id: this.#reply.taskId }), { signal })
  }

  /** A task that waits for a tool's response would refuse anything else, so other messages open a new one. */
  #taskAnsweredBy({ parts }: Content): string | undefined {
    const waiting = this.#reply?.awaitsInput ? this.#reply : undefined
    const fits = !waiting?.awaitsToolResponse || parts.some((part) => part.functionResponse)
    return fits ? waiting?.taskId : undefined
  }

  async #exchange({ parts }: Content, taskId: string | undefined, reply: A2aReply): Promise<void> {
    const options = { signal: this.#signal }
    const request = SendMessageRequest.fromJSON({
      message: {
        messageId: randomUUID(),
        role: 'ROLE_USER',
        contextId: this.#contextId,
        taskId,
        parts: parts.map(toA2a),
      },
    })
    for await (const update of this.#client.sendMessageStream(request, options)) reply.add(update)
    while (reply.isUnderWay) {
      await sleep(POLL_MS, undefined, options)
      const task = await this.#client.getTask(GetTaskRequest.fromJSON({ id: reply.taskId }), options)
      reply.add({ payload: { $case: 'task', value: task } })
    }
  }

  #faultOf(error: unknown): Fault {
    const reason: unknown = this.#signal.aborted ? this.#signal.reason : error
    return reason instanceof FaultError
      ? reason.fault
      : serverFault(`The A2A request failed: ${messageOf(reason)}`)
  }
}
