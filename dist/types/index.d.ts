export { assertPassed, compare, evaluate } from './library/library.ts';
export * from './metric-api/index.ts';
export type { ComparedVariant } from './commands/compare/comparison.ts';
export type { CompareOptions, CompareResult, EvaluateOptions, TestCasesOptions } from './library/options.ts';
export type { CaseResult, CaseStatus, Cause, Fault, MetricResult, MetricScore, Place, Problem, Results, RunResult, Score, Transcript, Verdict, } from './library/public-types.ts';
