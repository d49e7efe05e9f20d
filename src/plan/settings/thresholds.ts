import * as z from 'zod'
import { checkThreshold } from '../../formats/criteria.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { fromTo } from '../../text/changes.ts'
import { adjustEach, checkMetricName, compareEach, entryFor } from './by-metric.ts'
import { defineSetting } from './setting.ts'

export const thresholdsSetting = defineSetting({
  schema: z.record(z.string(), z.number()),
  read(thresholds, node, criteria) {
    for (const [name, threshold] of Object.entries(thresholds)) {
      const metric = builtInMetric(criteria.find((criterion) => criterion.name === name) ?? { name })
      checkMetricName(name, node.nearest(name), criteria)
      if (metric) checkThreshold(node.nearest(name), threshold, metric)
    }
    return thresholds
  },
  plan: ({ own, shared, draft }) =>
    adjustEach(draft, ({ name, threshold }) => ({
      threshold: entryFor(name, own) ?? entryFor(name, shared) ?? threshold,
    })),
  shapesConversation: false,
  loosenings: (before, after, isCeiling) =>
    compareEach(before, after, (was, is) => {
      const ceiling = isCeiling(is)
      if (ceiling ? is.threshold! <= was.threshold! : is.threshold! >= was.threshold!) return []
      const moved = ceiling ? `The ceiling of ${is.name} rose` : `The threshold of ${is.name} fell`
      return [{ kind: 'lowered threshold', message: `${moved} ${fromTo(was.threshold, is.threshold)}.` }]
    }),
})
