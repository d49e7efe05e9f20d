import * as z from 'zod'
import type { Fault } from '../../core/fault.ts'
import { userData } from '../../formats/gemini.ts'
import { camelCase } from '../../lib/casing.ts'
import { isObject, type Json, type JsonObject, stringifyJson } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { readUsage } from './function-usage.ts'

const callSchema = z.strictObject({
  name: z.string(),
  args: userData.nullish(),
  response: z.unknown().optional(),
})
const replySchema = z.strictObject({
  text: z.string().nullish(),
  toolCalls: z.array(callSchema).nullish(),
  usage: z.unknown().optional(),
})

/** A plain function's reply as the events that an ADK agent would have given. */
export function eventsOfReply(reply: unknown): { events: AgentEvent[]; callsUnseen?: true } | Fault {
  const fields = isObject(reply) && Object.entries(reply).map(([key, value]) => [camelCase(key), value])
  const { data } = replySchema.safeParse(fields ? Object.fromEntries(fields) : { text: reply ?? false })
  if (!data) {
    return {
      cause: 'agent',
      message: `The function returned ${stringifyJson(reply)}.`,
      remedy:
        'Return the answer as a string, or as {"text": ..., "tool_calls": [{"name", "args", "response"}], "usage": ...}.',
    }
  }
  const events = (data.toolCalls ?? []).flatMap(({ name, args, response }, index): AgentEvent[] => {
    const id = `call-${index + 1}`
    const result = isObject(response) ? (response as JsonObject) : { result: response as Json }
    const called = { content: { role: 'model', parts: [{ functionCall: { id, name, args: args ?? {} } }] } }
    const answered = {
      content: { role: 'user', parts: [{ functionResponse: { id, name, response: result } }] },
    }
    return response === undefined ? [called] : [called, answered]
  })
  for (const usage of [data.usage ?? []].flat()) {
    const usageMetadata = readUsage(usage)
    if (typeof usageMetadata === 'string') return unreadable(usage, usageMetadata)
    // Implied, since it may be the sum of any number of model calls.
    const { model } = usage as { model?: unknown }
    events.push({ usageMetadata, modelVersion: typeof model === 'string' ? model : undefined, implied: true })
  }
  if (data.text) events.push({ content: { role: 'model', parts: [{ text: data.text }] } })
  return { events, callsUnseen: data.toolCalls ? undefined : true }
}

const unreadable = (usage: unknown, why: string): Fault => ({
  cause: 'agent',
  message: `The function's usage cannot be counted, as ${why}: ${stringifyJson(usage)}.`,
  remedy: 'Return it as {"input_tokens": 30, "output_tokens": 20}, or leave it out where it is not known.',
})
