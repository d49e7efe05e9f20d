import { withoutCredentials } from '../../core/call-text.ts'
import type { FunctionCall } from '../../core/content.ts'
import { jsonEquals } from '../../core/json.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { argumentDifference, argumentOf, type Difference, quoteCall } from './call-evidence.ts'
import type { MatchType } from './match-type.ts'
import { pairByPosition, pairInAnyOrder, pairInOrder } from './pair-calls.ts'

export interface Comparison {
  matchType: MatchType
  /** The arguments that keep two calls of one tool from matching, in the order they are expected. */
  differingArguments: (expected: ExpectedCall, actual: FunctionCall) => string[]
}

export function unequalArguments(expected: ExpectedCall, actual: FunctionCall): string[] {
  if (!expected.args) return []
  const keys = Object.keys(withoutCredentials({ ...expected.args, ...actual.args }))
  return keys.filter((key) => !jsonEquals(argumentOf(expected, key), argumentOf(actual, key)))
}

const PAIR = { EXACT: pairByPosition, IN_ORDER: pairInOrder, ANY_ORDER: pairInAnyOrder }

/** The first thing that keeps a turn's calls from matching, or nothing if they match. */
export function firstDifference(
  turn: ExpectedTurn,
  actual: FunctionCall[],
  { matchType, differingArguments }: Comparison,
): Difference | undefined {
  const matches = (expected: ExpectedCall, call: FunctionCall): boolean =>
    expected.name === call.name && differingArguments(expected, call).length === 0
  const pairing = PAIR[matchType](
    turn.calls.map((expected) => actual.map((call) => Number(matches(expected, call)))),
  )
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
    .map((call) => ({ call, keys: differingArguments(wanted, call) }))
    .sort((a, b) => a.keys.length - b.keys.length)
  if (nearest?.keys[0] !== undefined) return argumentDifference(wanted, nearest.call, nearest.keys[0])

  const again = actual.some((call) => matches(wanted, call)) ? ' as often as expected' : ''
  const reason = intruder
    ? `The agent called ${quoteCall(intruder)} where ${quoteCall(wanted)} was expected.`
    : `The agent did not call ${quoteCall(wanted)}${again}.`
  return { reason, place: wanted.place }
}

function extraCall({ calls, places }: ExpectedTurn, call: FunctionCall): Difference {
  const reason =
    calls.length > 0
      ? `The agent made an extra call, ${quoteCall(call)}.`
      : `The agent called ${quoteCall(call)}, but the turn lists no expected calls, which means that none may be made.`
  return { reason, place: places.calls }
}

function misorderedCall(
  wanted: ExpectedCall,
  inItsPlace?: FunctionCall,
  previous?: ExpectedCall,
): Difference {
  const where = inItsPlace
    ? `before ${quoteCall(inItsPlace)}`
    : previous
      ? `after ${quoteCall(previous)}`
      : 'first'
  return {
    reason: `${quoteCall(wanted)} was called out of order: it is expected ${where}.`,
    place: wanted.place,
  }
}
