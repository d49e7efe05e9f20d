import type { Place } from './problem.ts';
export declare const CAUSES: readonly ['agent', 'model', 'judge', 'metric', 'credentials', 'quota', 'timeout', 'cancelled', 'missing evidence', 'replay miss'];
export type Cause = (typeof CAUSES)[number];
/** Why something has no score. Reports group faults whose cause and message are the same. */
export interface Fault {
    cause: Cause;
    message: string;
    remedy: string;
    place?: Place;
    /** Long supporting text, such as a traceback or a judge's reply. */
    detail?: string;
}
/** Carries a fault up to the run or the score that it spoils. */
export declare class FaultError extends Error {
    readonly name = "FaultError";
    readonly fault: Fault;
    constructor(fault: Fault);
}
export declare const messageOf: (error: unknown) => string;
/** An error that nobody foresaw is a bug of ours. It still blocks, and only what it touched. */
export declare function faultOf(error: unknown, cause: Cause): Fault;
export declare const CANCELLED: Fault;
