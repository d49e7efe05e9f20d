import type { MadeCall } from '../../core/invocation.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { type Difference, quoteCall } from './call-evidence.ts'
import type { MatchType } from './match-type.ts'
import { countInOrder, type Fit, pairByPosition, pairInAnyOrder, pairInOrder } from './pair-calls.ts'

export interface CallTable {
  matchType: MatchType
  fit: Fit
  /** One for each argument that keeps two calls of one tool from matching. */
  differences: (expected: ExpectedCall, actual: MadeCall) => Difference[]
}

export interface TurnMatch {
  /** The first thing that keeps the calls from matching. */
  difference?: Difference
  /** The partial credit, if they do not match. */
  share: number
  /** The calls to show beside the actual ones. */
  expected: ExpectedCall[]
}

const PAIR = { EXACT: pairByPosition, IN_ORDER: pairInOrder, ANY_ORDER: pairInAnyOrder }

/** Compares a turn in which no call has leeway, as ADK does. */
export const matchAsListed = (turn: ExpectedTurn, actual: MadeCall[], table: CallTable): TurnMatch => ({
  difference: firstDifference(turn, actual, table),
  share: shareOfPairs(table, actual.length),
  expected: turn.calls,
})

/** The share of calls that can be paired one to one. Extra calls count only where they are forbidden. */
function shareOfPairs({ fit, matchType }: CallTable, made: number): number {
  const paired =
    matchType === 'ANY_ORDER'
      ? pairInAnyOrder(fit).filter((column) => column !== undefined).length
      : countInOrder(fit)
  return paired / Math.max(fit.length, matchType === 'EXACT' ? made : 0)
}

/** What is wrong with the call to the same tool that comes closest. */
export const nearestDifference = (
  wanted: ExpectedCall,
  calls: MadeCall[],
  differences: CallTable['differences'],
): Difference | undefined =>
  calls
    .filter(({ name }) => name === wanted.name)
    .map((call) => differences(wanted, call))
    .sort((a, b) => a.length - b.length)[0]?.[0]

function firstDifference(
  turn: ExpectedTurn,
  actual: MadeCall[],
  { matchType, fit, differences }: CallTable,
): Difference | undefined {
  const matches = (expected: ExpectedCall, call: MadeCall): boolean =>
    expected.name === call.name && differences(expected, call).length === 0
  const pairing = PAIR[matchType](fit)
  const unmet = turn.calls.filter((_, index) => pairing[index] === undefined)
  const spare = actual.filter((_, index) => !pairing.includes(index))

  const [wanted] = unmet
  if (!wanted) return matchType === 'EXACT' && spare[0] ? extraCall(turn, spare[0]) : undefined

  // A spare call that some unmet expectation would accept is merely in the wrong place.
  const unwanted = spare.filter((call) => !unmet.some((expected) => matches(expected, call)))
  const position = pairing.indexOf(undefined)
  const inItsPlace = matchType === 'EXACT' ? actual[position] : undefined
  const intruder = unwanted.find((call) => call === inItsPlace)

  if (spare.some((call) => matches(wanted, call))) {
    return intruder ? extraCall(turn, intruder) : misorderedCall(wanted, inItsPlace, turn.calls[position - 1])
  }
  const nearest = nearestDifference(wanted, unwanted, differences)
  if (nearest) return nearest

  const again = actual.some((call) => matches(wanted, call)) ? ' as often as expected' : ''
  const reason = intruder
    ? `The agent called ${quoteCall(intruder)} where ${quoteCall(wanted)} was expected.`
    : `The agent did not call ${quoteCall(wanted)}${again}.`
  return { reason, place: wanted.place, culprit: intruder }
}

export function extraCall({ calls, places }: ExpectedTurn, call: MadeCall): Difference {
  const reason =
    calls.length > 0
      ? `The agent made an extra call, ${quoteCall(call)}.`
      : `The agent called ${quoteCall(call)}, but the turn lists no expected calls, which means that none may be made.`
  return { reason, place: places.calls, culprit: call }
}

function misorderedCall(wanted: ExpectedCall, inItsPlace?: MadeCall, previous?: ExpectedCall): Difference {
  const where = inItsPlace
    ? `before ${quoteCall(inItsPlace)}`
    : previous
      ? `after ${quoteCall(previous)}`
      : 'first'
  return {
    reason: `${quoteCall(wanted)} was called out of order: it is expected ${where}.`,
    place: wanted.place,
    culprit: inItsPlace,
  }
}
