// The ways in which a job may hold its repository. In each, the pull request deletes one case, and the base branch
// has deleted another and gained a third since the event.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeEach, expect, test } from '@jest/globals'
import { scratchFolder } from '../support/bundle.ts'
import { echoProject } from '../support/echo.ts'
import { cleanEnv, type Env } from '../support/execute.ts'
import { type ActionRun, createProject, type Project } from '../support/project.ts'
import { evalSetOf, evalsOf } from '../support/puppet.ts'
import { REPOSITORY, startApi, TOKEN } from './loopback-api.ts'
import { commit, git, pullRequestEnv } from './repository.ts'

const origin = echoProject({
  ...evalsOf(['kept', 'dropped']),
  'evals/old.evalset.json': evalSetOf(['retired'], 'old'),
  '.github/workflows/evals.yml': '',
})
const base = commit(origin)
git(origin, 'switch', '--create', 'change')
const head = commit(origin, evalsOf(['kept']))
git(origin, 'switch', 'main')
commit(origin, { 'evals/later.evalset.json': evalSetOf(['later'], 'later') }, ['evals/old.evalset.json'])
git(origin, 'switch', '--create', 'merge')
git(origin, 'merge', '--no-ff', '--message=Merge', 'change')
const merge = git(origin, 'rev-parse', 'HEAD')

const api = await startApi(origin.dir)
const permissions = api.permissions
beforeEach(() => void Object.assign(api, { permissions, requests: [] }))
afterAll(() => api.close())

/** Git's own switch for a repository that another user owns. */
const FOREIGN_OWNER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }
const NO_GIT = { PATH: scratchFolder() }

function checkOut(ref: string, path = '.', flags = ['--depth=1'], workspace = createProject()): Project {
  git(workspace, 'clone', ...flags, `--branch=${ref}`, pathToFileURL(origin.dir).href, path)
  return workspace
}

const setOrigin = (workspace: Project, path: string, name: string) =>
  git(workspace, '-C', path, 'remote', 'set-url', 'origin', `https://example.test/${name}`)

/** As actions/checkout leaves it on a machine without git. */
function unpack(ref: string, path = '.'): Project {
  const workspace = checkOut(ref, path)
  rmSync(workspace.path(`${path}/.git`), { recursive: true })
  return workspace
}

const gate = (workspace: Project, env: Env = {}, inputs: Record<string, string> = {}) =>
  workspace.runAction(
    { agent: 'bot/bot.mjs:chat', evalset: 'evals', 'github-token': TOKEN, comment: 'never', ...inputs },
    { env: { ...pullRequestEnv(api, { base, head }), GITHUB_SHA: merge, BROKEN: 'kept', ...env } },
  )

const annotatedIn = ({ commands }: ActionRun) =>
  commands.filter(({ name }) => name === 'error').map(({ properties }) => properties.file)

function expectOnlyItsOwnChange(run: ActionRun): void {
  expect(run.results?.weakening?.unreadable).toBeUndefined()
  expect(run.results?.weakening?.findings).toMatchObject([{ kind: 'deleted case', cases: ['dropped'] }])
  expect(annotatedIn(run)).toEqual(['evals/cases.evalset.json'])
}

test("in a container job, git reads the runner's checkout", async () => {
  const workspace = checkOut('merge', '.', [])
  const settings = { cwd: workspace.dir, env: cleanEnv(FOREIGN_OWNER), stdio: 'pipe' } as const
  expect(() => execFileSync('git', ['status'], settings)).toThrow(/dubious ownership|unsafe repository/)
  expectOnlyItsOwnChange(await gate(workspace, FOREIGN_OWNER))
  expect(api.requests).toEqual([])
})

test("outside a job's workspace, git's refusal stands and is quoted", async () => {
  const args = ['eval', 'bot/bot.mjs:chat', 'evals', '--base=HEAD']
  const { results } = await checkOut('merge').run(args, { env: FOREIGN_OWNER })
  expect(results?.weakening?.unreadable).toMatch(/dubious ownership.*safe\.directory/)
})

test.each(['merge', 'change'])('without git, the files of %s show which commit is the base', async (ref) => {
  expectOnlyItsOwnChange(await gate(unpack(ref), NO_GIT))
})

test('without git, a base that is in doubt or cannot be asked for is not compared', async () => {
  const mixed = unpack('merge')
  mixed.write({ 'evals/old.evalset.json': evalSetOf(['retired'], 'old') })
  expect((await gate(mixed, NO_GIT)).summary).toMatch(/Base not compared.*head or its merge commit/s)
  api.permissions = []
  expect((await gate(unpack('merge'), NO_GIT)).summary).toMatch(/Base not compared.*Install git/s)
})

test("a shallow head is not compared with the base branch's tip, even if that was fetched", async () => {
  const workspace = checkOut('change')
  git(workspace, 'fetch', '--depth=1', 'origin', 'main')
  const env = pullRequestEnv(api, { base: git(origin, 'rev-parse', 'main'), head })
  expectOnlyItsOwnChange(await gate(workspace, env))
})

test.each(['merge', 'change'])(
  'a named base that the checkout of %s lacks is found through the API',
  async (ref) => {
    expectOnlyItsOwnChange(await gate(checkOut(ref), {}, { base: 'origin/main' }))
  },
)

const FROM_WORKSPACE = { agent: 'src/app/bot/bot.mjs:chat', evalset: '**/*.evalset.json' }

test.each<[string, () => Project, Env, Record<string, string>]>([
  ['as the working directory', () => checkOut('merge', 'app'), FOREIGN_OWNER, { 'working-directory': 'app' }],
  ['named in each path', () => checkOut('merge', 'src/app', []), {}, FROM_WORKSPACE],
  ['unpacked without git', () => unpack('merge', 'src/app'), NO_GIT, FROM_WORKSPACE],
])('a checkout in a subfolder, %s, has the paths of the repository', async (_, arrange, env, inputs) => {
  expectOnlyItsOwnChange(await gate(arrange(), env, inputs))
})

test("another repository's files are neither pointed at nor taken for compared", async () => {
  const workspace = checkOut('merge', 'ours', [], checkOut('change', 'a'))
  setOrigin(workspace, 'a', 'octo/shared-evals')
  setOrigin(workspace, 'ours', `${REPOSITORY}.git`)
  const run = await gate(workspace, {}, { agent: 'ours/bot/bot.mjs:chat', evalset: 'a/evals' })
  expect(annotatedIn(run)).toEqual([undefined])
  expect(run.results?.weakening?.unreadable).toContain('not part of this repository')
})
