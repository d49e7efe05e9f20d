import * as z from 'zod'
import type { Loosening } from '../../core/loosening.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { Prices } from '../../core/usage.ts'
import { snakeCase } from '../../lib/casing.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { fromTo } from '../../text/changes.ts'
import { canBlock } from './by-metric.ts'
import { defineSetting } from './setting.ts'

const RATES = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

const rate = z.number().min(0)

const priceSchema = z.strictObject({
  input: rate,
  output: rate,
  cacheRead: rate.optional(),
  cacheWrite: rate.optional(),
})

export const pricesSetting = defineSetting({
  schema: z.record(z.string().min(1), priceSchema),
  plan({ own, shared }) {
    const written = Object.entries({ ...shared, ...own }).map(
      ([model, { input, output, cacheRead = input, cacheWrite = input }]) =>
        [model, { input, output, cacheRead, cacheWrite }] as const,
    )
    return { prices: written.length > 0 ? Object.fromEntries(written) : undefined }
  },
  shapesConversation: false,
  loosenings: (before, after) =>
    hasCostCeiling(before) && hasCostCeiling(after)
      ? [...cheapenings(before.prices ?? {}, after.prices ?? {})].map((message): Loosening => ({
          kind: 'new tolerance',
          message,
        }))
      : [],
})

const hasCostCeiling = ({ criteria }: PlannedCase): boolean =>
  criteria.some((criterion) => builtInMetric(criterion)?.readsPrices && canBlock(criterion))

/** List prices have tiers and dates, so a change to or from one may be a fall for some call. */
function* cheapenings(before: Prices, after: Prices): Generator<string> {
  for (const model of Object.keys({ ...before, ...after })) {
    const [was, is] = [before[model], after[model]]
    if (!was) yield `gate.prices now gives ${model} a price, which may be below its list price.`
    else if (!is) yield `gate.prices no longer gives ${model} a price, and its list price may be lower.`
    else {
      // The cache's rates follow the input's unless they are given, so the first fall tells enough.
      const fallen = RATES.find((name) => is[name] < was[name])
      if (fallen) yield `The ${snakeCase(fallen)} price of ${model} fell ${fromTo(was[fallen], is[fallen])}.`
    }
  }
}
