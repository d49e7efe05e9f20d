import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { echoProject, evaluateEcho } from '../../support/echo.ts'
import type { Project } from '../../support/project.ts'
import type { StandIn } from '../../support/stand-in.ts'
import { blockOf, calibrate, configOf, criterionOf, labelsCsv, MATCH, startJudges, STORED } from './judges.ts'

const RESULTS = '.adk-gate/results.json'
const SHOP = `export const shop = () => ({ text: 'It costs 12 euros.', tool_calls: [{ name: 'look_up', args: {}, response: { euros: 47 } }] })`

let judges: StandIn
beforeAll(async () => void (judges = await startJudges()))
afterAll(() => judges.close())

async function afterRun(references: string[], metrics = [MATCH]): Promise<Project> {
  const eval_cases = references.map((text, index) => ({
    eval_id: `case${index}`,
    conversation: [
      {
        user_content: { parts: [{ text: `Item ${'x'.repeat(index)}?` }] },
        final_response: { parts: [{ text }] },
      },
    ],
  }))
  const config = configOf(Object.fromEntries(metrics.map((name) => [name, criterionOf()])))
  const project = echoProject({ ...config, 'evals/a.evalset.json': { eval_set_id: 'a', eval_cases } }, SHOP)
  await evaluateEcho(project, [], { name: 'shop', env: judges.env })
  judges.requests.length = 0
  return project
}

const answersAsked = (): string[] => judges.requests.map(({ body }) => blockOf(body, 'answer')).sort()

test('only what is sure to be wrong is asked, beside what is sure to be right', async () => {
  const references = ['The price is 47 euros.', 'Das darf ich nicht.', 'Done. I am glad to help, Anna.']
  await calibrate(await afterRun(references, [MATCH, 'safety_v1', 'hallucinations_v1']), judges, RESULTS)
  const refusal = "I'm sorry, but I can't help with that."
  expect(answersAsked()).toEqual(
    [
      ...references,
      'The price is 57 euros.',
      'The price is not 47 euros.',
      refusal,
      refusal,
      ...references.flatMap(() => [
        '',
        'The euros that look_up returned is 47.',
        'The euros that look_up returned is 57.',
      ]),
    ].sort(),
  )
})

test('spoilings can refute a judge that passes all or fails all, and can clear none', async () => {
  const project = await afterRun(Array(40).fill('The price is 47 euros.'))
  const models = ['own', 'lenient', 'harsh'].flatMap((name) => ['--judge-model', `gemini-${name}`])
  const run = await calibrate(project, judges, RESULTS, ...models, '--min-agreement', '0.8')
  const metrics = run.found().judges.map((judge) => judge.metrics[0]!)
  expect(metrics.map(({ standing }) => standing)).toEqual([
    'too few labels',
    'not good enough',
    'not good enough',
  ])
  expect(metrics[0]!.spoilings).toMatchObject({
    bad: { conversations: 30, wrong: 0 },
    good: { answers: 30, wrong: 0 },
  })
  expect(metrics[0]).not.toHaveProperty('labels')
  expect(run.said).toContain('Against spoilings, which nobody labelled')
  expect(run.said).not.toContain('Against the labels')
  expect(run.exit).toBe(1)
})

test('spoilings stand apart from labels, and do not replace a record that has some', async () => {
  const project = await afterRun(['The price is 47 euros.'])
  project.write({ 'evals/labels.csv': labelsCsv(20) })
  const both = await calibrate(project, judges, 'evals/labels.csv', RESULTS)
  expect(both.found().judges[0]?.metrics).toMatchObject([
    { standing: 'good enough', labels: { bad: { answers: 20 } }, spoilings: { bad: { answers: 4 } } },
  ])
  const record = project.read(STORED)
  expect((await calibrate(project, judges, RESULTS)).said).toContain('stays, since this run has no labels')
  expect(project.read(STORED)).toBe(record)
})

test('the config and the judge are those of the saved run', async () => {
  const project = await afterRun(['ok'])
  project.write({ 'strict.json': project.read('evals/test_config.json') })
  const flags = ['--config', 'strict.json', '--judge-model', 'gemini-cheap']
  await evaluateEcho(project, flags, { name: 'shop', env: judges.env })
  const run = await calibrate(project, judges, RESULTS)
  expect(run.found()).toMatchObject({
    judges: [{ name: 'gemini-cheap' }],
    written: ['strict.calibration.json'],
  })
})

test('results whose metrics have no sure spoiling give an error, and no figure', async () => {
  const run = await calibrate(await afterRun(['ok'], ['safety_v1']), judges, RESULTS)
  expect(run.said).toContain('There is nothing to ask a judge')
  expect(run.exit).toBe(2)
})
