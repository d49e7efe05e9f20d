import type { JsonObject } from '../lib/json.ts'
import type { Content } from './content.ts'
import type { UsageMetadata } from './invocation.ts'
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
  /** Where the request went, without its query. */
  url?: string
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

/** What a class that ADK has for a model can be trusted with. One that dropped a file would not say so. */
export type Takes = 'files' | 'images' | 'text'

/** How the user's ADK would call a model of some name, and whether their code had a say in it. Or why it cannot. */
export type AdkRoute = { isRegistered: boolean; takes: Takes } | { unknown: string }

/** A request in the shape of ADK's `LlmRequest`. */
export interface AdkRequest {
  model: string
  contents: Content[]
  config: JsonObject
}

/** What is read of ADK's `LlmResponse`. */
export interface AdkResponse {
  content?: Partial<Content>
  partial?: boolean
  finishReason?: string
  errorCode?: string
  errorMessage?: string
  usageMetadata?: UsageMetadata
  cacheCreationTokenCount?: number
  modelVersion?: string
}

/** Models as the user's ADK reaches them, once the agent has been imported. */
export interface AdkModels {
  /** Rejects with a `FaultError` if ADK cannot be asked. */
  route(model: string): Promise<AdkRoute>
  /** One attempt. Rejects with a `ModelError` if it fails. */
  generate(request: AdkRequest, signal: AbortSignal): Promise<AdkResponse[]>
}

/** What importing an agent has done to the way that models are reached. */
export interface ModelSetup {
  /** The whole environment. */
  variables: Record<string, string | undefined>
  /** It has registered a class with ADK, or has pointed LiteLLM somewhere. */
  reroutes: boolean
}
