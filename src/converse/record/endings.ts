// How a model's reply, and a turn, can end without an answer to score.
import type { Fault } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import { messagesShown } from '../../core/shown.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { joinChunks } from './chunks.ts'
import { hasText, partsOf } from './parts.ts'

/** The last two are how ADK for TypeScript and for Python mark an empty reply. After a tool call that is no error. */
const ORDINARY_ENDS = ['FINISH_REASON_UNSPECIFIED', 'STOP', 'MODEL_RETURNED_NO_CONTENT']

/** The reply was withheld or is broken, so whatever came with it is no answer. */
const SPOILS_THE_REPLY = /SAFETY|BLOCKLIST|PROHIBITED|SPII|RECITATION|ARMOR|LANGUAGE|MALFORMED|TOOL_CALL/

export const showsSomething = (event: AgentEvent): boolean =>
  hasText(partsOf(event)) ||
  partsOf(event).some(
    (part) => part.functionCall ?? part.inlineData ?? part.fileData ?? part.executableCode,
  ) ||
  (event.output ?? '') !== ''

const unusual = (reason: string | undefined): string | undefined =>
  reason && !ORDINARY_ENDS.includes(reason) ? reason : undefined

/** Why a reply is no answer, if it is none. */
function flawOf(reply: AgentEvent): string | undefined {
  const stopped = unusual(reply.finishReason)
  if (stopped && SPOILS_THE_REPLY.test(stopped)) return stopped
  return showsSomething(reply) ? undefined : (unusual(reply.errorCode) ?? stopped)
}

/** Why the model stopped in the middle of what is still an answer. */
export const cutOffOf = (reply: AgentEvent): string | undefined =>
  flawOf(reply) ? undefined : unusual(reply.finishReason)

/** ADK reports what a node threw, in Python under the exception's name, and then throws it on to whoever may handle it. */
const isThrow = ({ isNodeError, errorCode = '' }: AgentEvent): boolean =>
  isNodeError === true || /(Error|Exception|ExceptionGroup)$/.test(errorCode)

function faultOfReply(reply: AgentEvent, agent = 'The agent'): Fault | undefined {
  const flaw = flawOf(reply)
  if (!flaw) return undefined
  return {
    cause: isThrow(reply) ? 'agent' : 'model',
    message: `${agent} ended in the error ${flaw}${reply.errorMessage ? `: ${reply.errorMessage}` : '.'}`,
    remedy:
      flaw === 'MAX_TOKENS'
        ? "Raise the model's max_output_tokens, against which its thinking counts too."
        : "Change what led to it, such as the prompt, a callback or the model's settings.",
  }
}

/** Why what a model sent for one request is no answer. A callback may still cover that up. */
export function faultOfResponses(responses: AgentEvent[], agent?: string): Fault | undefined {
  const whole = joinChunks(responses)
  const ending = whole.findLast(({ finishReason, errorCode }) => finishReason ?? errorCode)
  return ending && faultOfReply({ ...ending, content: { parts: whole.flatMap(partsOf) } }, agent)
}

/** Why the turn cannot be scored. ADK would score it as an empty answer, which passes where no call is expected. */
export function crashIn(events: AgentEvent[], turn: Invocation): Fault | undefined {
  const told = joinChunks(events).filter(({ author }) => author !== 'user')
  const last = told.findLast((event) => event.errorCode || showsSomething(event) || partsOf(event).length > 0)
  const failure = told
    .filter((event) => !isThrow(event) || event === last)
    .map((event) => faultOfReply(event, event.author))
    .find(Boolean)
  if (failure) return failure
  if (
    messagesShown(turn).some(showsSomething) ||
    told.some((event) => !event.nested && showsSomething(event))
  )
    return undefined
  return {
    cause: 'model',
    message: 'The agent gave neither an answer nor a tool call.',
    remedy:
      "Check the agent's instruction and callbacks, and that thinking does not use up the model's output limit.",
  }
}
