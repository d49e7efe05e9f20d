import { mean } from '../../lib/exact-arithmetic.ts'
import { breakdownOf, combineParts, efficiencyMetric } from './efficiency-metric.ts'

/** Python's `round(seconds, 3)`. Only odd sixteenths are exact ties, and those go to the even digit. */
function toMilliseconds(seconds: number): number {
  const isTie = (seconds * 16) % 2 === 1
  return isTie ? Math.round(seconds * 500) / 500 : Number(seconds.toFixed(3))
}

const meanSeconds = (values: number[]): number => toMilliseconds(mean(values))

export const invocationDuration = efficiencyMetric({
  name: 'invocation_duration_v1',
  unit: 'second',
  textOnly: true,
  measure({ duration, modelDuration, toolDuration }) {
    if (duration === undefined) return undefined
    const isSplit = modelDuration !== undefined && toolDuration !== undefined
    const breakdown = breakdownOf({
      total_seconds: duration,
      model_seconds: modelDuration,
      tool_seconds: toolDuration,
      framework_seconds: isSplit
        ? toMilliseconds(Math.max(duration - modelDuration - toolDuration, 0))
        : undefined,
    })
    return { value: duration, breakdown }
  },
  average: (amounts) => ({
    value: meanSeconds(amounts.map(({ value }) => value)),
    breakdown: combineParts(amounts, meanSeconds),
  }),
})
