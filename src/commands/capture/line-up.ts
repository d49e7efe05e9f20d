// Decides which calls of several runs of a turn are the same call.
import type { FunctionCall } from '../../core/content.ts'
import type { Json, JsonObject } from '../../lib/json.ts'
import { argumentOf } from '../../score/reference/call-evidence.ts'
import { pairInAnyOrder } from '../../score/reference/pair-calls.ts'

/** One call, as each run made it. */
export interface RecurringCall {
  name: string
  /** By run: the call's position in it, if the run made the call. */
  positions: (number | undefined)[]
  made: FunctionCall[]
}

/** Whether the config lets `actual` pass where `expected` is listed. A value that is unset is an argument that is absent. */
export type Accepts = (
  tool: string,
  arg: string,
  expected: Json | undefined,
  actual: Json | undefined,
) => boolean

/** The arguments to list for these calls to one tool, and those for which no value that was seen fits them all. */
export function commonArguments(
  made: FunctionCall[],
  accepts: Accepts,
): { args: JsonObject; varying: string[] } {
  const varying: string[] = []
  const args = [...new Set(made.flatMap((call) => Object.keys(call.args)))].map((arg) => {
    const values = made.map((call) => argumentOf(call, arg))
    const seen = values.filter((value) => value !== undefined)
    const fitting = seen.findIndex((one) => values.every((other) => accepts(made[0]!.name, arg, one, other)))
    if (fitting < 0) varying.push(arg)
    return [arg, seen[Math.max(fitting, 0)]!] as const
  })
  return { args: Object.fromEntries(args), varying }
}

/** Whether some run made `one` before `other`. */
export const everPrecedes = (one: RecurringCall, other: RecurringCall): boolean =>
  one.positions.some((position = Infinity, run) => position < (other.positions[run] ?? -1))

/** Runs with few calls to the tool go first, so that each later run has a call for every one that is known. */
function lineUpTool(
  name: string,
  runs: FunctionCall[][],
  others: RecurringCall[],
  accepts: Accepts,
): RecurringCall[] {
  const known: RecurringCall[] = []
  const byRun = runs.map((calls, run) => ({
    run,
    positions: [...calls.keys()].filter((position) => calls[position]!.name === name),
  }))
  for (const { run, positions } of byRun.toSorted((a, b) => a.positions.length - b.positions.length)) {
    const step = (positions.length + others.length + 1) ** 3
    // In this order: a call stays exact, keeps its arguments, keeps its place among other tools, and among its own.
    const fit = known.map((call, row) => {
      const before = commonArguments(call.made, accepts).varying.length
      const sides = others.map((other) => ({
        at: other.positions[run],
        wasBefore: everPrecedes(call, other),
        wasAfter: everPrecedes(other, call),
      }))
      return positions.map((position, column) => {
        const { args, varying } = commonArguments([...call.made, runs[run]![position]!], accepts)
        const steady = Object.keys(args).length - varying.length
        const swaps = sides.filter(
          ({ at, wasBefore, wasAfter }) => at !== undefined && (at < position ? wasBefore : wasAfter),
        )
        const likeness = (before + varying.length === 0 ? 1000 : 1) + steady
        return (
          likeness * step * positions.length -
          swaps.length * positions.length -
          ((row - column) / positions.length) ** 2
        )
      })
    })
    const pairing = pairInAnyOrder(fit)
    for (const [column, position] of positions.entries()) {
      const call = known[pairing.indexOf(column)] ?? { name, positions: runs.map(() => undefined), made: [] }
      if (call.made.length === 0) known.push(call)
      call.positions[run] = position
      call.made.push(runs[run]![position]!)
    }
  }
  return known
}

/** A tool gets as many calls as the most that one run made, and as many of them are in every run as the fewest. */
export function lineUp(runs: FunctionCall[][], accepts: Accepts): RecurringCall[] {
  const tools = [...new Set(runs.flat().map(({ name }) => name))]
  let calls: RecurringCall[] = []
  // Only the second time round does each tool know where all the others stand.
  for (const tool of [...tools, ...tools]) {
    const others = calls.filter(({ name }) => name !== tool)
    calls = [...others, ...lineUpTool(tool, runs, others, accepts)]
  }
  return calls
}
