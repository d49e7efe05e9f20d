// How a case's metrics have changed, apart from what the `gate` settings answer for.
import type { Loosening } from '../../core/loosening.ts'
import { exportOf, type Criterion, type PlannedCase } from '../../core/plan.ts'
import type { Rubric } from '../../core/scenario.ts'
import { canBlock, changeOfMetric, compareEach } from '../../plan/settings/by-metric.ts'
import { ALL_SETTINGS } from '../../plan/settings/settings.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { changesBetween } from '../../text/changes.ts'
import { rubricLoosenings } from './expectations.ts'

const OPTIONS_OF_SETTINGS = ALL_SETTINGS.flatMap(([, { metricOption }]) => metricOption ?? [])

/** How each field of a criterion is compared. One that is added to the type must be added here. */
const _COMPARED_BY: Record<keyof Criterion, 'this file' | 'its setting' | 'nothing: it decides nothing'> = {
  name: 'this file',
  options: 'this file',
  code: 'this file',
  threshold: 'its setting',
  nestedCalls: 'its setting',
  textOnly: 'its setting',
  description: 'nothing: it decides nothing',
  place: 'nothing: it decides nothing',
}

function optionLoosenings(was: Criterion, is: Criterion): Loosening[] {
  const metric = builtInMetric(is)
  return changesBetween(was.options, is.options).flatMap((change) => {
    const [option = ''] = change.path
    // Only the user's code knows what its options mean.
    if (!metric) return option === 'threshold' ? [] : changeOfMetric(is.name, change, 'changed setting')
    if (OPTIONS_OF_SETTINGS.includes(option)) return []
    if (metric.rubricType && option === 'rubrics')
      return [...rubricLoosenings(change.before as Rubric[], change.after as Rubric[], undefined)]
    return changeOfMetric(is.name, change, metric.effectOf?.(change, is.options) ?? 'changed setting')
  })
}

function criterionLoosenings(before: Criterion, after: Criterion): Loosening[] {
  if (before.code?.instance?.source !== after.code?.instance?.source)
    return [
      {
        kind: 'edited metric code',
        message: `The custom_function of ${after.name} changed.`,
        place: after.code?.place,
      },
    ]
  // A function's module may have been renamed, which only its code can show.
  if (exportOf(before.code) === exportOf(after.code)) return optionLoosenings(before, after)
  const [was, is] = [before, after].map(({ code }) => code?.name ?? 'the built-in metric')
  return [{ kind: 'edited metric code', message: `${after.name} is now scored by ${is} instead of ${was}.` }]
}

export function criteriaLoosenings(before: PlannedCase, after: PlannedCase): Loosening[] {
  const remaining = [
    ...after.criteria.filter(canBlock).map(({ name }) => name),
    ...after.skipped.map(({ metric }) => metric),
  ]
  const removed = before.criteria.filter(
    (criterion) => canBlock(criterion) && !remaining.includes(criterion.name),
  )
  return [
    ...removed.map(({ name }): Loosening => ({
      kind: 'removed metric',
      message: `${name} no longer blocks.`,
    })),
    ...compareEach(before, after, criterionLoosenings),
  ]
}
