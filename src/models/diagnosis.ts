import * as z from 'zod'
import type { Fault } from '../core/fault.ts'
import type { AdkResponse, LimitedCall, ModelFailure } from '../core/model.ts'
import { TRUST_REMEDY } from '../lib/network.ts'

export type FailureKind =
  | 'rate limit'
  | 'timeout'
  | 'overloaded'
  | 'server error'
  | 'unreachable'
  | 'untrusted'
  | 'intercepted'
  | 'spent quota'
  | 'no credentials'
  | 'bad credentials'
  | 'unknown model'
  | 'bad request'

/** What a failed call means, whichever provider refused it. */
export interface Diagnosis {
  kind: FailureKind
  status?: number
  /** The provider's own words. */
  message: string
  /** How long the provider asked us to wait. */
  retryInMs?: number
  /** Set if the call went to one of Vertex's regions. */
  region?: string
}

const OVERLOADED = new Set([408, 502, 503, 504, 529])

// These match text, not parsed JSON: libraries pass a body on as JSON, as JSON inside JSON, or as a Python dict.
const DAILY_QUOTA = /quotaId\W+[\w-]*PerDay/
const NO_CREDIT =
  /insufficient_quota|exceeded your current quota.*openai\.com|credit balance is too low|credits are depleted|exceeded its (?:monthly )?spending cap/i
const BAD_KEY =
  /API_KEY_INVALID|invalid_api_key|Incorrect API key|API key (?:has |is )?(?:not valid|invalid|expired)/i
const NO_KEY =
  /No API key was provided|Missing key inputs|default credentials|Missing credentials|api_key client option must be set/i
const BAD_MODEL = /model_not_found|invalid model (?:id|name)|unexpected model name/i
const UNTRUSTED = /certificate/i
const OF_PROXY = /^Proxy response \(4|HTTPS?_PROXY is not|SSL_CERT_FILE names/m
const BUSY = /overloaded|high demand/i
const REGION = /\/locations\/(?!global\b)([a-z][a-z\d-]*)\//
const CODE_IN_BODY = /"(?:code|status)"\s*:\s*"?([45]\d\d)\b/
const RETRY_DELAY = /retryDelay\W+(\d+(?:\.\d+)?)s/

export const isWebPage = (body: string): boolean => /^\s*<(!doctype html|html)/i.test(body)

export function diagnose(failure: ModelFailure): Diagnosis {
  const text = `${failure.body ?? ''}\n${failure.message}`
  const message =
    titleOf(failure.body ?? '') ??
    messageIn(failure.body ?? '') ??
    messageIn(failure.message) ??
    failure.message
  const delays = [headerDelay(failure.retryAfter ?? ''), Number(RETRY_DELAY.exec(text)?.[1]) * 1000]
  const stated = delays.filter((delay) => delay > 0)
  return {
    kind: kindOf(failure, text),
    status: failure.status,
    message: message.trim(),
    retryInMs: stated.length > 0 ? Math.max(...stated) : undefined,
    region: REGION.exec(`${failure.url} ${text}`)?.[1],
  }
}

function kindOf({ status: sent, body = '', network, timedOut }: ModelFailure, text: string): FailureKind {
  if (timedOut) return 'timeout'
  if (OF_PROXY.test(text) || sent === 407 || ((sent === 200 || sent === 403) && isWebPage(body)))
    return 'intercepted'
  if (network) return UNTRUSTED.test(text) ? 'untrusted' : 'unreachable'
  // LiteLLM calls a missing key a 500.
  if ((sent ?? 500) === 500 && NO_KEY.test(text)) return 'no credentials'
  if (sent === undefined) return 'bad request'
  // A gateway that has already begun its answer can tell of a failure only in the body.
  const status = sent === 200 ? Number(CODE_IN_BODY.exec(text)?.[1] ?? 500) : sent
  if (status === 402 || DAILY_QUOTA.test(text) || NO_CREDIT.test(text)) return 'spent quota'
  if (status === 429) return 'rate limit'
  // Gemini answers a bad key with 400.
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return 'bad credentials'
  if (OVERLOADED.has(status)) return 'overloaded'
  if (status >= 500) return BUSY.test(text) ? 'overloaded' : 'server error'
  return status === 404 || BAD_MODEL.test(text) ? 'unknown model' : 'bad request'
}

/** `Retry-After` is seconds or a date. */
const headerDelay = (header: string): number => Number(header) * 1000 || Date.parse(header) - Date.now()

const withMessage = z.object({ message: z.string().min(1) }).transform(({ message }) => message)
const errorBody = z.union([
  z.object({ error: z.union([withMessage, z.string().min(1)]) }).transform(({ error }) => error),
  withMessage,
])

const titleOf = (body: string): string | undefined =>
  isWebPage(body)
    ? `It answered with a web page. ${/<(?:title|h1)[^>]*>([^<]*)/i.exec(body)?.[1] ?? ''}`
    : undefined

function messageIn(text: string): string | undefined {
  try {
    const message = errorBody.parse(JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)))
    return messageIn(message) ?? message
  } catch {
    return undefined
  }
}

const WORDING: Record<FailureKind, { cause?: Fault['cause']; happened: string; remedy: string }> = {
  'rate limit': {
    cause: 'quota',
    happened: 'stayed over its rate limit',
    remedy: 'Run again when less else is using this quota, or raise the quota with the provider.',
  },
  'spent quota': {
    cause: 'quota',
    happened: 'has no quota left',
    remedy:
      'Wait until the quota is renewed, raise it or add credit with the provider, or use another model.',
  },
  'no credentials': {
    cause: 'credentials',
    happened: 'cannot be called without credentials',
    remedy:
      "Set the provider's key, such as GOOGLE_API_KEY, or sign in to Google Cloud for Vertex. The agent's .env is read too.",
  },
  'bad credentials': {
    cause: 'credentials',
    happened: 'refused the credentials',
    remedy: 'Check that the key or account given to this run is current and may use this model.',
  },
  'unknown model': {
    happened: 'was not found',
    remedy: "Check the model's name and the endpoint's URL, and that the provider still serves this model.",
  },
  timeout: {
    cause: 'timeout',
    happened: 'did not answer in time',
    remedy: 'Run again. If the model is just slow, allow it more time or use a faster one.',
  },
  overloaded: { happened: 'is unavailable', remedy: "Check the provider's status, then run again." },
  'server error': {
    happened: 'is unavailable',
    remedy: "Check the provider's status, and the request against this message, then run again.",
  },
  unreachable: {
    happened: 'is unavailable',
    remedy:
      "Check the endpoint's URL and the provider's status. Behind a proxy, set HTTPS_PROXY, and for a TypeScript agent NODE_USE_ENV_PROXY=1 too.",
  },
  intercepted: {
    happened: 'was not reached',
    remedy:
      "Check the endpoint's URL, HTTP_PROXY and HTTPS_PROXY with any login that the proxy wants, NO_PROXY and SSL_CERT_FILE.",
  },
  untrusted: {
    happened: 'could not be trusted',
    remedy: TRUST_REMEDY,
  },
  'bad request': {
    happened: 'could not be called',
    remedy: "Check the request and the model's settings against this message.",
  },
}

export function faultFor({ kind, status, message, region }: Diagnosis, call: LimitedCall): Fault {
  const { cause = call.cause, happened, remedy } = WORDING[kind]
  return {
    cause,
    message: `${call.model} ${happened}${status ? ` (HTTP ${status})` : ''}: ${message}`,
    remedy:
      kind === 'unknown model' && region
        ? `It was asked for in the location ${region}, and Vertex serves many models only in "global". Check GOOGLE_CLOUD_LOCATION and the model's name.`
        : remedy,
  }
}

/** How Google's APIs name the statuses that may pass. */
const STATUS_NAMED: Record<string, number> = {
  RESOURCE_EXHAUSTED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
  DEADLINE_EXCEEDED: 504,
}

/** A failure that a model's class has made into a response, where others throw. */
export function failureIn(responses: AdkResponse[]): ModelFailure | undefined {
  const { errorCode = '', errorMessage: message = errorCode, usageMetadata } = responses.at(-1) ?? {}
  // What is left of a 200 with no candidates, once the Gemini SDK has dropped the error in it.
  if (errorCode === 'UNKNOWN_ERROR' && !usageMetadata) return { message, status: 200 }
  const status = /^[45]\d\d$/.test(errorCode) ? Number(errorCode) : STATUS_NAMED[errorCode]
  return status ? { message, status } : undefined
}
