import { availableParallelism } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { Job } from './job.ts'
import type { WhenRoom } from './memory.ts'
import type { WorkerError } from './protocol.ts'
import type { Worker } from './worker.ts'

export interface JobResult<T> {
  value: T
  printed: string
}

/** Where jobs run. A task may be run twice, and deals with its own errors: it says in its value what went wrong. */
export interface Pool {
  use<T>(task: (job: Job) => Promise<T>): Promise<JobResult<T>>
  /** Deaths of a shared worker that no job repeated when it ran alone. */
  unexplained(): WorkerError[]
}

/** A start that takes longer than this is probably waiting for something, not computing. */
const SLOW_START_MS = 1500

/**
 * Gives each job a process of its own. Starting is the part that needs the processor, so only a few start at
 * once. That alone keeps few processes alive when the model is quick, and many when it is slow.
 */
export class DedicatedPool implements Pool {
  readonly #launch: () => Worker | Promise<Worker>
  readonly #running: WhenRoom
  readonly #starting = pLimit(availableParallelism() + 1)

  constructor(launch: () => Worker | Promise<Worker>, whenRoom: WhenRoom) {
    this.#launch = launch
    this.#running = whenRoom
  }

  use<T>(task: (job: Job) => Promise<T>): Promise<JobResult<T>> {
    return this.#running(async () => {
      const { worker, job } = await this.#start()
      const value = await task(job).finally(() => worker.stop({ busy: job.failed }))
      return { value, printed: `${job.printout.toString()}${worker.printout.toString()}` }
    })
  }

  unexplained(): WorkerError[] {
    return []
  }

  #start(): Promise<{ worker: Worker; job: Job }> {
    return new Promise((resolve, reject) => {
      this.#starting(async () => {
        const worker = await this.#launch()
        const job = new Job(worker)
        resolve({ worker, job })
        await Promise.race([job.started, sleep(SLOW_START_MS, undefined, { ref: false })])
      }).catch(reject)
    })
  }
}
