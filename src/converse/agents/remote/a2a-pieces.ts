// Cuts what an A2A agent sends into pieces, so that each of ADK's events is one piece however its server packs them.
import type { Artifact, Message, TaskArtifactUpdateEvent } from '@a2a-js/sdk'
import type { Part } from '../../../core/content.ts'
import { stringifyJson } from '../../../lib/json.ts'
import { fromA2a } from './a2a-parts.ts'

export type Metadata = Message['metadata']

export interface Piece {
  /** The message or the artifact that it came in. */
  source: string
  kind: 'progress' | 'message' | 'artifact'
  parts: Part[]
  /** Most of ADK's servers describe the event here, under keys that start with `adk_`. */
  metadata: Metadata
  /** Marked as a chunk of a model's reply, which is then sent again whole. */
  isPartial?: boolean
  /** The server said that nothing more belongs to it. */
  isClosed?: boolean
  /** It was read from the task's record, and was not streamed. */
  isStored?: boolean
}

export const isFromAdk = (metadata: Metadata): boolean =>
  Object.keys(metadata ?? {}).some((key) => key.startsWith('adk_'))

const isToolPart = (part: Part): boolean => Boolean(part.functionCall ?? part.functionResponse)

/** A chunk of text may begin in the middle of a word. */
function joined(parts: Part[], added: Part[]): Part[] {
  const [last, first] = [parts.at(-1), added[0]]
  if (last?.text === undefined || first?.text === undefined || last.thought !== first.thought)
    return [...parts, ...added]
  return [...parts.slice(0, -1), { ...last, text: last.text + first.text }, ...added.slice(1)]
}

/** Puts `added` where the pieces of that source stood, or else at the end. */
export function replacing(pieces: Piece[], source: string, added: Piece[]): Piece[] {
  const at = pieces.findIndex((piece) => piece.source === source)
  const others = pieces.filter((piece) => piece.source !== source)
  return others.toSpliced(at < 0 ? others.length : at, 0, ...added)
}

/** ADK for Go and for Java append each event of a run to one artifact. Other servers append chunks of one message. */
export function withUpdate(
  pieces: Piece[],
  artifact: Artifact,
  { append, lastChunk, metadata: outer }: Pick<TaskArtifactUpdateEvent, 'append' | 'lastChunk' | 'metadata'>,
): Piece[] {
  const piece: Piece = {
    source: `artifact ${artifact.artifactId}`,
    kind: 'artifact',
    parts: artifact.parts.flatMap(fromA2a),
    metadata: { ...outer, ...artifact.metadata },
    isPartial: [outer, ...artifact.parts.map((part) => part.metadata)].some((marks) => marks?.adk_partial),
    isClosed: lastChunk,
  }
  const last = pieces.findLast(({ source }) => source === piece.source)
  const isOwnEvent = outer?.adk_author || piece.isPartial || last?.isPartial || (append && last?.isClosed)
  if (!last || isOwnEvent) return [...pieces, piece]
  const merged = { ...piece, metadata: { ...last.metadata, ...piece.metadata } }
  return append
    ? pieces.with(pieces.indexOf(last), { ...merged, parts: joined(last.parts, piece.parts) })
    : replacing(pieces, piece.source, [merged])
}

/** A stored artifact does not show where one event ends, but none holds both a result and a call or a chunk. */
export function withStored(pieces: Piece[], { artifactId, parts, metadata }: Artifact): Piece[] {
  const source = `artifact ${artifactId}`
  const events: Piece[] = []
  for (const sent of parts) {
    const isPartial = Boolean(sent.metadata?.adk_partial)
    for (const part of fromA2a(sent)) {
      const last = events.at(-1)
      const speakerChanges = !last?.parts.at(-1)?.functionResponse !== !part.functionResponse
      if (last?.isPartial === isPartial && !speakerChanges) last.parts.push(part)
      else events.push({ source, kind: 'artifact', parts: [part], metadata: {}, isPartial, isStored: true })
    }
  }
  // What describes one event would miscount several.
  const streamed = pieces.filter((piece) => piece.source === source && !piece.isPartial)
  if (events.length === 1) events[0]!.metadata = { ...streamed.at(-1)?.metadata, ...metadata }
  return replacing(pieces, source, events)
}

/** ADK repeats its last message as an artifact, and a call that awaits a response in the task's status. */
export function withoutEchoes(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece, index) => {
    const previous = pieces[index - 1]
    const repeats =
      previous?.kind === 'progress' && stringifyJson(previous.parts) === stringifyJson(piece.parts)
    if (
      piece.kind === 'artifact' &&
      repeats &&
      (isFromAdk(previous.metadata) || piece.parts.some(isToolPart))
    )
      return []
    if (piece.kind !== 'message') return [piece]
    const made = pieces
      .slice(0, index)
      .flatMap(({ parts }) => parts.flatMap((part) => part.functionCall?.id ?? []))
    const parts = piece.parts.filter(({ functionCall: call }) => !call?.id || !made.includes(call.id))
    return parts.length > 0 ? [{ ...piece, parts }] : []
  })
}
