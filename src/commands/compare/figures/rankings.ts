// Holds every variant against the first.
import { estimateOf, type Sample } from '../../../lib/statistics/interval.ts'
import type { Figure, Ranking } from '../comparison.ts'
import type { PairedDifference } from '../statistics/estimate.ts'
import { pairedDifferences } from '../statistics/paired.ts'
import type { LinedUpCase } from './line-up.ts'
import { type Measure, metricMeasures, passRateOf } from './measures.ts'
import { perRunOf } from './per-run.ts'
import { factsOf } from './run-facts.ts'

const OPPOSITE = { better: 'worse', worse: 'better', 'cannot tell': 'cannot tell' } as const

/** All differences are tested together, so that their number does not add to the chance of a false finding. */
function differencesOf(measures: Measure[]): Map<Sample, PairedDifference> {
  const contrasts = measures.flatMap(({ metric, range, betterIs, samples: [first, ...others] }) =>
    others.flatMap((other) =>
      betterIs && first && other ? { first, other, range, betterIs, isPassRate: !metric } : [],
    ),
  )
  return new Map(
    pairedDifferences(contrasts).map((found, at) => {
      const { other, betterIs } = contrasts[at]!
      return [other, betterIs === 'higher' ? found : { ...found, outcome: OPPOSITE[found.outcome] }]
    }),
  )
}

/** One for each variant that `cases` hold. */
export function rankingsOf(cases: LinedUpCase[]): Ranking[] {
  if (cases.length === 0) return []
  const table = cases.map(({ results }) => results.map(({ runs }) => runs.map(factsOf)))
  const [passRate, metrics] = [passRateOf(table), metricMeasures(cases, table)]
  const differences = differencesOf([passRate, ...metrics])
  const figureOf = (sample: Sample, { range }: Measure): Figure => ({
    ...estimateOf(sample, range),
    difference: differences.get(sample),
  })
  return passRate.samples.map((passes, variant) => ({
    passRate: figureOf(passes!, passRate),
    metrics: metrics.flatMap((measure) => {
      const sample = measure.samples[variant]
      return sample ? { ...measure.metric!, ...figureOf(sample, measure) } : []
    }),
    perRun: perRunOf(table.map((ofCase) => ofCase[variant]!)),
  }))
}
