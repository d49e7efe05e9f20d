import { fence } from '../../models/fence.ts'
import { turnContext } from './context.ts'
import prompt from './prompts/rubric-response-quality.md'
import { rubricMetric } from './rubric-metric.ts'
import { answerOf } from './steps.ts'

export const rubricBasedFinalResponseQualityV1 = rubricMetric({
  name: 'rubric_based_final_response_quality_v1',
  rubricType: 'FINAL_RESPONSE_QUALITY',
  prompt,
  data: (conversation, index, options) => [
    ...turnContext(conversation, index),
    fence('answer', answerOf(conversation.transcript.turns[index]!, options)),
  ],
})
