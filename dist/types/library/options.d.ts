import type { Comparison } from '../commands/compare/comparison.ts';
import type { CaseResult, CompareOptionName, LibraryOptions, Problem } from './public-types.ts';
export interface TestCasesOptions extends LibraryOptions {
    /** The agent's folder, file or URL. */
    agent: string;
    /** Files, folders, globs or ids. `FILE:case1,case2` selects cases. */
    evalset: string | string[];
}
export interface EvaluateOptions extends TestCasesOptions {
    /** Aborting it ends the run early. What is not scored by then is NOT_EVALUATED. */
    signal?: AbortSignal;
    /** Called with each case as it ends. If it throws, the run ends and `evaluate` rejects with that error. */
    onCase?: (result: CaseResult) => void;
}
/** Each list gives one variant for each of its items, in the order `agent`, `ref`, `model`. */
export interface CompareOptions extends Pick<LibraryOptions, CompareOptionName> {
    /** The agent's folder, file or URL. Several are variants, and `ref` and `model` apply to the first. */
    agent?: string | string[];
    evalset?: string | string[];
    /** The agent on this model. `SUB_AGENT=NAME` changes the model of one sub-agent. */
    model?: string | string[];
    /** The agent as it was at this git commit. */
    ref?: string | string[];
    /** Run nothing, and compare these saved results. */
    results?: string[];
    signal?: AbortSignal;
}
export interface CompareResult extends Comparison {
    problems: Problem[];
}
