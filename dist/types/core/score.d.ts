import type { Fault } from './fault.ts';
import type { Place } from './problem.ts';
export type Status = 'PASSED' | 'FAILED' | 'NOT_EVALUATED' | 'INFORMATIONAL';
/** The numbers that stand for the statuses in ADK's files. */
export declare const ADK_STATUS: {
    readonly PASSED: 1;
    readonly FAILED: 2;
    readonly NOT_EVALUATED: 3;
    readonly INFORMATIONAL: 4;
};
/** The verdict on one rubric, one sentence or one rule. */
export interface Finding {
    kind: 'rubric' | 'sentence' | 'rule';
    /** A rubric's id, a sentence's number or a rule's name. */
    id: string;
    text: string;
    label: string;
    /** From 0 (against the agent) to 1. */
    value: number;
    reason?: string;
}
/** What a reader needs to understand a score. All of it is plain text. */
export interface Evidence {
    reason?: string;
    expected?: string;
    actual?: string;
    /** The line to look at: the first differing argument, say, or the expected answer. */
    place?: Place;
    findings?: Finding[];
    /** What a custom metric printed. */
    printed?: string;
    /** The parts of a token count or a duration, under the names of ADK's `TokenUsageDetails` or `DurationDetails`. */
    breakdown?: Record<string, number>;
}
/** `value` is null where a metric decides without a number, or the number is unknown. */
export interface Scored extends Evidence {
    status: 'PASSED' | 'FAILED' | 'INFORMATIONAL';
    value: number | null;
}
export interface Unscored {
    status: 'NOT_EVALUATED';
    fault: Fault;
}
/** The metric has nothing to say about this turn, which blocks nothing. */
export interface NotApplicable {
    status: 'NOT_APPLICABLE';
}
export type Score = Scored | Unscored;
export type TurnScore = Score | NotApplicable;
/** A metric's score for one run. `turns` has an entry for each turn, or none if it is about the whole run. */
export type MetricScore = Score & {
    turns: TurnScore[];
};
export declare const NOT_APPLICABLE: NotApplicable;
export declare const unscored: (fault: Fault) => Unscored;
export declare const blocks: ({ status }: {
    status: TurnScore['status'];
}) => boolean;
export declare const valueOf: (score: TurnScore) => number | null;
