// Changes the calls among a turn's `invocation_events`, and leaves the events' texts, responses and metadata alone.
import { diffArrays } from 'diff'
import { parse } from 'lossless-json'
import type { FunctionCall } from '../../core/content.ts'
import { keep, type Revision, withFields } from '../json-edit.ts'
import type { JsonNode } from '../json-node.ts'
import type { KeptCall } from './layout.ts'

type Call = KeptCall | FunctionCall

interface WrittenCall {
  event: JsonNode
  part: JsonNode
}

/** Where each of the calls goes. */
interface Placement {
  /** By the offset of a part, the calls that take its place. */
  inPart: Map<number, Call[]>
  /** The calls that get an event each, by the event that they come before. */
  beforeEvent: Map<JsonNode | undefined, Call[]>
}

const partsOf = (event: JsonNode): JsonNode[] => event.get('content')?.get('parts')?.items() ?? []

const copyOf = (node: JsonNode): object => parse(node.exactJson()) as object

const isToolTraffic = (part: JsonNode): boolean =>
  Boolean(part.get('functionCall') ?? part.get('functionResponse'))

/** As many calls as can stay where they are do, and the others are put between them. */
function place(calls: Call[], written: WrittenCall[], afterLast: JsonNode | undefined): Placement {
  const placement: Placement = { inPart: new Map(), beforeEvent: new Map() }
  const homeOf = (call: Call): WrittenCall | undefined => ('index' in call ? written[call.index] : undefined)
  const staying = diffArrays(written, calls.map(homeOf)).flatMap(({ added, removed, value }) =>
    added || removed ? [] : value,
  )
  let previous: WrittenCall | undefined
  let between: Call[] = []
  function placeUpTo(next: WrittenCall | undefined): void {
    const belongsWith = ({ event }: WrittenCall): boolean =>
      previous?.event === next?.event || between.every((call) => homeOf(call)?.event === event)
    if (next && belongsWith(next)) placement.inPart.get(next.part.offset)!.unshift(...between)
    else if (previous && belongsWith(previous)) placement.inPart.get(previous.part.offset)!.push(...between)
    else placement.beforeEvent.set(next?.event ?? afterLast, between)
    previous = next
    between = []
  }
  for (const call of calls) {
    const home = homeOf(call)
    if (home && staying.includes(home)) {
      placement.inPart.set(home.part.offset, [call])
      placeUpTo(home)
    } else {
      between.push(call)
    }
  }
  placeUpTo(undefined)
  return placement
}

/** The items of `invocation_events` once it lists `calls`. */
export function eventsWithCalls(events: JsonNode[], calls: Call[]): unknown[] {
  const written = events.flatMap((event) =>
    partsOf(event).flatMap((part) => (part.get('functionCall') ? { event, part } : [])),
  )
  const lastTraffic = events.findLastIndex((event) => partsOf(event).some(isToolTraffic))
  const { inPart, beforeEvent } = place(calls, written, lastTraffic < 0 ? undefined : events[lastTraffic + 1])
  const author = (written[0]?.event ?? events[0])?.get('author')?.value() ?? 'agent'

  function partFor(call: Call, event?: JsonNode): unknown {
    if (!('index' in call)) return { function_call: call }
    const { event: home, part } = written[call.index]!
    const functionCall = part.nearest('functionCall')
    if (home === event)
      return withFields(part, { functionCall: withFields(functionCall, { args: call.args }) })
    return {
      ...copyOf(part),
      [functionCall.key!]: { ...copyOf(functionCall), ...(call.args && { args: call.args }) },
    }
  }

  const movedWhole = new Set<JsonNode>()
  function eventFor(call: Call): unknown {
    const home = 'index' in call ? written[call.index]!.event : undefined
    if (!home || written.filter(({ event }) => event === home).length > 1) {
      return {
        author: home?.get('author')?.value() ?? author,
        content: { role: 'model', parts: [partFor(call)] },
      }
    }
    movedWhole.add(home)
    return withParts(
      home,
      partsOf(home).map((part) => (part.get('functionCall') ? partFor(call, home) : keep(part))),
    )
  }
  const added = new Map([...beforeEvent].map(([event, before]) => [event, before.map(eventFor)]))

  function inPlace(event: JsonNode): Revision[] {
    if (movedWhole.has(event)) return []
    if (!written.some((call) => call.event === event)) return [keep(event)]
    const parts = partsOf(event).flatMap((part) =>
      part.get('functionCall')
        ? (inPart.get(part.offset) ?? []).map((call) => partFor(call, event))
        : keep(part),
    )
    return parts.length > 0 || holdsMoreThanContent(event) ? [withParts(event, parts)] : []
  }
  return [
    ...events.flatMap((event) => [...(added.get(event) ?? []), ...inPlace(event)]),
    ...(added.get(undefined) ?? []),
  ]
}

const withParts = (event: JsonNode, parts: unknown[]): Revision =>
  withFields(event, { content: withFields(event.nearest('content'), { parts }) })

const holdsMoreThanContent = (event: JsonNode): boolean =>
  event.entries().some(([key, field]) => !['author', 'content'].includes(key) && field.kind !== 'null')
