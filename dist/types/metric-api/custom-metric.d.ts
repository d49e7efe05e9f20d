import type { Invocation } from '../core/invocation.ts';
import type { ConversationScenario } from '../core/scenario.ts';
import type { JsonObject } from '../lib/json.ts';
/** FAILED and NOT_EVALUATED block the merge. INFORMATIONAL reports a value and never blocks. */
export declare const EvalStatus: {
    readonly PASSED: 1;
    readonly FAILED: 2;
    readonly NOT_EVALUATED: 3;
    readonly INFORMATIONAL: 4;
};
export type EvalStatus = (typeof EvalStatus)[keyof typeof EvalStatus];
/** The metric's entry in the config's `criteria`. `Options` are its own keys there, spelt as in the file. */
export interface EvalMetric<Options = Record<string, unknown>> {
    metricName: string;
    threshold: number;
    criterion: Options & {
        threshold: number;
    };
}
export interface PerInvocationResult {
    actualInvocation?: Invocation;
    expectedInvocation?: Invocation;
    score?: number;
    evalStatus: EvalStatus;
    /** Shown in reports beside the turn. */
    reason?: string;
}
export interface EvaluationResult {
    overallScore?: number;
    overallEvalStatus: EvalStatus;
    /** One for each turn, unless the status is INFORMATIONAL. */
    perInvocationResults: PerInvocationResult[];
    reason?: string;
}
export interface MetricSession {
    /** As it was when the conversation ended. Reading it throws if the agent cannot tell. */
    readonly state: JsonObject;
}
/** `expectedInvocations` is set for a scripted case, and `conversationScenario` for a simulated one. */
export type CustomMetric<Options = Record<string, unknown>> = (evalMetric: EvalMetric<Options>, actualInvocations: Invocation[], expectedInvocations?: Invocation[], conversationScenario?: ConversationScenario, session?: MetricSession) => EvaluationResult | Promise<EvaluationResult>;
/** `passed` alone scores 1 or 0. `score` alone is held against the threshold. With both, `passed` decides. */
export type MetricVerdict = ({
    passed: boolean;
    score?: number;
} | {
    passed?: boolean;
    score: number;
}) & {
    reason?: string;
};
/**
 * Builds a well-formed result from a verdict for each turn, or from one verdict on the whole conversation.
 *
 * The overall score is the mean over the turns, and must reach the threshold. Where a verdict has both
 * `passed` and `score`, the score need not be on the threshold's scale, so every turn must pass instead.
 */
export declare function evaluationResult({ threshold }: Pick<EvalMetric, 'threshold'>, actualInvocations: Invocation[], verdicts: MetricVerdict | MetricVerdict[]): EvaluationResult;
