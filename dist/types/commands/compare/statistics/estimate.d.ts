import type { Estimate } from '../../../lib/statistics/estimate.ts';
export type Outcome = 'better' | 'worse' | 'cannot tell';
/** About how much more it would take to notice a difference of `size` four times in five. */
export interface Shortfall {
    size: number;
    /** With as many runs each as now. */
    moreCases: number;
    /** Of each of the present cases. Unset unless repeats have shown that this would do instead. */
    moreRuns?: number;
}
/** A variant less the first one, paired by case. */
export interface PairedDifference extends Estimate {
    outcome: Outcome;
    /** Set if the outcome is "cannot tell". */
    shortfall?: Shortfall;
}
