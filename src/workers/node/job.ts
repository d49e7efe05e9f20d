import { AsyncLocalStorage } from 'node:async_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Runner } from '@google/adk'
import type { Content } from '../../core/content.ts'
import { unlessAborted } from '../../lib/abort.ts'
import type { Channel } from '../channel.ts'
import type { HostMethods, Inspection, ParamsOf, StartParams, TurnResult } from '../protocol.ts'
import { describe } from './errors.ts'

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
  /** Its first turn has started. */
  hasBegun = false
  /** What the seams need to know, once an ADK agent's conversation has started. */
  adkRun?: { runner: Runner; recording: boolean; mocking: boolean; revising: boolean }
  readonly #id: number
  readonly #channel: Channel
  readonly #closing = new AbortController()
  readonly #failing = new AbortController()
  #hasEnded = false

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

  /** Fails the request that is under way, or else the next. */
  fail(error: unknown): void {
    if (this.#hasEnded || this.closed.aborted) this.#tellLate(error)
    else this.#failing.abort(error)
  }

  /** A promise that the user's code left to reject has done so before the request ends. */
  async answer<T>(request: () => T | Promise<T>): Promise<T> {
    this.#failing.signal.throwIfAborted()
    const settled = currentJob.run(this, async () => request()).then((result) => sleep(0, result))
    return unlessAborted(settled, this.#failing.signal)
  }

  /** What the user's code throws from here on may come at any time or never, so no verdict can rest on it. */
  end<T>(request: () => T): T {
    this.#hasEnded = true
    const { aborted, reason } = this.#failing.signal
    if (aborted) this.#tellLate(reason)
    return currentJob.run(this, request)
  }

  #tellLate(error: unknown): void {
    this.#channel.send({ method: 'late', params: describe(error) })
  }

  close(): void {
    this.#closing.abort()
  }
}
