import { type Fault, FaultError } from '../../../core/fault.ts'
import { messageOf } from '../../../lib/errors.ts'
import { parseJson } from '../../../lib/json.ts'

/** ADK's Python server asks for the token in the same variable. */
export const TOKEN_VARIABLE = 'ADK_API_TOKEN'

/** Where the user said that the agent is. */
export interface Endpoint {
  url: URL
  token?: string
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

/** The token goes to the endpoint's origin alone: `fetch` itself drops it on a redirect to another. */
export async function fetchFrom(endpoint: Endpoint, address: URL, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers)
  if (endpoint.token && address.origin === endpoint.url.origin)
    headers.set('authorization', `Bearer ${endpoint.token}`)
  const response = await fetch(address, { ...init, headers }).catch((error: unknown) => {
    throw new FaultError(connectionFault(error, address, init.signal))
  })
  if (response.ok) return response
  const body = await response.text().catch(() => '')
  throw new StatusError(response.status, refusal(response, body, endpoint))
}

/** Why a request, or the reading of its answer, broke off. */
export function connectionFault(error: unknown, { origin }: URL, signal?: AbortSignal | null): Fault {
  const reason: unknown = signal?.aborted ? signal.reason : error
  if (reason instanceof FaultError) return reason.fault
  const { cause = reason } = reason as Error
  // This is all that ADK's Java server shows of an exception.
  if ((cause as NodeJS.ErrnoException).code === 'UND_ERR_SOCKET')
    return serverFault(`${origin} broke off its answer.`)
  return {
    cause: 'agent',
    // A failure on both IPv4 and IPv6 has a code and no message.
    message: `The connection to ${origin} failed: ${messageOf(cause) || (cause as NodeJS.ErrnoException).code}.`,
    remedy: 'Check that the server is running there, or give the command that starts it as "start".',
  }
}

function refusal({ status, statusText }: Response, body: string, { url, token }: Endpoint): Fault {
  const message = `${url.origin} answered ${`${status} ${statusText}`.trim()}.`
  const detail = body || undefined
  if (status === 429) return { cause: 'quota', message, remedy: 'Lower the "parallelism" option.', detail }
  if (status !== 401 && status !== 403) return serverFault(message, detail)
  const remedy = token
    ? `Check that ${TOKEN_VARIABLE} holds a token that it accepts.`
    : `Put its bearer token in the variable ${TOKEN_VARIABLE}.`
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
