import type { Estimate } from '../../lib/statistics/estimate.ts';
import type { PairedDifference } from './statistics/estimate.ts';
export declare const COMPARISON_FORMAT_VERSION = 1;
export interface Figure extends Estimate {
    /** From the reference. Unset for the reference itself, and for what only informs. */
    difference?: PairedDifference;
}
export interface MetricFigure extends Figure {
    name: string;
    /** What the score counts, in the singular. */
    unit?: string;
    /** The figure is the share of runs that passed the metric, since its scores have no order. */
    isShare?: true;
}
/** What one run takes of the agent alone, without judges or simulated users. An amount that is not known is unset. */
export interface PerRun {
    /** A replayed call counts at its price. */
    dollars?: number;
    tokens?: number;
    seconds?: {
        median: number;
        p95: number;
    };
}
export interface Ranking {
    /** The share of runs that passed, with every case weighing the same. */
    passRate: Figure;
    metrics: MetricFigure[];
    perRun: PerRun;
}
export interface ComparedVariant {
    /** A, B and so on. */
    letter: string;
    name: string;
    /** The agent's models that answered. */
    models: string[];
    /** Where its own results are. */
    folder?: string;
    /** In dollars, and null where a price is unknown. */
    paid: Record<'agent' | 'judges' | 'simulatedUsers' | 'savedByReplay', number | null>;
    /** Exactly one of these two is set. */
    ranking?: Ranking;
    whyNotRanked?: string;
}
export interface Disagreement {
    /** The case's name. */
    name: string;
    /** For each variant that is ranked. `failed` names the metrics that any of its runs failed. */
    tallies: {
        letter: string;
        passed: number;
        runs: number;
        failed: string[];
    }[];
}
export interface Comparison {
    formatVersion: typeof COMPARISON_FORMAT_VERSION;
    /** It is `incomplete` if a variant is not ranked, and an `error` if nothing could be run or read. */
    status: 'compared' | 'incomplete' | 'error';
    /** The letter of the first variant that is ranked, with which the others are compared. */
    reference?: string;
    /** How many cases the figures are made of. */
    cases: number;
    /** The cases that saved results do not have alike. */
    leftOut: string[];
    variants: ComparedVariant[];
    /** The widest first. */
    disagreements: Disagreement[];
}
