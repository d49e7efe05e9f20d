import { type FunctionCall, getText } from '../core/content.ts'
import { getAllToolCalls, type Invocation, withoutNestedEvents } from '../core/invocation.ts'
import { MASK } from '../secrets/mask.ts'
import { withoutCredentials } from '../text/call-text.ts'

/** What a turn did, as an eval set can expect it: the calls that `adk eval` sees, without ids or credentials. */
export const behaviourOf = (turn: Invocation): { answer: string; calls: FunctionCall[] } => ({
  answer: getText(turn.finalResponse),
  calls: getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(({ name, args }) => ({
    name,
    args: withoutCredentials(args),
  })),
})

/** Results come with secrets masked. A mask would never match the agent again, and the secret must not be saved. */
export const HOLDS_MASK = `it holds ${MASK}, which stands for a secret`
