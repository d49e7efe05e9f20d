import { getText } from '../../core/content.ts'
import { approvalsAskedIn, type Invocation } from '../../core/invocation.ts'
import type { Criterion, ExpectedTurn } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import type { Scored } from '../../core/score.ts'
import { scored } from '../turn-scores.ts'

/** The turn is expected to end in a request for approval, with nothing said. */
export const onlyAsks = ({ invocation }: ExpectedTurn): boolean =>
  approvalsAskedIn(invocation).length > 0 && !getText(invocation.finalResponse).trim()

/** ADK leaves requests for approval out of the comparison, so it would not notice that a tool no longer asks. */
export function approvalSkipped(
  { invocation, places }: ExpectedTurn,
  actual: Invocation,
): { reason: string; place: Place } | undefined {
  const timesAsked = (turn: Invocation, tool: string): number =>
    approvalsAskedIn(turn).filter(({ name }) => name === tool).length
  const skipped = approvalsAskedIn(invocation).find(
    ({ name }) => timesAsked(actual, name) < timesAsked(invocation, name),
  )
  return skipped && { reason: `The agent did not ask for approval of ${skipped.name}.`, place: places.calls }
}

/** What a metric that compares answers gives a turn that `onlyAsks`. */
export function scoreOfAsking(expected: ExpectedTurn, actual: Invocation, criterion: Criterion): Scored {
  const skipped = approvalSkipped(expected, actual)
  return scored(skipped ? 0 : 1, criterion, skipped)
}
