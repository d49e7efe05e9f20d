import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { PassThrough } from 'node:stream'
import { fileURLToPath } from 'node:url'
import type { Root } from '../lib/root.ts'
import { howItEnded } from './ending.ts'
import { forUserCode } from './environment.ts'
import type { Lender } from './lender.ts'
import { MemoryBudget } from './memory.ts'
import { killFamily } from './process-tree.ts'
import { BRAND_PREFIX, SHARED_FLAG, TICKET_VARIABLE, type WorkerError } from './protocol.ts'
import { Switchboard } from './switchboard.ts'
import { Worker, type WorkerProcess } from './worker.ts'

/** The bundle keeps the workers' entries beside its own files. */
export const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url))

export type PythonFlag = '--fork-server' | '--adk-optional'

export interface ProcessSpec {
  command: string
  args: string[]
  env: NodeJS.ProcessEnv
}

/** Hears of the variables that the user's code sets in any worker. */
type OnVariables = (variables: Record<string, string>) => void

interface Kin {
  lender?: Lender
  /** It starts the same run's processes in another folder, and answers for the late errors and the memory of both. */
  parent?: Launcher
}

/** In a hidden console that has no title, Node aborts as soon as anything imports `node:process`. */
const TITLE = process.platform === 'win32' ? ['--title=adk-gate'] : []

const PYTHON_DEFAULTS = {
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8:backslashreplace',
  // The order of a set can reach a prompt, and should not differ from run to run.
  PYTHONHASHSEED: '0',
}

/** Starts worker processes, and sees to it that none outlives the run. */
export class Launcher {
  readonly switchboard: Switchboard
  /** What the user's code threw after its job was done. */
  readonly lateErrors: WorkerError[]
  readonly memory: MemoryBudget
  readonly lender?: Lender
  readonly #root: Root
  /** What the user's code is started with. */
  readonly env: NodeJS.ProcessEnv
  readonly #brand = BRAND_PREFIX + randomUUID().slice(0, 13).replace('-', '').toUpperCase()
  readonly #onVariables: OnVariables
  readonly #running = new Set<Worker>()
  readonly #lastSteps: (() => Promise<unknown>)[] = []
  readonly #reaper = spawn(process.execPath, [beside('./reaper.js'), this.#brand], {
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  })
  #closed = false
  /** Set by `--watch`, which starts processes ahead. */
  takeSpare?: (spec: ProcessSpec) => WorkerProcess | undefined

  private constructor(
    switchboard: Switchboard,
    root: Root,
    env: NodeJS.ProcessEnv,
    onVariables: OnVariables,
    { lender, parent }: Kin,
  ) {
    this.lateErrors = parent?.lateErrors ?? []
    this.memory = parent?.memory ?? new MemoryBudget()
    this.lender = lender
    this.switchboard = switchboard
    this.#root = root
    this.#reaper.on('error', () => {}).stdin.on('error', () => {})
    this.env = { ...forUserCode(env), [this.#brand]: '1' }
    this.#onVariables = onVariables
  }

  static async open(
    root: Root,
    env: NodeJS.ProcessEnv,
    onVariables: OnVariables,
    kin: Kin = {},
  ): Promise<Launcher> {
    return new Launcher(await Switchboard.open(), root, env, onVariables, kin)
  }

  get workers(): Worker[] {
    return [...this.#running]
  }

  node(variables: NodeJS.ProcessEnv = {}, { isShared = false } = {}): Worker {
    const args = [...TITLE, beside('./node-worker.js'), ...(isShared ? [SHARED_FLAG] : [])]
    const started = this.spawn(process.execPath, args, { ...this.env, ...variables })
    // Windows has no process groups, and only Python can make the job object that stands in for one.
    return this.adopt({ ...started, leavesChildren: process.platform === 'win32' })
  }

  python(interpreter: string, flags: PythonFlag[] = []): Worker {
    if (this.lender) return this.adopt(this.#borrow(this.lender, flags))
    const args = [beside('./python/main.py'), ...flags]
    return this.adopt(this.spawn(interpreter, args, { ...PYTHON_DEFAULTS, ...this.env }))
  }

  adopt(started: WorkerProcess): Worker {
    const worker = new Worker(started, ({ method, params }) => {
      if (method === 'variables') this.#onVariables(params as Record<string, string>)
      if (method === 'late') this.lateErrors.push(params as WorkerError)
    })
    this.#running.add(worker)
    worker.gone.addEventListener('abort', () => this.#running.delete(worker))
    this.reapIfKilled(started.pid, started.exit)
    if (this.#closed) void worker.stop({ busy: true })
    return worker
  }

  /** Has a process and its descendants ended if we are killed before `exit`. */
  reapIfKilled(pid: number | undefined, exit: Promise<unknown>): void {
    if (!pid) return
    this.#reaper.stdin.write(`${pid}\n`)
    void exit.then(() => this.#reaper.stdin.write(`${-pid}\n`))
  }

  /** For a process that is no worker, and that should be asked to end before it is killed. */
  beforeClosing(step: () => Promise<unknown>): void {
    this.#lastSteps.push(step)
  }

  /** Kills whatever else carries this launcher's brand. */
  endAllBut(kept: () => (number | undefined)[]): Promise<void> {
    return killFamily([], this.#brand, kept)
  }

  /** Ends the workers. Whatever they have left running after the last steps is killed. */
  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([...this.#running].map((worker) => worker.stop({ busy: true })))
    await Promise.all(this.#lastSteps.map((step) => step()))
    await killFamily([], this.#brand)
    this.switchboard.close()
    this.#reaper.unref()
    this.#reaper.stdin.end()
  }

  #borrow(lender: Lender, flags: PythonFlag[]): WorkerProcess {
    const [channel, output] = [this.switchboard.expect(), this.switchboard.expect()]
    const lent = lender.lend({ flags, env: this.env, channel: channel.ticket, output: output.ticket })
    void lent.pid.then((pid) => this.reapIfKilled(pid, lent.exit))
    const printed = new PassThrough()
    void output.socket.then((socket) => socket.pipe(printed))
    // What a worker prints in the test's own process is the test's output.
    return {
      socket: channel.socket,
      output: lender.inPlace ? [] : [printed],
      exit: lent.exit,
      end: () => lent.end(),
    }
  }

  spawn(command: string, args: string[], env: NodeJS.ProcessEnv): WorkerProcess {
    const spare = this.takeSpare?.({ command, args, env })
    if (spare) return spare
    const { ticket, socket } = this.switchboard.expect()
    const child = spawn(command, args, {
      cwd: this.#root.path,
      env: { ...env, [TICKET_VARIABLE]: JSON.stringify(ticket) },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    const exit = new Promise<string>((resolve) => {
      child.on('error', ({ message }) => resolve(`could not be started (${message})`))
      child.on('exit', (code, signal) => resolve(howItEnded(code, signal)))
    })
    return { pid: child.pid, socket, output: [child.stdout, child.stderr], exit }
  }
}
