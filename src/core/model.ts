import type { JsonObject } from '../lib/json.ts'
import type { Media } from './media.ts'

export type LabelledMedia = Media & { label: string }

/** A request of our own to a judge or a simulated user. */
export interface ModelRequest {
  role: 'judge' | 'simulator'
  /** As the config names it. Unset means the default; the `judge-model` option overrides either for a judge. */
  model?: string
  system: string
  prompt: string
  /** Each is sent after the prompt, behind its label. */
  files?: LabelledMedia[]
  /** A JSON Schema that the reply must follow. */
  schema?: JsonObject
  /** A Gemini `GenerateContentConfig` from the user's config, with camelCase keys. */
  config?: JsonObject
  /** Tells apart the samples of a vote, whose requests are otherwise the same. */
  sample?: number
  timeoutSeconds?: number
}

/** Models, as one run of one case reaches them: limited, retried, and cancelled with the run. */
export interface Models {
  /**
   * `read` turns the reply into a value, or throws if it cannot; the model is then asked again, a bounded
   * number of times. Rejects with a `FaultError`.
   */
  ask<T>(request: ModelRequest, read: (reply: string) => T): Promise<T>
}

/** How one attempt to call a model went wrong, whichever SDK or language made it. */
export interface ModelFailure {
  message: string
  /** The HTTP status, if a response came. */
  status?: number
  /** The response's body, where Gemini puts `RetryInfo` and `QuotaFailure`. */
  body?: string
  /** The `Retry-After` header. */
  retryAfter?: string
  /** The connection failed, broke or timed out. */
  network?: boolean
  /** No reply came within the attempt's time limit, which may mean that the server has too much to do. */
  timedOut?: boolean
}

export class ModelError extends Error {
  override readonly name = 'ModelError'
  readonly failure: ModelFailure

  constructor(failure: ModelFailure) {
    super(failure.message)
    this.failure = failure
  }
}

export interface LimitedCall {
  model: string
  /** Who is blamed if the model refuses: `model` for an agent's or a simulated user's call. */
  cause: 'model' | 'judge'
  signal: AbortSignal
  /** Called when the call starts to wait for its turn or for a retry; the result is called when that ends. */
  onWait?: () => () => void
}

/** The one gate that every model call goes through. */
export interface Limiter {
  /**
   * Runs `attempt` when the model has room, and again while it throws a transient `ModelError`. Giving up
   * rejects with a `FaultError`, an abort with the signal's reason, and any other error passes through.
   */
  run<T>(call: LimitedCall, attempt: () => Promise<T>): Promise<T>
}
