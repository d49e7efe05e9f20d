export { assertPassed, evaluate } from './library/library.ts'
export * from './metric-api/index.ts'

export type { EvaluateOptions } from './library/library.ts'
export type { Cause, Fault } from './core/fault.ts'
export type { Place, Problem } from './core/problem.ts'
export type { CaseResult, CaseStatus, MetricResult, Results, RunResult, Verdict } from './core/results.ts'
export type { MetricScore, Score } from './core/score.ts'
export type { Transcript } from './core/transcript.ts'
