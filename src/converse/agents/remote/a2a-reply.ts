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
import { stringifyJson } from '../../../lib/json.ts'
import { type ReadReply, readReply, type ReplyTraits } from './a2a-events.ts'
import { fromA2a } from './a2a-parts.ts'
import {
  isFromAdk,
  type Metadata,
  type Piece,
  replacing,
  withoutEchoes,
  withStored,
  withUpdate,
} from './a2a-pieces.ts'
import { serverFault } from './endpoint.ts'

/** With this, a card or a task says that the artifacts hold ADK's events. */
export const ADK_EXTENSION = 'https://google.github.io/adk-docs/a2a/a2a-extension/'

const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING]

/** What the replies of one conversation have shown so far. Each adds to it. */
export interface Acquaintance extends Omit<ReplyTraits, 'awaitsInput'> {
  /** A task that goes on over several turns keeps in its record what it sent in them. */
  heard: Set<string>
}

/** Gathers what an A2A agent sends in answer to one message, streamed or whole. */
export class A2aReply {
  taskId?: string
  contextId?: string
  readonly #known: Acquaintance
  #pieces: Piece[] = []
  #status?: TaskStatus
  #taskIsFromAdk = false

  constructor(known: Acquaintance) {
    this.#known = known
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

  add({ payload }: StreamResponse): void {
    if (!payload) return
    this.contextId = payload.value.contextId || this.contextId
    this.#known.showsCalls ||= Boolean(payload.value.metadata?.[ADK_EXTENSION])
    if (payload.$case === 'message') return this.#addMessage(payload.value, { kind: 'message' })
    if (payload.$case === 'task') {
      const { id, history, artifacts, status, metadata } = payload.value
      this.taskId = id
      // A task's metadata is merged from all its events, so its token count is that of the last alone.
      this.#taskIsFromAdk ||= isFromAdk(metadata)
      for (const message of history) this.#addMessage(message, { kind: 'progress', isStored: true })
      for (const artifact of artifacts) {
        this.#noteMarks(artifact)
        this.#pieces = withStored(this.#pieces, artifact)
      }
      return this.#setStatus(status, { isStored: true })
    }
    const { taskId, metadata } = payload.value
    this.taskId = taskId
    if (payload.$case === 'statusUpdate') return this.#setStatus(payload.value.status, { metadata })
    const { artifact } = payload.value
    if (!artifact) return
    this.#noteMarks(artifact)
    this.#pieces = withUpdate(this.#pieces, artifact, payload.value)
  }

  /** The turn as ADK's events. The protocol has no word for a tool call, and only ADK's servers report each one. */
  finish(author: string): ReadReply {
    const known = this.#known
    known.showsCalls ||= this.#pieces.some(
      ({ kind, metadata }) => isFromAdk(metadata) || (kind !== 'artifact' && this.#taskIsFromAdk),
    )
    const fresh = withoutEchoes(
      this.#pieces.filter((piece) => !piece.isStored || !known.heard.has(this.#identity(piece))),
    )
    for (const piece of this.#pieces) known.heard.add(this.#identity(piece))
    return readReply(
      fresh,
      { ...known, awaitsInput: this.awaitsInput },
      { author, invocationId: this.taskId },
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

  /** An artifact's id need be unique only within its task. */
  #identity({ source, kind, parts }: Piece): string {
    return stringifyJson([kind === 'artifact' ? this.taskId : '', source, parts])
  }

  /** ADK for Java marks nothing but parts. Only ADK for Go says of an ordinary call that it is not long-running. */
  #noteMarks({ parts }: Artifact): void {
    for (const { metadata } of parts) {
      this.#known.showsCalls ||= Boolean(metadata?.adk_partial) || metadata?.adk_type === 'function_call'
      this.#known.dropsEmptyReplies ||= metadata?.adk_is_long_running === false
    }
  }

  #statusParts(): Part[] {
    return this.#status?.message?.parts.flatMap(fromA2a) ?? []
  }

  #setStatus(status: TaskStatus | undefined, outer: Partial<Piece>): void {
    this.#status = status ?? this.#status
    if (status?.message)
      this.#addMessage(status.message, { ...outer, kind: this.isUnderWay ? 'progress' : 'message' })
  }

  #addMessage(
    { messageId, role, parts, metadata }: Message,
    outer: Partial<Piece> & Pick<Piece, 'kind'>,
  ): void {
    if (role === Role.ROLE_USER) return
    const source = `message ${messageId || this.#pieces.length}`
    const before = this.#pieces.find((piece) => piece.source === source)
    const merged: Metadata = { ...outer.metadata, ...metadata, ...before?.metadata }
    this.#pieces = replacing(this.#pieces, source, [
      { ...outer, source, parts: parts.flatMap(fromA2a), metadata: merged },
    ])
  }
}
