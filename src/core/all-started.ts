import { problemsOf } from './fault.ts'
import { stopOnErrors } from './problem.ts'

/** Waits for every step, so that the user hears of all that failed and not just the quickest. */
export async function allStarted<Steps extends unknown[] | []>(
  steps: Steps,
): Promise<{ -readonly [Index in keyof Steps]: Awaited<Steps[Index]> }> {
  const settled = await Promise.allSettled<unknown>(steps)
  stopOnErrors(settled.flatMap((step) => (step.status === 'rejected' ? problemsOf(step.reason) : [])))
  return Promise.all(steps)
}
