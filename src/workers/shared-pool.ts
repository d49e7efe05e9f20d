import { Job } from './job.ts'
import type { WhenRoom } from './memory.ts'
import { DedicatedPool, type JobResult, type Pool } from './pool.ts'
import type { WorkerError } from './protocol.ts'
import { type Worker, WorkerLost } from './worker.ts'

const PING_MS = 5000

interface Shared {
  worker: Worker
  /** It still runs a job that the host gave up on, so it takes no more and is stopped when the rest are done. */
  retired: boolean
  responsive?: Promise<boolean>
}

/**
 * Runs jobs side by side in one process. If it dies or blocks, its unfinished jobs run again, each alone, so that
 * only the guilty one is blamed. So does a job that the worker finds unfit for sharing.
 */
export class SharedPool implements Pool {
  readonly #launch: (how: { isShared: boolean }) => Worker
  readonly #alone: DedicatedPool
  readonly #cancelled: AbortSignal
  readonly #unexplained = new Map<Worker, WorkerError | 'explained'>()
  #current?: Shared

  constructor(launch: (how: { isShared: boolean }) => Worker, whenRoom: WhenRoom, cancelled: AbortSignal) {
    this.#launch = launch
    this.#alone = new DedicatedPool(() => launch({ isShared: false }), whenRoom)
    this.#cancelled = cancelled
  }

  async use<T>(task: (job: Job) => Promise<T>): Promise<JobResult<T>> {
    const shared = this.#open()
    const { worker } = shared
    const job = new Job(worker)
    const value = await task(job).finally(() => job.close())
    const blocked = job.cutShort === 'abandoned' && !(await this.#retire(shared))
    if (blocked || (shared.retired && worker.listeners.size === 0)) await worker.stop({ busy: true })
    if (job.cutShort === 'unshareable' && !this.#cancelled.aborted) return this.#alone.use(task)
    if (this.#cancelled.aborted || !(blocked || job.cutShort === 'lost'))
      return { value, printed: job.printout.toString() }

    if (!this.#unexplained.has(worker)) this.#unexplained.set(worker, deathOf(worker, blocked))
    return this.#alone.use((again) =>
      task(again).finally(() => again.cutShort && this.#unexplained.set(worker, 'explained')),
    )
  }

  unexplained(): WorkerError[] {
    return [...this.#unexplained.values()].filter((death) => death !== 'explained')
  }

  #open(): Shared {
    const current = this.#current
    if (current && !current.retired && !current.worker.gone.aborted && !current.worker.hasLeft) return current
    return (this.#current = { worker: this.#launch({ isShared: true }), retired: false })
  }

  /** False if the worker no longer answers. Then the job that ran out of time may just have been held up. */
  async #retire(shared: Shared): Promise<boolean> {
    shared.retired = true
    if (this.#cancelled.aborted) return true
    shared.responsive ??= shared.worker.request({ method: 'ping' }, AbortSignal.timeout(PING_MS)).then(
      () => true,
      () => false,
    )
    return shared.responsive.finally(() => (shared.responsive = undefined))
  }
}

function deathOf({ gone, printout }: Worker, blocked: boolean): WorkerError {
  const death = !blocked && gone.reason instanceof WorkerLost ? gone.reason.described : undefined
  return { message: 'The process stopped answering.', detail: printout.toString() || undefined, ...death }
}
