import { FaultError } from '../core/fault.ts'
import { Deadline } from '../lib/deadline.ts'

const LEAST_SECONDS = 120

/** Runs a step that imports the user's code. It has a limit of its own, so that a slow machine costs no case its time. */
export async function whileLoading<T>(
  what: string,
  { seconds = 0, signal }: { seconds?: number; signal: AbortSignal },
  step: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const limit = Math.max(seconds, LEAST_SECONDS)
  const deadline = new Deadline(
    limit,
    new FaultError({
      cause: 'timeout',
      message: `Importing ${what} took more than ${limit} s.`,
      remedy: 'Look for code that waits at import time, or raise the "timeout" option.',
    }),
    signal,
  )
  return step(deadline.signal).finally(() => deadline.end())
}
