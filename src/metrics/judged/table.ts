import type { Metric } from '../../core/metric.ts'
import { finalResponseMatchV2 } from './final-response-match.ts'
import { hallucinationsV1 } from './hallucinations.ts'
import { multiTurnTaskSuccessV1 } from './multi-turn-task-success.ts'
import { multiTurnToolUseQualityV1 } from './multi-turn-tool-use-quality.ts'
import { multiTurnTrajectoryQualityV1 } from './multi-turn-trajectory-quality.ts'
import { responseEvaluationScore } from './response-evaluation.ts'
import { rubricBasedFinalResponseQualityV1 } from './rubric-response-quality.ts'
import { rubricBasedToolUseQualityV1 } from './rubric-tool-use-quality.ts'
import { rubricBasedMultiTurnTrajectoryQualityV1 } from './rubric-trajectory-quality.ts'
import { safetyV1 } from './safety.ts'
import { perTurnUserSimulatorQualityV1 } from './simulator-quality.ts'

export const JUDGED_METRICS: Metric[] = [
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
]
