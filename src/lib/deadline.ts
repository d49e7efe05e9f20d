import { addAbortListener, setMaxListeners } from 'node:events'

/** A time limit whose clock can be stopped. Its signal also aborts with its parent, or on demand. */
export class Deadline {
  readonly #controller = new AbortController()
  readonly #following: Disposable
  readonly #whenOver: Error
  #leftMs: number
  #running?: { timer: NodeJS.Timeout; since: number }
  #pauses = 0

  constructor(seconds: number, whenOver: Error, parent: AbortSignal) {
    this.#leftMs = seconds * 1000
    this.#whenOver = whenOver
    this.#following = addAbortListener(parent, () => this.#controller.abort(parent.reason))
    setMaxListeners(0, this.signal)
    this.#run()
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  abort(reason: Error): void {
    this.#controller.abort(reason)
  }

  /** Stops the clock until the function returned is called. Pauses may overlap. */
  pause(): () => void {
    this.#pauses++
    this.#halt()
    return () => {
      if (--this.#pauses === 0) this.#run()
    }
  }

  /** Stops the clock for good, and aborts whatever still waits on the signal. */
  end(): void {
    this.pause()
    this.#following[Symbol.dispose]()
    this.#controller.abort()
  }

  #run(): void {
    this.#running = {
      timer: setTimeout(() => this.abort(this.#whenOver), this.#leftMs),
      since: performance.now(),
    }
  }

  #halt(): void {
    if (!this.#running) return
    clearTimeout(this.#running.timer)
    this.#leftMs = Math.max(0, this.#leftMs - (performance.now() - this.#running.since))
    this.#running = undefined
  }
}
