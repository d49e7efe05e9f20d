// A turn holds all that happened. These are the smaller views of it that some checks need.
import { type Content, getText, type Part } from './content.ts'
import {
  callsIn,
  getAllToolCalls,
  type Invocation,
  type InvocationEvent,
  isToolTraffic,
  SET_MODEL_RESPONSE,
  withEvents,
} from './invocation.ts'

const toolOf = ({ functionCall, functionResponse }: Part): string | undefined =>
  (functionCall ?? functionResponse)?.name

const withParts = (event: InvocationEvent, keep: (part: Part) => boolean): InvocationEvent =>
  event.content ? { ...event, content: { ...event.content, parts: event.content.parts.filter(keep) } } : event

const namesCalledIn = (turn: Invocation | undefined): string[] =>
  getAllToolCalls(turn?.intermediateData).map(({ name }) => name)

/** The turn without `set_model_response`, unless the `expected` turn lists that, as one that ADK recorded does. */
export function withoutPlumbing(turn: Invocation, expected: Invocation | undefined): Invocation {
  if (namesCalledIn(expected).includes(SET_MODEL_RESPONSE)) return turn
  const events = turn.intermediateData.invocationEvents
  return withEvents(
    turn,
    events.map((event) => withParts(event, (part) => toolOf(part) !== SET_MODEL_RESPONSE)),
  )
}

export const isBeyondAdk = ({ nested, implied }: InvocationEvent): boolean => Boolean(nested ?? implied)

type EventTest = (event: InvocationEvent) => boolean

/**
 * Whether a call is one that `adk eval` cannot record, so that no eval set made with it expects the call. An author
 * who lists such a tool all the same means it.
 */
export function isUnrecordable(
  expected: Invocation | undefined,
  turn: Invocation,
  isHidden: EventTest = isBeyondAdk,
): (event: InvocationEvent, tool: string | undefined) => boolean {
  const recorded = callsIn(turn).flatMap(({ name, event }) => (isHidden(event) ? [] : name))
  const meant = namesCalledIn(expected).filter((name) => !recorded.includes(name))
  return (event, tool) => isHidden(event) && !meant.includes(tool ?? '')
}

/** The turn with only the events that the `expected` one could have foreseen. */
export function comparableWith(
  expected: Invocation | undefined,
  turn: Invocation,
  isHidden?: EventTest,
): Invocation {
  const leavesOut = isUnrecordable(expected, turn, isHidden)
  const events = turn.intermediateData.invocationEvents.flatMap((event) => {
    if (event.isAnswer || !leavesOut(event, undefined)) return event
    const kept = withParts(event, (part) => !leavesOut(event, toolOf(part)))
    return kept.content?.parts.length ? kept : []
  })
  return withEvents(turn, events)
}

/** What `adk eval` takes for the answer: the last message, even if a node or a tool had the last word. */
export function lastMessageOf({ intermediateData, finalResponse }: Invocation): Content | undefined {
  const events = intermediateData.invocationEvents
  if (!events.some(({ isAnswer, implied }) => isAnswer && implied)) return finalResponse
  const isMessage = ({ content, ...event }: InvocationEvent): boolean =>
    !isBeyondAdk(event) && getText(content).trim() !== '' && !content?.parts.some(isToolTraffic)
  return events.findLast(isMessage)?.content ?? finalResponse
}
