// How `tool_trajectory_avg_score` compares a turn in which some call has leeway.
import type { MadeCall } from '../../../core/invocation.ts'
import type { ExpectedTurn } from '../../../core/plan.ts'
import { type Difference, quoteCall } from '../call-evidence.ts'
import { type Fit, pairInAnyOrder, type Pairing } from '../pair-calls.ts'
import { type CallTable, extraCall, nearestDifference, type TurnMatch } from '../trajectory-difference.ts'
import { asApplied } from './as-applied.ts'
import { type CallWithLeeway, mayChangePlaces, requiredAmong } from './leeway.ts'
import { filledUp, pairWithLeeway } from './pair-with-leeway.ts'

type TurnWithLeeway = Omit<ExpectedTurn, 'calls'> & { calls: CallWithLeeway[] }

/** Under EXACT every actual call needs a partner, so the number of pairs comes first. Otherwise only required calls count. */
function bestPairing(calls: CallWithLeeway[], { fit, matchType }: CallTable): Pairing {
  const weighted = (ofOptional: number): Fit =>
    fit.map((cells, row) =>
      cells.map((cell) => cell * (calls[row]!.optional ? ofOptional : calls.length + 1)),
    )
  if (matchType === 'ANY_ORDER') return pairInAnyOrder(weighted(1))
  if (matchType === 'IN_ORDER') return filledUp(calls, fit, pairWithLeeway(calls, weighted(0)))
  return pairWithLeeway(calls, weighted(calls.length))
}

/** Names a call that was made and that this one may not change places with. */
function misordered(calls: CallWithLeeway[], pairing: Pairing, row: number, column: number): string {
  const other = pairing.findIndex(
    (paired, at) =>
      paired !== undefined && at < row !== paired < column && !mayChangePlaces(calls[at]!, calls[row]!),
  )
  const where = `${other < row ? 'after' : 'before'} ${quoteCall(calls[other]!)}`
  return `${quoteCall(calls[row]!)} was called out of order: it is expected ${where}.`
}

function firstDifference(
  turn: TurnWithLeeway,
  actual: MadeCall[],
  pairing: Pairing,
  { fit, matchType, differences }: CallTable,
): Difference | undefined {
  const { calls } = turn
  const unmet = [...calls.keys()].filter((row) => pairing[row] === undefined)
  const spare = [...actual.keys()].filter((column) => !pairing.includes(column))
  const unwanted = spare.filter((column) => !unmet.some((row) => fit[row]![column]))

  function madeWrongly(row: number, among: number[]): Difference | undefined {
    const wanted = calls[row]!
    const column = among.find((one) => fit[row]![one])
    if (column !== undefined)
      return { reason: misordered(calls, pairing, row, column), place: wanted.place, culprit: actual[column] }
    const attempts = among.filter((one) => unwanted.includes(one)).map((one) => actual[one]!)
    return nearestDifference(wanted, attempts, differences)
  }

  const missing = unmet.find((row) => !calls[row]!.optional)
  if (missing !== undefined) {
    const again = fit[missing]!.includes(1) ? ' as often as expected' : ''
    const reason = `The agent did not call ${quoteCall(calls[missing]!)}${again}.`
    return madeWrongly(missing, spare) ?? { reason, place: calls[missing]!.place }
  }
  const [extra] = spare
  if (matchType !== 'EXACT' || extra === undefined) return undefined
  return unmet.map((row) => madeWrongly(row, [extra])).find(Boolean) ?? extraCall(turn, actual[extra]!)
}

export function matchWithLeeway(turn: TurnWithLeeway, actual: MadeCall[], table: CallTable): TurnMatch {
  const pairing = bestPairing(turn.calls, table)
  const paired = turn.calls.filter((_, row) => pairing[row] !== undefined)
  const [required, met] = [requiredAmong(turn.calls).length, requiredAmong(paired).length]
  const due = Math.max(required + paired.length - met, actual.length)
  return {
    difference: firstDifference(turn, actual, pairing, table),
    share: table.matchType === 'EXACT' ? paired.length / due : met / required,
    expected: asApplied(turn.calls, actual, pairing),
  }
}
