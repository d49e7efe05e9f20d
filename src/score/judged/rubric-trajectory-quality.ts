import { conversationContext } from './context.ts'
import prompt from './prompts/rubric-trajectory-quality.md'
import { rubricMetric } from './rubric-metric.ts'

export const rubricBasedMultiTurnTrajectoryQualityV1 = rubricMetric({
  name: 'rubric_based_multi_turn_trajectory_quality_v1',
  rubricType: 'TRAJECTORY_QUALITY',
  prompt,
  once: true,
  data: conversationContext,
})
