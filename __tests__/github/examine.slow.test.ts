import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { ROOT } from '../../scripts/root.ts'
import { evaluate, RESULTS, SET, shop } from '../commands/audit/shop.ts'
import { configOf, labelsCsv, startJudges } from '../commands/calibrate/judges.ts'
import { bundled } from '../support/bundle.ts'
import { execute } from '../support/execute.ts'
import { createProject, type Project } from '../support/project.ts'

const judges = await startJudges()
afterAll(() => judges.close())

const CALLS_ONLY = { criteria: { tool_trajectory_avg_score: 1 } }
const labelled = (): Project => createProject({ ...configOf(), 'evals/labels.csv': labelsCsv(20) })

describe('the action', () => {
  test("audits the gate's step as the sample workflow does, annotates the holes, and fails below the floor", async () => {
    const project = shop(CALLS_ONLY)
    const gate = await project.runAction({ agent: 'shop/agent.mjs:chat', evalset: 'evals' })
    const written = parse(readFileSync(join(ROOT, 'docs/workflows/audit.yml'), 'utf8')).jobs.evals.steps.at(
      -1,
    ).with
    const inputs = Object.fromEntries(Object.entries(written).map(([name, value]) => [name, String(value)]))
    const run = await project.runAction({ ...inputs, results: gate.outputs['results-file']! })
    expect(run).toMatchObject({ exit: 1, outputs: { verdict: 'fell short', caught: String(33 / 54) } })
    expect(run.summary).toMatch(/^## ❌ The checks caught 61%/)
    expect(run.commands).toContainEqual(
      expect.objectContaining({
        name: 'warning',
        properties: expect.objectContaining({
          file: SET,
          title: 'No check notices a wrong number in the answer',
        }),
      }),
    )
    const lower = await project.runAction({
      ...inputs,
      results: gate.outputs['results-file']!,
      'min-caught': '0.5',
    })
    expect(lower).toMatchObject({ exit: 0, outputs: { verdict: 'examined' } })
  })

  test('calibrates each line of judge-model', async () => {
    const inputs = { calibrate: 'true', labels: 'evals/labels.csv', 'min-agreement': '0.8' }
    const run = await labelled().runAction({ ...inputs, 'judge-model': 'gemini-own\ngemini-cheap' }, judges)
    expect(run).toMatchObject({ exit: 0, summary: expect.stringContaining('gemini-cheap is the cheapest') })
    const lenient = await labelled().runAction({ ...inputs, 'judge-model': 'gemini-lenient' }, judges)
    expect(lenient).toMatchObject({ exit: 1, outputs: { verdict: 'fell short' } })
  })

  test.each([
    [
      { agent: 'shop/agent.mjs:chat', evalset: 'evals', 'min-caught': '0.9' },
      'The gate would ignore "min-caught"',
    ],
    [{ results: RESULTS, 'min-caught': '0.9' }, 'set "audit: true"'],
    [{ audit: 'true', agent: 'shop/agent.mjs:chat', results: RESULTS }, 'An audit would ignore "agent"'],
    [{ audit: 'true' }, 'Set "results" to one results.json'],
    [{ audit: 'true', calibrate: 'true', results: RESULTS }, 'Give each a step of its own'],
  ])('refuses %j', async (inputs, remedy) => {
    expect(await shop(CALLS_ONLY).runAction(inputs)).toMatchObject({
      exit: 1,
      outputs: { verdict: 'error' },
      summary: expect.stringContaining(remedy),
    })
  })
})

describe('the library', () => {
  async function call(project: Project, name: string, options: object) {
    const script = `const library = await import(${JSON.stringify(await bundled('index.js'))})
console.log(JSON.stringify(await library.${name}(${JSON.stringify(options)})))`
    const { stdout } = await execute(process.execPath, ['--input-type=module', '-e', script], {
      cwd: project.dir,
      env: judges.env,
    })
    return JSON.parse(stdout)
  }

  test('returns the audit, and says what is wrong with its options', async () => {
    const project = shop(CALLS_ONLY)
    await evaluate(project)
    expect(await call(project, 'audit', { results: RESULTS, minCaught: 0.9 })).toMatchObject({
      verdict: 'failed',
      found: { share: 33 / 54 },
    })
    expect(await call(project, 'audit', { results: RESULTS, minCatch: 0.9 })).toMatchObject({
      verdict: 'error',
      problems: [{ message: expect.stringContaining('minCaught') }],
    })
  })

  test('returns the calibration', async () => {
    expect(await call(labelled(), 'calibrate', { labels: 'evals/labels.csv' })).toMatchObject({
      verdict: 'passed',
      found: { judges: [{ name: 'gemini-own', isGoodEnough: true }] },
    })
  })
})
