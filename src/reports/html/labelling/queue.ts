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
const inRounds = <Item>(lists: Item[][]): Item[][] =>
  groupBy(
    lists.flatMap((list) => list.map((item, round) => ({ item, round }))),
    ({ round }) => String(round),
  ).map((round) => round.map(({ item }) => item))

/**
 * Each round of the queue has two doubtful turns and two ordinary ones, and of each two the judge failed one. Wherever a
 * person stops, they have seen all four kinds. No case comes twice in a kind before the others have come once.
 */
export function queueOf<Turn extends QueueCandidate>(turns: Turn[]): Turn[] {
  const distinct = groupBy(turns.toSorted(byWorth), ({ digest }) => digest).map(([first]) => first)
  const kinds = groupBy(distinct, ({ why, isFailed }) => [why === 'ordinary', isFailed].join()).map((kind) =>
    inRounds(groupBy(kind, (turn) => String(turn.case))).flat(),
  )
  // Sorted anew, so that a turn's place in its round does not give the judge's verdict away.
  return inRounds(kinds).flatMap((round) => round.sort(byWorth))
}
