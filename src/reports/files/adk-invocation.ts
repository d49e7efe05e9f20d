import type { Content, Part } from '../../core/content.ts'
import { eventsWithAnswer, type Invocation, type InvocationEvent } from '../../core/invocation.ts'
import type { Transcript } from '../../core/transcript.ts'
import { isBeyondAdk } from '../../core/views.ts'

// ADK refuses a whole file over one key that it does not know, and an agent's SDK may be newer than the reader's.
const KNOWN_KEYS = {
  turn: ['invocationId', 'appDetails', 'creationTimestamp', 'duration', 'modelDuration', 'toolDuration'],
  event: ['author', 'groundingMetadata', 'modelVersion'],
  rubric: ['rubricId', 'rubricContent', 'description', 'type'],
  part: ['text', 'thought', 'inlineData', 'fileData', 'executableCode', 'codeExecutionResult'],
  call: ['id', 'name', 'args'],
  response: ['id', 'name', 'response'],
  usage: [
    'promptTokenCount',
    'cachedContentTokenCount',
    'toolUsePromptTokenCount',
    'candidatesTokenCount',
    'thoughtsTokenCount',
    'totalTokenCount',
  ],
}

const known = (kind: keyof typeof KNOWN_KEYS, value: object | undefined): object | undefined =>
  value && Object.fromEntries(Object.entries(value).filter(([key]) => KNOWN_KEYS[kind].includes(key)))

const adkPart = (part: Part): object => ({
  ...known('part', part),
  functionCall: known('call', part.functionCall),
  functionResponse: known('response', part.functionResponse),
})

const adkContent = (content: Content | undefined): object | undefined =>
  content && { role: content.role, parts: content.parts.map(adkPart) }

const isKept = ({ isAnswer, ...event }: InvocationEvent): boolean => isAnswer === true || !isBeyondAdk(event)

/** In ADK's format, what was not seen or is left out looks as if it had not happened. */
export const fitsAdkFormat = ({ turns, callsUnseen, nestedUnseen }: Transcript): boolean =>
  !callsUnseen &&
  !nestedUnseen &&
  turns.every(({ intermediateData }) =>
    intermediateData.invocationEvents.every((event) => (isKept(event) || !event.content) && !event.unread),
  )

export const adkInvocation = (turn: Invocation): object => ({
  ...known('turn', turn),
  userContent: adkContent(turn.userContent),
  finalResponse: adkContent(turn.finalResponse),
  intermediateData: {
    invocationEvents: turn.intermediateData.invocationEvents.filter(isKept).map((event) => ({
      ...known('event', event),
      content: adkContent(event.content),
      usageMetadata: known('usage', event.usageMetadata),
    })),
  },
  rubrics: turn.rubrics?.map((rubric) => known('rubric', rubric)),
})

const messagesOf = (turn: Invocation): InvocationEvent[] =>
  [{ author: 'user', content: turn.userContent }, ...eventsWithAnswer(turn).filter(isKept)].filter(
    ({ content }) => content?.parts.length,
  )

/** The conversation as an ADK `Session`, for a result's `session_details`. */
export const adkSession = (transcript: Transcript, appName: string, startedAt: number): object => ({
  id: transcript.sessionId,
  appName,
  userId: 'user',
  state: transcript.state,
  events: transcript.turns.flatMap((turn, turnIndex) =>
    messagesOf(turn).map(({ author, content }, index) => ({
      id: `${turnIndex + 1}-${index + 1}`,
      invocationId: turn.invocationId,
      timestamp: turn.creationTimestamp ?? startedAt,
      author,
      content: adkContent(content),
    })),
  ),
  lastUpdateTime: startedAt,
})
