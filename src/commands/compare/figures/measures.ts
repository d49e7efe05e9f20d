// What is measured of each run: whether it passed, and each metric's score.
import { groupBy } from '../../../lib/group-by.ts'
import type { Sample } from '../../../lib/statistics/interval.ts'
import { invocationDuration } from '../../../score/efficiency/duration.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import { barOfRun, isGating } from '../../../text/score-text.ts'
import type { MetricFigure } from '../comparison.ts'
import type { LinedUpCase } from './line-up.ts'
import type { RunFacts } from './run-facts.ts'

export interface Measure {
  /** Unset for the pass rate. */
  metric?: Pick<MetricFigure, 'name' | 'unit' | 'isShare'>
  range?: [number, number]
  /** Unset if neither way is the good one, so that no variant is called better for it. */
  betterIs?: 'higher' | 'lower'
  /** One for each variant, unless it lacks a value. */
  samples: (Sample | undefined)[]
}

/** By case, then by variant, then by run. */
export type FactsTable = RunFacts[][][]

function samplesOf(table: FactsTable, valueIn: (run: RunFacts) => number | null): Measure['samples'] {
  return table[0]!.map((_, variant) => {
    const values = table.map((ofCase) => ofCase[variant]!.map(valueIn))
    return values.flat().includes(null) ? undefined : (values as Sample)
  })
}

export const passRateOf = (table: FactsTable): Measure => ({
  range: [0, 1],
  betterIs: 'higher',
  samples: samplesOf(table, ({ passed }) => Number(passed)),
})

interface Judged {
  isPass: boolean
  value: number | null
  threshold: number | null
}

/** A custom metric does not say which way is good, but which side of the threshold passes does. */
function goodWay(scores: Judged[]): Measure['betterIs'] {
  const passesOn = (side: number): boolean =>
    scores.every(
      ({ isPass, value, threshold }) =>
        value !== null && threshold !== null && isPass === side * (value - threshold) >= 0,
    )
  if (passesOn(1)) return 'higher'
  return passesOn(-1) ? 'lower' : undefined
}

/** Each metric is measured on the cases that have it in every variant. */
export function metricMeasures(cases: LinedUpCase[], table: FactsTable): Measure[] {
  const uses = cases.flatMap(({ results }, at) =>
    results[0]!.metrics
      .filter(({ name }) => results.every(({ metrics }) => metrics.some((other) => other.name === name)))
      // Time is told by its median and its slow end.
      .filter((metric) => isGating(metric) || metric.name !== invocationDuration.name)
      .map((metric) => ({ name: metric.name, threshold: barOfRun(metric).threshold, facts: table[at]! })),
  )
  return groupBy(uses, ({ name }) => name).map((ofMetric): Measure => {
    const [{ name }] = ofMetric
    const own = ofMetric.map(({ facts }) => facts)
    const { unit, range } = builtInMetric({ name }) ?? {}
    const valueIn = (run: RunFacts): number | null => run.scores.get(name)?.value ?? null
    const scores = ofMetric.flatMap(({ facts, threshold }) =>
      facts.flat().map((run) => {
        const status = run.scores.get(name)?.status
        return {
          informs: status === 'INFORMATIONAL',
          isPass: status === 'PASSED',
          value: valueIn(run),
          threshold,
        }
      }),
    )
    // A custom metric may have taken a built-in one's name.
    const fits =
      range && scores.every(({ value }) => value === null || (range[0] <= value && value <= range[1]))
    const measure = {
      metric: { name, unit },
      range: fits ? range : undefined,
      samples: samplesOf(own, valueIn),
    }
    // A slow hour or a warm cache moves what every case takes at once, so cases are no separate evidence of it.
    if (unit || scores.some(({ informs }) => informs)) return measure
    const betterIs = goodWay(scores) ?? (fits && !measure.samples.includes(undefined) ? 'higher' : undefined)
    if (betterIs) return { ...measure, betterIs }
    const passes = samplesOf(own, (run) => Number(run.scores.get(name)?.status === 'PASSED'))
    return { metric: { name, isShare: true }, range: [0, 1], betterIs: 'higher', samples: passes }
  })
}
