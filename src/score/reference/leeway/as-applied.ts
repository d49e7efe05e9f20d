// Reports compare two lists line by line, so the expected one must first take all the leeway that the run used.
import type { FunctionCall } from '../../../core/content.ts'
import type { ExpectedCall } from '../../../core/plan.ts'
import { argumentOf } from '../call-evidence.ts'
import type { Pairing } from '../pair-calls.ts'
import { type CallWithLeeway, mayChangePlaces } from './leeway.ts'

/** The arguments that both calls have come in the order in which they were given. */
function withFreeValues(call: CallWithLeeway, made: FunctionCall | undefined): ExpectedCall {
  if (!call.args) return call
  const args = Object.keys({ ...made?.args, ...call.args }).flatMap((arg) => {
    const value = call.freeArgs.includes(arg) ? made && argumentOf(made, arg) : argumentOf(call, arg)
    return value === undefined ? [] : [[arg, value] as const]
  })
  return { ...call, args: Object.fromEntries(args) }
}

/** The expected calls without the optional ones that were not made, with groups in the run's order and its free values. */
export function asApplied(
  expected: CallWithLeeway[],
  actual: FunctionCall[],
  pairing: Pairing,
): ExpectedCall[] {
  const spare = new Set([...actual.keys()].filter((column) => !pairing.includes(column)))
  const placed: { call: CallWithLeeway; made?: FunctionCall; rank: number }[] = []
  for (const [row, call] of expected.entries()) {
    if (call.optional && pairing[row] === undefined) continue
    const earliest = Math.max(-1, ...placed.map((one) => (mayChangePlaces(one.call, call) ? -1 : one.rank)))
    const latest = Math.min(
      ...expected.map((other, at) =>
        at > row && !mayChangePlaces(other, call) ? (pairing[at] ?? Infinity) : Infinity,
      ),
    )
    // A call that was made wrongly stands beside the attempt, if it may stand there.
    const attempts = [...spare].filter((at) => actual[at]!.name === call.name)
    const column = pairing[row] ?? attempts.find((at) => earliest < at && at < latest) ?? attempts[0]
    spare.delete(column ?? -1)
    const standsThere =
      column !== undefined && (column === pairing[row] || (earliest < column && column < latest))
    placed.push({ call, made: actual[column ?? -1], rank: standsThere ? column : earliest })
  }
  return placed.toSorted((a, b) => a.rank - b.rank).map(({ call, made }) => withFreeValues(call, made))
}
