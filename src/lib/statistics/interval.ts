// Intervals for a mean over cases. They allow for a case unlike any in the suite, so 40 of 40 is not certainty.
import jStat from 'jstat'
import { exactMean, mean } from '../exact-arithmetic.ts'
import type { Estimate } from './estimate.ts'
import { ascending, isRounding, largestSize, spreadOf, varianceOf } from './moments.ts'

/** For each case, in the same order for every variant, the values of its runs. */
export type Sample = number[][]

/** How often an interval may miss. */
const MISSES = 0.05

export const UNBOUNDED: [number, number] = [-Infinity, Infinity]

/**
 * Gaffke's bound: add one case at the floor, weigh the cases at random, and take a low quantile of their mean. Here that
 * mean follows the beta distribution with its mean and variance. For passes and failures, this is Clopper and Pearson's bound.
 */
function boundAbove(floor: number, values: number[], chance: number): number {
  const width = values.at(-1)! - floor
  if (width <= 0) return floor
  const shares = [0, ...values.map((value) => (value - floor) / width)]
  const centre = mean(shares)
  const weight = ((shares.length + 1) * centre * (1 - centre)) / spreadOf(shares) - 1
  return floor + width * jStat.beta.inv(chance, centre * weight, (1 - centre) * weight)
}

/** `values` ascend. Without a floor, this is the lower of Student's bound and the bound above a floor that is guessed. */
function lowEnd(values: number[], floor: number, chance: number, scale: number): number {
  const [least, centre, cases] = [values[0]!, mean(values), values.length]
  if (Number.isFinite(floor)) return boundAbove(Math.min(floor, least), values, chance)
  const span = values.at(-1)! - least
  if (isRounding(span, scale)) return boundAbove(least - scale, values, chance)
  const student = centre + jStat.studentt.inv(chance, cases - 1) * Math.sqrt(varianceOf(values) / cases)
  return Math.min(student, boundAbove(least - (centre - least), values, chance))
}

/** The width of the range. Without one, it is the size of the largest value, or else 1. */
export const scaleOf = (values: number[], [floor, ceiling]: [number, number]): number =>
  Number.isFinite(ceiling - floor) ? ceiling - floor : largestSize(values) || 1

/** The mean of one value for each case, in an interval that misses with a chance of `level`. */
export function meanWithin(
  values: number[],
  [floor, ceiling]: [number, number],
  level: number,
  scale: number,
): Estimate {
  const sorted = ascending(values)
  const value = exactMean(sorted)
  const low = lowEnd(sorted, floor, level / 2, scale)
  const high = 0 - lowEnd(sorted.map((one) => -one).toReversed(), -ceiling, level / 2, scale)
  return { value, low: Math.min(low, value), high: Math.max(high, value) }
}

/** The mean of the cases' means, with its 95% interval. */
export function estimateOf(sample: Sample, range = UNBOUNDED): Estimate {
  const means = sample.map(mean)
  return meanWithin(means, range, MISSES, scaleOf(means, range))
}
