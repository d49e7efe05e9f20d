import type { Metric } from '../core/metric.ts'
import { inferenceCallCount, toolCallCount } from './efficiency/counts.ts'
import { invocationDuration } from './efficiency/duration.ts'
import { tokenUsage } from './efficiency/tokens.ts'
import { JUDGED_METRICS } from './judged/table.ts'
import { finalSessionState } from './reference/final-state.ts'
import { toolParameters } from './reference/parameters.ts'
import { responseMatch } from './reference/response-match.ts'
import { toolTrajectory } from './reference/trajectory.ts'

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

/** Those that a case brings with it come last. */
const METRICS: Metric[] = [...CONFIGURABLE_METRICS, finalSessionState]

/** A custom metric may take a built-in one's name, and then has nothing else in common with it. */
export const builtInMetric = ({ name, code }: { name: string; code?: unknown }): Metric | undefined =>
  code ? undefined : METRICS.find((metric) => metric.name === name)
