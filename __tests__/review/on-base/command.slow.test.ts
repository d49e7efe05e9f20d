import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from '@jest/globals'
import { startApi, TOKEN } from '../../github/loopback-api.ts'
import { commit, eventEnv, git, pullRequestEnv } from '../../github/repository.ts'
import { scratchFolder } from '../../support/bundle.ts'
import { type CommandRun, createProject, filesOf, type Project } from '../../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, turnOf } from '../../support/puppet.ts'
import { measuredProject, runMoody, words } from '../../track-record/moody.ts'

const ON_BASE = ['--base', 'main', '--run-on-base']
const CONFIG = { gate: { rules: { forbidden_tools: ['overheat'] } } }

/** `moods` is the body of a function of `text`, which may return a reply. */
const botOf = (moods: string, onImport = '') => ({
  'bot.mjs': `import * as fs from 'node:fs'
${onImport}
const wrong = { text: 'wrong' }
const reply = (text) => { ${moods} }
export const chat = async ({ text }) => ({ text: 'ok', tool_calls: [], ...(await reply(text)) })`,
})

function changed(before: object, after: object): Project {
  const project = createProject({ ...evalsOf(['hello'], CONFIG), ...before }, { nodeModules: false })
  commit(project)
  project.write({ ...after })
  return project
}

const gate = (project: Project, flags = ON_BASE, options = {}) =>
  project.run(['eval', 'bot.mjs:chat', 'evals', ...flags], options)

const outcomesOf = ({ results }: CommandRun) =>
  Object.fromEntries(results!.onBase?.map(({ id, outcome }) => [id, outcome]) ?? [])

describe('--run-on-base', () => {
  const ids = ['fine', 'broken', 'drifted', 'otherwise', 'keyless']
  const project = changed(
    {
      ...evalsOf([...ids, 'edited'], CONFIG),
      ...botOf(`if (text === 'keyless') throw new Error('API key must be provided')
        if (text === 'otherwise') return { tool_calls: [{ name: 'overheat', args: {}, response: {} }] }
        if (text === 'drifted') return wrong`),
    },
    {
      ...evalsOf([...ids, caseOf('edited', { conversation: [turnOf('edited', 'better')] }), 'added'], CONFIG),
      ...botOf(`if (text !== 'fine') return wrong`),
    },
  )
  const OUTCOMES = {
    broken: 'passes',
    drifted: 'fails',
    otherwise: 'fails',
    keyless: 'unknown',
    edited: 'fails',
    added: 'passes',
  }

  test('says in every report how each case that blocks does there, and score drops that', async () => {
    const run = await gate(project, [...ON_BASE, '--num-runs', '2'])
    expect([run.exit, run.results?.verdict]).toEqual([1, 'failed'])
    expect(outcomesOf(run)).toEqual(OUTCOMES)
    expect(run.results?.onBase?.flatMap(({ id, change }) => (change ? `${id} ${change}` : []))).toEqual([
      'edited edited',
      'added added',
    ])
    for (const text of [words(run), run.summary, project.read('.adk-gate/report.html')]) {
      expect(text).toMatch(
        /Passes there.{1,30}broken.{1,30}It passed 2 of 2 runs there, and 0 of 2 runs here/,
      )
      expect(text).toMatch(/Fails on the base too.{1,30}drifted/)
      expect(text).toMatch(
        /not fail in the same way. Only here, it failed response.{1,30} Only there, it .{1,40}overheat/,
      )
      expect(text).toMatch(/Could not be told.{1,30}keyless.{1,70}cause: credentials/)
    }
    const scored = await project.run(['score', '.adk-gate/results.json', 'evals'])
    expect([scored.results?.cases.length, scored.results?.onBase]).toEqual([7, undefined])
  })

  test('is merged from shards', async () => {
    for (const part of [1, 2])
      await gate(project, [...ON_BASE, '--shard', `${part}/2`, '--output-dir', `../parts/${part}`])
    expect(outcomesOf(await project.run(['report', '../parts']))).toEqual(OUTCOMES)
  })

  test('is refused without a base, and by measure', async () => {
    const alone = await gate(project, ['--run-on-base'])
    expect([alone.exit, words(alone)]).toEqual([2, expect.stringContaining('Set "base", say to origin/main')])
    const measured = await project.run(['measure', 'bot.mjs:chat', 'evals', ...ON_BASE])
    expect([measured.exit, words(measured)]).toEqual([
      2,
      expect.stringContaining('Leave it out, or use "eval"'),
    ])
  })
})

test('the base is not even imported if no case blocks', async () => {
  const mark = join(scratchFolder(), 'imported')
  const run = await gate(changed(botOf('', `fs.writeFileSync('${mark}', '')`), botOf('')))
  expect([run.exit, run.results?.onBase, existsSync(mark)]).toEqual([0, undefined, false])
})

describe('a base that hangs leaves the verdict as it was', () => {
  const hanging = () =>
    changed(
      botOf(`if (process.env.INTERRUPT) process.kill(process.ppid, 'SIGINT'); return new Promise(() => {})`),
      botOf('return wrong'),
    )

  test.each([
    ['timeout', ['--timeout', '3'], {}],
    ['cancelled', [], { INTERRUPT: '1' }],
  ])('and ends with the cause %s', async (cause, flags, env) => {
    const TMPDIR = scratchFolder()
    const run = await gate(hanging(), [...ON_BASE, ...flags], { env: { ...env, TMPDIR } })
    expect(run.exit).toBe(1)
    expect(run.results).toMatchObject({
      verdict: 'failed',
      faults: [],
      cases: [{ status: 'FAILED' }],
      onBase: [{ outcome: 'unknown', why: expect.stringContaining(`cause: ${cause}`) }],
    })
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('adk-gate-commit'))).toEqual([])
  })
})

test("recordings stay the working tree's, and a replay makes no call", async () => {
  const project = createProject({ ...nodePuppet(''), ...evalsOf(['hello']) })
  commit(project)
  project.write(nodePuppet(`export const hello = () => 'wrong'`))
  const recording = (mode: string) => ({ flags: [...ON_BASE, '--recordings', 'tapes', '--mode', mode] })
  expect(outcomesOf(await perform(project, recording('record')))).toEqual({ hello: 'passes' })
  const tapes = filesOf(project.path('tapes'))
  expect(outcomesOf(await perform(project, recording('cache')))).toEqual({ hello: 'passes' })
  const replay = await perform(project, recording('replay'))
  expect(replay.results?.onBase?.[0]?.why).toContain('cause: replay miss')
  expect([replay.results?.cases[0]?.status, replay.requests]).toEqual(['FAILED', []])
  expect(filesOf(project.path('tapes'))).toEqual(tapes)
})

test('a case that is worse than its track record gets as many runs there', async () => {
  const project = await measuredProject({ steady: 10, other: 10 })
  commit(project)
  const run = await runMoody(project, 'eval', { steady: 'F' }, ON_BASE)
  const tally = { passed: 0, runs: run.results?.cases[0]?.runs.length }
  expect(tally.runs).toBeGreaterThan(1)
  expect(run.results?.onBase).toMatchObject([{ id: 'steady', outcome: 'fails', here: tally, there: tally }])
})

test('the action fetches only what differs for a shallow checkout, and does nothing on a push', async () => {
  const origin = changed({ ...botOf(''), 'same.txt': 'Same' }, {})
  const base = git(origin, 'rev-parse', 'HEAD')
  git(origin, 'switch', '--create', 'change')
  const head = commit(origin, botOf('return wrong'))
  const workspace = createProject()
  git(workspace, 'clone', '--depth=1', pathToFileURL(origin.dir).href, '.')
  const api = await startApi(origin.dir)
  const inputs = { agent: 'bot.mjs:chat', evalset: 'evals', 'github-token': TOKEN, 'run-on-base': 'true' }
  const run = await workspace.runAction(inputs, { env: pullRequestEnv(api, { base, head }) })
  const blobs = api.requests.filter(({ path }) => path.includes('git/blobs'))
  const push = await workspace.runAction(inputs, { env: eventEnv(api, 'push', {}) })
  api.close()
  expect(run.results?.onBase).toMatchObject([{ outcome: 'passes', base: base.slice(0, 7) }])
  expect(blobs).toHaveLength(1)
  expect(api.comments[0]?.body).toContain('Passes there')
  expect(run.stdout).toMatch(/^::error .*Passes there/m)
  expect([push.results?.verdict, push.results?.onBase]).toEqual(['failed', undefined])
})
