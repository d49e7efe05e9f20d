// Decides whether each variant is better or worse than the first. The case is the unit: its runs only give it a mean.
import { mean } from '../../../lib/exact-arithmetic.ts'
import type { Estimate } from '../../../lib/statistics/estimate.ts'
import { meanWithin, type Sample, scaleOf, UNBOUNDED } from '../../../lib/statistics/interval.ts'
import { deviationsFor, isRounding, largestSize, varianceOf } from '../../../lib/statistics/moments.ts'
import type { PairedDifference } from './estimate.ts'
import { levelsOf } from './holm.ts'
import { type PairedCase, shortfallOf } from './shortfall.ts'
import { chanceOfSoFar } from './sign-flip.ts'

export interface Contrast {
  first: Sample
  other: Sample
  isPassRate: boolean
  range?: [number, number]
}

/** The promise is 5%. An exact test uses all that it is given, so at 5% every other long series would land above it. */
const FALSE_FINDINGS = 0.04

/** Both sides get as many runs. The difference of 1 run from the mean of 20 is lopsided, which would mislead the test. */
function pair(firstRuns: number[], otherRuns: number[]): PairedCase {
  const runs = Math.min(firstRuns.length, otherRuns.length)
  const [first, other] = [firstRuns.slice(0, runs), otherRuns.slice(0, runs)]
  const difference = mean(other) - mean(first)
  return {
    difference: isRounding(difference, Math.max(largestSize(first), largestSize(other))) ? 0 : difference,
    runs,
    noise: varianceOf(first) + varianceOf(other),
  }
}

/** Keeps 0 out of the interval of a difference that the test found. The smaller the chance, the farther out it is. */
function awayFromZero({ value, low, high }: Estimate, chance: number, level: number): PairedDifference {
  const nearest = value * (1 - deviationsFor(level) / deviationsFor(chance))
  return value > 0
    ? { value, low: low > 0 ? low : nearest, high, outcome: 'better' }
    : { value, low, high: high < 0 ? high : nearest, outcome: 'worse' }
}

function decide(
  { first, other, range = UNBOUNDED }: Contrast,
  cases: PairedCase[],
  chance: number,
  level: number,
): PairedDifference {
  const scale = scaleOf([...first, ...other].map(largestSize), range)
  const width = range[1] - range[0]
  const estimate = meanWithin(differencesOf(cases), [-width, width], level, scale)
  if (chance < level) return awayFromZero(estimate, chance, level)
  return {
    value: estimate.value,
    low: Math.min(estimate.low, 0),
    high: Math.max(estimate.high, 0),
    outcome: 'cannot tell',
    shortfall: shortfallOf(cases, estimate.value, scale, level),
  }
}

const differencesOf = (cases: PairedCase[]): number[] => cases.map(({ difference }) => difference)

/** All the contrasts of one comparison (every variant against the first, on the pass rate and each metric), in order. Higher is better. */
export function pairedDifferences(contrasts: Contrast[]): PairedDifference[] {
  const tests = contrasts.map(({ first, other, isPassRate }) => {
    // Sums round at each step, so a fixed order makes the result the same however the cases were listed.
    const cases = first
      .map((runs, index) => pair(runs, other[index]!))
      .toSorted((a, b) => a.difference - b.difference || a.noise - b.noise || a.runs - b.runs)
    // The pass rates together weigh as much as all the metrics, so that many metrics do not drown them.
    const weight = 1 / contrasts.filter((contrast) => contrast.isPassRate === isPassRate).length
    return { cases, weight, chance: chanceOfSoFar(differencesOf(cases)) }
  })
  const levels = levelsOf(tests, FALSE_FINDINGS)
  return tests.map(({ cases, chance }, index) => decide(contrasts[index]!, cases, chance, levels[index]!))
}
