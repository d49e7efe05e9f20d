import { FaultError } from '../core/fault.ts'
import { type LimitedCall, type Limiter, ModelError } from '../core/model.ts'
import { type Diagnosis, diagnose, faultFor } from './diagnosis.ts'
import { Lane } from './lane.ts'

export interface LimiterSettings {
  /** The first wait when the provider names none. It doubles with each retry. */
  backoffMs: number
  maxBackoffMs: number
  /** How long to wait for a model that serves nothing. */
  patienceMs: number
}

const DEFAULTS: LimiterSettings = { backoffMs: 1000, maxBackoffMs: 60_000, patienceMs: 300_000 }

/** Attempts at one call that may end in a server error, a broken connection or a timeout. */
const MAX_ERRORS = 5
/** 429s that one call takes while the model serves nothing. Backing off, they outlast a per-minute quota. */
const MAX_REFUSALS_IN_A_ROW = 8
/** 429s that one call takes while others are served. */
const MAX_REFUSALS = 30
const FINAL_REFUSALS_TO_CLOSE = 5

interface ModelState {
  lane: Lane
  finalRefusals: number
  /** Why the model gets no more calls. */
  closed?: Diagnosis
  /** The first 429 that a call gave up on. Later ones differ in their figures, so reports would list each. */
  rateLimit?: Diagnosis
}

export function createLimiter(overrides: Partial<LimiterSettings> = {}): Limiter {
  const settings = { ...DEFAULTS, ...overrides }
  const models = new Map<string, ModelState>()
  let tickets = 0

  async function run<T>(call: LimitedCall, attempt: () => Promise<T>): Promise<T> {
    const model = models.get(call.model) ?? { lane: new Lane(), finalRefusals: 0 }
    models.set(call.model, model)
    const { lane } = model
    const ticket = tickets++
    const nextWait = planRetries(lane, settings)
    let waitMs: number | undefined = 0

    for (;;) {
      call.signal.throwIfAborted()
      if (model.closed) throw new FaultError(faultFor(model.closed, call))
      if (waitMs > 0 || !lane.tryEnter()) {
        const endWait = call.onWait?.()
        await lane.enter(ticket, waitMs, call.signal).finally(endWait)
      }
      try {
        call.signal.throwIfAborted()
        const result = await attempt()
        lane.noteSuccess()
        return result
      } catch (error) {
        call.signal.throwIfAborted()
        if (!(error instanceof ModelError)) throw error
        const diagnosis = diagnose(error.failure)
        waitMs = nextWait(diagnosis)
        if (waitMs === undefined) throw giveUp(model, diagnosis, call)
        if (diagnosis.kind !== 'unavailable') lane.noteOverload(waitMs)
      } finally {
        lane.leave()
      }
    }
  }

  return { run }
}

/** Follows one call's failures. The result says how long to wait after each, or nothing once it is time to give up. */
function planRetries(lane: Lane, settings: LimiterSettings): (failure: Diagnosis) => number | undefined {
  let errors = 0
  let refusals = 0
  let refusalsInARow = 0
  let servedBefore = lane.served

  return ({ kind, retryInMs }) => {
    if (kind === 'rate limit') {
      refusalsInARow = lane.served > servedBefore ? 1 : refusalsInARow + 1
      servedBefore = lane.served
      if (++refusals >= MAX_REFUSALS || refusalsInARow >= MAX_REFUSALS_IN_A_ROW) return undefined
    } else if ((kind !== 'unavailable' && kind !== 'timeout') || ++errors >= MAX_ERRORS) {
      return undefined
    }
    const doublings = (kind === 'rate limit' ? refusalsInARow : errors) - 1
    const backoffMs = Math.min(settings.maxBackoffMs, settings.backoffMs * 2 ** doublings)
    const waitMs = retryInMs ?? backoffMs * (1 - Math.random() / 2)
    return lane.pausedMs + waitMs > settings.patienceMs ? undefined : waitMs
  }
}

function giveUp(model: ModelState, diagnosis: Diagnosis, call: LimitedCall): FaultError {
  const { kind } = diagnosis
  if (kind === 'rate limit')
    return new FaultError(faultFor(model.closed ?? (model.rateLimit ??= diagnosis), call))

  // A bad request does not count: it is one case's trouble, and is refused sooner than a good one is served.
  const final = kind === 'bad credentials' || kind === 'unknown model'
  const hopeless = final && ++model.finalRefusals >= FINAL_REFUSALS_TO_CLOSE && model.lane.served === 0
  if (!hopeless && kind !== 'spent quota') return new FaultError(faultFor(diagnosis, call))

  const error = new FaultError(faultFor((model.closed ??= diagnosis), call))
  model.lane.dismissWaiters(error)
  return error
}
