import * as z from 'zod'
import type { Fault } from '../core/fault.ts'
import type { LimitedCall, ModelFailure } from '../core/model.ts'

export type FailureKind =
  | 'rate limit'
  | 'timeout'
  | 'unavailable'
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
}

const UNAVAILABLE = new Set([408, 500, 502, 503, 504, 529])

// These match text, not parsed JSON: libraries pass a body on as JSON, as JSON inside JSON, or as a Python dict.
const DAILY_QUOTA = /quotaId\W+[\w-]*PerDay/
const NO_CREDIT = /insufficient_quota|exceeded your current quota.*openai\.com|credit balance is too low/
const BAD_KEY = /API_KEY_INVALID|API key (?:has |is )?(?:not valid|invalid|expired)/i
const NO_KEY = /No API key was provided|Missing key inputs|default credentials/i
const BAD_MODEL = /model_not_found|invalid model (?:id|name)|unexpected model name/i
const RETRY_DELAY = /retryDelay\W+(\d+(?:\.\d+)?)s/

export function diagnose(failure: ModelFailure): Diagnosis {
  const text = `${failure.body ?? ''}\n${failure.message}`
  const message = messageIn(failure.body ?? '') ?? messageIn(failure.message) ?? failure.message
  const delays = [headerDelay(failure.retryAfter ?? ''), Number(RETRY_DELAY.exec(text)?.[1]) * 1000]
  const stated = delays.filter((delay) => delay > 0)
  return {
    kind: kindOf(failure, text),
    status: failure.status,
    message: message.trim(),
    retryInMs: stated.length > 0 ? Math.max(...stated) : undefined,
  }
}

function kindOf({ status, network, timedOut }: ModelFailure, text: string): FailureKind {
  if (timedOut) return 'timeout'
  if (network || UNAVAILABLE.has(status ?? 0)) return 'unavailable'
  if (status === undefined) return NO_KEY.test(text) ? 'no credentials' : 'bad request'
  if (status === 402 || DAILY_QUOTA.test(text) || NO_CREDIT.test(text)) return 'spent quota'
  if (status === 429) return 'rate limit'
  // Gemini answers a bad key with 400.
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return 'bad credentials'
  return status === 404 || BAD_MODEL.test(text) ? 'unknown model' : 'bad request'
}

/** `Retry-After` is seconds or a date. */
const headerDelay = (header: string): number => Number(header) * 1000 || Date.parse(header) - Date.now()

const withMessage = z.object({ message: z.string().min(1) }).transform(({ message }) => message)
const errorBody = z.union([
  z.object({ error: z.union([withMessage, z.string().min(1)]) }).transform(({ error }) => error),
  withMessage,
])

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
    remedy: "Set GOOGLE_API_KEY, or sign in to Google Cloud for Vertex. The agent's .env is read too.",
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
  unavailable: {
    happened: 'is unavailable',
    remedy: "Check the endpoint's URL and the provider's status, then run again.",
  },
  'bad request': {
    happened: 'could not be called',
    remedy: "Check the request and the model's settings against this message.",
  },
}

export function faultFor({ kind, status, message }: Diagnosis, call: LimitedCall): Fault {
  const { cause = call.cause, happened, remedy } = WORDING[kind]
  return {
    cause,
    message: `${call.model} ${happened}${status ? ` (HTTP ${status})` : ''}: ${message}`,
    remedy,
  }
}
