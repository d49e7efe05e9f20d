import { mkdirSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** A lock that stays this long was left by a process that was killed. It is timed here, as a drive's clock may be off. */
const STALE_MS = 15_000
const RETRY_MS = 20

function take(lock: string): boolean {
  try {
    mkdirSync(lock)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    return false
  }
}

/** Keeps other processes from changing `file` meanwhile. Lock libraries hook the signals of whoever imports us. */
export async function whileLocked(file: string, change: () => void): Promise<void> {
  const lock = `${file}.lock`
  const release = (): void => rmSync(lock, { recursive: true, force: true })
  mkdirSync(dirname(file), { recursive: true })
  let seen: { madeAt?: number; since: number } = { since: Date.now() }
  while (!take(lock)) {
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs
    if (madeAt !== seen.madeAt) seen = { madeAt, since: Date.now() }
    if (Date.now() - seen.since > STALE_MS) release()
    else await sleep(RETRY_MS)
  }
  try {
    change()
  } finally {
    release()
  }
}
