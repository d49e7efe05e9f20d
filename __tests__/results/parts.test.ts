// No command makes a whole pass of a part of a run.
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

test('a run of only the failed cases stays partial', async () => {
  await evaluateEcho(project, into('partial'), { env: { BROKEN: 'a' } })
  await evaluateEcho(project, ['--only-failed', ...into('partial')], { env: { BROKEN: 'b' } })
  expect(await score('partial', 'partial-again')).toMatchObject({
    exit: 0,
    results: { partial: { leftOut: 1 } },
  })
  expect(faultsOf(await reportOn('partial-again'))).toContain('more.evalset.json:b')
})

test('scoring only some of the cases is partial too', async () => {
  const run = await score('whole', 'some', 'evals/cases.evalset.json')
  expect(run).toMatchObject({ exit: 0, stdout: expect.stringContaining('a partial verdict') })
  expect((await reportOn('some')).exit).toBe(1)
})

test.each([
  ['an error', { verdict: 'error' }],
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
