// How much more it would take for the sign-flip test to notice a difference.
import { mean, sum } from '../../../lib/exact-arithmetic.ts'
import { deviationsFor, varianceOf } from '../../../lib/statistics/moments.ts'
import type { Shortfall } from './estimate.ts'

export interface PairedCase {
  difference: number
  /** On each side. */
  runs: number
  /** The variance of a difference between single runs, or 0 if there are no repeats to show it. */
  noise: number
}

/** As a share of the scale. A difference near 0 would take endless cases, and nobody needs to find it. */
const LEAST_SIZE = 0.05
/** A normal value is below this many standard deviations four times in five. */
const FOUR_IN_FIVE = 0.8416
const MOST_MORE_RUNS = 100

/** How the cases' differences would look. */
interface Outlook {
  size: number
  variance: number
  /** The share of the cases that differ at all. */
  differing: number
  /** The least amount by which a case differs. */
  step: number
}

function casesNeeded({ size, variance, differing, step }: Outlook, level: number): number {
  // The test weighs the total against the differences' squares, which hold the true difference as well as the variance.
  const deviations =
    deviationsFor(level) * Math.sqrt(variance + size ** 2) + FOUR_IN_FIVE * Math.sqrt(variance)
  // Even if all lean one way, k differing cases have a chance of 2 in 2^k.
  const fewest = Math.floor(Math.log2(2 / level)) + 1
  return Math.max(
    (deviations / size) ** 2 + step / size,
    (fewest + FOUR_IN_FIVE * Math.sqrt(fewest * (1 - differing))) / differing,
  )
}

/** A difference larger than the one seen is taken to come from more cases that differ as these do, or else by the whole scale. */
function outlookOf(differences: number[], size: number, scale: number): Outlook {
  const sizes = differences.map(Math.abs).filter((one) => one > 0)
  const typical = sizes.length > 0 ? sum(sizes.map((one) => one ** 2)) / sum(sizes) : scale
  return {
    size,
    variance: Math.max(varianceOf(differences), size * (typical - size)),
    differing: Math.min(1, Math.max(sizes.length / differences.length, size / typical)),
    step: sizes.reduce((least, one) => Math.min(least, one), typical),
  }
}

/** Repeats shrink only the noise within cases, so they are advised only where that is most of the variance. */
function runsNeeded(cases: PairedCase[], outlook: Outlook, level: number): number | undefined {
  const noiseAfter = (more: number): number => mean(cases.map(({ noise, runs }) => noise / (runs + more)))
  const now = noiseAfter(0)
  if (now <= outlook.variance / 2) return undefined
  // What repeats leave is the variance between cases. It is known only roughly, so half a standard error is added.
  const centre = mean(cases.map(({ difference }) => difference))
  const excesses = cases.map(({ difference, noise, runs }) => (difference - centre) ** 2 - noise / runs)
  const between = Math.max(0, outlook.variance - now) + Math.sqrt(varianceOf(excesses) / cases.length) / 2
  const differing = Math.max(outlook.differing, mean(cases.map(({ noise }) => Number(noise > 0))))
  for (let more = 1; more <= MOST_MORE_RUNS; more++) {
    const later = { ...outlook, variance: between + noiseAfter(more), differing, step: 0 }
    if (casesNeeded(later, level) <= cases.length) return more
  }
  return undefined
}

function roundedUp(count: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(count)) - 1)
  return Math.ceil(count / unit) * unit
}

export function shortfallOf(cases: PairedCase[], observed: number, scale: number, level: number): Shortfall {
  const size = Math.max(Math.abs(observed), LEAST_SIZE * scale)
  const outlook = outlookOf(
    cases.map(({ difference }) => difference),
    size,
    scale,
  )
  const moreCases = roundedUp(Math.max(1, casesNeeded(outlook, level) - cases.length))
  const moreRuns = runsNeeded(cases, outlook, level)
  return { size, moreCases, ...(moreRuns !== undefined && { moreRuns }) }
}
