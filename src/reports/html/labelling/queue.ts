import { groupBy } from '../../../lib/group-by.ts'
import type { WhyQueued } from '../page/labelling/view.ts'

export interface QueueCandidate {
  /** Equal for turns that are alike. It also serves as a random order that is the same in every report. */
  digest: string
  case: number
  why: WhyQueued
  /** The judge failed something in the turn. */
  isFailed: boolean
}

const BY_WORTH: WhyQueued[] = ['split', 'unsteady', 'disputed', 'ordinary']

const byWorth = (a: QueueCandidate, b: QueueCandidate): number =>
  BY_WORTH.indexOf(a.why) - BY_WORTH.indexOf(b.why) || (a.digest < b.digest ? -1 : 1)

/** The first item of each list, then the second of each, and so on. */
const inRounds = <Item>(lists: Item[][]): Item[] =>
  lists
    .flatMap((list) => list.map((item, round) => ({ item, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ item }) => item)

/** Doubtful and ordinary turns alternate, and in neither kind does a case come twice before the others have come once. */
const mostTellingFirst = <Turn extends QueueCandidate>(turns: Turn[]): Turn[] =>
  inRounds(
    groupBy(turns, ({ why }) => String(why === 'ordinary')).map((kind) =>
      inRounds(groupBy(kind, (turn) => String(turn.case))),
    ),
  )

/**
 * Wherever a person stops, the judge has failed as large a share of their turns as of the whole run's. More of those would
 * flatter a lenient judge, whose mistakes lie among the turns that it passed.
 */
export function queueOf<Turn extends QueueCandidate>(turns: Turn[]): Turn[] {
  const distinct = groupBy(turns.toSorted(byWorth), ({ digest }) => digest).map(([first]) => first)
  return groupBy(distinct, ({ isFailed }) => String(isFailed))
    .flatMap((alike) =>
      mostTellingFirst(alike).map((turn, rank) => ({ turn, progress: rank / alike.length })),
    )
    .sort((a, b) => a.progress - b.progress || byWorth(a.turn, b.turn))
    .map(({ turn }) => turn)
}
