import { turnContext } from './context.ts'
import prompt from './prompts/rubric-tool-use-quality.md'
import { rubricMetric } from './rubric-metric.ts'
import { workSteps } from './steps.ts'

export const rubricBasedToolUseQualityV1 = rubricMetric({
  name: 'rubric_based_tool_use_quality_v1',
  rubricType: 'TOOL_USE_QUALITY',
  prompt,
  data: (run, index, options) =>
    turnContext(
      run,
      index,
      options.includeIntermediateResponsesInFinal ? workSteps(run.transcript.turns[index]!) : undefined,
    ),
})
