// How an output folder shows that a run in it has not finished, also where several use it at once.
import { randomUUID } from 'node:crypto'
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { inBatches } from '../lib/batches.ts'
import { isObject } from '../lib/json.ts'

/** Globs for the files that an unfinished run leaves. */
export const UNFINISHED = ['unfinished-run*.jsonl', '.running-*']

export const IS_UNFINISHED = /^(unfinished-run.*\.jsonl|\.running-.*)$/

const HEARTBEAT_MS = 10_000
const DEAD_AFTER_MS = 60_000

/**
 * A marker says that this process is at work in the folder, and a journal holds each case as it ends, so that a run
 * which is killed outright still leaves what it had.
 */
export class UnfinishedRun {
  readonly #folder: string
  readonly #id = randomUUID().slice(0, 8)
  readonly #marker = `.running-${this.#id}`
  readonly #heartbeat: NodeJS.Timeout
  #journal?: string

  constructor(folder: string) {
    this.#folder = folder
    const mark = (): void => writeFileSync(join(folder, this.#marker), `${process.pid} ${hostname()}`)
    mark()
    this.#heartbeat = setInterval(() => ifPossible(mark), HEARTBEAT_MS).unref()
  }

  /** A run that is alone in the folder takes the place of those that were killed there. */
  openJournal(): void {
    const others = readdirSync(this.#folder).filter(
      (name) => IS_UNFINISHED.test(name) && name !== this.#marker,
    )
    const isAlone = !others.some((name) => name.startsWith('.') && isAlive(join(this.#folder, name)))
    if (isAlone) for (const name of others) rmSync(join(this.#folder, name), { force: true })
    this.#journal = join(this.#folder, isAlone ? 'unfinished-run.jsonl' : `unfinished-run-${this.#id}.jsonl`)
    writeFileSync(this.#journal, '')
  }

  /** If the disk is full, the case is still among the results, and writing those will say so. */
  append(line: Iterable<string>): void {
    const journal = this.#journal
    if (journal)
      ifPossible(() => {
        for (const batch of inBatches(line)) appendFileSync(journal, batch)
      })
  }

  /** For when results.json holds all that the journal does. */
  dropJournal(): void {
    if (this.#journal) rmSync(this.#journal, { force: true })
  }

  release(): void {
    clearInterval(this.#heartbeat)
    ifPossible(() => rmSync(join(this.#folder, this.#marker)))
  }
}

function ifPossible(step: () => void): void {
  try {
    step()
  } catch {
    // The callers say why they can do without.
  }
}

/** The heartbeat speaks for a process in another container, and for an id that a new process has taken. */
function isAlive(marker: string): boolean {
  try {
    const [pid, host] = readFileSync(marker, 'utf8').split(' ')
    if (host === hostname()) process.kill(Number(pid), 0)
    return Date.now() - statSync(marker).mtimeMs < DEAD_AFTER_MS
  } catch (error) {
    // Another user's process is alive, though it may not be signalled.
    return isObject(error) && error.code === 'EPERM'
  }
}
