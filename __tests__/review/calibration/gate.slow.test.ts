import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import {
  calibrate,
  configOf,
  criterionOf,
  labelsCsv,
  MATCH,
  RUBRICS,
  startJudges,
  STORED,
} from '../../commands/calibrate/judges.ts'
import { echoProject, evaluateEcho } from '../../support/echo.ts'
import type { Project, ProjectFiles } from '../../support/project.ts'
import type { StandIn } from '../../support/stand-in.ts'

let judges: StandIn
let record: string

const rubrics = (...texts: string[]): object => ({
  [RUBRICS]: criterionOf({
    rubrics: texts.map((text, index) => ({
      rubric_id: `r${index}`,
      rubric_content: { text_property: text },
    })),
  }),
})
const CRITERIA = { [MATCH]: criterionOf(), ...rubrics('It says ok') }
const turn = { user_content: { parts: [{ text: 'Hi' }] }, final_response: { parts: [{ text: 'ok' }] } }

const gated = (criteria: object = {}, files: ProjectFiles = { [STORED]: record }): Project =>
  echoProject({
    ...configOf({ ...CRITERIA, ...criteria }),
    'evals/a.evalset.json': {
      eval_set_id: 'a',
      eval_cases: ['a', 'b'].map((eval_id) => ({ eval_id, conversation: [turn] })),
    },
    ...files,
  })

const evaluate = (project: Project, ...flags: string[]) => evaluateEcho(project, flags, { env: judges.env })

beforeAll(async () => {
  judges = await startJudges()
  const project = gated(
    {},
    { 'evals/a.csv': labelsCsv(20), 'evals/b.csv': 'question,answer,rubric,verdict\nHi,ok,It says ok,pass' },
  )
  await calibrate(project, judges, 'evals/a.csv', 'evals/b.csv')
  record = project.read(STORED)
})
afterAll(() => judges.close())

const FIGURES =
  'good enough, at a floor of 80%. On labels, it passed 0 of 20 bad answers (0–17%) and failed 0 of 20 good answers'

test('a gate shows the last calibration, also after score and after a merge', async () => {
  const project = gated({ safety_v1: criterionOf({}, { judge_model: 'gemini-lenient' }) })
  const whole = await evaluate(project)
  expect(whole.results?.calibration?.map(({ changes }) => changes)).toEqual([[], [], []])
  const scored = await project.run(['score', '.adk-gate/results.json'], { env: judges.env })
  for (const part of [1, 2]) await evaluate(project, '--shard', `${part}/2`, '--output-dir', `parts/${part}`)
  const merged = await project.run(['report', 'parts', '--output-dir', 'merged'])
  for (const run of [whole, scored, merged]) {
    expect(run.results?.calibration).toEqual(whole.results?.calibration)
    expect(run.stdout.replaceAll(/\s+/g, ' ')).toContain(FIGURES)
    expect(run.stdout).toContain('safety_v1: Not calibrated.')
    expect(run.summary).toContain(FIGURES)
    expect(run.exit).toBe(0)
  }
})

test.each<[string, object, string[]]>([
  ['the model is gemini-cheap', {}, ['--judge-model', 'gemini-cheap']],
  ['its settings have changed', { [MATCH]: criterionOf({}, { num_samples: 3 }) }, []],
  ['the threshold is 0.5, not 1', { [MATCH]: criterionOf({ threshold: 0.5 }) }, []],
  ['the text of r0 has changed', rubrics('It only says ok'), []],
])('it says that %s, and still passes', async (change, criteria, flags) => {
  const run = await evaluate(gated(criteria), ...flags)
  expect(run.summary).toContain(`Out of date, since ${change}`)
  expect(run.exit).toBe(0)
})

test("a case's own threshold is no change", async () => {
  const project = gated()
  const own = { eval_id: 'c', conversation: [turn], gate: { thresholds: { [MATCH]: 0.5 } } }
  project.write({ 'evals/b.evalset.json': { eval_set_id: 'b', eval_cases: [own] } })
  const { results } = await evaluate(project)
  expect(results?.calibration?.map(({ changes }) => changes)).toEqual([[], []])
})

test('a new rubric is left out, and a setting that changes no verdict is no change', async () => {
  const run = await evaluate(
    gated({ ...rubrics('It says ok', 'It is ok'), [MATCH]: criterionOf({}, { parallelism_limit: 2 }) }),
  )
  expect(run.summary).toContain('That leaves out 1 rubric of this run.')
  expect(run.summary).not.toContain('Out of date')
})

test("a file of version 1 opens with its digests intact, and shows that adk-gate's prompt was another", async () => {
  const stored = readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8')
  const run = await evaluate(gated({}, { [STORED]: stored }))
  const changes = ["adk-gate's prompt has changed"]
  expect(run.results?.calibration).toMatchObject([
    { changes, last: { standing: 'good enough' } },
    { changes, otherRubrics: 0 },
  ])
})

test.each([
  ['not JSON', '<<<<<<< HEAD'],
  ['short of fields', '{"formatVersion": 1, "calibratedJudges": [{"metric": "x"}]}'],
  ['from a later release', '{"formatVersion": 2}'],
])('a calibration that is %s gives a warning', async (_, text) => {
  const { results, exit } = await evaluate(gated({}, { [STORED]: text }))
  expect(results?.problems).toMatchObject([{ severity: 'warning', place: { file: STORED } }])
  expect(exit).toBe(0)
})

test('it is never taken for an eval set or a config', async () => {
  const project = gated()
  expect((await project.run(['eval', 'bot/bot.mjs:chat', 'evals/*.json'], { env: judges.env })).exit).toBe(0)
  expect((await project.run(['validate', STORED])).stdout).toContain(`ok ${STORED}: calibration`)
  expect((await evaluate(project, '--config', STORED)).stdout).toContain(
    'This is a calibration, not an eval config.',
  )
})

test('a new threshold is noticed although one case keeps the old one', async () => {
  const project = gated({ [MATCH]: criterionOf({ threshold: 0 }) })
  const cases = ['a', 'b', 'c'].map((eval_id) => ({
    eval_id,
    conversation: [turn],
    gate: eval_id === 'a' ? { thresholds: { [MATCH]: 1 } } : {},
  }))
  project.write({ 'evals/a.evalset.json': { eval_set_id: 'a', eval_cases: cases } })
  expect((await evaluate(project)).summary).toContain('Out of date, since the threshold is 0')
})

test('the judge that the gate was run with must meet the floor, whatever another does', async () => {
  const project = echoProject({
    ...configOf(),
    'evals/a.evalset.json': { eval_cases: [{ eval_id: 'a', conversation: [turn] }] },
    'evals/a.csv': labelsCsv(20),
  })
  await evaluate(project, '--judge-model', 'gemini-lenient')
  const models = ['--judge-model', 'gemini-lenient', '--judge-model', 'gemini-cheap']
  expect(
    (
      await calibrate(
        project,
        judges,
        'evals/a.csv',
        '.adk-gate/results.json',
        ...models,
        '--min-agreement',
        '0.8',
      )
    ).exit,
  ).toBe(1)
})
