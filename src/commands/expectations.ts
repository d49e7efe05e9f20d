import { type FunctionCall, getText } from '../core/content.ts'
import {
  callsAndRequestsIn,
  type Invocation,
  type MadeCall,
  withoutNestedEvents,
} from '../core/invocation.ts'
import type { Criterion } from '../core/plan.ts'
import { callToApprove, isFrameworkCall, REQUEST_CONFIRMATION } from '../core/requests.ts'
import { comparableWith, withoutPlumbing } from '../core/views.ts'
import { MASK } from '../secrets/credentials.ts'
import { comparedArguments, withoutCredentials } from '../text/call-text.ts'

/** A call that waits keeps its id, by which a later turn's response names it. `adk eval` passes over a request for approval. */
function asExpected(call: MadeCall): FunctionCall[] {
  const id = call.event.longRunningToolIds?.find((waiting) => waiting === call.id)
  const asked = callToApprove(call)
  if (!asked) return isFrameworkCall(call) ? [] : [{ id, name: call.name, args: comparedArguments(call) }]
  const originalFunctionCall = { name: asked.name, args: withoutCredentials(asked.args) }
  return [{ id, name: REQUEST_CONFIRMATION, args: { originalFunctionCall } }]
}

/** What a turn did, as an eval set can expect it: without credentials, and with no more than `adk eval` records. */
export const behaviourOf = (turn: Invocation): { answer: string; calls: FunctionCall[] } => ({
  answer: getText(turn.finalResponse),
  calls: callsAndRequestsIn(comparableWith(undefined, turn)).flatMap(asExpected),
})

/** The calls of a turn that the metric compares. */
export function callsSeenBy(
  { code, nestedCalls }: Criterion,
  expected: Invocation | undefined,
  turn: Invocation,
): FunctionCall[] {
  const shown = withoutPlumbing(nestedCalls === false ? withoutNestedEvents(turn) : turn, expected)
  const compared = comparableWith(expected, shown, code ? undefined : ({ implied }) => implied === true)
  return callsAndRequestsIn(compared).flatMap(asExpected)
}

/** Results come with secrets masked. A mask would never match the agent again, and the secret must not be saved. */
export const HOLDS_MASK = `it holds ${MASK}, which stands for a secret`
