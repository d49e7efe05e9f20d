import { getAllToolCalls, type Invocation, type InvocationEvent } from '../../core/invocation.ts'
import { efficiencyMetric } from './efficiency-metric.ts'

/** The events that came from a model, one for each call. */
export const modelEvents = ({ intermediateData }: Invocation): InvocationEvent[] =>
  intermediateData.invocationEvents.filter(
    ({ usageMetadata, modelVersion }) => usageMetadata !== undefined || modelVersion !== undefined,
  )

/** A plain function's usage does not tell how many calls it stands for. */
const countedCalls = (turn: Invocation): number =>
  modelEvents(turn).filter(({ implied, content, isAnswer }) => !implied || content || isAnswer).length

export const toolCallCount = efficiencyMetric({
  name: 'tool_call_count_v1',
  unit: 'tool call',
  measure: (turn) => ({ value: getAllToolCalls(turn.intermediateData).length }),
})

export const inferenceCallCount = efficiencyMetric({
  name: 'inference_call_count_v1',
  unit: 'model call',
  textOnly: true,
  measure: (turn) => ({ value: countedCalls(turn) }),
  // A model that reports neither usage nor version leaves no trace, so zero needs the clock to confirm it.
  undercounts: (turn) => countedCalls(turn) === 0 && turn.modelDuration !== 0,
})
