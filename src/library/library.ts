import type { CaseResult, Results } from '../core/results.ts'
import { renderTerminal } from '../reports/terminal/terminal.ts'
import type { LibraryOptions } from './public-types.ts'

export interface EvaluateOptions extends LibraryOptions {
  /** The agent's folder, file or URL. */
  agent: string
  /** Files, folders, globs or ids. `FILE:case1,case2` selects cases. */
  evalset: string | string[]
  /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
  signal?: AbortSignal
  /** Called with each case as it ends. If it throws, the run ends and `evaluate` rejects with that error. */
  onCase?: (result: CaseResult) => void
}

/**
 * Runs eval sets against an agent, as `adk-gate eval` does. It prints nothing, and writes files only if
 * `outputDir` is set. A run that cannot start has the verdict `error`, and its `problems` say why.
 */
export async function evaluate(options: EvaluateOptions): Promise<Results> {
  // Loaded on demand, since custom metrics import this package for a few helpers.
  const { runQuietly } = await import('./evaluate.ts')
  return runQuietly(options)
}

/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export function assertPassed(results: Results): void {
  if (results instanceof Promise) throw new TypeError('Await evaluate() before you pass its results on.')
  if (results.verdict === 'passed' && !results.partial) return
  const report = renderTerminal(results, { color: false, detailed: false, width: 100 })
  const error = new Error(
    `${results.verdict === 'passed' ? 'Only some of the cases were run' : 'The gate did not pass'}.\n\n${report}`,
  )
  // Test runners quote the top of the stack, which should be the line in the test.
  Error.captureStackTrace(error, assertPassed)
  throw error
}
