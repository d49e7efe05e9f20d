import { mkdirSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** A lock this old was left by a process that was killed. */
const STALE_MS = 30_000
const RETRY_MS = 20

function take(lock: string): boolean {
  try {
    mkdirSync(lock)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Math.abs(Date.now() - since) > STALE_MS) rmSync(lock, { recursive: true, force: true })
    return false
  }
}

/** Keeps other processes from changing `file` meanwhile. Lock libraries hook the signals of whoever imports us. */
export async function whileLocked(file: string, change: () => void): Promise<void> {
  const lock = `${file}.lock`
  mkdirSync(dirname(file), { recursive: true })
  while (!take(lock)) await sleep(RETRY_MS)
  try {
    change()
  } finally {
    rmSync(lock, { recursive: true, force: true })
  }
}
