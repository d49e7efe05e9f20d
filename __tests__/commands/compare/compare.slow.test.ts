import { existsSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import type { Comparison } from '../../../src/commands/compare/comparison.ts'
import { commit, git } from '../../github/repository.ts'
import { bundled } from '../../support/bundle.ts'
import { echoProject } from '../../support/echo.ts'
import { execute } from '../../support/execute.ts'
import { createProject, type Project } from '../../support/project.ts'
import { complaintsOf, evalsOf, nodePuppet, perform } from '../../support/puppet.ts'
import { type StandInOptions, startStandIn } from '../../support/stand-in.ts'

const OUT = '.adk-gate/compared'
const ids = (length: number): string[] => Array.from({ length }, (_, at) => `case_${at}`)
const comparisonIn = (project: Project): Comparison => JSON.parse(project.read(`${OUT}/comparison.json`))
const outcomesIn = (project: Project) =>
  comparisonIn(project).variants.map(({ ranking }) => ranking?.passRate.difference?.outcome)

/** Besides `chat`, which is always right. */
const OTHERS = `
export const sloppy = ({ text }) => ({ text: text.slice(5) % 3 ? 'ok' : 'wrong', tool_calls: [] })
export const fragile = (turn) => { if (turn.text === 'case_0') throw new Error('It broke.'); return chat(turn) }
const noting = (name) => (turn) => (fs.appendFileSync('order.txt', name), chat(turn))
export const x = noting('x'), y = noting('y')`
const echoes = (cases: number, config?: object) => echoProject(evalsOf(ids(cases), config), OTHERS)
const against = (project: Project, other: string, ...flags: string[]) =>
  project.run(['compare', 'bot/bot.mjs:chat', 'evals', '--agent', `bot/bot.mjs:${other}`, ...flags])

test('a variant that is wrong on a third of 40 cases is worse, also by its saved results', async () => {
  const project = echoes(40)
  const run = await against(project, 'sloppy')
  expect(complaintsOf(run)).toBe('')
  expect(run.stdout).toContain('B is worse than A')
  expect(project.read(`${OUT}/summary.md`)).toContain('less often on 14 cases (failing response_match_score)')
  const summary = project.read(`${OUT}/summary.md`)
  expect(summary).toMatch(/^## `bot\/bot.mjs:sloppy` is worse than `bot\/bot.mjs:chat`/)
  expect(summary).toContain('They disagree on 14 cases')
  const live = comparisonIn(project)

  expect(complaintsOf(await project.run(['compare', `${OUT}/a`, `${OUT}/b/results.json`]))).toBe('')
  expect(comparisonIn(project)).toEqual(live)
})

test('a variant that crashes once is not ranked, and the exit code says so', async () => {
  const project = echoes(3)
  const run = await against(project, 'fragile')
  expect(run.exit).toBe(1)
  expect(comparisonIn(project).variants[1]?.whyNotRanked).toMatch(
    /^1 of 3 cases crashed .* case_0: .*It broke/,
  )
})

test('variants take turns, case by case', async () => {
  const project = echoes(4)
  await project.run(['compare', 'bot/bot.mjs:x', 'evals', '--agent', 'bot/bot.mjs:y', '--parallelism', '1'])
  expect(project.read('order.txt')).toBe('xyyxxyyx')
})

test('nothing runs unless every variant can start, and the error names the one that cannot', async () => {
  const project = echoes(2)
  const run = await project.run(['compare', 'bot/bot.mjs:x', 'evals', '--agent', 'bot/bot.mjs:missing'])
  expect(run).toMatchObject({ exit: 2, stdout: expect.stringContaining('Variant B, bot/bot.mjs:missing:') })
  expect(existsSync(project.path('order.txt'))).toBe(false)
  expect(project.read(`${OUT}/summary.md`)).toContain('The comparison could not be made')
})

test('the reports of a variant that is no longer named are taken away', async () => {
  const project = echoes(1)
  await against(project, 'sloppy', '--agent', 'bot/bot.mjs:x', '--agent', 'bot/bot.mjs:y')
  expect(existsSync(project.path(`${OUT}/c/results.json`))).toBe(true)
  await against(project, 'sloppy')
  for (const file of ['results.json', 'junit.xml'])
    expect(existsSync(project.path(`${OUT}/c/${file}`))).toBe(false)
})

test('a commit is compared with the working tree, which is left alone', async () => {
  const project = echoes(10)
  const id = commit(project)
  project.write({ 'bot/bot.mjs': "export const chat = () => ({ text: 'wrong', tool_calls: [] })" })
  expect(complaintsOf(await project.run(['compare', 'bot/bot.mjs:chat', 'evals', '--ref', 'HEAD']))).toBe('')
  expect(comparisonIn(project).variants[0]?.name).toBe(`bot/bot.mjs:chat at HEAD (${id.slice(0, 7)})`)
  expect(outcomesIn(project)).toEqual([undefined, 'worse'])
  expect(git(project, 'status', '--short').trim()).toBe('M bot/bot.mjs')
})

test("what a commit's agent throws after its run is among that variant's warnings", async () => {
  const late = `export const late = async (turn) => {
  if (turn.text === 'case_0') setTimeout(() => { throw new Error('Too late.') }, 300)
  else await new Promise((done) => setTimeout(done, 1500))
  return chat(turn)
}`
  const project = echoProject(evalsOf(ids(2)), late)
  commit(project)
  await project.run(['compare', 'bot/bot.mjs:late', 'evals', '--ref', 'HEAD'])
  for (const letter of 'ab') expect(project.read(`${OUT}/${letter}/summary.md`)).toContain('Too late')
})

test('the shards of a saved run are one variant, which is not ranked if one is missing', async () => {
  const project = echoes(20)
  const save = (name: string, folder: string, ...flags: string[]) =>
    project.run(['eval', `bot/bot.mjs:${name}`, 'evals', '--output-dir', folder, ...flags])
  await save('sloppy', 'whole')
  await save('chat', 'shards/1', '--shard', '1/2')
  expect((await project.run(['compare', 'whole', 'shards'])).exit).toBe(1)
  await save('chat', 'shards/2', '--shard', '2/2')
  expect(complaintsOf(await project.run(['compare', 'whole', 'shards']))).toBe('')
  expect(outcomesIn(project)).toEqual([undefined, 'better'])

  const before = project.read('whole/summary.md')
  expect((await project.run(['compare', 'whole', 'shards', '--output-dir', 'whole'])).exit).toBe(2)
  expect(project.read('whole/summary.md')).toBe(before)
})

test.each([
  [['bot/bot.mjs:chat', 'evals'], 'Name a variant with --model, --ref or --agent'],
  [['one', 'other', '--num-runs', '3'], '"num-runs" would be ignored'],
])('compare %j is refused', async (args, remedy) => {
  const run = await echoes(1).run(['compare', ...args])
  expect(run).toMatchObject({ exit: 2, stdout: expect.stringContaining(remedy) })
})

describe('with models', () => {
  const [FLASH, LITE] = ['gemini-2.5-flash', 'gemini-2.5-flash-lite']
  async function compareModels(project: Project, flags: string[], options: StandInOptions = {}) {
    const standIn = await startStandIn({
      otherwise: (_, model) => (model === 'gemini-judge' ? { approve: true } : [{ text: 'ok' }]),
      ...options,
    })
    const args = ['compare', 'agent', 'evals', '--model', FLASH, '--model', LITE, ...flags]
    const run = await project.run(args, { env: standIn.env }).finally(() => standIn.close())
    return { ...run, project, models: standIn.requests.map(({ model }) => model) }
  }
  const puppet = (cases: number, config?: object) =>
    createProject({ ...nodePuppet(''), ...evalsOf(ids(cases), config) })

  // Each of the stand-in's replies has 100 tokens of input.
  const prices = {
    [FLASH]: { input: 10_000, output: 0 },
    [LITE]: { input: 1000, output: 0 },
    'gemini-judge': { input: 100, output: 0 },
  }

  test("all have the config's judge, which is no part of what a run costs", async () => {
    const judged = { threshold: 1, judge_model_options: { judge_model: 'gemini-judge', num_samples: 1 } }
    const project = puppet(2, { criteria: { final_response_match_v2: judged }, gate: { prices } })
    expect((await compareModels(project, [])).exit).toBe(0)
    expect(comparisonIn(project).variants).toMatchObject([
      { models: [FLASH], paid: { agent: 2, judges: 0.02 }, ranking: { perRun: { dollars: 1 } } },
      { models: [LITE], paid: { agent: 0.2, judges: 0.02 }, ranking: { perRun: { dollars: 0.1 } } },
    ])
  })

  test('the action gives what all of them cost', async () => {
    const standIn = await startStandIn({ otherwise: () => [{ text: 'ok' }] })
    const inputs = { agent: 'agent', evalset: 'evals', compare: 'true', model: `${FLASH}\n${LITE}` }
    const run = await puppet(2, { gate: { prices } })
      .runAction(inputs, { env: standIn.env })
      .finally(() => standIn.close())
    expect(run.outputs).toMatchObject({ verdict: 'compared', cost: '2.2' })
  })

  test('one budget is for all, and none is ranked on what it paid for', async () => {
    const project = puppet(10, { gate: { prices } })
    const run = await compareModels(project, ['--max-cost', '3'])
    const { variants } = comparisonIn(project)
    const paid = variants[0]!.paid.agent! + variants[1]!.paid.agent!
    expect(paid).toBeGreaterThanOrEqual(3)
    expect(paid).toBeLessThan(4.2)
    expect(run.exit).toBe(1)
    for (const { whyNotRanked } of variants) expect(whyNotRanked).toContain('The budget of $3.00 was spent')
  })

  test('a budget is refused if one variant has no price', async () => {
    const run = await compareModels(puppet(1), ['--model', 'gemini-ours', '--max-cost', '3'])
    expect(run).toMatchObject({ exit: 2, models: [] })
    expect(run.stdout).toMatch(/Variant C, gemini-ours: "max-cost" cannot be kept/)
  })

  test("a model that has been retired is replayed from the gate's recordings", async () => {
    const project = puppet(2)
    const tapes = ['--recordings', 'tapes', '--mode']
    await perform(project, {
      flags: [...tapes, 'record'],
      script: { case_0: [[{ text: 'ok' }]], case_1: [[{ text: 'ok' }]] },
    })
    const run = await compareModels(project, ['--model', 'gemini-3.5-flash', ...tapes, 'cache'])
    expect(run.exit).toBe(0)
    expect(run.models.toSorted()).toEqual([FLASH, FLASH, LITE, LITE])
  })

  test('a model that only breaks a ceiling is said to', async () => {
    const run = await compareModels(puppet(2, { criteria: { cost_usd_v1: 0.5 }, gate: { prices } }), [
      '--model',
      FLASH,
    ])
    expect(comparisonIn(run.project).disagreements[0]?.tallies.map(({ failed }) => failed)).toEqual([
      ['cost_usd_v1'],
      [],
      ['cost_usd_v1'],
    ])
  })

  test('each variant keeps recordings of its own, and replays them', async () => {
    const project = puppet(2)
    const recorded = await compareModels(project, ['--recordings', 'tapes', '--mode', 'record'])
    expect(recorded.models.toSorted()).toEqual([FLASH, FLASH, LITE, LITE])
    const replayed = await compareModels(project, ['--recordings', 'tapes', '--mode', 'replay'])
    expect(replayed).toMatchObject({ exit: 0, models: [] })
  })
})

describe('the action', () => {
  const inputs = {
    agent: 'bot/bot.mjs:chat\nbot/bot.mjs:sloppy\nbot/bot.mjs:x',
    evalset: 'evals',
    compare: 'true',
  }

  test('writes the comparison as the job summary, and never says "passed"', async () => {
    const run = await echoes(40).runAction(inputs)
    expect(run).toMatchObject({ exit: 0, outputs: { verdict: 'compared', comparison: 'worse\ncannot tell' } })
    expect(run.summary).toContain('B is worse than A')
  })

  test('fails if a variant is not ranked', async () => {
    const run = await echoes(2).runAction({ ...inputs, agent: 'bot/bot.mjs:chat\nbot/bot.mjs:fragile' })
    expect(run).toMatchObject({ exit: 1, outputs: { verdict: 'incomplete', comparison: 'not ranked' } })
  })

  test.each([
    [{ agent: 'bot/bot.mjs:chat', evalset: 'evals', model: 'other' }, 'Set "compare: true"'],
    [{ ...inputs, 'fail-on-weakening': 'true' }, '"fail-on-weakening" would be ignored'],
    [{ ...inputs, agent: 'bot/bot.mjs:chat' }, 'There is nothing to compare'],
  ])('refuses %j', async (given, remedy) => {
    const run = await echoes(1).runAction(given)
    expect(run).toMatchObject({
      exit: 1,
      outputs: { verdict: 'error' },
      summary: expect.stringContaining(remedy),
    })
  })
})

test('the library returns the comparison, and writes nothing', async () => {
  const project = echoes(40)
  const script = `const { compare } = await import(${JSON.stringify(await bundled('index.js'))})
console.log(JSON.stringify(await compare({ agent: ['bot/bot.mjs:chat', 'bot/bot.mjs:sloppy'], evalset: 'evals' })))`
  const { stdout } = await execute(process.execPath, ['--input-type=module', '-e', script], {
    cwd: project.dir,
  })
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'compared',
    problems: [],
    variants: [{ letter: 'A' }, { ranking: { passRate: { value: 0.65, difference: { outcome: 'worse' } } } }],
  })
  expect(existsSync(project.path('.adk-gate'))).toBe(false)
})
