import { type Content, getText, type Part } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import type { Invocation, InvocationEvent } from '../../core/invocation.ts'
import type { AgentEvent } from '../../workers/protocol.ts'

/** How ADK for TypeScript and for Python mark a reply with nothing in it. After a tool call that is no error. */
const EMPTY_REPLY = new Set(['STOP', 'MODEL_RETURNED_NO_CONTENT'])

const partsOf = (event: AgentEvent): Part[] => event.content?.parts ?? []

const hasCall = (event: AgentEvent): boolean => partsOf(event).some((part) => part.functionCall)

const hasText = (event: AgentEvent): boolean => getText({ parts: partsOf(event) }).trim() !== ''

export const showsSomething = (event: AgentEvent): boolean =>
  hasText(event) ||
  hasCall(event) ||
  partsOf(event).some((part) => part.inlineData ?? part.fileData ?? part.executableCode) ||
  (event.output ?? '') !== ''

export const isModelError = (event: AgentEvent): boolean =>
  Boolean(event.errorCode) && !EMPTY_REPLY.has(event.errorCode ?? '') && !hasText(event)

const isByAgent = ({ author }: AgentEvent): boolean => author?.toLowerCase() !== 'user'

/** A call without arguments may come without `args`. */
const contentOf = (event: AgentEvent): Content | undefined =>
  event.content && {
    ...event.content,
    parts: partsOf(event).map(({ functionCall: call, ...part }) =>
      call ? { ...part, functionCall: { ...call, args: call.args ?? {} } } : part,
    ),
  }

/** ADK's `is_final_response`. */
function isFinal(event: AgentEvent): boolean {
  if (event.actions?.skipSummarization || event.longRunningToolIds?.length) return true
  if (event.partial || hasCall(event)) return false
  const parts = partsOf(event)
  return (
    Boolean(event.errorCode) ||
    !(parts.some((part) => part.functionResponse) || parts.at(-1)?.codeExecutionResult)
  )
}

const isWorthKeeping = (event: AgentEvent): boolean =>
  Boolean(event.usageMetadata ?? event.groundingMetadata) ||
  partsOf(event).some((part) => part.text || part.functionCall || part.functionResponse || part.inlineData)

/** A turn's events as `adk eval` condenses them, except that a thought cannot displace the answer. */
export function toInvocation(userContent: Content, allEvents: AgentEvent[]): Invocation {
  const events = allEvents.filter(isByAgent)
  const finals = events.filter((event) => !event.nested && partsOf(event).length > 0 && isFinal(event))
  const final = finals.findLast(hasText) ?? finals.at(-1)
  const invocationEvents = events.filter(isWorthKeeping).map((event): InvocationEvent => {
    const { author = 'agent', groundingMetadata, usageMetadata, modelVersion, nested } = event
    const content = event === final && !hasCall(event) ? undefined : contentOf(event)
    return { author, content, groundingMetadata, usageMetadata, modelVersion, nested }
  })
  return {
    invocationId: events.find(({ nested }) => !nested)?.invocationId ?? '',
    userContent,
    finalResponse: final && contentOf(final),
    intermediateData: { invocationEvents },
  }
}

/** Why the turn cannot be scored. ADK would score it as an empty answer, which passes where no call is expected. */
export function crashIn(allEvents: AgentEvent[]): Fault | undefined {
  const events = allEvents.filter(isByAgent)
  const lastByAuthor = new Map(
    events
      .filter((event) => event.errorCode || partsOf(event).length > 0)
      .map((event) => [event.author, event]),
  )
  const failed = [...lastByAuthor.values()].find(isModelError)
  if (failed) {
    return {
      cause: 'model',
      message: `${failed.author ?? 'The agent'} ended in the error ${failed.errorCode}${failed.errorMessage ? `: ${failed.errorMessage}` : '.'}`,
      remedy:
        "Change what led to it, such as the prompt, a callback or the model's settings, or handle it in the agent.",
    }
  }
  if (events.some((event) => !event.nested && showsSomething(event))) return undefined
  return {
    cause: 'model',
    message: 'The agent gave neither an answer nor a tool call.',
    remedy:
      "Check the agent's instruction and callbacks, and that thinking does not use up the model's output limit.",
  }
}
