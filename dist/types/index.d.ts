export { assertPassed, audit, calibrate, compare, evaluate } from './library/library.ts';
export * from './metric-api/index.ts';
export type { AuditResult, Hole } from './commands/audit/report/audit-result.ts';
export type { Calibration } from './commands/calibrate/calibration.ts';
export type { ComparedVariant } from './commands/compare/comparison.ts';
export type { AuditOptions, CalibrateOptions, CompareOptions, CompareResult, EvaluateOptions, Examination, TestCasesOptions, } from './library/options.ts';
export type { CaseResult, CaseStatus, Cause, Fault, MetricResult, MetricScore, Place, Problem, Results, RunResult, Score, Transcript, Verdict, } from './core/public-types.ts';
