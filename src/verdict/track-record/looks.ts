// The one test behind a track record, for a case and for a suite alike.
//
// The runs are looked at after set numbers of them, and each look has its own part of the false alarms. A run that was
// not made counts as a pass. Making it could therefore only add to the evidence, and so the rate of false alarms holds
// whichever runs are left out, and whoever decides that. The stopping rules are free to weigh cost against power.
import type { Series } from '../../core/track-record.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { chanceOfSoFew, tallyOf, type TwoTallies } from '../../lib/exact-tests.ts'

export interface Looks {
  /** After how many runs of each case. A case that has more planned is looked at after those. */
  after: number[]
  /** The part of the records' false alarms that these looks divide among themselves. */
  share: number
}

/** The first runs of each series, beside its record. */
export const atLook = (all: Series[], look: number, unmade: 'pass' | 'fail' = 'pass'): TwoTallies[] =>
  all.map(({ record, outcomes, planned }) => {
    const runs = Math.max(look, planned)
    const made = tallyOf(outcomes.slice(0, runs))
    return { before: record, now: { passed: made.passed + (unmade === 'pass' ? runs - made.runs : 0), runs } }
  })

/** Looks that the planned runs make the same are one look. */
export function looksFor(all: Series[], { after, share }: Looks): { after: number[]; level: number } {
  const fewest = all.reduce((least, { planned }) => Math.min(least, planned), Infinity)
  const distinct = [...new Set(after.map((look) => Math.max(look, fewest)))]
  return { after: distinct, level: (share * sum(all.map((one) => one.falseAlarms))) / distinct.length }
}

/** The first look at which the runs are worse than chance explains. With `unmade` as failures: at which they still could be. */
export function lookThatBlocks(all: Series[], looks: Looks, unmade?: 'fail'): number | undefined {
  const { after, level } = looksFor(all, looks)
  return after.find((look) => chanceOfSoFew(atLook(all, look, unmade)).atMost <= level)
}

/** Whether any runs at all could be worse than these records. */
export const couldBeWorse = (all: Series[], looks: Looks): boolean =>
  lookThatBlocks(
    all.map((series) => ({ ...series, outcomes: [] })),
    looks,
    'fail',
  ) !== undefined

/** Near 0 for runs that look worse than the record, and 0.5 for runs just like it. It only ever decides whether to go on. */
export function midP(things: TwoTallies[]): number {
  const { atMost, exactly } = chanceOfSoFew(things)
  return atMost - exactly / 2
}
