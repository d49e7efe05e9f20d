// If two variants are alike, each case's difference was as likely to have the opposite sign, whatever the scores'
// distribution. So the test asks how many of the ways to choose the signs give a total as far from 0 as the real one.
import { sum } from '../../../lib/exact-arithmetic.ts'
import { largestSize } from '../../../lib/statistics/moments.ts'

/** Differences are counted in this many steps of the largest. Rounding ignores signs, so the test stays exact. */
const STEPS = 120
/** Keeps equal differences equal where they fall on half a step, give or take their last digit. */
const NUDGE = 1e-6
/** By Hoeffding's inequality, a total beyond this many standard deviations has a chance below `LEAST_CHANCE`. */
const FARTHEST = 7
/** Smaller chances are lost in rounding, and no level that they are compared with comes near. */
const LEAST_CHANCE = 1e-10
/** A product of cosines this small adds nothing to a chance. */
const NEGLIGIBLE = 1e-14

/**
 * The chance that `sizes`, each with a random sign, add up to less than `total` either way. Listing the choices would take
 * 2^n steps. The sum's Fourier transform is a product of cosines, and inverting it gives the same answer in milliseconds.
 */
function chanceWithin(total: number, sizes: number[], reach: number): number {
  const counts = new Map<number, number>()
  for (const size of sizes) counts.set(size, (counts.get(size) ?? 0) + 1)
  const groups = [...counts].map(([size, count]) => ({ size, count })).toSorted((a, b) => a.size - b.size)
  const period = 2 * reach + 1
  const cosines = new Float64Array(period).map((_, turn) => Math.cos((2 * Math.PI * turn) / period))

  let chance = 2 * total - 1
  for (let wave = 1; wave <= reach; wave++) {
    let transform = 1
    for (const { size, count } of groups) {
      const cosine = cosines[(size * wave) % period]!
      transform *= count === 1 ? cosine : cosine ** count
      if (Math.abs(transform) < NEGLIGIBLE) break
    }
    if (Math.abs(transform) < NEGLIGIBLE) continue
    const angle = (Math.PI * wave) / period
    chance += (2 * transform * Math.sin((2 * total - 1) * angle)) / Math.sin(angle)
  }
  return chance / period
}

/** The two-sided p-value of the sign-flip permutation test. */
export function chanceOfSoFar(differences: number[]): number {
  const largest = largestSize(differences)
  const differing = differences.filter((difference) => difference !== 0)
  const sizes = differing.map((difference) =>
    Math.max(1, Math.round((STEPS * Math.abs(difference)) / largest + NUDGE)),
  )
  // Steps that lean the other way than the differences themselves are no evidence.
  const total =
    Math.sign(sum(differing)) * sum(sizes.map((size, index) => size * Math.sign(differing[index]!)))
  if (total <= 0) return 1
  const deviation = Math.sqrt(sum(sizes.map((size) => size ** 2)))
  const reach = Math.min(sum(sizes), Math.ceil(FARTHEST * deviation))
  return total > reach ? LEAST_CHANCE : Math.max(LEAST_CHANCE, 1 - chanceWithin(total, sizes, reach))
}
