// No command makes a whole pass of a part of a run.
import { readdirSync } from 'node:fs'
import { beforeAll, expect, test } from '@jest/globals'
import { echoProject, evaluateEcho } from '../support/echo.ts'
import type { CommandRun, Project } from '../support/project.ts'
import { evalSetOf, evalsOf, statusesOf } from '../support/puppet.ts'

const TWO_SETS = { ...evalsOf(['a']), 'evals/more.evalset.json': evalSetOf(['b'], 'more') }

let project: Project
const into = (folder: string) => ['--output-dir', folder]
const score = (folder: string, to: string, ...more: string[]) =>
  project.run(['score', `${folder}/results.json`, ...more, ...into(to)])
const reportOn = (...folders: string[]) => project.run(['report', ...folders, ...into('report')])
const faultsOf = ({ results }: CommandRun) => results?.faults.map(({ message }) => message).join('\n')

beforeAll(async () => {
  project = echoProject(TWO_SETS)
  await evaluateEcho(project, into('whole'))
  for (const index of [1, 2])
    await evaluateEcho(project, ['--shard', `${index}/2`, ...into(`shards/${index}`)])
})

test('a whole run that is scored again still passes', async () => {
  await score('whole', 'whole-again')
  expect((await reportOn('whole-again')).exit).toBe(0)
})

test('a shard that is scored again is a shard, which merges only with others that were scored alike', async () => {
  const first = await score('shards/1', 'again/1')
  expect(first).toMatchObject({
    exit: 0,
    results: { cases: [{ id: 'a' }], plan: [{ id: 'a' }, { id: 'b' }] },
  })
  expect(faultsOf(await reportOn('again/1'))).toContain('Shard 2/2 is missing')
  expect(faultsOf(await reportOn('again/1', 'shards/2'))).toContain('does not belong')
  await score('shards/2', 'again/2')
  expect((await reportOn('again')).exit).toBe(0)
})

test('a merge that lacks a shard keeps its fault, whichever cases are scored', async () => {
  await project.run(['report', 'shards/1', ...into('lacking')])
  for (const selection of [[], ['evals/cases.evalset.json']]) {
    const run = await score('lacking', 'lacking-again', ...selection)
    expect([run.exit, faultsOf(run)]).toEqual([1, expect.stringContaining('Shard 2/2 is missing')])
  }
})

test("a case that is named for scoring is due, even if it is another shard's", async () => {
  const run = await score('shards/1', 'named', 'evals/more.evalset.json:b')
  expect([run.exit, statusesOf(run)]).toEqual([1, { b: 'FAILED' }])
})

test('an earlier pass does not speak for a shard below it that could not start, or is damaged', async () => {
  project.write({ 'stale/results.json': project.read('whole/results.json') })
  await evaluateEcho(project, ['--shard', '1/2', ...into('stale/1')], { name: 'misspelt' })
  expect((await reportOn('stale')).exit).toBe(1)
  project.write({ 'stale/1/results.json': '{"formatVersion": 1, "ver' })
  expect((await reportOn('stale')).exit).toBe(2)
})

test('a run of only the failed cases stays partial', async () => {
  await evaluateEcho(project, into('partial'), { env: { BROKEN: 'a' } })
  await evaluateEcho(project, ['--only-failed', ...into('partial')], { env: { BROKEN: 'b' } })
  expect(await score('partial', 'partial-again')).toMatchObject({
    exit: 0,
    results: { partial: { leftOut: 1 } },
  })
  expect(faultsOf(await reportOn('partial-again'))).toContain('more.evalset.json:b')
})

test('a shard that runs only its failed cases is not dealt out again', async () => {
  const second = ['--shard', '2/2', ...into('failing')]
  await evaluateEcho(project, second, { env: { BROKEN: 'b' } })
  const run = await evaluateEcho(project, [...second, '--only-failed'], { env: { BROKEN: 'b' } })
  expect([run.exit, statusesOf(run)]).toEqual([1, { b: 'FAILED' }])
})

test("ADK's result file is scored again only if it tells all of its eval set's run", async () => {
  const pair = echoProject(evalsOf(['a', 'b']), "export const silent = () => 'ok'")
  const scoreFileOf = async (flags: string[], name?: string, ...evalsets: string[]) => {
    await evaluateEcho(pair, flags, { name })
    const [file] = readdirSync(pair.path('.adk-gate')).filter((one) => one.endsWith('_result.json'))
    return pair.run(['score', `.adk-gate/${file}`, ...evalsets, '--config', 'evals/test_config.json'])
  }
  expect((await scoreFileOf([])).exit).toBe(0)
  const some = await scoreFileOf([], 'chat', 'evals/cases.evalset.json:a')
  expect(some.results?.partial).toEqual({ leftOut: 1 })
  expect((await scoreFileOf([], 'silent')).exit).toBe(2)
  expect(await scoreFileOf(['--shard', '1/2'])).toMatchObject({
    exit: 2,
    stdout: expect.stringContaining('only a part of its run'),
  })
})

test('cases that were selected are selected again, however often they are scored', async () => {
  const pair = echoProject(evalsOf(['a', 'b']))
  await pair.run(['eval', 'bot/bot.mjs:chat', 'evals/cases.evalset.json:a', ...into('0')])
  for (const from of [0, 1]) {
    const run = await pair.run(['score', `${from}/results.json`, ...into(`${from + 1}`)])
    expect([run.exit, statusesOf(run)]).toEqual([0, { a: 'PASSED' }])
  }
})

test('a merge shows what changed only if every shard had the baseline', async () => {
  const baseline = ['--baseline', 'whole']
  for (const index of [1, 2])
    await evaluateEcho(project, ['--shard', `${index}/2`, ...baseline, ...into(`compared/${index}`)])
  expect((await reportOn('compared')).results?.baseline).toBeDefined()
  const { results } = await reportOn('compared/1', 'shards/2')
  expect(results?.baseline).toBeUndefined()
  expect(results?.problems).toMatchObject([{ message: expect.stringContaining('not all compared') }])
})

test('scoring only some of the cases is partial too', async () => {
  const run = await score('whole', 'some', 'evals/cases.evalset.json')
  expect(run).toMatchObject({ exit: 0, stdout: expect.stringContaining('a partial verdict') })
  expect((await reportOn('some')).exit).toBe(1)
})

test.each([
  ['an error', { verdict: 'error' }],
  ['a block that only a later release understands', { verdict: 'failed', budget: { blocks: true } }],
  [
    'a weakening that blocked',
    { weakening: { base: 'main', findings: [], unreadable: 'Gone.', blocks: true } },
  ],
])('%s outlasts scoring again', async (_, spoilt) => {
  project.write({ 'spoilt/results.json': { ...JSON.parse(project.read('whole/results.json')), ...spoilt } })
  expect(await score('spoilt', 'spoilt-again')).toMatchObject({ exit: 1, results: { cases: { length: 2 } } })
})

test('a secret that is a word in an id renames no case, so --only-failed finds it', async () => {
  const named = echoProject({ ...evalsOf(['reset_password', 'other']), '.env': 'DB_PASSWORD=password' })
  await evaluateEcho(named, [], { env: { BROKEN: 'reset_password,other' } })
  const run = await evaluateEcho(named, ['--only-failed'], { env: { BROKEN: 'reset_password' } })
  expect(statusesOf(run)).toEqual({ reset_password: 'FAILED', other: 'PASSED' })
})

test("a key in the agent's URL is masked, although the URL names the agent", async () => {
  const run = await project.run(['eval', 'http://127.0.0.1:0/?key=sk-12345678', 'evals'], {
    env: { API_KEY: 'sk-12345678' },
  })
  expect(run.results?.agent).toBe('http://127.0.0.1:0/?key=[masked]')
})
