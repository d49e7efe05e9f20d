import { AsyncLocalStorage } from 'node:async_hooks'
import type { Channel } from '../channel.ts'
import type { HostMethods, ParamsOf } from '../protocol.ts'

/** The job on whose behalf the code runs. It follows the user's code through every callback and await. */
export const currentJob = new AsyncLocalStorage<Job>()

/** One piece of work for the host. What the worker says about it carries its id. */
export class Job {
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
