import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { afterEach } from '@jest/globals'
import { ModelClient } from '../../src/models/client.ts'
import { createLimiter } from '../../src/models/limiter.ts'
import { Ledger, RunTab } from '../../src/models/money/ledger.ts'

const running = []
afterEach(() => {
  for (const server of running.splice(0)) server.close().closeAllConnections()
})

/**
 * A loopback server that gives these answers in turn, and then the last one again. An answer is
 * `{status, headers, body}`, or a function of the response and the request's body that may return one.
 */
export async function serve(...answers) {
  const requests = []
  async function respond(incoming, outgoing) {
    const request = { url: incoming.url, headers: incoming.headers, body: await json(incoming) }
    const next = answers[Math.min(requests.push(request), answers.length) - 1]
    const answer = typeof next === 'function' ? await next(outgoing, request.body) : next
    if (!answer) return
    outgoing.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers })
    outgoing.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body))
  }
  const server = createServer(
    (incoming, outgoing) => void respond(incoming, outgoing).catch(() => outgoing.destroy()),
  )
  running.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close: () => server.close() }
}

const NO_ADK = { route: async () => ({ unknown: 'It is not installed' }) }

export const clientFor = (env, judgeModel?) =>
  new ModelClient({ routing: { env, adk: NO_ADK }, judgeModel, limiter: createLimiter({ backoffMs: 1 }) })

export const newTab = () => new RunTab(new Ledger())

export const SCHEMA = {
  type: 'object',
  properties: { verdict: { type: 'string', enum: ['yes', 'no'] } },
  required: ['verdict'],
  additionalProperties: false,
}
export const YES = '{"verdict":"yes"}'

/** Asks for a verdict. The result is the verdict, or the fault. */
export function judge(client, request = {}, signal = new AbortController().signal, tab = newTab()) {
  return client
    .forRun(signal, { tab })
    .ask(
      { role: 'judge', system: 'Be fair.', prompt: 'Is it right?', schema: SCHEMA, ...request },
      (reply) => {
        const { verdict } = JSON.parse(reply)
        if (!verdict) throw new Error('no verdict')
        return verdict
      },
    )
    .catch((error) => error.fault ?? Promise.reject(error))
}

export const gemini = (parts, finishReason = 'STOP') => ({
  body: { candidates: [{ content: { role: 'model', parts }, finishReason }] },
})

export const chat = (message, reason = 'stop') => ({
  body: { choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: reason }] },
})

export const claude = (content, reason = 'end_turn', details = null) => ({
  body: { type: 'message', role: 'assistant', content, stop_reason: reason, stop_details: details },
})

export const failure = (status, message, headers = {}) => ({ status, headers, body: { error: { message } } })
