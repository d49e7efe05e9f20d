import * as z from 'zod'
import { getAllToolCalls } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import { scored } from '../turn-scores.ts'
import { callEvidence } from './call-evidence.ts'
import { compareTurns, referenceOptions, simulationObstacle } from './compare-turns.ts'
import { matchTypeSchema } from './match-type.ts'
import { firstDifference, unequalArguments } from './trajectory-difference.ts'

const options = referenceOptions.extend({
  matchType: matchTypeSchema.default('EXACT'),
  ignoreArgs: z.boolean().default(false),
})

/** A turn scores 1 if the agent made the expected calls, and 0 if it did not. */
export const toolTrajectory: Metric<z.infer<typeof options>> = {
  name: 'tool_trajectory_avg_score',
  options,
  range: [0, 1],
  ignoresNestedCalls: true,
  obstacle: simulationObstacle,
  score(input) {
    const { criterion } = input
    const { matchType, ignoreArgs } = criterion.options
    const differingArguments = ignoreArgs ? () => [] : unequalArguments
    return compareTurns(input, (expected, actual) => {
      const calls = getAllToolCalls(actual.intermediateData)
      const difference = firstDifference(expected, calls, { matchType, differingArguments })
      return difference
        ? scored(0, criterion, callEvidence(expected.calls, calls, difference))
        : scored(1, criterion)
    })
  },
}
