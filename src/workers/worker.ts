import { setMaxListeners } from 'node:events'
import type { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { unlessAborted } from '../lib/abort.ts'
import { messageOf } from '../lib/errors.ts'
import { Channel } from './channel.ts'
import { Printout } from './printout.ts'
import { killFamily, killGroup } from './process-tree.ts'
import type { Message, WorkerError } from './protocol.ts'

/** A process that has been started, whether spawned or forked. */
export interface WorkerProcess {
  pid?: number
  socket: Promise<Socket>
  output: Readable[]
  /** How it ended, as a clause: "exited with code 1". */
  exit: Promise<string>
  /** Killing it does not end what it has started in the usual way. */
  leavesChildren?: boolean
  /** For one that is not ours to kill. */
  end?(): void
  /** A last look at it, once it has done its work and before it is ended. */
  whenDone?: () => Promise<unknown>
}

/** The process ended while it had work to do. */
export class WorkerLost extends Error {
  override readonly name = 'WorkerLost'
  readonly described: WorkerError

  constructor(described: WorkerError) {
    super(described.message)
    this.described = described
  }
}

/** A process that the worker started can hold its pipes open for ever. */
const LAST_WORDS_MS = 250

/** A virtual environment's python.exe only launches Python, and needs a moment to pass its exit code on. */
const EXIT_MS = 2000

/** For a teardown after a timeout or an interrupt. GitHub kills a cancelled step within ten seconds. */
const LAST_TEARDOWN_MS = 3000

const NO_JOB = -1

const MAX_MESSAGE_MEGABYTES = 32

export class Worker {
  /** Aborts, with a `WorkerLost`, when the process has ended and all that it said has been read. */
  readonly gone: AbortSignal
  readonly printout = new Printout()
  /** Who hears what the worker says, by job. */
  readonly listeners = new Map<number | undefined, (message: Message) => unknown>()
  readonly #process: WorkerProcess
  readonly #channel: Promise<Channel>
  readonly #ended: Promise<void>
  #lastWords?: WorkerError
  #exited = false
  #hasEntered = false
  #left?: Promise<unknown>

  constructor(started: WorkerProcess, overhear: (message: Message) => void) {
    const gone = new AbortController()
    this.gone = gone.signal
    setMaxListeners(0, gone.signal)
    this.#process = started
    const drained = started.output.map((stream) => {
      stream.setEncoding('utf8').on('data', (text: string) => this.printout.add(text))
      return finished(stream, { writable: false }).catch(() => {})
    })
    this.#channel = started.socket.then((socket) => {
      const channel = new Channel(socket, {
        handle: (message) => {
          overhear(message)
          return this.#hear(message)
        },
        describe: (error) => ({ message: messageOf(error) }),
      })
      this.#limitMessages(socket)
      const hasHadTime = channel.closed.then(() =>
        Promise.race([started.exit, sleep(EXIT_MS, undefined, { ref: false })]),
      )
      drained.push(hasHadTime.then(() => this.#killGroup()))
      return channel
    })
    this.#ended = started.exit.then(async (how) => {
      this.#killGroup()
      this.#exited = true
      await Promise.race([Promise.all(drained), sleep(LAST_WORDS_MS, undefined, { ref: false })])
      for (const stream of started.output) stream.destroy()
      gone.abort(new WorkerLost(this.#lastWords ?? { message: `The process ${how}.` }))
    })
  }

  get pid(): number | undefined {
    return this.#process.pid
  }

  /** Rejects with a `RemoteError`, a `WorkerLost` or the signal's reason. */
  request(message: Omit<Message, 'id'>, signal?: AbortSignal): Promise<unknown> {
    const reply = this.#channel.then((channel) => channel.request(message))
    return unlessAborted(signal ? unlessAborted(reply, signal) : reply, this.gone)
  }

  tell(message: Omit<Message, 'id'>): void {
    void this.#channel.then((channel) => channel.send(message))
  }

  /** What it had put in force is undone, so it must run no more of the user's code. */
  get hasLeft(): boolean {
    return this.#left !== undefined
  }

  /** Has the worker undo what it put in force, if anything, and drop any request under way. Rejects as `request` does. */
  async leave(signal: AbortSignal): Promise<void> {
    if (!this.#hasEntered) return
    await unlessAborted((this.#left ??= this.request({ job: NO_JOB, method: 'leave', params: {} })), signal)
  }

  /** `busy` says that the user's code was cut short, so that it has not stopped what it started. */
  async stop({ busy }: { busy: boolean }): Promise<void> {
    if (this.#hasEntered) await this.leave(AbortSignal.timeout(LAST_TEARDOWN_MS)).catch(() => {})
    const { pid, leavesChildren, whenDone } = this.#process
    if (whenDone && !busy) await whenDone()
    if ((busy || leavesChildren) && !this.#exited && pid) await killFamily([pid])
    this.#killGroup()
    await this.#ended
  }

  /** A tool that returns a whole database must not take the host down with it. */
  #limitMessages(socket: Socket): void {
    let unfinished = 0
    socket.on('data', (chunk: Buffer) => {
      unfinished = chunk.includes('\n') ? 0 : unfinished + chunk.length
      if (unfinished <= MAX_MESSAGE_MEGABYTES * 2 ** 20) return
      this.#lastWords ??= {
        message: `A reply or a tool's result is larger than the limit of ${MAX_MESSAGE_MEGABYTES} MiB.`,
      }
      socket.destroy()
      this.#killGroup()
    })
  }

  #killGroup(): void {
    if (this.#exited) return
    if (this.#process.end) this.#process.end()
    else if (this.#process.pid) killGroup(this.#process.pid)
  }

  #hear(message: Message): unknown {
    if (message.method === 'dying') return (this.#lastWords ??= message.params as WorkerError)
    if (message.method === 'entered') return (this.#hasEntered = true)
    const listener = this.listeners.get(message.job)
    if (!listener && message.id !== undefined) throw new Error('The case has ended.')
    return listener?.(message)
  }
}
