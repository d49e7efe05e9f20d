import { totalmem } from 'node:os'
import pLimit from 'p-limit'
import type { Problem } from '../core/problem.ts'
import { count } from '../lib/wording.ts'

const MEGABYTE = 2 ** 20

/** Runs work that needs a process, once there is room for one. */
export type WhenRoom = <T>(work: () => Promise<T>) => Promise<T>

/** macOS fills idle memory with caches, and before libuv 1.52 Node counts all of those as taken. */
export const spareBytes = (
  platform = process.platform,
  available = process.availableMemory(),
  total = totalmem(),
): number => (platform === 'darwin' ? Math.max(available, total / 2) : available)

/** Lets workers have half of the spare memory, and remembers if that held any back. */
export class MemoryBudget {
  #shortage?: Problem

  get notices(): Problem[] {
    return this.#shortage ? [this.#shortage] : []
  }

  /** Agents that run side by side each ask for their own room, so each gets an equal part. */
  roomFor(megabytesEach: number, sideBySide = 1): WhenRoom {
    const spare = Math.floor(spareBytes() / MEGABYTE / sideBySide)
    const limit = pLimit(Math.max(1, Math.floor(spare / 2 / megabytesEach)))
    const message = `Memory limited the parallelism to ${count(limit.concurrency, 'run')} at a time. Each takes about ${megabytesEach} MB, and together they may have half of the ${spare} MB that were available. With more memory, this would finish sooner.`
    return (work) => {
      const isFull = limit.activeCount + limit.pendingCount >= limit.concurrency
      if (isFull) this.#shortage = { severity: 'notice', message }
      return limit(work)
    }
  }
}
