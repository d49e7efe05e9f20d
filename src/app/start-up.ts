import { faultOf } from '../core/fault.ts'
import { InputError, type Problem } from '../core/problem.ts'
import { type Results, RESULTS_FORMAT_VERSION } from '../core/results.ts'
import { unlessAborted } from '../lib/abort.ts'

/** Why a run could not start, whatever was thrown. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems
  const { message, remedy, place, detail } = faultOf(error, 'agent')
  return [{ severity: 'error', message: `${message} ${remedy}`, place, detail }]
}

/** Waits for every step, so that the user hears of all that failed and not just the quickest. */
export async function allStarted(steps: unknown[], signal: AbortSignal): Promise<void> {
  const outcomes = await unlessAborted(Promise.allSettled(steps), signal)
  const problems = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? problemsOf(outcome.reason) : [],
  )
  if (problems.length > 0) throw new InputError(problems)
}

export const notStarted = (agent: string, error: unknown): Results => ({
  formatVersion: RESULTS_FORMAT_VERSION,
  verdict: 'error',
  agent,
  startedAt: new Date().toISOString(),
  seconds: 0,
  cases: [],
  problems: problemsOf(error),
  faults: [],
})
