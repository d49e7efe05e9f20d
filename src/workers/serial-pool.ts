import { setTimeout as sleep } from 'node:timers/promises'
import { type Deferred, deferred } from '../lib/deferred.ts'
import type { Job } from './job.ts'
import type { JobResult, Pool } from './pool.ts'
import type { WorkerError } from './protocol.ts'

const MOST_WORKERS = 8
const PATIENCE_MS = 2000

/**
 * Gives each worker one job at a time, so that the user's code need not be thread-safe. Quick jobs share one
 * worker and its costly imports; more are started only when jobs have had to wait.
 */
export class SerialPool implements Pool {
  readonly #create: () => Pool
  readonly #all: Pool[]
  readonly #idle: Pool[]
  readonly #waiting: Deferred<Pool>[] = []

  constructor(create: () => Pool) {
    this.#create = create
    this.#all = [create()]
    this.#idle = [...this.#all]
  }

  async use<T>(task: (job: Job) => Promise<T>): Promise<JobResult<T>> {
    const pool = this.#idle.pop() ?? (await this.#wait())
    return pool.use(task).finally(() => this.#offer(pool))
  }

  unexplained(): WorkerError[] {
    return this.#all.flatMap((pool) => pool.unexplained())
  }

  async #wait(): Promise<Pool> {
    const turn = deferred<Pool>()
    this.#waiting.push(turn)
    const inTime = await Promise.race([turn.promise, sleep(PATIENCE_MS, undefined, { ref: false })])
    if (!inTime && this.#all.length < MOST_WORKERS) {
      const added = this.#create()
      this.#all.push(added)
      this.#offer(added)
    }
    return turn.promise
  }

  #offer(pool: Pool): void {
    const next = this.#waiting.shift()
    if (next) next.resolve(pool)
    else this.#idle.push(pool)
  }
}
