import type { Criterion } from '../../../core/plan.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import { narrowsTolerance } from '../../../score/reference/argument-matchers.ts'
import { leewaySchema } from '../../../score/reference/leeway/leeway.ts'
import { settingsOf, trajectorySettingsSchema } from '../../../score/reference/trajectory-settings.ts'
import { changesBetween } from '../../../text/changes.ts'
import { adjustEach, changeOfMetric, compareEach } from '../by-metric.ts'
import { defineSetting } from '../setting.ts'
import { checkLeeway, checkSomethingIsRequired } from './check-leeway.ts'
import { leewayLoosenings } from './leeway-loosenings.ts'

/** The settings that hold for whole tools. Those that name calls are compared call by call. */
function settingsOfTools(criterion: Criterion): object | undefined {
  const entries = Object.entries(settingsOf(criterion) ?? {}).filter(([key]) => !(key in leewaySchema.shape))
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

export const trajectorySetting = defineSetting({
  schema: trajectorySettingsSchema,
  checkAgainstCase: checkLeeway,
  read: (settings, node) => ({ settings, node }),
  plan({ own, shared, draft }) {
    const trajectory = { ...shared?.settings, ...own?.settings }
    const planned = adjustEach(draft, (criterion) =>
      (own ?? shared) && builtInMetric(criterion)?.takesTrajectorySettings
        ? { options: { ...(criterion.options as object), trajectory } }
        : {},
    )
    if (own) checkSomethingIsRequired(trajectory, own.node, draft)
    return planned
  },
  metricOption: 'trajectory',
  shapesConversation: false,
  loosenings: (before, after) => [
    ...compareEach(before, after, (was, is) =>
      was.code || is.code
        ? []
        : changesBetween(settingsOfTools(was), settingsOfTools(is), ['trajectory']).flatMap((change) =>
            changeOfMetric(is.name, change, narrowsTolerance(change) ? 'harmless' : 'looser matching'),
          ),
    ),
    ...leewayLoosenings(before, after),
  ],
})
