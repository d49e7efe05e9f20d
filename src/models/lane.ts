/** Wide enough for 40 cases with 12 judge calls each, so that a healthy API is never held back. */
const FIRST_WIDTH = 512
const MAX_WIDTH = 1024
/** After a long run of successes, the lane has one place for every so many of them. */
const SUCCESSES_PER_PLACE = 4
/** The most calls that try a model which has served nothing since its last pause. */
const MAX_PROBES = 32

interface Waiter {
  notBefore: number
  resolve: () => void
  reject: (reason: unknown) => void
}

/** One model's calls: how many may be in flight, and whose turn is next. */
export class Lane {
  /** Calls that have succeeded. */
  served = 0
  /** How often the whole lane has had to wait since the last success. */
  pauses = 0

  #inFlight = 0
  /** The width that the model last showed it would take. */
  #accepted = FIRST_WIDTH
  #servedAtRefusal = 0
  #servedAtPause = 0
  /** The model refused everything before it had served anything, which says nothing of how much it takes. */
  #guessing = false
  #pausedUntil = 0
  #waiters: Waiter[] = []
  #timer?: NodeJS.Timeout

  /** Stays near what was accepted for a round or two, since going over costs a retry, then grows by a quarter a round. */
  get #width(): number {
    if (this.#guessing) return Math.min(MAX_WIDTH, this.#accepted + this.served)
    const earned = (this.served - this.#servedAtRefusal) / SUCCESSES_PER_PLACE
    return Math.min(MAX_WIDTH, Math.floor(Math.hypot(this.#accepted, earned)))
  }

  /** Takes a place if there is one to be had without waiting. */
  tryEnter(): boolean {
    this.#admit()
    if (this.#inFlight >= this.#width || performance.now() < this.#pausedUntil) return false
    this.#inFlight++
    return true
  }

  /** Takes a place after `delayMs`. A retry joins the back, or calls that always fail would starve the rest. */
  async enter(delayMs: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    // A signal of our own, as a run's many calls would trip Node's warning about listeners on one.
    const aborted = AbortSignal.any([signal])
    let withdraw!: () => void
    await new Promise<void>((resolve, reject) => {
      const waiter = { notBefore: performance.now() + delayMs, resolve, reject }
      withdraw = () => {
        this.#waiters = this.#waiters.filter((other) => other !== waiter)
        this.#admit()
        reject(signal.reason)
      }
      aborted.addEventListener('abort', withdraw)
      this.#waiters.push(waiter)
      this.#admit()
    }).finally(() => aborted.removeEventListener('abort', withdraw))
  }

  leave(): void {
    this.#inFlight--
    this.#admit()
  }

  noteSuccess(): void {
    this.served++
    this.pauses = 0
  }

  /**
   * Narrows to the calls that the model has not refused, so a burst of refusals of any size ends at the width
   * that it took. If it took none, the limit is on rate, and every call waits. Called before `leave`.
   */
  noteOverload(waitMs: number): void {
    this.#servedAtRefusal = this.served
    this.#accepted = this.#inFlight - 1
    this.#guessing = this.#accepted === 0 && this.served === 0
    if (this.#accepted > 0) return
    // What was served between two pauses is the best guess at what the next window allows. If that is nothing,
    // more calls try each time, since the fault may lie with the few at the front.
    this.#accepted = this.served - this.#servedAtPause || Math.min(MAX_PROBES, 2 ** this.pauses)
    this.pauses++
    this.#servedAtPause = this.served
    this.#pausedUntil = performance.now() + waitMs
  }

  dismissWaiters(reason: unknown): void {
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason)
  }

  #admit(): void {
    clearTimeout(this.#timer)
    const now = performance.now()
    const dueAt = ({ notBefore }: Waiter): number => Math.max(notBefore, this.#pausedUntil)
    while (this.#waiters.length > 0 && this.#inFlight < this.#width) {
      const next = this.#waiters.findIndex((waiter) => dueAt(waiter) <= now)
      if (next < 0) {
        const soonest = this.#waiters.reduce((time, waiter) => Math.min(time, dueAt(waiter)), Infinity)
        this.#timer = setTimeout(() => this.#admit(), Math.ceil(soonest - now))
        return
      }
      this.#inFlight++
      this.#waiters.splice(next, 1)[0]?.resolve()
    }
  }
}
