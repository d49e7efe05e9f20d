import { beforeAll, expect, test } from '@jest/globals'
import type { Results } from '../../src/results/schema.ts'
import { commit } from '../github/repository.ts'
import { type CommandRun, createProject, type Project } from '../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, turnOf } from '../support/puppet.ts'

const ANSWERS = ['ok', 'ok then', 'ok', 'quite ok', 'ok', 'ok so', 'ok']
const cases = ANSWERS.map((answer, index) =>
  caseOf(`case_${index}`, { conversation: [turnOf('hello', answer)] }),
)
const files = (threshold: number) => ({
  ...nodePuppet(''),
  ...evalsOf(cases, { criteria: { response_match_score: threshold } }),
})
const SHARDS = [1, 2, 3, 4, 5, 6, 7, 8].map((index) => `shards/${index}`)

let project: Project
let whole: CommandRun
const shards: CommandRun[] = []

beforeAll(async () => {
  project = createProject(files(0.6))
  commit(project)
  project.write(files(0.5))
  whole = await perform(project, { flags: ['--output-dir', 'whole'] })
  for (const [index, folder] of SHARDS.entries()) {
    // One shard runs in a checkout at another path.
    const checkout = index === 2 ? createProject(files(0.5)) : project
    const review = checkout === project ? ['--base', 'main'] : []
    const flags = ['--shard', `${index + 1}/8`, '--output-dir', project.path(folder), ...review]
    shards.push(await perform(checkout, { flags }))
  }
})

const report = (...args: string[]) => project.run(['report', ...args])
const faultsOf = ({ results }: CommandRun) => results?.faults.map(({ message }) => message)
const scoresOf = ({ cases }: Results) =>
  cases.map(({ id, status, metrics }) => [
    id,
    status,
    metrics.filter(({ name }) => !name.includes('duration')),
  ])

test('eight shards, one of them empty, merge to the scores of one run', async () => {
  expect(shards.map(({ exit }) => exit)).toEqual(Array(8).fill(0))
  expect(shards[7]?.results?.cases).toEqual([])
  const merged = await report('shards')
  expect(merged).toMatchObject({ exit: 0, results: { verdict: 'passed', faults: [] } })
  expect(scoresOf(merged.results!)).toEqual(scoresOf(whole.results!))
  expect(merged.results?.weakening?.findings).toMatchObject([
    { kind: 'lowered threshold', cases: { length: 7 } },
  ])
})

test('seven block, and the missing shard and its cases are named', async () => {
  const merged = await report(...SHARDS.slice(1))
  expect(merged.exit).toBe(1)
  expect(faultsOf(merged)).toEqual([
    'Shard 1/8 is missing.',
    'Planned cases have no result: evals/cases.evalset.json:case_0.',
  ])
  expect(faultsOf(await report(...SHARDS.slice(0, 7)))).toEqual(['Shard 8/8 is missing.'])
})

test('a repeated shard blocks', async () => {
  const merged = await report('shards/*/results.json', 'shards/2')
  expect(merged.exit).toBe(1)
  expect(faultsOf(merged)).toEqual([expect.stringContaining('Shard 2/8 is given 2 times')])
})

test('a shard that ran under another config blocks', async () => {
  await perform(createProject(files(0.1)), { flags: ['--shard', '1/8', '--output-dir', project.path('lax')] })
  const merged = await report('lax', ...SHARDS.slice(1))
  expect(merged.exit).toBe(1)
  expect(faultsOf(merged)?.[0]).toContain('lax/results.json does not belong with shards/2/results.json')
})

test('the merge can apply fail-on-weakening and a baseline', async () => {
  const merged = await report('shards', '--fail-on-weakening', '--baseline', 'whole')
  expect(merged).toMatchObject({ exit: 1, results: { baseline: { cases: [] }, weakening: { blocks: true } } })
  expect((await report('whole', '--fail-on-weakening')).stdout).toContain('not compared with a base')
})

test('a baseline that is missing or damaged is told, and blocks nothing', async () => {
  project.write({ 'cut.json': '{"formatVersion": 1,' })
  const [missing, damaged] = [
    await report('whole', '--baseline', 'none.json'),
    await report('whole', '--baseline', 'cut.json'),
  ]
  expect([missing.exit, damaged.exit]).toEqual([0, 0])
  expect(missing.stdout).toContain('notice There is no baseline at none.json')
  expect(damaged.stdout).toContain('warning The baseline cut.json cannot be read')
})

test('saved results are never lost to a merge', async () => {
  const before = ['whole', 'shards/1'].map((folder) => project.read(`${folder}/results.json`))
  expect((await report('whole', 'typo.json', '--output-dir', 'whole')).exit).toBe(2)
  expect((await report('shards', '--output-dir', 'shards/1')).stdout).toContain('would replace this file')
  expect((await report('nothing/*')).stdout).toContain('holds no results.json')
  expect(['whole', 'shards/1'].map((folder) => project.read(`${folder}/results.json`))).toEqual(before)
})

test("a run's folder stands for that run, whatever was scored again below it", async () => {
  const saved = project.read('whole/results.json')
  project.write({ 'again/results.json': saved, 'again/rescored/results.json': saved })
  expect((await report('again')).exit).toBe(0)
})

test('shards of other code or options block, and the difference is named', async () => {
  const config = { criteria: { own: 1 }, custom_metrics: { own: { code_config: { name: 'own.check' } } } }
  const metric = 'export const check = () => ({ overallScore: 1, overallEvalStatus: 1 })'
  const other = createProject({ ...nodePuppet(''), ...evalsOf(['a', 'b'], config), 'evals/own.js': metric })
  const source = Object.keys(nodePuppet('')).find((file) => /\.[jt]s$/.test(file))!
  commit(other)
  await perform(other, { flags: ['--shard', '1/2', '--output-dir', 'sh/1'] })
  commit(other, { 'evals/own.js': `${metric} // Edited.` })
  other.write({ [source]: `${other.read(source)}\n// Edited.` })
  await perform(other, { flags: ['--shard', '2/2', '--output-dir', 'sh/2', '--judge-model', 'gemini-x'] })
  const differences = faultsOf(await other.run(['report', 'sh']))?.map(
    (text) => /differ in (.*?):/.exec(text)?.[1],
  )
  expect(differences).toEqual(['commit', 'judge-model', 'content of evals/own.js', `content of ${source}`])
})
