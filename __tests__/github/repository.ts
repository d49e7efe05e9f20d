import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../support/bundle.ts'
import { cleanEnv, type Env } from '../support/execute.ts'
import type { Project, ProjectFiles } from '../support/project.ts'
import { type LoopbackApi, REPOSITORY } from './loopback-api.ts'

export const git = ({ dir }: Project, ...args: string[]): string =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd: dir,
    env: cleanEnv(),
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()

/** Commits the project with these changes, and returns the commit's id. */
export function commit(project: Project, files: ProjectFiles = {}, deleted: string[] = []): string {
  project.write(files)
  for (const file of deleted) rmSync(project.path(file))
  git(project, 'init', '--initial-branch=main')
  git(project, 'add', '.')
  git(project, 'commit', '--allow-empty', '--message=Change')
  return git(project, 'rev-parse', 'HEAD')
}

export const HEAD = 'f'.repeat(40)

/** The variables that a runner sets for an event. */
export function eventEnv(api: LoopbackApi, name: string, payload: object): Env {
  const file = join(scratchFolder(), 'event.json')
  writeFileSync(file, JSON.stringify(payload))
  return {
    GITHUB_API_URL: api.url,
    GITHUB_SERVER_URL: new URL(api.url).origin,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW: 'Evals',
    GITHUB_JOB: 'evals',
    GITHUB_RUN_ID: '1',
    GITHUB_SHA: 'e'.repeat(40),
  }
}

export const pullRequestEnv = (
  api: LoopbackApi,
  { base = 'b'.repeat(40), head = HEAD, from = REPOSITORY } = {},
): Env =>
  eventEnv(api, 'pull_request', {
    pull_request: { number: 7, base: { sha: base }, head: { sha: head, repo: { full_name: from } } },
  })
