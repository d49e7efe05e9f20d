// What the settings that apply metric by metric have in common.
import type { Change, ChangeEffect, Loosening } from '../../core/loosening.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { suggestion } from '../../lib/spelling.ts'
import { METRICS } from '../../score/metrics.ts'
import { changesBetween, describeChange } from '../../text/changes.ts'
import type { DraftCase } from './setting.ts'

/** A setting that names a metric which the case will not have would do nothing, in silence. */
export function checkMetricName(name: string, node: JsonNode, criteria: Criterion[]): void {
  const brought = METRICS.filter(({ unlisted, byDefault }) => unlisted ?? byDefault)
  const names = [...new Set([...criteria, ...brought].map((one) => one.name))]
  if (!names.includes(name))
    node.error(`"${name}" is not among the config's criteria. ${suggestion(name, names)}`)
}

export const entryFor = <Value>(name: string, values: Record<string, Value> = {}): Value | undefined =>
  Object.hasOwn(values, name) ? values[name] : undefined

export const adjustEach = (
  { criteria }: DraftCase,
  adjust: (criterion: Criterion) => Partial<Criterion>,
): Pick<PlannedCase, 'criteria'> => ({
  criteria: criteria.map((criterion) => ({ ...criterion, ...adjust(criterion) })),
})

export const canBlock = ({ threshold }: Criterion): boolean => threshold !== null

/** Compares each metric that could block the case and still can. What it finds points at the metric's line. */
export const compareEach = (
  before: PlannedCase,
  after: PlannedCase,
  compare: (was: Criterion, is: Criterion) => Loosening[],
): Loosening[] =>
  before.criteria.filter(canBlock).flatMap((was) => {
    const is = after.criteria.find((criterion) => criterion.name === was.name && canBlock(criterion))
    return is ? compare(was, is).map((loosening) => ({ ...loosening, place: is.place })) : []
  })

export const changeOfMetric = (name: string, change: Change, effect: ChangeEffect): Loosening[] =>
  effect === 'harmless' ? [] : [{ kind: effect, message: `${name}: ${describeChange(change)}` }]

/** The changes to one option of a built-in metric. A custom metric's option of that name is its own affair. */
export const changesOfOption = (option: string, was: Criterion, is: Criterion): Change[] =>
  was.code || is.code
    ? []
    : changesBetween(
        (was.options as Record<string, unknown>)[option],
        (is.options as Record<string, unknown>)[option],
        [option],
      )
