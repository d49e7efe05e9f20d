import type { Message } from '@a2a-js/sdk'
import type { Part } from '../../../core/content.ts'
import { stringifyJson } from '../../../lib/json.ts'

export type Metadata = Message['metadata']

/** A message or an artifact. ADK's servers make one of each event, and describe it in `adk_` metadata. */
export interface Piece {
  kind: 'progress' | 'message' | 'artifact'
  parts: Part[]
  metadata: Metadata
}

export const isFromAdk = (metadata: Metadata): boolean =>
  Object.keys(metadata ?? {}).some((key) => key.startsWith('adk_'))

/** A chunk of text may begin in the middle of a word. */
export function joined(parts: Part[], added: Part[]): Part[] {
  const [last, first] = [parts.at(-1), added[0]]
  if (last?.text === undefined || first?.text === undefined || last.thought !== first.thought)
    return [...parts, ...added]
  return [...parts.slice(0, -1), { ...last, text: last.text + first.text }, ...added.slice(1)]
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

const isToolPart = (part: Part): boolean => Boolean(part.functionCall ?? part.functionResponse)
