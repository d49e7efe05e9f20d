import type { InvocationEvent } from '../../core/invocation.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { breakdownOf, combineParts, type Amount, efficiencyMetric } from './efficiency-metric.ts'
import { modelEvents } from './counts.ts'

/** A count that nobody reported stays unknown rather than becoming zero. */
function sumKnown(counts: (number | undefined)[]): number | undefined {
  const known = counts.filter((count) => count !== undefined)
  return known.length > 0 ? sum(known) : undefined
}

function countTokens(events: InvocationEvent[]): Amount | undefined {
  const usages = events.flatMap(({ usageMetadata }) => usageMetadata ?? [])
  const prompt = sumKnown(usages.map((usage) => usage.promptTokenCount))
  const toolUse = sumKnown(usages.map((usage) => usage.toolUsePromptTokenCount))
  const candidates = sumKnown(usages.map((usage) => usage.candidatesTokenCount))
  const reasoning = sumKnown(usages.map((usage) => usage.thoughtsTokenCount))
  const total = sumKnown([prompt, toolUse, candidates, reasoning])
  if (total === undefined) return undefined

  const breakdown = breakdownOf({
    total_tokens: total,
    input_tokens: sumKnown([prompt, toolUse]),
    prompt_tokens: prompt,
    cached_tokens: sumKnown(usages.map((usage) => usage.cachedContentTokenCount)),
    tool_use_tokens: toolUse,
    output_tokens: sumKnown([candidates, reasoning]),
    candidates_tokens: candidates,
    reasoning_tokens: reasoning,
  })
  return { value: total, breakdown }
}

export const tokenUsage = efficiencyMetric({
  name: 'token_usage_v1',
  unit: 'token',
  textOnly: true,
  measure: (turn) => countTokens(modelEvents(turn)),
  undercounts: (turn) => modelEvents(turn).some((event) => !countTokens([event])),
  isFree: (turn) => turn.modelCalls === 0,
  average(amounts) {
    // A part that a turn lacks counts as zero there, so that the parts still add up to the total.
    const perTurn = (counts: number[]): number => sum(counts) / amounts.length
    return { value: perTurn(amounts.map(({ value }) => value)), breakdown: combineParts(amounts, perTurn) }
  },
})
