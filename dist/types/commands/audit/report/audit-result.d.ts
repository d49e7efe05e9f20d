import type { CaseRef, Place, Spending } from '../../../core/public-types.ts';
import type { Json, JsonObject } from '../../../lib/json.ts';
import type { Slip } from '../../../spoil/slip.ts';
import type { PromptFindings } from '../leave-out/findings.ts';
export interface SpoilingCounts {
    caught: number;
    /** Every metric passed them. */
    missed: number;
    /** No metric caught them, and one could not score them. */
    unscored: number;
    /** Only a judge could catch them, and they were not in the sample. */
    unjudged: number;
}
export interface SuggestedCheck {
    home: 'config' | 'case';
    place: Place;
    /** What to merge into the config or the case. */
    addition: JsonObject;
}
export interface MissedSpoiling extends CaseRef {
    /** From 1. */
    turn: number;
    /** The line of the eval set that expects what was spoiled. */
    place: Place;
    tool?: string;
    otherTool?: string;
    change?: {
        from: Json;
        to: Json;
    };
    /** The suggested checks catch it. */
    isClosed: boolean;
    /** Unset if there is none, or if that of another spoiling catches this one too. */
    check?: SuggestedCheck;
}
/** The missed spoilings of one kind. */
export interface Hole {
    slip: Slip;
    tools: string[];
    /** An argument, as in `order.euros`, or a key of the state. */
    field?: string;
    /** How many cases were spoiled in this way, including those that caught it. */
    casesTried: number;
    missed: MissedSpoiling[];
}
export interface UnauditedCase extends CaseRef {
    /** Otherwise it has no saved run that can be scored. */
    fails: boolean;
    reason: string;
}
export interface AuditResult extends PromptFindings {
    version: 1;
    /** The share of the spoilings that were caught. If some are unjudged, it is estimated from the sample. */
    share: number;
    /** The same, or the lower end of the estimate's 95% interval. `minCaught` is held against this. */
    shareAtLeast: number;
    minCaught?: number;
    counts: SpoilingCounts;
    bySlip: (SpoilingCounts & {
        slip: Slip;
    })[];
    /** How many more spoilings the cases allow, and so do not count. */
    allowed: number;
    /** How many spoilings the judges were asked about. */
    sampled: number;
    cases: number;
    /** Whether the run had all the cases of its eval sets, those that were named, or a part such as a shard. */
    extent: 'whole' | 'selection' | 'part';
    unaudited: UnauditedCase[];
    /** The gravest first. */
    holes: Hole[];
    whyUnscored: {
        reason: string;
        place?: Place;
        spoilings: number;
    }[];
    /** Those that caught none of the spoilings that they scored. */
    idleMetrics: {
        name: string;
        place?: Place;
        scored: number;
    }[];
    /** The files that the suggested checks are for, the real runs that pass them, and whether they were written. */
    suggested: {
        files: string[];
        realRuns: number;
        areAdded: boolean;
    };
    spent: Spending[];
}
