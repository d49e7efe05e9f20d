import type { Metric } from '../core/metric.ts'
import type { Criterion } from '../core/plan.ts'
import { inferenceCallCount, toolCallCount } from './efficiency/counts.ts'
import { invocationDuration } from './efficiency/duration.ts'
import { tokenUsage } from './efficiency/tokens.ts'
import { JUDGED_METRICS } from './judged/table.ts'
import { finalSessionState } from './reference/final-state.ts'
import { toolParameters } from './reference/parameters.ts'
import { responseMatch } from './reference/response-match.ts'
import { toolTrajectory } from './reference/trajectory.ts'
import { needsCalls, rules, type RulesOptions } from './rules/rules.ts'

/** Reported for every case. They block only where a config gives them a ceiling. */
export const EFFICIENCY_METRICS: Metric[] = [
  toolCallCount,
  inferenceCallCount,
  tokenUsage,
  invocationDuration,
]

/** What a config's `criteria` can name. */
export const CONFIGURABLE_METRICS: Metric[] = [
  toolTrajectory,
  toolParameters,
  responseMatch,
  ...JUDGED_METRICS,
  ...EFFICIENCY_METRICS,
]

/** Those that are added wherever a case has something for them to check. */
export const CASE_METRICS: Metric[] = [rules, finalSessionState]

const METRICS: Metric[] = [...CONFIGURABLE_METRICS, ...CASE_METRICS]

/** A custom metric may take a built-in one's name, and then has nothing else in common with it. */
export const builtInMetric = ({ name, code }: { name: string; code?: unknown }): Metric | undefined =>
  code ? undefined : METRICS.find((metric) => metric.name === name)

const TEXT_ONLY = new Set([
  'response_match_score',
  'final_response_match_v2',
  'response_evaluation_score',
  'safety_v1',
  'per_turn_user_simulator_quality_v1',
  'final_session_state',
  'invocation_duration_v1',
  'token_usage_v1',
  'inference_call_count_v1',
])

export const isTextOnly = (criterion: Criterion): boolean =>
  builtInMetric(criterion) === rules
    ? !needsCalls(criterion.options as RulesOptions)
    : !criterion.code && TEXT_ONLY.has(criterion.name)
