import { type Fault, FaultError } from '../../../core/fault.ts'
import { unlessAborted } from '../../../lib/abort.ts'
import { messageOf } from '../../../lib/errors.ts'
import { parseJson } from '../../../lib/json.ts'
import { rootCauseOf, TRUST_REMEDY } from '../../../lib/network.ts'
import { type BearerToken, TOKEN_VARIABLE } from './token.ts'

/** Where the user said that the agent is. */
export interface Endpoint {
  url: URL
  token?: BearerToken
  fetch: typeof fetch
}

/** The server answered, but not with success. */
export class StatusError extends FaultError {
  readonly status: number

  constructor(status: number, fault: Fault) {
    super(fault)
    this.status = status
  }
}

export const serverFault = (message: string, detail?: string): Fault => ({
  cause: 'agent',
  message,
  remedy: "Look in the server's log for the reason.",
  detail,
})

/** The address of `path` below the endpoint's, which may have a path of its own behind a proxy. */
export function below({ url }: Endpoint, ...path: string[]): URL {
  const address = new URL(url)
  address.pathname = [url.pathname.replace(/\/+$/, ''), ...path.map(encodeURIComponent)].join('/')
  return address
}

async function send(
  { fetch }: Endpoint,
  address: URL,
  init: RequestInit,
  token: string | undefined,
): Promise<Response> {
  const headers = new Headers(init.headers)
  if (token) headers.set('authorization', `Bearer ${token}`)
  return fetch(address, { ...init, headers }).catch((error: unknown) => {
    throw new FaultError(connectionFault(error, address, init.signal))
  })
}

const isDenial = ({ status }: Response): boolean => status === 401 || status === 403

/**
 * A server may pass on a denial that its agent met, from a model or a tool, halfway through a turn. If it also denies
 * an empty request with the same token, then it was the token that it denied, before it acted.
 */
async function wasStoppedAtDoor(
  endpoint: Endpoint,
  address: URL,
  init: RequestInit,
  token: string,
): Promise<boolean> {
  if (!init.body) return true
  const response = await send(endpoint, address, { ...init, body: '{}' }, token)
  await response.body?.cancel()
  return isDenial(response)
}

/** Sends the request once more if its token has to be replaced. */
async function sendWith(
  endpoint: Endpoint,
  token: BearerToken,
  address: URL,
  init: RequestInit,
): Promise<Response> {
  const used = token.value
  const response = await send(endpoint, address, init, used)
  token.wasAccepted ||= response.ok && init.method === 'POST'
  if (!isDenial(response) || !token.isRenewable || !(await wasStoppedAtDoor(endpoint, address, init, used)))
    return response
  const renewal = token.replace(used)
  const fresh = await (init.signal ? unlessAborted(renewal, init.signal) : renewal)
  if (fresh === used) return response
  await response.body?.cancel()
  return send(endpoint, address, init, fresh)
}

/** The token goes to the endpoint's origin alone: `fetch` itself drops it on a redirect to another. */
export async function fetchFrom(endpoint: Endpoint, address: URL, init: RequestInit): Promise<Response> {
  const token = address.origin === endpoint.url.origin ? endpoint.token : undefined
  const response = await (token
    ? sendWith(endpoint, token, address, init)
    : send(endpoint, address, init, undefined))
  if (response.ok) return response
  const body = await response.text().catch(() => '')
  throw new StatusError(response.status, refusal(response, body, endpoint))
}

/** Why a request, or the reading of its answer, broke off. */
export function connectionFault(error: unknown, { origin }: URL, signal?: AbortSignal | null): Fault {
  const reason: unknown = signal?.aborted ? signal.reason : error
  if (reason instanceof FaultError) return reason.fault
  const cause = rootCauseOf(reason)
  // This is all that ADK's Java server shows of an exception.
  if ((cause as NodeJS.ErrnoException).code === 'UND_ERR_SOCKET')
    return serverFault(`${origin} broke off its answer.`)
  return {
    cause: 'agent',
    // A failure on both IPv4 and IPv6 has a code and no message.
    message: `The connection to ${origin} failed: ${messageOf(cause) || (cause as NodeJS.ErrnoException).code}.`,
    remedy: /certificate/i.test(messageOf(cause))
      ? TRUST_REMEDY
      : 'Check that the server is running there, and any proxy in HTTP_PROXY or HTTPS_PROXY. Or give the command that starts it as "start".',
  }
}

function refusal(response: Response, body: string, { url, token }: Endpoint): Fault {
  const { status, statusText } = response
  const message = `${url.origin} answered ${`${status} ${statusText}`.trim()}.`
  const detail = body || undefined
  if (status === 429) return { cause: 'quota', message, remedy: 'Lower the "parallelism" option.', detail }
  if (!isDenial(response)) return serverFault(message, detail)
  const remedy =
    token?.remedy ??
    `Put its bearer token in the variable ${TOKEN_VARIABLE}. Or give a command that prints one as "token-command".`
  return { cause: 'credentials', message, remedy, detail }
}

/** Undefined if the answer is not JSON, as a web page that is served for every path is not. */
export async function requestJson(endpoint: Endpoint, address: URL, init: RequestInit): Promise<unknown> {
  const response = await fetchFrom(endpoint, address, init)
  const text = await response.text().catch((error: unknown) => {
    throw new FaultError(connectionFault(error, address, init.signal))
  })
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}
