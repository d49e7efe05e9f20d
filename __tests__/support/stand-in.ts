// A scripted stand-in for the Gemini API, on loopback. It makes two evaluators comparable: both get the
// same replies after the same delay. It says nothing about any real model.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { approve, type GeminiRequest } from './approving-judge.ts'

/** `{"$number": "21.0"}` anywhere in a reply is sent as those very digits, which JavaScript could not keep. */
type Answer =
  /** Gemini parts. */
  | object[]
  /** An HTTP error. `details` is where Gemini puts `RetryInfo`. */
  | { status: number; message?: string; details?: object[]; headers?: Record<string, string> }
  /** A whole response. */
  | { body: object }

export type Reply =
  | Answer
  /** Gives its replies in turn to successive calls. */
  | { oneOf: Reply[] }
  /** A judge's favourable verdict, in the format that the request asks for. */
  | { approve: true }
  /** Looks for the text in the instruction and the history. */
  | { ifSeen: string; then: Reply; else: Reply }

/** Maps a user's message to the replies that follow it, one for each model call. The last one repeats. */
export type Script = Record<string, Reply[]>

export interface StandInOptions {
  script?: Script
  latencyMs?: number
  /** Beyond this many requests at once it answers 429, as Gemini does over quota. */
  maxInFlight?: number
  /** Answers what the script lacks, such as a judge's prompt. */
  otherwise?: (request: GeminiRequest, model: string) => Reply | undefined
}

export interface ReceivedRequest {
  model: string
  path: string
  headers: IncomingHttpHeaders
  body: GeminiRequest
  scripted: boolean
}

export interface StandIn {
  url: string
  /** Points Gemini's SDKs, in either language, at this server. */
  env: Record<string, string>
  requests: ReceivedRequest[]
  readonly peakInFlight: number
  readonly refused: number
  close(): void
}

const OVER_QUOTA: Answer = {
  status: 429,
  message: 'You exceeded your current quota. Please retry in 1s.',
  details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '1s' }],
  headers: { 'retry-after': '1' },
}

export async function startStandIn({
  script = {},
  latencyMs = 0,
  maxInFlight = Infinity,
  otherwise,
}: StandInOptions = {}): Promise<StandIn> {
  const requests: ReceivedRequest[] = []
  const served = new Map<Reply, number>()
  let inFlight = 0
  let peakInFlight = 0
  let refused = 0

  function choose(reply: Reply | undefined, request: GeminiRequest): Answer {
    if (!reply) return { status: 400, message: 'The script has no reply for this request.' }
    if ('ifSeen' in reply) {
      const seen = JSON.stringify([request.systemInstruction, request.contents]).includes(reply.ifSeen)
      return choose(seen ? reply.then : reply.else, request)
    }
    if ('approve' in reply) return [{ text: approve(request) }]
    if (!('oneOf' in reply)) return reply
    const calls = served.get(reply) ?? 0
    served.set(reply, calls + 1)
    return choose(reply.oneOf[calls % reply.oneOf.length], request)
  }

  const server = createServer((incoming, outgoing) => {
    const { url: path = '', headers } = incoming
    const [, model, method] = /models\/([^/:]+):(\w+)/.exec(path) ?? []
    if (!model) return void outgoing.writeHead(404).end()
    if (inFlight >= maxInFlight) {
      refused++
      return void incoming.resume().on('end', () => send(outgoing, OVER_QUOTA, model, false))
    }
    peakInFlight = Math.max(peakInFlight, ++inFlight)
    void text(incoming)
      .then(async (json) => {
        const body: GeminiRequest = JSON.parse(json)
        const scripted = scriptedReply(script, body)
        requests.push({ model, path, headers, body, scripted: scripted !== undefined })
        const answer = choose(scripted ?? otherwise?.(body, model), body)
        if (latencyMs) await sleep(latencyMs, undefined, { ref: false })
        return answer
      })
      .catch((error: Error) => ({ status: 400, message: `The stand-in failed: ${error.message}` }))
      .then((answer) => {
        inFlight--
        send(outgoing, answer, model, method === 'streamGenerateContent')
      })
  })
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }).unref(), 'listening')

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    url,
    env: { GOOGLE_GEMINI_BASE_URL: url, GOOGLE_API_KEY: 'stand-in' },
    requests,
    get peakInFlight() {
      return peakInFlight
    },
    get refused() {
      return refused
    },
    close: () => server.close().closeAllConnections(),
  }
}

/**
 * The position in the script is read off the request: every tool result or hand-over since the user's
 * message is one step. So cases may run in any order, at once, and any number of times.
 */
function scriptedReply(script: Script, { contents = [] }: GeminiRequest): Reply | undefined {
  const texts = contents.map(({ parts = [] }) => parts.map((part) => part.text ?? '').join(''))
  const start = contents.findLastIndex(
    ({ role }, index) => role === 'user' && Object.hasOwn(script, texts[index]!),
  )
  if (start < 0) return undefined
  const replies = script[texts[start]!]!
  return replies[Math.min(Math.floor((contents.length - start - 1) / 2), replies.length - 1)]
}

function send(outgoing: ServerResponse, answer: Answer, model: string, streamed: boolean): void {
  if ('status' in answer) {
    const { status, message = 'Scripted failure.', details, headers } = answer
    outgoing.writeHead(status, { 'content-type': 'application/json', ...headers })
    outgoing.end(JSON.stringify({ error: { code: status, message, details } }))
    return
  }
  const response =
    'body' in answer
      ? answer.body
      : {
          candidates: [{ content: { role: 'model', parts: answer }, finishReason: 'STOP' }],
          usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 10, totalTokenCount: 110 },
          modelVersion: model,
        }
  const body = JSON.stringify(response).replace(/\{"\$number":"([-+.\deE]+)"\}/g, '$1')
  outgoing.writeHead(200, { 'content-type': streamed ? 'text/event-stream' : 'application/json' })
  outgoing.end(streamed ? `data: ${body}\n\n` : body)
}
