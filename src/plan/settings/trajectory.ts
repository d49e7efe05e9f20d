import { builtInMetric } from '../../score/metrics.ts'
import { narrowsTolerance } from '../../score/reference/argument-matchers.ts'
import { trajectorySettingsSchema } from '../../score/reference/trajectory-settings.ts'
import { adjustEach, changeOfMetric, changesOfOption, compareEach } from './by-metric.ts'
import { defineSetting } from './setting.ts'

export const trajectorySetting = defineSetting({
  schema: trajectorySettingsSchema,
  plan: ({ own, shared, draft }) =>
    adjustEach(draft, (criterion) =>
      (own ?? shared) && builtInMetric(criterion)?.takesTrajectorySettings
        ? { options: { ...(criterion.options as object), trajectory: { ...shared, ...own } } }
        : {},
    ),
  metricOption: 'trajectory',
  shapesConversation: false,
  loosenings: (before, after) =>
    compareEach(before, after, (was, is) =>
      changesOfOption('trajectory', was, is).flatMap((change) =>
        changeOfMetric(is.name, change, narrowsTolerance(change) ? 'harmless' : 'looser matching'),
      ),
    ),
})
