import type { getOctokit } from '@actions/github'
import { messageOf } from '../lib/errors.ts'
import { fetchWith } from '../lib/network.ts'
import { oneLine } from '../lib/plain-text.ts'
import { clip } from '../lib/wording.ts'
import type { WorkflowRun } from './workflow-run.ts'

export type Api = ReturnType<typeof getOctokit>

/** GitHub ends a request after 10 s, so one that takes longer is lost. */
const REQUEST_MS = 20_000

/** A client for `GITHUB_API_URL`. */
export async function connect(token: string | undefined, signal: AbortSignal): Promise<Api> {
  if (!token) throw new Error('the input "github-token" is empty')
  const { getOctokit } = await import('@actions/github')
  const api = getOctokit(token, { request: { fetch: fetchWith(process.env) } })
  api.hook.before('request', ({ request }) => {
    request.signal = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)])
  })
  return api
}

interface ApiError {
  status?: number
  response?: { headers: Record<string, string | undefined> }
}

/** Why a request failed, as a clause. `permission` is what the workflow must grant for it. */
export function causeOf(error: unknown, permission: string, { isFork }: WorkflowRun): string {
  const { status, response } = error as ApiError
  const message = clip(oneLine(messageOf(error)), 200)
  if (status === undefined) return message
  if (!response) return `GitHub's API cannot be reached (${message})`
  if (status === 429 || (status === 403 && /rate limit/i.test(message)))
    return "GitHub's rate limit is used up"
  if (status >= 500) return `GitHub's API is failing (HTTP ${status})`
  if (status === 401) return 'GitHub does not accept the "github-token" (HTTP 401)'
  // GitHub answers 404 for what a token may not see.
  if (status !== 403 && status !== 404) return `GitHub refused the request (HTTP ${status}: ${message})`
  if (isFork && permission.endsWith('write')) {
    return `the token is read-only for a fork, so it lacks "${permission}"`
  }
  return `GitHub answered HTTP ${status}, so the job's permissions may lack "${permission}"`
}
