import * as z from 'zod'
import { changesBetween } from '../../text/changes.ts'
import { adjustEach, changeOfMetric, checkMetricName, compareEach, entryFor } from './by-metric.ts'
import { defineSetting } from './setting.ts'

const valueFor = (name: string, given: boolean | Record<string, boolean> | undefined): boolean | undefined =>
  typeof given === 'object' ? entryFor(name, given) : given

export const nestedCallsSetting = defineSetting({
  schema: z.union([z.boolean(), z.record(z.string(), z.boolean())]),
  read(given, node, criteria) {
    for (const name of Object.keys(given)) checkMetricName(name, node.nearest(name), criteria)
    return given
  },
  plan: ({ own, shared, draft }) =>
    adjustEach(draft, ({ name, nestedCalls }) => ({
      nestedCalls: valueFor(name, own) ?? valueFor(name, shared) ?? nestedCalls,
    })),
  // Either way may let more through: a hidden call breaks no rule, and one that shows may be the one expected.
  shapesConversation: false,
  loosenings: (before, after) =>
    compareEach(before, after, (was, is) =>
      changesBetween(was.nestedCalls, is.nestedCalls, ['nestedCalls']).flatMap((change) =>
        changeOfMetric(is.name, change, 'changed setting'),
      ),
    ),
})
