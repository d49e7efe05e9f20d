import type { Content } from '../core/content.ts'
import { type Invocation, withoutNestedEvents } from '../core/invocation.ts'
import type { Transcript } from '../core/transcript.ts'

/** ADK refuses a turn or a rubric with keys that it does not know, so each is named here. */
export function adkInvocation(turn: Invocation): Invocation {
  const { invocationId, userContent, finalResponse, intermediateData, appDetails } = withoutNestedEvents(turn)
  const { creationTimestamp, duration, modelDuration, toolDuration } = turn
  return {
    ...{ invocationId, userContent, finalResponse, intermediateData, appDetails },
    ...{ creationTimestamp, duration, modelDuration, toolDuration },
    rubrics: turn.rubrics?.map(({ rubricId, rubricContent, description, type }) => {
      return { rubricId, rubricContent, description, type }
    }),
  }
}

function messagesOf(turn: Invocation): { author: string; content: Content }[] {
  const events = withoutNestedEvents(turn).intermediateData.invocationEvents
  // The event that gave the answer stays among the others, with no content unless it also made calls.
  const answerer = events.findLast(({ content }) => !content) ?? events.at(-1)
  const isTold = turn.finalResponse?.parts.some(({ functionCall }) => functionCall)
  return [
    { author: 'user', content: turn.userContent },
    ...events.flatMap(({ author, content }) => (content ? [{ author, content }] : [])),
    ...(turn.finalResponse && !isTold
      ? [{ author: answerer?.author ?? 'agent', content: turn.finalResponse }]
      : []),
  ]
}

/** The conversation as an ADK `Session`, which is where `adk web` reads it from. */
export const adkSession = (transcript: Transcript, appName: string, startedAt: number): object => ({
  id: transcript.sessionId,
  appName,
  userId: 'user',
  state: transcript.state,
  events: transcript.turns.flatMap((turn, turnIndex) =>
    messagesOf(turn).map((message, index) => ({
      ...message,
      id: `${turnIndex + 1}-${index + 1}`,
      invocationId: turn.invocationId,
      timestamp: turn.creationTimestamp ?? startedAt,
    })),
  ),
  lastUpdateTime: startedAt,
})
