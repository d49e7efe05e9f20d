import type { ModelRequest } from '../core/model.ts'
import type { Bill } from '../core/tab.ts'
import type { Usage } from '../core/usage.ts'

export type Environment = Record<string, string | undefined>

export interface Reply {
  /** What the model said, without its thoughts. */
  text: string
  /** Set if the model did not finish, with the provider's word for why. */
  stopped?: { how: 'cut off' | 'blocked' | 'refused' | 'overflowed'; reason: string }
  usage?: Usage
}

export interface Http {
  fetch: typeof fetch
  signal: AbortSignal
  bill: Bill
}

/** One attempt. The SDK must use this `fetch`, which is where failures of HTTP are seen. */
export type Send = (request: ModelRequest, http: Http) => Promise<Reply>

/** A model that can be called. Only `connect` loads an SDK. */
export interface ModelEndpoint {
  baseUrl?: string
  connect(): Promise<Send>
}

/** What to set before the model can be called. */
export interface Missing {
  missing: string
  /** The user's ADK may be able to call it without that. */
  unlessThroughAdk?: true
}

export type Provider = (model: string, env: Environment) => ModelEndpoint | Missing

/** The first of these variables that has a value. A secret that a workflow lacks arrives as an empty string. */
export const firstSet = (env: Environment, ...names: string[]): string | undefined =>
  names.map((name) => env[name]?.trim()).find(Boolean)
