import type { AuditResult } from '../commands/audit/report/audit-result.ts';
import type { Calibration } from '../commands/calibrate/calibration.ts';
import type { AuditOptions, CalibrateOptions, CompareOptions, CompareResult, EvaluateOptions, Examination } from './options.ts';
import type { Results } from '../core/public-types.ts';
/**
 * Runs eval sets against an agent, as `adk-gate eval` does. It prints nothing, and writes files only if
 * `outputDir` is set. A run that cannot start has the verdict `error`, and its `problems` say why.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Results>;
/**
 * Runs variants of an agent on the same cases, as `adk-gate compare` does. It prints nothing, and writes files only if
 * `outputDir` is set. A comparison that cannot start has the status `error`, and its `problems` say why.
 */
export declare function compare(options: CompareOptions): Promise<CompareResult>;
/** Spoils the passing conversations of a saved run, as `adk-gate audit` does. It prints nothing, and changes none of your files. */
export declare function audit(options: AuditOptions): Promise<Examination<AuditResult>>;
/** Measures judges against labels, as `adk-gate calibrate` does. It prints nothing, and writes the calibration beside the config. */
export declare function calibrate(options: CalibrateOptions): Promise<Examination<Calibration>>;
/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export declare function assertPassed(results: Results): void;
