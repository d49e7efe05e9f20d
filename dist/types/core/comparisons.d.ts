import type { Place } from './problem.ts';
/** In the order in which reports tell them. */
export declare const CASE_CHANGES: readonly ['newly failing', 'newly passing', 'added', 'removed', 'still failing'];
/** How a case fared in one evaluation. */
export interface Standing {
    passed: boolean;
    passedRuns: number;
    runs: number;
}
export interface CaseChange {
    kind: (typeof CASE_CHANGES)[number];
    file: string;
    id: string;
    before?: Standing;
    after?: Standing;
    /** It both passed and failed among its runs in the baseline. */
    wasFlaky?: true;
}
/** A metric's mean over the cases that have a number for it both times. */
export interface MetricChange {
    name: string;
    cases: number;
    before: number;
    after: number;
    /** The metric only informs, as tokens and time do by default. */
    informs: boolean;
    /** The cases whose number moved furthest. */
    moves: {
        file: string;
        id: string;
        before: number;
        after: number;
    }[];
}
/** What changed since the results of the base branch. It has no bearing on the verdict. */
export interface BaselineComparison {
    /** When the baseline was made, in ISO 8601. */
    startedAt: string;
    cases: CaseChange[];
    metrics: MetricChange[];
}
/** Gravest first. */
export declare const WEAKENINGS: readonly ['deleted eval set', 'deleted case', 'deleted config', 'removed metric', 'lowered threshold', 'removed rubric', 'diluted score', 'new skip', 'new tolerance', 'looser matching', 'changed setting', 'edited expectation', 'edited metric code', 'edited recordings'];
/** A change to the gate itself, which may let through what it used to stop. */
export interface Weakening {
    kind: (typeof WEAKENINGS)[number];
    message: string;
    place?: Place;
    /** The ids of the cases that it touches, unless the message says it all. */
    cases: string[];
}
/** How the eval sets, configs and metric code compare with those of the base commit. */
export interface GateComparison {
    base: string;
    findings: Weakening[];
    /** Why some or all of the base could not be read, and what to do. */
    unreadable?: string;
    /** `fail-on-weakening` is on, and there is a finding or the base is unreadable. */
    blocks: boolean;
}
