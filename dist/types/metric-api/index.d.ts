/** What a TypeScript metric can import from `adk-gate`, even where that package is not installed. */
export { getAllToolCalls, getAllToolCallsWithResponses, getAllToolResponses, getText, } from './checked-readers.ts';
export { EvalStatus, evaluationResult } from './custom-metric.ts';
export type { Content, FunctionCall, FunctionResponse, Part } from '../core/content.ts';
export type { CustomMetric, EvalMetric, EvaluationResult, MetricSession, MetricVerdict, PerInvocationResult, } from './custom-metric.ts';
export type { IntermediateData, Invocation, InvocationEvent } from '../core/invocation.ts';
export type { ConversationScenario } from '../core/scenario.ts';
