import * as z from 'zod'
import type { MadeCall } from '../../core/invocation.ts'
import type { Metric, ScoringInput } from '../../core/metric.ts'
import type { ExpectedCall } from '../../core/plan.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { scored } from '../turn-scores.ts'
import { judgesOf, matchArgument } from './argument-matchers.ts'
import {
  argumentDifference,
  argumentOf,
  bothCallLists,
  callEvidence,
  type Difference,
} from './call-evidence.ts'
import { compareTurns, referenceOptions, simulationObstacle } from './compare-turns.ts'
import { approvalSkipped } from './expected-approvals.ts'
import { type CallWithLeeway, hasLeeway } from './leeway/leeway.ts'
import { matchWithLeeway } from './leeway/match-trajectory.ts'
import { effectOfMatchType, matchTypeSchema } from './match-type.ts'
import { matchAsListed } from './trajectory-difference.ts'
import {
  actualCalls,
  allMatchers,
  besidesExcused,
  COMPARES_CALLS,
  expectedCalls,
  matchersOf,
  requiredCalls,
  type WithSettings,
} from './trajectory-settings.ts'

const options = referenceOptions.extend({
  matchType: matchTypeSchema.default('EXACT'),
  ignoreArgs: z.boolean().default(false),
})

type TrajectoryOptions = WithSettings<z.infer<typeof options>>

/** What keeps two calls of one tool from matching, in the order that the arguments are expected. */
async function argumentDifferences(
  wanted: CallWithLeeway,
  call: MadeCall,
  { criterion, models }: ScoringInput<TrajectoryOptions>,
): Promise<Difference[]> {
  if (wanted.name !== call.name || !wanted.args || criterion.options.ignoreArgs) return []
  const matchers = matchersOf(call.name, criterion.options.trajectory)
  const differences = Object.keys(withoutCredentials({ ...wanted.args, ...call.args })).map(async (arg) => {
    const matcher = matchers.get(arg) ?? { type: 'exact' }
    if (matcher.type === 'ignore' || wanted.freeArgs.includes(arg)) return []
    const [expected, actual] = [argumentOf(wanted, arg), argumentOf(call, arg)]
    if (expected === undefined || actual === undefined) return [argumentDifference(wanted, call, arg)]
    const { value, note } = await matchArgument({ matcher, tool: call.name, arg, expected, actual, models })
    return value === 1 ? [] : [argumentDifference(wanted, call, arg, note)]
  })
  return (await Promise.all(differences)).flat()
}

/** A turn scores 1 if the agent made the expected calls, and 0, or a share of 1, if it did not. */
export const toolTrajectory: Metric<TrajectoryOptions> = {
  name: 'tool_trajectory_avg_score',
  options,
  ...COMPARES_CALLS,
  judges: ({ ignoreArgs, trajectory }) => (ignoreArgs ? [] : judgesOf(allMatchers(trajectory))),
  effectOf(change) {
    if (change.path[0] === 'matchType') return effectOfMatchType(change)
    if (change.path[0] === 'ignoreArgs') return change.after ? 'looser matching' : 'harmless'
    return 'changed setting'
  },
  obstacle: simulationObstacle,
  loophole({ turns }, { threshold, options: { matchType, trajectory } }) {
    const free = turns.filter((turn) => requiredCalls(turn, trajectory).length === 0).length
    if (matchType === 'EXACT' || free === 0 || free / turns.length < (threshold ?? 0)) return undefined
    const which =
      free === turns.length ? 'no turn expects a call' : `${free} of its ${turns.length} turns expect no call`
    return `${which}${besidesExcused(turns, trajectory)}, and ${matchType} allows any other`
  },
  score(input) {
    const { criterion } = input
    const { matchType, trajectory } = criterion.options
    return compareTurns(input, async (turn, invocation) => {
      const expected = expectedCalls(turn, trajectory)
      const actual = actualCalls(invocation, turn, trajectory)
      const table = await Promise.all(
        expected.map((wanted) => Promise.all(actual.map((call) => argumentDifferences(wanted, call, input)))),
      )
      const differences = (wanted: ExpectedCall, call: MadeCall): Difference[] =>
        table[expected.findIndex((one) => one === wanted)]![actual.indexOf(call)]!
      const fit = expected.map((wanted, row) =>
        actual.map((call, column) => Number(wanted.name === call.name && table[row]![column]!.length === 0)),
      )
      const isLoose = expected.some(hasLeeway)
      const match = (isLoose ? matchWithLeeway : matchAsListed)({ ...turn, calls: expected }, actual, {
        matchType,
        fit,
        differences,
      })
      const unasked = approvalSkipped(turn, invocation)
      const difference = match.difference ?? unasked
      if (!difference) return scored(1, criterion, isLoose ? bothCallLists(match.expected, actual) : {})
      const value = trajectory?.partialCredit && !unasked ? match.share : 0
      return scored(value, criterion, callEvidence(match.expected, actual, difference))
    })
  },
}
