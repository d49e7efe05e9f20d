// Models differ in what they accept, and tell only by refusing. A request can do without these parts.
import { ModelError, type ModelRequest } from '../core/model.ts'
import { stringifyJson } from '../lib/json.ts'

interface Concession {
  /** How a refusal names the part. */
  named: RegExp
  /** Undefined if the request does not have it. */
  without(request: ModelRequest): ModelRequest | undefined
}

/** For a model that may never be shown the schema in any other way. */
export function withSchemaTold(request: ModelRequest): ModelRequest {
  if (!request.schema) return request
  const told = `\n\nReply with JSON alone, following this JSON Schema:\n${stringifyJson(request.schema)}`
  return request.system
    ? { ...request, system: request.system + told }
    : { ...request, prompt: request.prompt + told }
}

const setting = (key: string, named: RegExp): Concession => ({
  named,
  without({ config: { [key]: value, ...config } = {}, ...request }) {
    return value === undefined ? undefined : { ...request, config }
  },
})

const SCHEMA: Concession = {
  named: /response_format|json[ _](mode|schema)|output[_ ](config|format)|grammar|schema/i,
  without: (request) => request.schema && { ...withSchemaTold(request), schema: undefined },
}

const SYSTEM: Concession = {
  named: /(system|developer)[ _]?(role|message|instruction|prompt)|role.{0,30}system|roles must alternate/i,
  without: (request) =>
    request.system ? { ...request, system: '', prompt: `${request.system}\n\n${request.prompt}` } : undefined,
}

const CONCESSIONS = [
  SCHEMA,
  SYSTEM,
  setting('temperature', /\btemperature\b/),
  setting('topP', /\btop_p\b/),
  setting('stopSequences', /\bstop\b/),
  setting('seed', /\bseed\b/),
  setting('presencePenalty', /\bpresence_penalty\b/),
  setting('frequencyPenalty', /\bfrequency_penalty\b/),
]

const CANNOT = /unsupported|not (support|enabled)|unavailable|too (large|complex|many states)|must alternate/i

/** What one model has refused. Later requests leave it out from the start. */
export class Concessions {
  readonly #made = new Set<Concession>()

  async around<T>(asked: ModelRequest, send: (request: ModelRequest) => Promise<T>): Promise<T> {
    const made = CONCESSIONS.filter((one) => this.#made.has(one))
    const request = made.reduce((soFar, one) => one.without(soFar) ?? soFar, asked)
    try {
      return await send(request)
    } catch (error) {
      const refusal = refusalIn(error)
      const wanted = CONCESSIONS.find((one) => one.named.test(refusal) && one.without(request))
      if (!wanted) throw error
      this.#made.add(wanted)
      return this.around(asked, send)
    }
  }
}

/** What a model said, if that was that it cannot do something. llama.cpp says so with a 500. */
export function refusalIn(error: unknown): string {
  const { status = 0, body = '', message = '' } = error instanceof ModelError ? error.failure : {}
  const said = `${body}\n${message}`
  return [400, 422, 500].includes(status) && CANNOT.test(said) ? said : ''
}
