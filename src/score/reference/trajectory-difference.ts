import type { MadeCall } from '../../core/invocation.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { type Difference, quoteCall } from './call-evidence.ts'
import type { MatchType } from './match-type.ts'
import { type Fit, pairByPosition, pairInAnyOrder, pairInOrder } from './pair-calls.ts'

interface CallTable {
  matchType: MatchType
  fit: Fit
  /** One for each argument that keeps two calls of one tool from matching. */
  differences: (expected: ExpectedCall, actual: MadeCall) => Difference[]
}

const PAIR = { EXACT: pairByPosition, IN_ORDER: pairInOrder, ANY_ORDER: pairInAnyOrder }

/** The first thing that keeps a turn's calls from matching, or nothing if they match. */
export function firstDifference(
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
  const [nearest] = unwanted
    .filter(({ name }) => name === wanted.name)
    .map((call) => differences(wanted, call))
    .sort((a, b) => a.length - b.length)
  if (nearest?.[0]) return nearest[0]

  const again = actual.some((call) => matches(wanted, call)) ? ' as often as expected' : ''
  const reason = intruder
    ? `The agent called ${quoteCall(intruder)} where ${quoteCall(wanted)} was expected.`
    : `The agent did not call ${quoteCall(wanted)}${again}.`
  return { reason, place: wanted.place, culprit: intruder }
}

function extraCall({ calls, places }: ExpectedTurn, call: MadeCall): Difference {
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
