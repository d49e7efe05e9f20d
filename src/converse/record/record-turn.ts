// ADK's events, as the whole record of a turn.
import type { Content, Part } from '../../core/content.ts'
import {
  type AgentDetails,
  type Invocation,
  type InvocationEvent,
  isToolTraffic,
} from '../../core/invocation.ts'
import { type Json, jsonEquals } from '../../lib/json.ts'
import { countsIn } from '../../models/money/read-usage.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { joinChunks } from './chunks.ts'
import { displaysOf, isOutputOfRoot, isUnreadable, withoutUploads } from './displays.ts'
import { cutOffOf } from './endings.ts'
import { hasText, partsOf } from './parts.ts'
import { serverTrafficIn } from './server-calls.ts'
import { reconcileToolRuns } from './tool-runs.ts'
import { unreadIn } from './unread.ts'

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
  const { groundingMetadata, modelVersion, implied } = event
  const content = partsOf(event).length > 0 ? (event.content as Content) : undefined
  const told = {
    content,
    groundingMetadata,
    usageMetadata: countsIn(event),
    node: event.node ?? nodeOf(event),
    ranWith: event.ranWith,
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
      event: { ...implied('model', parts), unread: isUnreadable(parts) ? ['output'] : undefined },
      offers: { answer: { role: 'model', parts: [...results, ...parts] }, concludes },
    })),
  ]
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
  const worded = entries.filter(({ offers }) => offers && hasText(offers.answer.parts))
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
  // A custom agent may pass on the events of a Runner of its own, which the worker has then told of twice.
  const outerIds = new Set(heard.flatMap(({ id, nested }) => (id && !nested ? id : [])))
  const byAgents = heard
    .filter(({ author, nested, id = '' }) => author !== 'user' && !(nested && outerIds.has(id)))
    .map((event) => withoutUploads(event, userContent))
  const hasOutput = byAgents.some((event) => !event.nested && isOutputOfRoot(event))
  const events = joinChunks(reconcileToolRuns(byAgents.map(withArgs)))
  const last = events.findLast(
    (event) => !event.nested && (partsOf(event).length > 0 || event.output !== undefined),
  )
  const entries = events.flatMap((event) => {
    const own = isHandedUp(event, events) ? { ...event, groundingMetadata: undefined } : event
    return entriesOf(
      event,
      serverTrafficIn(own, agents[event.author ?? '']?.toolDeclarations ?? []),
      event === last && !hasOutput,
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
