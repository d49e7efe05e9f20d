import { type FunctionCall, getText } from '../core/content.ts'
import { callsAndRequestsIn, type Invocation } from '../core/invocation.ts'
import { callToApprove, isFrameworkCall, REQUEST_CONFIRMATION } from '../core/requests.ts'
import { comparableWith } from '../core/views.ts'
import { MASK } from '../secrets/mask.ts'
import { withoutCredentials } from '../text/call-text.ts'

/** Of a request for approval, only the tool is expected. `adk eval` passes over such a request. */
function asExpected(call: FunctionCall): FunctionCall[] {
  const asked = callToApprove(call)
  if (asked) return [{ name: REQUEST_CONFIRMATION, args: { originalFunctionCall: { name: asked.name } } }]
  return isFrameworkCall(call) ? [] : [{ name: call.name, args: withoutCredentials(call.args) }]
}

/** What a turn did, as an eval set can expect it: without ids or credentials, and with no more than `before` could list. */
export const behaviourOf = (
  turn: Invocation,
  before?: Invocation,
): { answer: string; calls: FunctionCall[] } => ({
  answer: getText(turn.finalResponse),
  calls: callsAndRequestsIn(comparableWith(before, turn)).flatMap(asExpected),
})

/** Results come with secrets masked. A mask would never match the agent again, and the secret must not be saved. */
export const HOLDS_MASK = `it holds ${MASK}, which stands for a secret`
