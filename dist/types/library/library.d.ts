import type { CompareOptions, CompareResult, EvaluateOptions } from './options.ts';
import type { Results } from './public-types.ts';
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
/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export declare function assertPassed(results: Results): void;
