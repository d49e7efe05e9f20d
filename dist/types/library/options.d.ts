import type { Comparison } from '../commands/compare/comparison.ts';
import type { AuditSettings, CalibrateSettings, CaseResult, CompareOptionName, LibraryOptions, Problem, Verdict } from '../core/public-types.ts';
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
export interface AuditOptions extends AuditSettings {
    /** A results.json, or one of ADK's result files. */
    results: string;
    /** Default: those that were planned. */
    evalset?: string | string[];
    signal?: AbortSignal;
}
export interface CalibrateOptions extends CalibrateSettings {
    /** Labels files, as JSON or CSV. */
    labels?: string | string[];
    /** A results.json, for a first figure from spoilings. */
    results?: string;
    /** The models to try as the judge. Default: the config's. */
    judgeModel?: string | string[];
    /** The agent whose .env file or code says where judges are reached. */
    agent?: string;
    signal?: AbortSignal;
}
/** What an audit or a calibration comes to. */
export interface Examination<Found> {
    /** `failed` if a floor is not shown to be met, and `error` if it could not start or finish. It is no verdict on the agent. */
    verdict: Verdict;
    problems: Problem[];
    /** Unset if it could not start. */
    found?: Found;
}
