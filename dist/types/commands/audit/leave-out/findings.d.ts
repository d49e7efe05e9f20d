import type { CaseRef, Place, Spending } from '../../../core/public-types.ts';
/** A `passage` is what differs from run to run at one spot of an instruction, as a template's paragraph does. */
export type OmissionKind = 'tool' | 'paragraph' | 'passage';
export type OmissionOutcome = 
/** Without `by`, the gate would refuse to start, and `why` has its error. */
{
    outcome: 'protected';
    by?: CaseRef;
    why?: string;
}
/** `wavered` are the cases that blocked with the omission, but not every time. */
 | {
    outcome: 'unprotected';
    wavered: CaseRef[];
} | {
    outcome: 'unclear' | 'not tried';
    at?: CaseRef;
    why: string;
};
export type OmissionFinding = OmissionOutcome & {
    kind: OmissionKind;
    /** A tool's name, a paragraph in one line, or one wording of a passage. */
    text: string;
    agents: string[];
    place?: Place;
    /** How many reach one of its agents. */
    cases: number;
};
export interface OmissionFindings {
    findings: OmissionFinding[];
    /** The gate's cases that were not run, since the saved run has no pass of them. */
    casesNotRun: number;
    /** The agents that called no model in a case that passed, so that their prompts are unknown. */
    agentsNotSeen: string[];
    runs: number;
}
/** If no case notices anything. */
export interface OmissionEstimate {
    tools: number;
    paragraphs: number;
    runs: number;
    spending: Spending[];
}
export interface PromptFindings {
    leaveOutEstimate: OmissionEstimate;
    /** Set by `leaveOut`. */
    leftOut?: OmissionFindings;
}
