import * as z from 'zod'
import { builtInMetric } from '../../score/metrics.ts'
import { adjustEach, changeOfMetric, checkMetricName, compareEach } from './by-metric.ts'
import { defineSetting } from './setting.ts'

export const textOnlySetting = defineSetting({
  schema: z.array(z.string()),
  read(names, node, criteria) {
    names.forEach((name, index) => checkMetricName(name, node.nearest(index), criteria))
    return names
  },
  plan: ({ own = [], shared = [], draft }) =>
    adjustEach(draft, (criterion) => ({
      textOnly:
        [...own, ...shared].includes(criterion.name) ||
        builtInMetric(criterion)?.textOnly?.(criterion.options) === true,
    })),
  shapesConversation: false,
  loosenings: (before, after) =>
    compareEach(before, after, (was, is) =>
      is.textOnly && !was.textOnly
        ? changeOfMetric(is.name, { path: ['textOnly'], before: false, after: true }, 'changed setting')
        : [],
    ),
})
