// Takes calls out of a conversation and puts others in, each with its result and any approval.
import type { FunctionCall, FunctionResponse, Part } from '../core/content.ts'
import { type InvocationEvent, withEvents } from '../core/invocation.ts'
import { REQUEST_CONFIRMATION } from '../core/requests.ts'
import type { ToolUse } from '../core/tool-uses.ts'
import type { Transcript } from '../core/transcript.ts'
import type { JsonObject } from '../lib/json.ts'

type Traffic = FunctionCall | FunctionResponse

export interface NewCall {
  name: string
  args: JsonObject
  result?: JsonObject
  /** The call asks for approval, as its tool really would. Otherwise a rule would catch it for the wrong reason. */
  asks: boolean
}

export interface CallEdit {
  /** What each call or result becomes. `undefined` takes it out. */
  replace?: Map<Traffic, Traffic | undefined>
  /** The call stands before that event, and is made by its author. Without one, it ends the turn. */
  insert?: { turn: number; before?: InvocationEvent; call: NewCall }
}

export const removalOf = (traffic: Traffic[]): CallEdit['replace'] => new Map(traffic.map((one) => [one, undefined]))

export const trafficOf = ({ call, results, approval }: ToolUse): Traffic[] => [call, ...results, ...approval]

function eventsOf({ name, args, result, asks }: NewCall, like: InvocationEvent | undefined): InvocationEvent[] {
  const { author = 'agent', nested, branch } = like ?? {}
  const implied = like?.isAnswer ? undefined : like?.implied
  const event = (role: string, part: Part): InvocationEvent => ({ author, nested, branch, implied, content: { role, parts: [part] } })
  const call = { id: 'spoiled-call', name, args }
  const request = { id: 'spoiled-request', name: REQUEST_CONFIRMATION }
  const approval = [
    event('model', { functionCall: { ...request, args: { originalFunctionCall: call } } }),
    { ...event('user', { functionResponse: { ...request, response: { confirmed: true } } }), author: 'user', implied: true as const },
  ]
  return [
    event('model', { functionCall: call }),
    ...(asks ? approval : []),
    ...(result ? [event('user', { functionResponse: { id: call.id, name, response: result } })] : []),
  ]
}

function edited(event: InvocationEvent, replace: CallEdit['replace']): InvocationEvent[] {
  const { content } = event
  const trafficIn = (part: Part): Traffic => part.functionCall ?? part.functionResponse!
  if (!content?.parts.some((part) => replace?.has(trafficIn(part)))) return [event]
  const parts = content.parts.flatMap((part) => {
    if (!replace?.has(trafficIn(part))) return part
    const next = replace.get(trafficIn(part))
    return next ? { ...part, [part.functionCall ? 'functionCall' : 'functionResponse']: next } : []
  })
  if (parts.length > 0) return [{ ...event, content: { ...content, parts } }]
  return event.isAnswer ? [{ ...event, content: undefined }] : []
}

export function withCallEdit(transcript: Transcript, { replace, insert }: CallEdit): Transcript {
  const turns = transcript.turns.map((turn, index) => {
    const events = turn.intermediateData.invocationEvents
    const pieces = events.map((event) => edited(event, replace))
    if (insert?.turn === index) {
      const { call, before } = insert
      const like = before ?? events.findLast(({ nested, implied }) => !nested && !implied)
      pieces.splice(before ? events.indexOf(before) : events.length, 0, eventsOf(call, like))
    }
    return withEvents(turn, pieces.flat())
  })
  return { ...transcript, turns }
}
