import { getText } from '../../core/content.ts'
import { isObject, type JsonObject } from '../../lib/json.ts'
import { readReply } from './function-reply.ts'
import type { Conversation } from './job.ts'

/** Runs a case against a plain function, for agents on other frameworks. */
export function functionConversation(play: (turn: unknown) => unknown): Conversation {
  const history: { user: string; agent: unknown }[] = []
  let sessionId = ''
  let state: JsonObject = {}
  return {
    inspect: async () => ({}),
    async start({ session }) {
      sessionId = session.sessionId
      state = JSON.parse(session.stateJson) as JsonObject
    },
    async turn(message) {
      const text = getText(message)
      const reply = await readReply(await play({ text, history: structuredClone(history), state, sessionId }))
      history.push({ user: text, agent: isObject(reply) ? reply.text : reply })
      return { reply: reply ?? null }
    },
    finalState: async () => state,
  }
}
