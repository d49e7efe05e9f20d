// A streamed message comes in partial events, and is usually then sent again whole.
import { isDeepStrictEqual } from 'node:util'
import { getText, type Part } from '../../core/content.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { partsOf } from './parts.ts'

const streamOf = ({ author, branch, nested, implied }: AgentEvent): string =>
  JSON.stringify([author, branch, nested, implied])

const wordsOf = (parts: Part[]): string => getText({ parts }).replaceAll(/\s/g, '')

function joined(chunks: AgentEvent[]): AgentEvent {
  const parts: Part[] = []
  for (const part of chunks.flatMap(partsOf)) {
    const last = parts.at(-1)
    if (last?.text !== undefined && part.text !== undefined && !last.thought === !part.thought)
      parts[parts.length - 1] = { ...last, text: last.text + part.text }
    else parts.push(part)
  }
  // Each chunk's usage is a running total, so the last stands.
  const fields = chunks.flatMap((chunk) => Object.entries(chunk)).filter(([, value]) => value !== undefined)
  return { ...Object.fromEntries(fields), partial: undefined, content: { role: 'model', parts } }
}

/** What the chunks showed and the whole message does not repeat, as when a callback has redacted it. */
function leftOver(streamed: AgentEvent, whole: AgentEvent): Part[] {
  const repeatsText = wordsOf(partsOf(whole)).includes(wordsOf(partsOf(streamed)))
  // A call's arguments may be streamed in pieces, of which only the first has its name.
  const isRepeated = (part: Part): boolean =>
    partsOf(whole).some((other) =>
      part.functionCall
        ? other.functionCall &&
          (!part.functionCall.name || part.functionCall.name === other.functionCall.name)
        : isDeepStrictEqual(part, other),
    )
  return partsOf(streamed).filter(
    (part) => !part.thought && (part.text === undefined ? !isRepeated(part) : !repeatsText),
  )
}

/** The events with each streamed message in them once. */
export function joinChunks(events: AgentEvent[]): AgentEvent[] {
  const open = new Map<string, { chunks: AgentEvent[]; at: number }>()
  const slots = events.map((): AgentEvent[] => [])
  for (const [index, event] of events.entries()) {
    const key = streamOf(event)
    const stream = open.get(key)
    if (event.partial) {
      const chunks = stream?.chunks ?? []
      chunks.push(event)
      open.set(key, { chunks, at: index })
    } else if (stream && partsOf(event).length > 0) {
      open.delete(key)
      const { usageMetadata, groundingMetadata, modelVersion, ...streamed } = joined(stream.chunks)
      const parts = leftOver(streamed, event)
      if (parts.length > 0)
        slots[stream.at] = [{ ...streamed, implied: true, content: { role: 'model', parts } }]
      slots[index] = [{ usageMetadata, groundingMetadata, modelVersion, ...event }]
    } else if (stream && (event.finishReason ?? event.errorCode)) {
      // It only says how the stream ended.
      stream.chunks.push(event)
    } else {
      slots[index] = [event]
    }
  }
  for (const { chunks, at } of open.values()) slots[at] = [{ ...joined(chunks), implied: true }]
  return slots.flat()
}
