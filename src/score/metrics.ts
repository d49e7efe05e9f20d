import type { Agent } from '../core/agent.ts'
import type { Metric } from '../core/metric.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { Problem } from '../core/problem.ts'
import { inferenceCallCount, toolCallCount } from './efficiency/counts.ts'
import { dollarCost } from './efficiency/dollars.ts'
import { invocationDuration } from './efficiency/duration.ts'
import { tokenUsage } from './efficiency/tokens.ts'
import { finalResponseMatchV2 } from './judged/final-response-match.ts'
import { hallucinationsV1 } from './judged/hallucinations.ts'
import { multiTurnTaskSuccessV1 } from './judged/multi-turn-task-success.ts'
import { multiTurnToolUseQualityV1 } from './judged/multi-turn-tool-use-quality.ts'
import { multiTurnTrajectoryQualityV1 } from './judged/multi-turn-trajectory-quality.ts'
import { responseEvaluationScore } from './judged/response-evaluation.ts'
import { rubricBasedFinalResponseQualityV1 } from './judged/rubric-response-quality.ts'
import { rubricBasedToolUseQualityV1 } from './judged/rubric-tool-use-quality.ts'
import { rubricBasedMultiTurnTrajectoryQualityV1 } from './judged/rubric-trajectory-quality.ts'
import { safetyV1 } from './judged/safety.ts'
import { perTurnUserSimulatorQualityV1 } from './judged/simulator-quality.ts'
import { finalSessionState } from './reference/final-state.ts'
import { toolParameters } from './reference/parameters.ts'
import { responseMatch } from './reference/response-match.ts'
import { toolTrajectory } from './reference/trajectory.ts'
import { unknownExpectedTools } from './reference/unknown-tools.ts'
import { rules } from './rules/rules.ts'

/** Every built-in metric. Those that are planned by default come in this order. */
export const METRICS: Metric[] = [
  toolTrajectory,
  toolParameters,
  responseMatch,
  finalResponseMatchV2,
  rubricBasedFinalResponseQualityV1,
  rubricBasedToolUseQualityV1,
  rubricBasedMultiTurnTrajectoryQualityV1,
  hallucinationsV1,
  perTurnUserSimulatorQualityV1,
  safetyV1,
  responseEvaluationScore,
  multiTurnTaskSuccessV1,
  multiTurnTrajectoryQualityV1,
  multiTurnToolUseQualityV1,
  rules,
  finalSessionState,
  toolCallCount,
  inferenceCallCount,
  tokenUsage,
  invocationDuration,
  dollarCost,
]

/** A custom metric may take a built-in one's name, and then has nothing else in common with it. */
export const builtInMetric = ({ name, code }: { name: string; code?: unknown }): Metric | undefined =>
  code ? undefined : METRICS.find((metric) => metric.name === name)

/** What is wrong with the cases' metrics and expected calls, given what the agent is made of. */
export const checkMetricsAgainst = (agent: Agent, cases: PlannedCase[]): Problem[] => [
  ...cases
    .flatMap(({ criteria }) => criteria)
    .flatMap((criterion) => builtInMetric(criterion)?.checkAgainst?.(agent, criterion.options) ?? []),
  ...unknownExpectedTools(agent, cases),
]
