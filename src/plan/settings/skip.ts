import * as z from 'zod'
import { canBlock, checkMetricName } from './by-metric.ts'
import { defineSetting } from './setting.ts'

export const skipSetting = defineSetting({
  schema: z.array(z.strictObject({ metric: z.string(), reason: z.string().trim().min(1) })),
  read(skips, node, criteria) {
    skips.forEach(({ metric }, index) => checkMetricName(metric, node.nearest(index, 'metric'), criteria))
    return skips
  },
  plan({ own = [], shared = [], draft: { criteria } }) {
    const skips = new Map([...shared, ...own].map((skip) => [skip.metric, skip]))
    return {
      criteria: criteria.filter(({ name }) => !skips.has(name)),
      skipped: criteria.flatMap(({ name }) => skips.get(name) ?? []),
    }
  },
  shapesConversation: false,
  loosenings: (before, after) =>
    after.skipped
      .filter(({ metric }) => before.criteria.some((was) => was.name === metric && canBlock(was)))
      .map(({ metric, reason }) => ({ kind: 'new skip', message: `${metric} is now skipped: ${reason}` })),
})
