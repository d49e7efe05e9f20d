// How `tool_parameter_match` pairs the calls of a turn in which some call has leeway.
import type { MatchType } from '../match-type.ts'
import { pairInAnyOrder, type Pairing } from '../pair-calls.ts'
import type { Leeway } from './leeway.ts'
import { pairWithLeeway, totalFit } from './pair-with-leeway.ts'

/** By expected call and then by actual call. Unset where the two are of different tools. */
type CallValues = (number | undefined)[][]

/** Scores that are closer than one part in this many count as equal when calls are paired. */
const STEPS = 10_000

/** Under EXACT an unlisted call shifts all that follow it, unless it stands in for one that is missing. */
function withoutShifted(calls: Leeway[], pairing: Pairing): Pairing {
  const missing = calls.filter(({ optional }, row) => !optional && pairing[row] === undefined).length
  const unlistedBefore = (column: number): number =>
    column - pairing.filter((other = Infinity) => other < column).length
  return pairing.map((column) =>
    column === undefined || unlistedBefore(column) > missing ? undefined : column,
  )
}

/** The pairing that gives the required calls the highest score. Optional ones get what is left. */
export function pairForParameters(calls: Leeway[], values: CallValues, matchType: MatchType): Pairing {
  const fit = values.map((cells, row) =>
    cells.map((value) => {
      if (value === undefined) return 0
      const likeness = 1 + Math.round(value * STEPS)
      return calls[row]!.optional ? 1 + Math.floor(value) : likeness * 2 * calls.length
    }),
  )
  if (matchType === 'ANY_ORDER') return pairInAnyOrder(fit)
  if (matchType === 'IN_ORDER') return pairWithLeeway(calls, fit)

  // Calls after the last pair shift nothing, so the best pairing may be one that stops early. Pairs count alike here,
  // since an optional call that is left unpaired shifts the rest.
  const alike = fit.map((cells, row) => cells.map((cell) => (calls[row]!.optional ? Math.sign(cell) : cell)))
  const ceiling = totalFit(alike, pairInAnyOrder(alike))
  let best: Pairing = calls.map(() => undefined)
  for (let length = fit[0]!.length; length > 0 && totalFit(alike, best) < ceiling; length--) {
    const start = alike.map((cells) => cells.slice(0, length))
    const pairing = withoutShifted(calls, pairWithLeeway(calls, start))
    if (totalFit(alike, pairing) > totalFit(alike, best)) best = pairing
  }
  return best
}
