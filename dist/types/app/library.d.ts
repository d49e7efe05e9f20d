import type { CaseResult, Results } from '../core/results.ts';
import type { LibraryOptions } from './library-options.ts';
export interface EvaluateOptions extends LibraryOptions {
    /** The agent's folder, file or URL. */
    agent: string;
    /** Files, folders, globs or ids. `FILE:case1,case2` selects cases. */
    evalset: string | string[];
    /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
    signal?: AbortSignal;
    /** Called with each case as it ends. If it throws, the run ends and `evaluate` rejects with that error. */
    onCase?: (result: CaseResult) => void;
}
/**
 * Runs eval sets against an agent, as `adk-gate eval` does. It prints nothing, and writes files only if
 * `outputDir` is set. A run that cannot start has the verdict `error`, and its `problems` say why.
 */
export declare function evaluate(options: EvaluateOptions): Promise<Results>;
/** Throws unless everything planned was scored, and passed. The message holds what the command would print. */
export declare function assertPassed(results: Results): void;
