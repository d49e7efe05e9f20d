import type { EvaluateOptions } from './options.ts';
import type { Results } from './public-types.ts';
/**
 * Runs eval sets against an agent, as `adk-gate eval` does. It prints nothing, and writes files only if
 * `outputDir` is set. A run that cannot start has the verdict `error`, and its `problems` say why.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Results>;
/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export declare function assertPassed(results: Results): void;
