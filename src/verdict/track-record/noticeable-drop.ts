// How sharp the suite's test is. This only informs, so it may use the normal approximation.
import { sum } from '../../lib/exact-arithmetic.ts'
import type { TwoTallies } from '../../lib/exact-tests.ts'

/** Higher than the four times in five that reports state, since a suite that looks well in an early round stops there. */
const POWER = 0.9

/** The normal distribution's upper quantile, by Tukey's approximation. */
const deviationsFor = (chance: number): number => 4.91 * ((1 - chance) ** 0.14 - chance ** 0.14)

function isNoticed(things: TwoTallies[], drop: number, level: number): boolean {
  const parts = things.map(({ before: { passed, runs: n }, now: { runs: m } }) => {
    const was = passed / n
    const is = was * (1 - drop)
    const pooled = (n * was + m * is) / (n + m)
    const weight = (n * m) / (n + m)
    return {
      shortfall: weight * (was - is),
      ifUnchanged: weight * pooled * (1 - pooled),
      ifDropped: weight ** 2 * ((is * (1 - is)) / m + (was * (1 - was)) / n),
    }
  })
  const total = (key: keyof (typeof parts)[number]): number => sum(parts.map((part) => part[key]))
  const needed = 0.5 + deviationsFor(level) * Math.sqrt(total('ifUnchanged'))
  return total('shortfall') - deviationsFor(1 - POWER) * Math.sqrt(total('ifDropped')) >= needed
}

const PERCENTAGES = Array.from({ length: 99 }, (_, below) => (below + 1) / 100)

/** The least share by which every pass rate must fall for a test of so many runs to notice it as a rule. */
export const noticeableDrop = (things: TwoTallies[], level: number): number =>
  PERCENTAGES.find((drop) => isNoticed(things, drop, level)) ?? 1
