// The pieces of one reply, as ADK's events.
import type { AgentTurn } from '../../../core/agent.ts'
import { STEERING_TOOLS, type UsageMetadata } from '../../../core/invocation.ts'
import { isFrameworkCall } from '../../../core/requests.ts'
import { recase } from '../../../formats/recase.ts'
import { camelCase } from '../../../lib/casing.ts'
import { isObject } from '../../../lib/json.ts'
import type { AgentEvent } from '../../../workers/protocol.ts'
import type { Piece } from './a2a-pieces.ts'

export interface ReplyTraits {
  /** The server is one of ADK's, and sends each event. */
  showsCalls: boolean
  /** It sends nothing for a model's empty reply. */
  dropsEmptyReplies: boolean
  awaitsInput: boolean
}

export interface ReadReply extends Pick<AgentTurn, 'callsUnseen' | 'usageUnseen'> {
  events: AgentEvent[]
}

function described<Value>({ metadata }: Piece, field: string): Value | undefined {
  const value: unknown = metadata?.[`adk_${field}`]
  return isObject(value) ? (recase(value, camelCase) as Value) : undefined
}

const named = ({ metadata }: Piece, field: string): string | undefined =>
  typeof metadata?.[`adk_${field}`] === 'string' ? metadata[`adk_${field}`] : undefined

const holdsModelsCall = ({ parts }: Piece): boolean =>
  parts.some(({ functionCall: call }) => call && !isFrameworkCall(call))

/** ADK for Go moves a long-running call and its result to the task's status, from wherever in the turn they were. */
const losesOrderOfCalls = (pieces: Piece[]): boolean =>
  pieces.some((piece) => piece.kind === 'artifact' && holdsModelsCall(piece)) &&
  pieces.some(
    (piece) =>
      piece.kind === 'message' && holdsModelsCall(piece) && piece.parts.some((part) => part.functionResponse),
  )

/** A finished task's result is its artifacts together. One that waits has its question as the answer. */
function answerLast(pieces: Piece[], awaitsInput: boolean): Piece[] {
  const results = pieces.filter(
    ({ kind, source }, index) =>
      kind === 'artifact' && pieces.findLastIndex((later) => later.source === source) === index,
  )
  const parts = results.flatMap((piece) => piece.parts)
  const result: Piece[] =
    parts.length > 0 ? [{ source: 'result', kind: 'artifact', parts, metadata: {} }] : []
  const others = pieces
    .filter((piece) => !results.includes(piece))
    .map((piece) => ({ ...piece, isPartial: piece.kind === 'progress' }))
  return awaitsInput ? [...result, ...others] : [...others, ...result]
}

/** An event that names no author has lost its description, and with it any usage. */
const mayLackUsage = (piece: Piece): boolean =>
  !named(piece, 'author') &&
  (holdsModelsCall(piece) || (piece.kind === 'artifact' && piece.isStored === true))

export function readReply(
  heard: Piece[],
  traits: ReplyTraits,
  fallback: Pick<AgentEvent, 'author' | 'invocationId'>,
): ReadReply {
  const { showsCalls, dropsEmptyReplies, awaitsInput } = traits
  const pieces = showsCalls ? heard : answerLast(heard, awaitsInput)
  const ending = awaitsInput ? undefined : pieces.findLast(({ isPartial }) => !isPartial)
  const mayEndInEmptyReply =
    dropsEmptyReplies &&
    ending?.parts.some(({ functionResponse: result }) => result && !STEERING_TOOLS.has(result.name))
  return {
    events: pieces.map((piece) => ({
      ...fallback,
      author: named(piece, 'author') ?? fallback.author,
      branch: named(piece, 'branch'),
      content: { role: 'model', parts: piece.parts },
      partial: piece.isPartial,
      // Where the server tells no actions, a result with which the task ends has reached the user as it is.
      actions: described<AgentEvent['actions']>(piece, 'actions') ?? {
        skipSummarization: piece === ending && !mayEndInEmptyReply,
      },
      groundingMetadata: described<AgentEvent['groundingMetadata']>(piece, 'grounding_metadata'),
      usageMetadata: described<UsageMetadata>(piece, 'usage_metadata'),
    })),
    callsUnseen: !showsCalls || losesOrderOfCalls(pieces) || undefined,
    usageUnseen: mayEndInEmptyReply || pieces.some(mayLackUsage) || undefined,
  }
}
