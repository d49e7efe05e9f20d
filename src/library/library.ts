import { reportOf } from '../commands/as-tests/outcomes.ts'
import type { AuditResult } from '../commands/audit/report/audit-result.ts'
import type { Calibration } from '../commands/calibrate/calibration.ts'
import { storedResults } from '../results/schema.ts'
import type {
  AuditOptions,
  CalibrateOptions,
  CompareOptions,
  CompareResult,
  EvaluateOptions,
  Examination,
} from './options.ts'
import type { Results } from '../core/public-types.ts'

/**
 * Runs eval sets against an agent, as `adk-gate eval` does. It prints nothing, and writes files only if
 * `outputDir` is set. A run that cannot start has the verdict `error`, and its `problems` say why.
 */
export async function evaluate(options: EvaluateOptions): Promise<Results> {
  // Loaded on demand, for those who import this package only for its helpers.
  const { evaluateQuietly } = await import('./evaluate.ts')
  return evaluateQuietly(options)
}

/**
 * Runs variants of an agent on the same cases, as `adk-gate compare` does. It prints nothing, and writes files only if
 * `outputDir` is set. A comparison that cannot start has the status `error`, and its `problems` say why.
 */
export async function compare(options: CompareOptions): Promise<CompareResult> {
  const { compareQuietly } = await import('./compare.ts')
  return compareQuietly(options)
}

/** Spoils the passing conversations of a saved run, as `adk-gate audit` does. It prints nothing, and changes none of your files. */
export async function audit(options: AuditOptions): Promise<Examination<AuditResult>> {
  const { auditQuietly } = await import('./examine.ts')
  return auditQuietly(options)
}

/** Measures judges against labels, as `adk-gate calibrate` does. It prints nothing, and writes the calibration beside the config. */
export async function calibrate(options: CalibrateOptions): Promise<Examination<Calibration>> {
  const { calibrateQuietly } = await import('./examine.ts')
  return calibrateQuietly(options)
}

/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export function assertPassed(results: Results): void {
  if (results instanceof Promise) throw new TypeError('Await evaluate() before you pass its results on.')
  if (results.verdict === 'passed' && !results.partial) return
  const report = reportOf(storedResults(results))
  const error = new Error(
    `${results.verdict === 'passed' ? 'Only some of the cases were run' : 'The gate did not pass'}.\n\n${report}`,
  )
  // Test runners quote the top of the stack, which should be the line in the test.
  Error.captureStackTrace(error, assertPassed)
  throw error
}
