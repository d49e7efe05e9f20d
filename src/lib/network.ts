// Node's `fetch` ignores the variables by which most other programs are told of a proxy, and of whom to trust.
import { readFile } from 'node:fs/promises'
import { BlockList, isIPv4 } from 'node:net'
import { rootCertificates } from 'node:tls'
import type { Dispatcher } from 'undici-7'
import { messageOf } from './errors.ts'
import { memoize } from './memoize.ts'

export const NETWORK_VARIABLES = /^((HTTPS?|NO)_PROXY|SSL_CERT_FILE)$/i

/** A `fetch` that honours `HTTP_PROXY`, `HTTPS_PROXY`, `NO_PROXY` and `SSL_CERT_FILE` in `env`. */
export function fetchWith(env: NodeJS.ProcessEnv): typeof fetch {
  if (!Object.keys(env).some((name) => NETWORK_VARIABLES.test(name))) return fetch
  // One for each server, so that a bad setting spoils only the requests that need it.
  const dispatcherFor = memoize((origin) => openDispatcher(new URL(origin), env))
  return async (target, init) => {
    const { origin } = new URL(typeof target === 'object' && 'url' in target ? target.url : target)
    return fetch(target, { ...init, dispatcher: await dispatcherFor(origin) } as unknown as RequestInit)
  }
}

async function openDispatcher({ protocol, hostname }: URL, env: NodeJS.ProcessEnv): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici-7')
  const isSecure = protocol === 'https:'
  const proxy = proxyIn(env, isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY')
  const noProxy = env.no_proxy || env.NO_PROXY || ''
  const tls = { ca: isSecure || proxy.startsWith('https:') ? await authoritiesIn(env) : undefined }
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: isInRanges(hostname, noProxy) ? '*' : noProxy,
    // Proxies commonly allow a tunnel to port 443 alone.
    proxyTunnel: false,
    requestTls: tls,
    proxyTls: tls,
  })
}

function proxyIn(env: NodeJS.ProcessEnv, name: string): string {
  const given = (env[name.toLowerCase()] || env[name] || '').trim()
  const url = !given || given.includes('://') ? given.replace(/^socks5h:/, 'socks5:') : `http://${given}`
  if (!url || (/^(https?|socks5):/i.test(url) && URL.canParse(url))) return url
  throw new Error(`${name} is not the URL of a proxy, such as http://proxy.example:3128`)
}

/** undici reads only names in the list. */
function isInRanges(host: string, list: string): boolean {
  const ranges = new BlockList()
  for (const [, start = '', bits] of list.matchAll(/([\d.]+)\/(3[0-2]|[12]?\d)\b/g))
    if (isIPv4(start)) ranges.addSubnet(start, Number(bits))
  return isIPv4(host) && ranges.check(host)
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
  "If a company's own authority signed the certificate, name that authority's file in SSL_CERT_FILE. For an agent's own calls, name it in REQUESTS_CA_BUNDLE or NODE_EXTRA_CA_CERTS too."
