// Comparisons of made-up variants, whose true means are known. The tests and the intervals are the product's own.
import type { PairedDifference } from '../../src/commands/compare/statistics/estimate.ts'
import { type Contrast, pairedDifferences } from '../../src/commands/compare/statistics/paired.ts'
import { mean } from '../../src/lib/exact-arithmetic.ts'
import type { Estimate } from '../../src/lib/statistics/estimate.ts'
import { estimateOf, type Sample } from '../../src/lib/statistics/interval.ts'
import type { Random } from '../track-record/simulate.ts'

/** A kind of score. Each case has a difficulty between 0 and 1, and each run has luck between 0 and 1. */
export interface Scores {
  of: (difficulty: number, luck: number) => number
  mean: number
  range?: [number, number]
}

const passing = (rate: number): Scores => ({
  of: (_, luck) => Number(luck < rate),
  mean: rate,
  range: [0, 1],
})

export const SCORES = {
  'Always passes': passing(1),
  'Passes 95%': passing(0.95),
  'Passes 50%': passing(0.5),
  'Easy and hard cases': { of: (difficulty, luck) => Number(luck > difficulty), mean: 0.5, range: [0, 1] },
  'Skewed score': { of: (difficulty, luck) => 1 - difficulty * luck ** 4, mean: 0.9, range: [0, 1] },
  'Long tail, no range': { of: (difficulty, luck) => -Math.log(luck) * (0.5 + difficulty), mean: 1 },
} satisfies Record<string, Scores>

export interface Experiment {
  scores: Scores
  cases: number
  runs?: number
  /** Default: as many as the first variant has. */
  otherRuns?: number
  /** Default: 2. */
  variants?: number
  /** Beside the pass rate. Each shares half of its runs' luck with the pass rate, so that they are correlated. */
  metrics?: number
  /** The share of the cases on which the second variant always scores 0. */
  broken?: number
  /** The share of the runs in which the second variant scores 0, whatever the case. */
  slips?: number
  /** Breaks exactly the share, where otherwise each case is broken with that chance. */
  isExact?: boolean
}

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** The first result is the second variant's pass rate. */
function compare(experiment: Experiment, random: Random): PairedDifference[] {
  const {
    scores,
    cases,
    runs = 1,
    otherRuns = runs,
    variants = 2,
    metrics = 0,
    broken = 0,
    slips = 0,
  } = experiment
  const difficulties = times(cases, random)
  const isBroken = times(cases, (index) => (experiment.isExact ? (index + 0.5) / cases : random()) < broken)
  const [first, ...others] = times(variants, (variant): Sample[] => {
    const lucks = times(cases, () => times(variant === 0 ? runs : otherRuns, random))
    return times(1 + metrics, (metric) =>
      lucks.map((ofCase, index) =>
        ofCase.map((luck) => {
          if (variant === 1 && metric === 0 && (isBroken[index] || random() < slips)) return 0
          return scores.of(difficulties[index]!, metric === 0 || random() < 0.5 ? luck : random())
        }),
      ),
    )
  })
  const contrastsOf = (samples: Sample[]): Contrast[] =>
    samples.map((other, metric) => ({
      first: first![metric]!,
      other,
      isPassRate: metric === 0,
      range: scores.range,
    }))
  return pairedDifferences(others.flatMap(contrastsOf))
}

const shareOf = (trials: number, happens: () => boolean): number =>
  mean(times(trials, () => Number(happens())))
const holds = ({ low, high }: Estimate, truth: number): boolean => low <= truth && truth <= high

export const calledDifferent = (experiment: Experiment, trials: number, random: Random): number =>
  shareOf(trials, () => compare(experiment, random).some(({ outcome }) => outcome !== 'cannot tell'))

export const calledWorse = (experiment: Experiment, trials: number, random: Random): number =>
  shareOf(trials, () => compare(experiment, random)[0]!.outcome === 'worse')

export function meanCovered({ scores, cases, runs = 1 }: Experiment, trials: number, random: Random): number {
  const draw = (): Sample =>
    times(cases, random).map((difficulty) => times(runs, () => scores.of(difficulty, random())))
  return shareOf(trials, () => holds(estimateOf(draw(), scores.range), scores.mean))
}

export const differenceCovered = (experiment: Experiment, trials: number, random: Random): number =>
  shareOf(trials, () =>
    holds(compare(experiment, random)[0]!, -(experiment.broken ?? 0) * experiment.scores.mean),
  )

/**
 * Whenever a comparison gives the advice in question, makes the second variant worse by the size that it names, and compares
 * afresh with that many more cases or runs. Returns how often the advice was given, and how often following it ended in "worse".
 */
export function followAdvice(
  advice: 'moreCases' | 'moreRuns',
  experiment: Experiment,
  trials: number,
  random: Random,
): { given: number; noticed: number } {
  const noticed = times(trials, () => compare(experiment, random)[0]!).flatMap(({ shortfall }) => {
    const more = shortfall?.[advice]
    if (!shortfall || !more) return []
    const grown =
      advice === 'moreCases' ? { cases: experiment.cases + more } : { runs: (experiment.runs ?? 1) + more }
    const loss = { [experiment.slips ? 'slips' : 'broken']: shortfall.size / experiment.scores.mean }
    return calledWorse({ ...experiment, ...grown, ...loss }, 1, random)
  })
  return { given: noticed.length / trials, noticed: mean(noticed) }
}
