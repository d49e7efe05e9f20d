import type { Diagnosis } from './diagnosis.ts'
import type { Lane } from './lane.ts'

export interface Backoff {
  /** The first wait when the provider names none. It doubles with each retry. */
  backoffMs: number
  maxBackoffMs: number
}

/** Attempts at one call that may end in a server error, a broken connection or a timeout. */
const MAX_ERRORS = 5
/** 429s that one call takes while the model serves nothing. Backing off, they outlast a per-minute quota. */
const MAX_REFUSALS_IN_A_ROW = 8
/** 429s that one call takes while others are served. */
const MAX_REFUSALS = 100

export const isTransient = ({ kind }: Diagnosis): boolean =>
  kind === 'rate limit' || kind === 'unavailable' || kind === 'timeout'

/** Follows one call's transient failures, saying how long to wait after each: forever once it has had its attempts. */
export function planRetries(lane: Lane, backoff: Backoff): (failure: Diagnosis) => number {
  let errors = 0
  let refusals = 0
  let refusalsInARow = 0
  let servedBefore = 0

  return ({ kind, retryInMs }) => {
    if (kind === 'rate limit') {
      refusals++
      refusalsInARow = lane.served > servedBefore ? 1 : refusalsInARow + 1
      servedBefore = lane.served
    } else {
      errors++
    }
    if (errors >= MAX_ERRORS || refusals >= MAX_REFUSALS || refusalsInARow >= MAX_REFUSALS_IN_A_ROW)
      return Infinity
    const doublings = kind === 'rate limit' ? Math.max(refusalsInARow - 1, lane.pauses) : errors - 1
    return (
      retryInMs ??
      Math.min(backoff.maxBackoffMs, backoff.backoffMs * 2 ** doublings) * (1 - Math.random() / 2)
    )
  }
}
