import jStat from 'jstat'
import { mean } from '../exact-arithmetic.ts'

/** Sums round at each step, so a fixed order makes every result the same however the cases were listed. */
export const ascending = (values: number[]): number[] => values.toSorted((a, b) => a - b)

/** The mean square of the distances from the mean. */
export function spreadOf(values: number[]): number {
  const centre = mean(values)
  return mean(values.map((value) => (value - centre) ** 2))
}

/** The unbiased estimate, or 0 for one value. */
export const varianceOf = (values: number[]): number =>
  (spreadOf(values) * values.length) / Math.max(1, values.length - 1)

export const largestSize = (values: number[]): number =>
  values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0)

/** Whether a difference between numbers of this size comes from rounding alone, as that of 0.1 + 0.2 from 0.3 does. */
export const isRounding = (difference: number, size: number): boolean => Math.abs(difference) <= 1e-12 * size

/** How many standard deviations a normal value strays from its mean, in either direction, with this chance. */
export const deviationsFor = (chance: number): number => -jStat.normal.inv(chance / 2, 0, 1)
