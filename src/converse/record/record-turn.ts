// ADK's events, as the whole record of a turn.
import { type Content, getText, type Part } from '../../core/content.ts'
import {
  type AgentDetails,
  type Invocation,
  type InvocationEvent,
  isToolTraffic,
} from '../../core/invocation.ts'
import { type Json, jsonEquals } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { joinChunks, partsOf } from './chunks.ts'
import { displaysOf } from './displays.ts'
import { cutOffOf } from './endings.ts'
import { unreadIn } from './fields.ts'
import { serverTrafficIn } from './server-calls.ts'

interface Noted {
  event: InvocationEvent
  /** Set if the entry could be the turn's answer. */
  offers?: { answer: Content; concludes: boolean }
}

/** A call without arguments may come without `args`. */
const withArgs = (event: AgentEvent): AgentEvent => ({
  ...event,
  content: event.content && {
    ...event.content,
    parts: partsOf(event).map(({ functionCall: call, ...part }) =>
      call ? { ...part, functionCall: { ...call, args: call.args ?? {} } } : part,
    ),
  },
})

/** ADK's `is_final_response`. */
function isFinal(event: AgentEvent): boolean {
  if (event.actions?.skipSummarization || event.longRunningToolIds?.length) return true
  return !partsOf(event).some(isToolTraffic) && !partsOf(event).at(-1)?.codeExecutionResult
}

const hasText = (content: Content): boolean => getText(content).trim() !== ''

/** A node that is no agent tells of itself by its output, or by an event with nothing in it. */
function nodeOf(event: AgentEvent): InvocationEvent['node'] {
  const { path, messageAsOutput } = event.nodeInfo ?? {}
  const name = path
    ?.replaceAll(/@[^/]*/g, '')
    .split(/[/.]/)
    .at(-1)
  const isSilent = partsOf(event).length === 0
  const ran = event.output !== undefined || (isSilent && name !== event.author && !event.actions?.agentState)
  return name && ran && !messageAsOutput
    ? { name, output: isSilent ? (event.output as Json) : undefined }
    : undefined
}

const unlessEmpty = <Item>(items: Item[] | undefined): Item[] | undefined =>
  items?.length ? items : undefined

function ownEntry(event: AgentEvent, source: InvocationEvent): Noted[] {
  const { groundingMetadata, usageMetadata, modelVersion, implied } = event
  const content = partsOf(event).length > 0 ? (event.content as Content) : undefined
  const told = {
    content,
    groundingMetadata,
    usageMetadata,
    node: nodeOf(event),
    unread: unlessEmpty(unreadIn(event)),
  }
  if (!Object.values(told).some(Boolean)) return []
  const longRunningToolIds = unlessEmpty(event.longRunningToolIds)
  return [
    {
      event: { ...source, ...told, modelVersion, implied, longRunningToolIds, cutOff: cutOffOf(event) },
      offers: content && !event.nested && isFinal(event) ? { answer: content, concludes: true } : undefined,
    },
  ]
}

function entriesOf(event: AgentEvent, serverTraffic: Part[], endsTurn: boolean): Noted[] {
  const source = { author: event.author ?? 'agent', nested: event.nested, branch: event.branch }
  const implied = (role: string, parts: Part[]): InvocationEvent => ({
    ...source,
    implied: true,
    content: { role, parts },
  })
  // A metric that was written for ADK looks for a result that ends the turn in the answer.
  const results = partsOf(event).filter((part) => part.functionResponse)
  return [
    ...serverTraffic.map((part) => ({ event: implied(part.functionCall ? 'model' : 'user', [part]) })),
    ...ownEntry(event, source),
    ...displaysOf(event, endsTurn).map(({ parts, concludes }) => ({
      event: implied('model', parts),
      offers: { answer: { role: 'model', parts: [...results, ...parts] }, concludes },
    })),
  ]
}

const keyOf = ({ functionCall: call, functionResponse: result }: Part): string =>
  JSON.stringify([call?.id, call?.name, result?.id, result?.name])

/** A worker tells of each tool run that it finds in no event. In a graph, ADK for TypeScript may send that event later. */
function withoutEchoes(events: AgentEvent[]): AgentEvent[] {
  const toldByAdk = new Set(events.flatMap((event) => (event.implied ? [] : partsOf(event).map(keyOf))))
  return events.filter((event) => !event.implied || !toldByAdk.has(keyOf(partsOf(event)[0] ?? {})))
}

/** An agent inside a tool may hand its grounding up to the agent outside, which has searched nothing itself. */
const isHandedUp = (event: AgentEvent, events: AgentEvent[]): boolean =>
  !event.nested &&
  event.groundingMetadata !== undefined &&
  events.some(
    ({ nested, groundingMetadata }) => nested && jsonEquals(groundingMetadata, event.groundingMetadata),
  )

/** The last words that conclude something. Failing that, the last words, and failing that, the last of any kind. */
function answerAmong(entries: Noted[]): Noted | undefined {
  const worded = entries.filter(({ offers }) => offers && hasText(offers.answer))
  return (
    worded.findLast(({ offers }) => offers?.concludes) ??
    worded.at(-1) ??
    entries.findLast(({ offers }) => offers)
  )
}

/** `agents` tell which of the server's tools each one had. */
export function recordTurn(
  userContent: Content,
  heard: AgentEvent[],
  agents: Record<string, AgentDetails> = {},
): Invocation {
  const byAgents = heard.filter(({ author }) => author?.toLowerCase() !== 'user')
  const events = joinChunks(withoutEchoes(byAgents.map(withArgs)))
  const last = events.findLast(
    (event) => !event.nested && (partsOf(event).length > 0 || event.output !== undefined),
  )
  const entries = events.flatMap((event) => {
    const own = isHandedUp(event, events) ? { ...event, groundingMetadata: undefined } : event
    return entriesOf(
      event,
      serverTrafficIn(own, agents[event.author ?? '']?.toolDeclarations ?? []),
      event === last,
    )
  })
  const answer = answerAmong(entries)
  const asAnswer = (event: InvocationEvent): InvocationEvent => ({
    ...event,
    isAnswer: true,
    content: event.content?.parts.some(isToolTraffic) ? event.content : undefined,
  })
  return {
    invocationId: events.find(({ nested, invocationId }) => !nested && invocationId)?.invocationId ?? '',
    userContent,
    finalResponse: answer?.offers?.answer,
    intermediateData: {
      invocationEvents: entries.map((one) => (one === answer ? asAnswer(one.event) : one.event)),
    },
  }
}
