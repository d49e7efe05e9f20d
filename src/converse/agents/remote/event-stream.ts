import { createParser } from 'eventsource-parser'
import { FaultError } from '../../../core/fault.ts'
import { recase } from '../../../formats/recase.ts'
import { camelCase } from '../../../lib/casing.ts'
import { isObject, parseJson, stringifyJson } from '../../../lib/json.ts'
import type { AgentEvent } from '../../../workers/protocol.ts'
import { serverFault } from './endpoint.ts'

const notAnEvent = (text: string): FaultError =>
  new FaultError(serverFault("The server sent something other than one of ADK's events.", text))

function eventIn(data: string): AgentEvent {
  let value: unknown
  try {
    value = parseJson(data)
  } catch {
    throw notAnEvent(data)
  }
  if (!isObject(value)) throw notAnEvent(data)
  if (!value.error) return recase(value, camelCase) as AgentEvent
  // The status line has long said 200 when an agent throws.
  const error = typeof value.error === 'string' ? value.error : stringifyJson(value.error)
  throw new FaultError(serverFault(`The agent failed on its server: ${error}`))
}

/** Passes on the events of a `/run_sse` answer as they come, and rejects unless the stream is a whole turn. */
export async function readEvents(
  { body }: Response,
  onEvent: (event: AgentEvent) => Promise<void>,
): Promise<void> {
  let last: AgentEvent | undefined
  const received: string[] = []
  const parser = createParser({
    onEvent: ({ data }) => data && received.push(data),
    onError({ line, message }) {
      throw notAnEvent(line ?? message)
    },
  })
  async function feed(text: string): Promise<void> {
    try {
      parser.feed(text)
    } finally {
      for (const data of received.splice(0)) await onEvent((last = eventIn(data)))
    }
  }
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) await feed(text)
  // An event that was cut short then fails to parse, and is not dropped in silence.
  await feed('\n\n')

  const call = last?.content?.parts?.find((part) => part.functionCall)?.functionCall
  if (call && !last?.longRunningToolIds?.length) {
    throw new FaultError(serverFault(`The server ended the turn during a call to ${call.name}.`))
  }
}
