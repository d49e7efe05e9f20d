// The part of GitHub's REST API that the action uses, on loopback, with the limits, paging and errors
// that GitHub documents. Git data comes from a real repository. A request that departs from GitHub's OpenAPI
// description fails the test.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, afterEach } from '@jest/globals'
import { flawsOf } from './openapi.ts'

export const TOKEN = 'ghs_loopbackOnly0123456789'
export const REPOSITORY = 'octo/home'

/** The prefix of GitHub Enterprise Server, so that a client which drops a part of the URL finds nothing. */
const PREFIX = '/api/v3'
const WRITES_PER_MINUTE = 80

interface CheckAnnotation {
  path: string
  start_line: number
  end_line: number
  annotation_level: string
  title?: string
  message: string
}

interface CheckRun {
  id: number
  name: string
  head_sha: string
  conclusion?: string
  annotations: CheckAnnotation[]
}

type Reply = [status: number, body: unknown, headers?: Record<string, string>]

const TROUBLES = {
  'rate limit': [
    403,
    { message: 'API rate limit exceeded for installation.' },
    { 'x-ratelimit-remaining': '0' },
  ],
  'secondary rate limit': [
    429,
    { message: 'You have exceeded a secondary rate limit.' },
    { 'retry-after': '60' },
  ],
  outage: [502, { message: 'Server Error' }],
} satisfies Record<string, Reply>

const invalid = (message: string): Reply => [422, { message: 'Validation Failed', errors: [{ message }] }]
const FORBIDDEN: Reply = [403, { message: 'Resource not accessible by integration' }]
const NOT_FOUND: Reply = [404, { message: 'Not Found' }]

function flawIn({ title, summary, annotations = [] }: Record<string, any>): string | undefined {
  if (!title || !summary) return 'output needs a title and a summary'
  if (Buffer.byteLength(summary) > 65_535) return 'summary is too long'
  if (annotations.length > 50) return 'No more than 50 annotations are allowed'
  const isValid = (one: CheckAnnotation) =>
    one.path &&
    one.start_line >= 1 &&
    one.end_line >= one.start_line &&
    ['notice', 'warning', 'failure'].includes(one.annotation_level) &&
    (one.title ?? '').length <= 255 &&
    Buffer.byteLength(one.message) <= 65_536
  return annotations.every(isValid) ? undefined : 'An annotation is invalid'
}

const flaws: string[] = []

/** The action takes a refused request in its stride, so an error status would fail no test. */
export function expectValidRequests(): void {
  if (flaws.length > 0)
    throw new Error(`GitHub's API description does not allow:\n${flaws.splice(0).join('\n')}`)
}
afterEach(expectValidRequests)
afterAll(expectValidRequests)

export async function startApi(origin?: string) {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: origin, stdio: 'pipe' })
  const state = {
    comments: [] as { id: number; body: string }[],
    checks: [] as CheckRun[],
    requests: [] as { method: string; path: string; status: number }[],
    bodies: [] as string[],
    /** What the token may do. */
    permissions: ['contents: read', 'pull-requests: read', 'pull-requests: write', 'checks: write'],
    trouble: undefined as keyof typeof TROUBLES | undefined,
  }

  function listComments(url: URL): Reply {
    const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
    const page = Number(url.searchParams.get('page') ?? 1)
    url.searchParams.set('page', String(page + 1))
    const link = page * size < state.comments.length ? { link: `<${url.href}>; rel="next"` } : undefined
    return [200, state.comments.slice((page - 1) * size, page * size), link]
  }

  function writeComment(body: string, id?: string): Reply {
    if (body.length > 65_536) return invalid('Body is too long (maximum is 65536 characters)')
    if (!id) return [201, { id: state.comments.push({ id: state.comments.length + 1, body }) }]
    const found = state.comments.find((one) => one.id === Number(id))
    return found ? [200, Object.assign(found, { body })] : NOT_FOUND
  }

  function writeCheck({ output, ...fields }: any, id?: string): Reply {
    const flaw =
      flawIn(output) ?? (id || (fields.name && fields.head_sha) ? undefined : 'name or head_sha is missing')
    if (flaw) return invalid(flaw)
    if (!id) state.checks.push({ id: state.checks.length + 1, ...fields, annotations: [] })
    const check = state.checks[Number(id ?? state.checks.length) - 1]
    check?.annotations.push(...output.annotations)
    return check ? [id ? 200 : 201, { id: check.id }] : NOT_FOUND
  }

  function tree(ref: string, url: URL): Reply {
    const lines = git(
      'ls-tree',
      '-z',
      ...(url.searchParams.has('recursive') ? ['-r', '-t'] : []),
      ref,
    ).toString()
    const entries = [...lines.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)]
    return [
      200,
      { truncated: false, tree: entries.map(([, mode, type, sha, path]) => ({ mode, type, sha, path })) },
    ]
  }

  const blob = (id: string): Reply => [
    200,
    { encoding: 'base64', content: git('cat-file', 'blob', id).toString('base64').replace(/.{60}/g, '$&\n') },
  ]
  const commit = (id: string): Reply => [
    200,
    {
      parents:
        git('rev-parse', `${id}^@`)
          .toString()
          .match(/\w+/g)
          ?.map((sha) => ({ sha })) ?? [],
    },
  ]
  const compare = (range: string): Reply => [
    200,
    {
      merge_base_commit: {
        sha: git('merge-base', ...range.split('...'))
          .toString()
          .trim(),
      },
    },
  ]

  const routes: [RegExp, string, (id: string, body: any, url: URL) => Reply][] = [
    [/^GET issues\/7\/comments$/, 'pull-requests: read', (_, __, url) => listComments(url)],
    [/^POST issues\/7\/comments$/, 'pull-requests: write', (_, { body }) => writeComment(body)],
    [/^PATCH issues\/comments\/(\d+)$/, 'pull-requests: write', (id, { body }) => writeComment(body, id)],
    [/^POST check-runs$/, 'checks: write', (_, body) => writeCheck(body)],
    [/^PATCH check-runs\/(\d+)$/, 'checks: write', (id, body) => writeCheck(body, id)],
    [/^GET git\/trees\/(.+)$/, 'contents: read', (ref, _, url) => tree(ref, url)],
    [/^GET git\/blobs\/(\w+)$/, 'contents: read', blob],
    [/^GET git\/commits\/(\w+)$/, 'contents: read', commit],
    [
      /^GET commits\/(.+)$/,
      'contents: read',
      (ref) => [200, { sha: git('rev-parse', ref).toString().trim() }],
    ],
    [/^GET compare\/(.+)$/, 'contents: read', compare],
  ]

  function answer(method: string, url: URL, body: string, authorization?: string): Reply {
    if (state.trouble) return TROUBLES[state.trouble]
    if (authorization !== `token ${TOKEN}`) return [401, { message: 'Bad credentials' }]
    const writes = state.requests.filter((request) => request.method !== 'GET')
    if (method !== 'GET' && writes.length >= WRITES_PER_MINUTE) return TROUBLES['secondary rate limit']
    const request = `${method} ${decodeURIComponent(url.pathname).replace(`${PREFIX}/repos/${REPOSITORY}/`, '')}`
    const [pattern, permission = '', handle] = routes.find(([one]) => one.test(request)) ?? []
    if (!pattern || !handle) return NOT_FOUND
    if (!state.permissions.includes(permission)) return FORBIDDEN
    try {
      return handle(pattern.exec(request)![1]!, body && JSON.parse(body), url)
    } catch {
      // Git has no such object.
      return NOT_FOUND
    }
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const { method = '', url: path = '', headers } = request
    const url = new URL(path, `http://${headers.host}`)
    const sent = await text(request)
    state.bodies.push(sent)
    flaws.push(...flawsOf({ method, path: path.replace(PREFIX, ''), body: sent }))
    const [status, body, extra] = answer(method, url, sent, headers.authorization)
    state.requests.push({ method, path, status })
    response.writeHead(status, { 'content-type': 'application/json', ...extra }).end(JSON.stringify(body))
  }

  const server = createServer((request, response) => void serve(request, response))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`
  return Object.assign(state, { url, close: () => void server.close() })
}

export type LoopbackApi = Awaited<ReturnType<typeof startApi>>
