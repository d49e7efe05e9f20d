import {
  type Artifact,
  type Message,
  Role,
  type StreamResponse,
  TaskState,
  type TaskStatus,
} from '@a2a-js/sdk'
import { getText, type Part } from '../../../core/content.ts'
import type { Fault } from '../../../core/fault.ts'
import type { UsageMetadata } from '../../../core/invocation.ts'
import { recase } from '../../../formats/recase.ts'
import { camelCase } from '../../../lib/casing.ts'
import { isObject, stringifyJson } from '../../../lib/json.ts'
import type { AgentEvent } from '../../../workers/protocol.ts'
import { fromA2a } from './a2a-parts.ts'
import { isFromAdk, joined, type Metadata, type Piece, withoutEchoes } from './a2a-pieces.ts'
import { serverFault } from './endpoint.ts'

const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING]

/** Gathers what an A2A agent sends in answer to one message, streamed or whole. */
export class A2aReply {
  taskId?: string
  contextId?: string
  readonly #pieces = new Map<string, Piece>()
  readonly #earlier: Set<string>
  #status?: TaskStatus
  #taskIsFromAdk = false

  /** A task that goes on over several turns repeats what it sent in them: `earlier`, which this adds to. */
  constructor(earlier: Set<string>) {
    this.#earlier = earlier
  }

  get isUnderWay(): boolean {
    return this.#status !== undefined && UNDER_WAY.includes(this.#status.state)
  }

  get awaitsInput(): boolean {
    return this.#status?.state === TaskState.TASK_STATE_INPUT_REQUIRED
  }

  get awaitsToolResponse(): boolean {
    return this.#statusParts().some((part) => part.functionCall)
  }

  /** The protocol has no word for a tool call. Only ADK's servers are known to report each one. */
  get showsCalls(): boolean {
    return [...this.#pieces.values()].some(({ kind, metadata }) =>
      kind === 'artifact' ? isFromAdk(metadata) : isFromAdk(metadata) || this.#taskIsFromAdk,
    )
  }

  add({ payload }: StreamResponse): void {
    if (!payload) return
    this.contextId = payload.value.contextId || this.contextId
    if (payload.$case === 'message') return this.#addMessage(payload.value, 'message')
    if (payload.$case === 'task') {
      const { id, history, artifacts, status, metadata } = payload.value
      this.taskId = id
      // A task's metadata is merged from all its events, so its token count is that of the last alone.
      this.#taskIsFromAdk ||= isFromAdk(metadata)
      for (const message of history) this.#addMessage(message, 'progress')
      for (const artifact of artifacts) this.#addArtifact(artifact, false)
      return this.#setStatus(status)
    }
    this.taskId = payload.value.taskId
    if (payload.$case === 'statusUpdate') return this.#setStatus(payload.value.status, payload.value.metadata)
    const { artifact, append, metadata } = payload.value
    if (artifact) this.#addArtifact(artifact, append, metadata)
  }

  /** The turn as ADK's events. */
  events(author: string): AgentEvent[] {
    const pieces = [...this.#pieces].filter(([id, piece]) => !this.#earlier.has(identity(id, piece)))
    for (const [id, piece] of pieces) this.#earlier.add(identity(id, piece))
    const fresh = withoutEchoes(pieces.map(([, piece]) => piece))
    return (this.showsCalls ? fresh : this.#answerLast(fresh)).map(
      ({ kind, parts, metadata }, index, { length }) => ({
        author: typeof metadata?.adk_author === 'string' ? metadata.adk_author : author,
        invocationId: this.taskId,
        content: { role: 'model', parts },
        partial: kind === 'progress' && !this.showsCalls,
        // A task that is not streamed tells no actions, but a result with which it ends has reached the user as it is.
        actions: isObject(metadata?.adk_actions)
          ? (recase(metadata.adk_actions, camelCase) as AgentEvent['actions'])
          : { skipSummarization: index === length - 1 && !this.awaitsInput },
        usageMetadata: isObject(metadata?.adk_usage_metadata)
          ? (recase(metadata.adk_usage_metadata, camelCase) as UsageMetadata)
          : undefined,
      }),
    )
  }

  fault(): Fault | undefined {
    const state = this.#status?.state
    if (state === undefined || state === TaskState.TASK_STATE_COMPLETED || this.awaitsInput) return undefined
    const said = getText({ parts: this.#statusParts() })
    const name = TaskState[state].replace('TASK_STATE_', '').replace('_', ' ').toLowerCase()
    const fault = serverFault(`The agent's task ended as "${name}"${said ? `: ${said}` : '.'}`)
    if (state !== TaskState.TASK_STATE_AUTH_REQUIRED) return fault
    return {
      ...fault,
      cause: 'credentials',
      remedy: 'Give the agent the credentials that it asks for, on its server.',
    }
  }

  /** A finished task's result is its artifacts together. One that waits has its question as the answer. */
  #answerLast(pieces: Piece[]): Piece[] {
    const parts = pieces.flatMap((piece) => (piece.kind === 'artifact' ? piece.parts : []))
    const result: Piece[] = parts.length > 0 ? [{ kind: 'artifact', parts, metadata: {} }] : []
    const messages = pieces.filter(({ kind }) => kind !== 'artifact')
    return this.awaitsInput ? [...result, ...messages] : [...messages, ...result]
  }

  #statusParts(): Part[] {
    return this.#status?.message?.parts.flatMap(fromA2a) ?? []
  }

  #setStatus(status: TaskStatus | undefined, metadata?: Metadata): void {
    this.#status = status ?? this.#status
    if (status?.message) this.#addMessage(status.message, this.isUnderWay ? 'progress' : 'message', metadata)
  }

  #addMessage({ messageId, role, parts, metadata }: Message, kind: Piece['kind'], outer?: Metadata): void {
    if (role === Role.ROLE_USER) return
    const id = `message ${messageId || this.#pieces.size}`
    const merged = { ...outer, ...metadata, ...this.#pieces.get(id)?.metadata }
    this.#pieces.set(id, { kind, parts: parts.flatMap(fromA2a), metadata: merged })
  }

  #addArtifact({ artifactId, parts, metadata }: Artifact, append: boolean, outer?: Metadata): void {
    const id = `artifact ${artifactId}`
    const before = this.#pieces.get(id)
    const added = parts.flatMap(fromA2a)
    this.#pieces.set(id, {
      kind: 'artifact',
      parts: append ? joined(before?.parts ?? [], added) : added,
      metadata: { ...before?.metadata, ...outer, ...metadata },
    })
  }
}

const identity = (id: string, { parts }: Piece): string => `${id} ${stringifyJson(parts)}`
