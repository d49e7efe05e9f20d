// How often chance alone gives counts like these. No test here approximates, since the counts are small.
import { choose, ratio, sum } from './exact-arithmetic.ts'
import { memoize } from './memoize.ts'

export interface Tally {
  passed: number
  runs: number
}

export const tallyOf = (outcomes: boolean[]): Tally => ({
  passed: outcomes.filter(Boolean).length,
  runs: outcomes.length,
})

/** One thing, tried at two times. */
export interface TwoTallies {
  before: Tally
  now: Tally
}

export interface Chance {
  /** Of so few passes now, or fewer: the one-sided p-value. */
  atMost: number
  exactly: number
}

/** The chances of `least`, `least + 1` and so on. */
interface Spread {
  least: number
  chances: number[]
}

/** Leaving out such far ends keeps a sum of thousands quick, and moves no p-value that is ever compared. */
const NEGLIGIBLE = 1e-24

/** How `passes` fall among the later runs if every order of the runs is as likely: the hypergeometric distribution. */
const spreadOf = memoize((before: number) =>
  memoize((now: number) =>
    memoize((passes: number): Spread => {
      const least = Math.max(0, passes - before)
      const orders = choose(before + now, passes)
      const chances = Array.from({ length: Math.min(now, passes) - least + 1 }, (_, more) =>
        ratio(choose(now, least + more) * choose(before, passes - least - more), orders),
      )
      return { least, chances }
    }),
  ),
)

function spreadOfSum(a: Spread, b: Spread): Spread {
  if (b.chances.length === 1) return { least: a.least + b.least, chances: a.chances }
  const spread: Spread = { least: a.least + b.least, chances: [] }
  for (let total = 0; total < a.chances.length + b.chances.length - 1; total++) {
    let chance = 0
    for (let ofB = Math.max(0, total - a.chances.length + 1); ofB <= total && ofB < b.chances.length; ofB++)
      chance += a.chances[total - ofB]! * b.chances[ofB]!
    // The chances rise to one peak and then fall, so the negligible ones are all at the ends.
    if (chance > NEGLIGIBLE) spread.chances.push(chance)
    else if (spread.chances.length === 0) spread.least++
  }
  return spread
}

/**
 * The chance of so few passes now in all, if each thing passes as often as it did before, whatever rate that is.
 * For one thing this is Fisher's exact test, and for several it is the exact form of the Cochran-Mantel-Haenszel test.
 */
export function chanceOfSoFew(things: TwoTallies[]): Chance {
  const { least, chances } = things
    .map(({ before, now }) => spreadOf(before.runs)(now.runs)(before.passed + now.passed))
    .reduce(spreadOfSum, { least: 0, chances: [1] })
  const at = sum(things.map(({ now }) => now.passed)) - least
  return { atMost: sum(chances.slice(0, Math.max(0, at + 1))), exactly: chances[at] ?? 0 }
}

/** The chance of so many passes now, or more. */
export const chanceOfSoMany = (things: TwoTallies[]): number =>
  chanceOfSoFew(things.map(({ before, now }) => ({ before: now, now: before }))).atMost

/** The two-sided sign test: the chance of so uneven a split, if a rise is as likely as a fall. */
export function chanceOfSplit(rises: number, falls: number): number {
  let [ways, total] = [1n, 0n]
  for (let fewer = 0; fewer <= Math.min(rises, falls); fewer++) {
    total += ways
    ways = (ways * BigInt(rises + falls - fewer)) / BigInt(fewer + 1)
  }
  return Math.min(1, 2 * ratio(total, 2n ** BigInt(rises + falls)))
}
