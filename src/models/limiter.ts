import { FaultError } from '../core/fault.ts'
import { type LimitedCall, type Limiter, ModelError } from '../core/model.ts'
import { diagnose, type Diagnosis, faultFor } from './diagnosis.ts'
import { Lane } from './lane.ts'
import { isTransient, planRetries } from './retries.ts'

/** How long to keep trying a model that serves nothing: five minutes, and the longest wait. */
const PATIENCE_MS = 360_000
const STALL_MS = 10_000
const FINAL_REFUSALS_TO_CLOSE = 5

interface ModelState {
  lane: Lane
  /** Calls that have started and not ended, waiting or in flight. */
  open: number
  /** When the model last served a call, moved on by the time since then in which it had none to serve. */
  progressAt: number
  idleSince: number
  finalRefusals: number
  hasStalled?: true
  /** Why the model gets no more calls. */
  closed?: Diagnosis
  /** The first 429 that a call gave up on. Later ones differ in their figures, so reports would list each. */
  rateLimit?: Diagnosis
}

interface LimiterSettings {
  /** The first wait before a retry, and the unit of all later ones. */
  backoffMs?: number
  /** Hears, once for each model, that it has served nothing for a while. Minutes of silence would look like a hang. */
  onStall?: (notice: string) => void
}

export function createLimiter({ backoffMs = 1000, onStall }: LimiterSettings = {}): Limiter {
  const models = new Map<string, ModelState>()

  async function run<T>(call: LimitedCall, attempt: () => Promise<T>): Promise<T> {
    const model = models.get(call.model) ?? {
      lane: new Lane(),
      open: 0,
      progressAt: 0,
      idleSince: 0,
      finalRefusals: 0,
    }
    models.set(call.model, model)
    if (model.open++ === 0) model.progressAt += performance.now() - model.idleSince
    return persist(model, call, attempt).finally(() => {
      if (--model.open === 0) model.idleSince = performance.now()
    })
  }

  async function persist<T>(model: ModelState, call: LimitedCall, attempt: () => Promise<T>): Promise<T> {
    const { lane } = model
    const nextWait = planRetries(lane, backoffMs)
    let waitMs = 0

    for (;;) {
      call.signal.throwIfAborted()
      if (model.closed) throw new FaultError(faultFor(model.closed, call))
      if (waitMs > 0 || !lane.tryEnter()) {
        const endWait = call.onWait?.()
        await lane.enter(waitMs, call.signal).finally(endWait)
      }
      try {
        call.signal.throwIfAborted()
        const result = await attempt()
        lane.noteSuccess()
        model.progressAt = performance.now()
        return result
      } catch (error) {
        call.signal.throwIfAborted()
        if (!(error instanceof ModelError)) throw error
        const diagnosis = diagnose(error.failure)
        if (!isTransient(diagnosis)) throw refuse(model, diagnosis, call)
        waitMs = nextWait(diagnosis)
        const patienceLeftMs = model.progressAt + PATIENCE_MS - performance.now()
        if (waitMs > patienceLeftMs) throw giveUp(model, diagnosis, call, patienceLeftMs <= 0)
        if (!model.hasStalled && PATIENCE_MS - patienceLeftMs + waitMs > STALL_MS) {
          model.hasStalled = true
          onStall?.(
            `Waiting for ${call.model}, for some minutes at most${diagnosis.status ? ` (HTTP ${diagnosis.status})` : ''}: ${diagnosis.message}`,
          )
        }
        if (diagnosis.kind === 'rate limit' || diagnosis.kind === 'timeout') lane.noteOverload(waitMs)
      } finally {
        lane.leave()
      }
    }
  }

  return { run }
}

/** Ends a call whose failure might have passed. If the model has stalled, those that wait for it end too. */
function giveUp(model: ModelState, diagnosis: Diagnosis, call: LimitedCall, stalled: boolean): FaultError {
  const shown = diagnosis.kind === 'rate limit' ? (model.rateLimit ??= diagnosis) : diagnosis
  const error = new FaultError(faultFor(model.closed ?? shown, call))
  if (stalled) model.lane.dismissWaiters(error)
  return error
}

/** Ends a call that was refused for good, and closes the model if no other call could fare better. */
function refuse(model: ModelState, diagnosis: Diagnosis, call: LimitedCall): FaultError {
  const { kind } = diagnosis
  // A bad request does not count: it is one case's trouble, and is refused sooner than a good one is served.
  const final = kind === 'bad credentials' || kind === 'unknown model'
  const hopeless = final && ++model.finalRefusals >= FINAL_REFUSALS_TO_CLOSE && model.lane.served === 0
  if (!hopeless && kind !== 'spent quota') return new FaultError(faultFor(diagnosis, call))

  const error = new FaultError(faultFor((model.closed ??= diagnosis), call))
  model.lane.dismissWaiters(error)
  return error
}
