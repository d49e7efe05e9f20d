import { fence } from '../../models/fence.ts'
import { turnContext } from './context.ts'
import prompt from './prompts/rubric-response-quality.md'
import { rubricMetric } from './rubric-metric.ts'
import { answerOf } from './steps.ts'

export const rubricBasedFinalResponseQualityV1 = rubricMetric({
  name: 'rubric_based_final_response_quality_v1',
  rubricType: 'FINAL_RESPONSE_QUALITY',
  prompt,
  data: (run, index, options) => [
    ...turnContext(run, index),
    fence('answer', answerOf(run.transcript.turns[index]!, options)),
  ],
})
