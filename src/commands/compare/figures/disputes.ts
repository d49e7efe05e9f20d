// The cases on which the variants disagree, each with the runs that show it best.
import type { StoredCase } from '../../../core/stored-case.ts'
import { type Tally, tallyOf } from '../../../lib/exact-tests.ts'
import type { LinedUpCase } from './line-up.ts'

export interface DisputeSide extends Tally {
  letter: string
  result: StoredCase
  /** The position of a run that passed, if no variant passes more often, and else of one that failed. */
  shown: number
}

export interface Dispute {
  name: string
  sides: DisputeSide[]
}

const shareOf = ({ passed, runs }: Tally): number => passed / runs

function widthOf(tallies: Tally[]): number {
  const shares = tallies.map(shareOf)
  return Math.max(...shares) - Math.min(...shares)
}

/** The widest first. */
export function disputesAmong(cases: LinedUpCase[], letters: string[]): Dispute[] {
  const disputes = cases.map(({ name, results }): Dispute => {
    const outcomes = results.map(({ runs }) => runs.map(({ status }) => status === 'PASSED'))
    const tallies = outcomes.map(tallyOf)
    const best = Math.max(...tallies.map(shareOf))
    const sides = tallies.map((tally, variant) => ({
      ...tally,
      letter: letters[variant]!,
      result: results[variant]!,
      shown: outcomes[variant]!.indexOf(shareOf(tally) === best),
    }))
    return { name, sides }
  })
  return disputes
    .filter(({ sides }) => widthOf(sides) > 0)
    .sort((a, b) => widthOf(b.sides) - widthOf(a.sides))
}
