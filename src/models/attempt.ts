import { once } from 'node:events'
import { FaultError } from '../core/fault.ts'
import { ModelError, type ModelFailure, type ModelRequest } from '../core/model.ts'
import { messageOf } from '../lib/errors.ts'
import { rootCauseOf } from '../lib/network.ts'
import { isWebPage } from './diagnosis.ts'
import type { Http, Reply, Send } from './provider.ts'

/** Under the five minutes after which Node's `fetch` stops waiting for a response. */
const TIMEOUT_SECONDS = 240
const LONGEST_ATTEMPT_SECONDS = 300

/**
 * Sends once, within a time limit, and throws a `ModelError` if that fails. Failures are read off the wire, as
 * each SDK loses something: Gemini's drops `Retry-After`, and OpenAI's any body with no `error` in it.
 */
export async function attempt(
  send: Send,
  request: ModelRequest,
  { fetch, signal: run, bill }: Http,
): Promise<Reply> {
  const seconds = Math.min(request.timeoutSeconds ?? TIMEOUT_SECONDS, LONGEST_ATTEMPT_SECONDS)
  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(), seconds * 1000)
  const signal = AbortSignal.any([run, deadline.signal])
  let failure: ModelError | undefined

  const watchedFetch: typeof fetch = (url, init) => {
    failure = undefined
    return fetch(url, init)
      .then(readWhole)
      .catch((error: unknown) => {
        throw (failure = error instanceof ModelError ? error : new ModelError(networkFailure(error)))
      })
  }
  try {
    // Signing in to Google heeds no signal.
    const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason))
    return await Promise.race([send(request, { fetch: watchedFetch, signal, bill }), aborted])
  } catch (error) {
    // Nobody learns what a call that was cut off has used.
    if (signal.aborted) bill({})
    if (deadline.signal.aborted)
      throw new ModelError({ message: `No reply in ${seconds} s.`, timedOut: true })
    const isExplained = error instanceof FaultError || error instanceof ModelError
    throw failure ?? (isExplained ? error : new ModelError({ message: messageOf(error) }))
  } finally {
    clearTimeout(timer)
    deadline.abort()
  }
}

/** Reads the body too, so that a connection that breaks halfway fails here and not as bad JSON. */
async function readWhole(response: Response): Promise<Response> {
  const { ok, status, statusText, headers } = response
  const body = await response.text()
  if (ok && !isFailure(body)) return new Response(body, { headers })
  const retryAfter = headers.get('retry-after') ?? undefined
  throw new ModelError({
    message: body || statusText,
    status,
    body,
    retryAfter,
    url: response.url.split('?')[0],
  })
}

/** An error with no reply beside it, or a proxy's own page. */
function isFailure(body: string): boolean {
  try {
    const { error, choices, candidates, content } = JSON.parse(body) as Record<
      string,
      { length?: number } | undefined
    >
    return Boolean(error) && !(choices ?? candidates ?? content)?.length
  } catch {
    return isWebPage(body)
  }
}

/** Without a cause, nothing was sent. The cause has just a code if several addresses failed. */
function networkFailure(error: unknown): ModelFailure {
  const cause = rootCauseOf(error) as NodeJS.ErrnoException
  return { message: cause.message || cause.code || messageOf(error), network: cause !== error }
}
