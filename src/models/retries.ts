import type { Diagnosis, FailureKind } from './diagnosis.ts'
import type { Lane } from './lane.ts'

/** When a call is given up: after so many failures of one kind, or so many seconds of waiting after them. */
const ENDURANCE: Partial<Record<FailureKind, { failures?: number; seconds?: number }>> = {
  // `adk eval` waits 275 s in all.
  'rate limit': { seconds: 300, failures: 100 },
  overloaded: { seconds: 300 },
  // The request itself may be the cause, and then no wait helps.
  'server error': { seconds: 120 },
  // So may a wrong URL.
  unreachable: { failures: 5 },
  timeout: { failures: 5 },
}

const LONGEST_BACKOFF_SECONDS = 60

export const isTransient = ({ kind }: Diagnosis): boolean => kind in ENDURANCE

/**
 * Follows one call's transient failures, saying how long to wait after each: forever once it has had its attempts.
 * The first wait is about `secondMs`, and the next ones double.
 */
export function planRetries(lane: Lane, secondMs: number): (failure: Diagnosis) => number {
  const failuresOf = new Map<FailureKind, number>()
  let inARow = 0
  let waitedMs = 0
  let servedBefore = lane.served

  return ({ kind, retryInMs = 0 }) => {
    // A quota that lets other calls through will get round to this one.
    if (kind === 'rate limit' && lane.served > servedBefore) inARow = waitedMs = 0
    servedBefore = lane.served
    const failed = (failuresOf.get(kind) ?? 0) + 1
    failuresOf.set(kind, failed)
    const { failures = Infinity, seconds = Infinity } = ENDURANCE[kind] ?? {}
    const leftMs = seconds * secondMs - waitedMs
    if (failed >= failures || leftMs <= 0) return Infinity

    const doublings = kind === 'rate limit' && !retryInMs ? Math.max(inARow, lane.pauses) : inARow
    const backoffMs = Math.ceil(
      Math.min(LONGEST_BACKOFF_SECONDS, 2 ** doublings) * secondMs * (1 - Math.random() / 2),
    )
    const waitMs = Math.max(retryInMs, Math.min(backoffMs, leftMs))
    inARow++
    waitedMs += waitMs
    return waitMs
  }
}
