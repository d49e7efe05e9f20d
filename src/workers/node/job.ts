import { AsyncLocalStorage } from 'node:async_hooks'
import type { Runner } from '@google/adk'
import type { Content } from '../../core/content.ts'
import type { Channel } from '../channel.ts'
import type { HostMethods, Inspection, ParamsOf, StartParams, TurnResult } from '../protocol.ts'

export interface Conversation {
  inspect(): Promise<Inspection>
  start(params: StartParams): Promise<void>
  turn(message: Content): Promise<TurnResult>
  finalState(): Promise<object | undefined>
}

/** The job on whose behalf the code runs. It follows the user's code through every callback and await. */
export const currentJob = new AsyncLocalStorage<AssignedJob>()

/** One piece of work for the host. What the worker says about it carries its id. */
export class AssignedJob {
  conversation?: Conversation
  /** What the seams need to know, once an ADK agent's conversation has started. */
  adkRun?: { runner: Runner; recording: boolean; mocking: boolean }
  readonly #id: number
  readonly #channel: Channel
  readonly #closing = new AbortController()

  constructor(id: number, channel: Channel) {
    this.#id = id
    this.#channel = channel
  }

  /** Aborts when the host is done with the job, or has given up on it. */
  get closed(): AbortSignal {
    return this.#closing.signal
  }

  tell<Name extends keyof HostMethods>(method: Name, params: ParamsOf<HostMethods[Name]>): void {
    if (!this.closed.aborted) this.#channel.send({ job: this.#id, method, params })
  }

  ask<Name extends keyof HostMethods>(
    method: Name,
    params: ParamsOf<HostMethods[Name]>,
  ): Promise<ReturnType<HostMethods[Name]>> {
    return this.#channel.request({ job: this.#id, method, params }) as Promise<ReturnType<HostMethods[Name]>>
  }

  close(): void {
    this.#closing.abort()
  }
}
