// Node's `fetch` ignores the variables by which most other programs are told of a proxy, and of whom to trust.
import { readFile } from 'node:fs/promises'
import { rootCertificates } from 'node:tls'
import type { Dispatcher } from 'undici'
import { messageOf } from './errors.ts'

export const NETWORK_VARIABLES = /^((HTTPS?|NO)_PROXY|SSL_CERT_FILE)$/i

/** A `fetch` that honours `HTTP_PROXY`, `HTTPS_PROXY`, `NO_PROXY` and `SSL_CERT_FILE` in `env`. */
export function fetchWith(env: NodeJS.ProcessEnv): typeof fetch {
  if (!Object.keys(env).some((name) => NETWORK_VARIABLES.test(name))) return fetch
  let dispatcher: Promise<Dispatcher> | undefined
  return async (url, init) =>
    fetch(url, { ...init, dispatcher: await (dispatcher ??= dispatcherFor(env)) } as unknown as RequestInit)
}

async function dispatcherFor(env: NodeJS.ProcessEnv): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici')
  const tls = { ca: await authoritiesIn(env) }
  return new EnvHttpProxyAgent({
    httpProxy: proxyIn(env, 'HTTP_PROXY'),
    httpsProxy: proxyIn(env, 'HTTPS_PROXY'),
    noProxy: env.no_proxy || env.NO_PROXY || '',
    // Proxies commonly allow a tunnel to port 443 alone.
    proxyTunnel: false,
    requestTls: tls,
    proxyTls: tls,
  })
}

function proxyIn(env: NodeJS.ProcessEnv, name: string): string {
  const given = (env[name.toLowerCase()] || env[name] || '').trim()
  const url = !given || given.includes('://') ? given : `http://${given}`
  if (!url || (/^https?:/i.test(url) && URL.canParse(url))) return url
  throw new Error(`${name} is not the URL of an HTTP proxy, such as http://proxy.example:3128`)
}

/** A list of our own takes the place of Node's, so it repeats what Node trusts. */
async function authoritiesIn({ SSL_CERT_FILE: file }: NodeJS.ProcessEnv): Promise<string[] | undefined> {
  if (!file) return undefined
  const named = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new Error(`SSL_CERT_FILE names a certificate file that cannot be read (${messageOf(error)})`)
  })
  const extra = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? '', 'utf8').catch(() => '')
  return [...rootCertificates, named, extra].filter(Boolean)
}

/** `fetch` says only "fetch failed". The reason is its cause, or with a proxy the cause of that. */
export function rootCauseOf(error: unknown): unknown {
  const { cause } = Object(error) as Error
  return cause ? rootCauseOf(cause) : error
}

export const TRUST_REMEDY =
  "If a company's own authority signed the certificate, name that authority's file in SSL_CERT_FILE."
