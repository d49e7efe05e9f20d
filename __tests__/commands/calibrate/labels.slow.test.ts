import { existsSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { echoProject, evaluateEcho } from '../../support/echo.ts'
import { createProject, type Project } from '../../support/project.ts'
import type { StandIn } from '../../support/stand-in.ts'
import {
  blockOf,
  calibrate,
  configOf,
  criterionOf,
  labelsCsv,
  MATCH,
  RUBRICS,
  startJudges,
  STORED,
} from './judges.ts'

let judges: StandIn
beforeEach(async () => void (judges = await startJudges()))
afterEach(() => judges.close())

const LABELS = 'evals/labels.csv'
const labelled = (csv = labelsCsv(20), config = configOf()): Project =>
  createProject({ ...config, [LABELS]: csv })
const trying = (...models: string[]): string[] =>
  models.flatMap((model) => ['--judge-model', `gemini-${model}`])

test('a judge that agrees meets the floor, and its record holds no conversation', async () => {
  const project = labelled()
  const run = await calibrate(project, judges, LABELS, '--min-agreement', '0.8')
  expect(run.said).toContain(`${MATCH} 0 of 20 (0–17%) 0 of 20 (0–17%) good enough`)
  expect(run.found()).toMatchObject({ isMet: true, written: [STORED] })
  expect(run.exit).toBe(0)
  expect(project.read(STORED)).not.toMatch(/wrong",|misleads|good 1|It fits/)
})

test('a judge that passes everything is told from a good one, with each disagreement', async () => {
  const project = labelled()
  const run = await calibrate(project, judges, LABELS, ...trying('lenient'))
  expect(run.said).toContain(`gemini-lenient: not good enough on ${MATCH}`)
  expect(run.said).toContain('do not show the judge to do better than chance')
  expect(run.said).toContain(`Answer: "wrong" Note: "misleads" Judge: "It fits." See ${LABELS}:3`)
  expect(project.read('.adk-gate/calibrated/summary.md')).toContain('20 of 20 (83–100%)')
  expect(run.exit).toBe(0)
  expect(
    (await calibrate(project, judges, LABELS, ...trying('lenient'), '--min-agreement', '0.6')).exit,
  ).toBe(1)
})

test('too few labels, or a judged metric with none, do not meet a floor', async () => {
  const few = await calibrate(labelled(labelsCsv(10)), judges, LABELS, '--min-agreement', '0.8')
  expect(few.said).toContain(
    'about 7 more conversations with a bad answer and 7 more conversations with a good answer',
  )
  const config = configOf({ [MATCH]: criterionOf(), safety_v1: criterionOf() })
  const none = await calibrate(labelled(undefined, config), judges, LABELS, '--min-agreement', '0.8')
  expect(none.said).toContain('too few labels to tell on safety_v1')
  expect([few.exit, none.exit]).toEqual([1, 1])
})

test('many answers to one question count as one conversation', async () => {
  const rows = Array.from(
    { length: 40 },
    (_, index) => `same,ok ${index},ok ${index},pass\nsame,ok,no ${index},fail`,
  )
  const run = await calibrate(
    labelled(['question,reference,answer,verdict', ...rows].join('\n')),
    judges,
    LABELS,
  )
  expect(run.said).toContain('0 of 40 (0–98%, 1 conversation) too few labels')
})

test('of several judges it names the cheapest that is good enough, and takes no unknown price for 0', async () => {
  const run = await calibrate(
    labelled(),
    judges,
    LABELS,
    ...trying('own', 'lenient', 'unpriced', 'cheap'),
    '--min-agreement',
    '0.8',
  )
  expect(run.found().judges.map(({ dollars }) => dollars)).toEqual([0.044, 0, undefined, 0.0044])
  expect(run.said).toContain('gemini-cheap is the cheapest judge with a known cost that is good enough')
  expect(run.exit).toBe(0)
})

test("another model's success does not hide that the config's own judge falls short", async () => {
  const project = labelled(
    undefined,
    configOf({ [MATCH]: criterionOf({}, { judge_model: 'gemini-lenient' }) }),
  )
  const run = await calibrate(
    project,
    judges,
    LABELS,
    ...trying('lenient', 'cheap'),
    '--min-agreement',
    '0.8',
  )
  expect(run.said).toContain("The gate's own judge is not shown to agree")
  expect(run.exit).toBe(1)
})

test('a good record outlives other models, a spent budget, a missing key and garbled replies', async () => {
  const project = labelled()
  await calibrate(project, judges, LABELS)
  const good = project.read(STORED)

  const broke = await calibrate(project, judges, LABELS, '--max-cost', '0.005')
  expect(broke.said).toContain('The budget of $0.005 was spent')
  const keyless = await calibrate(project, { env: { ...judges.env, GOOGLE_API_KEY: '' } }, LABELS)
  project.write({ [LABELS]: labelsCsv(20, 'GARBLE') })
  const garbled = await calibrate(project, judges, LABELS, '--min-agreement', '0.8')
  expect(garbled.said).toContain('0 of 20 (0–100%, 20 unscored) 0 of 20 (0–17%) too many unscored to tell')
  expect([broke.exit, keyless.exit, garbled.exit]).toEqual([1, 1, 1])
  expect(project.read(STORED)).toBe(good)

  await calibrate(project, judges, LABELS, ...trying('harsh'))
  expect(JSON.parse(project.read(STORED)).calibratedJudges).toEqual([
    expect.objectContaining({ model: 'gemini-harsh' }),
    JSON.parse(good).calibratedJudges[0],
  ])
})

test("the agent's .env says where the judge is, and its secrets are masked", async () => {
  const secret = 'k9Qw7Zp2Lm4Xv8Rt6Yb1'
  const project = echoProject({
    ...configOf(),
    [LABELS]: labelsCsv(1, secret),
    'bot/.env': `GOOGLE_API_KEY=${secret}`,
  })
  const env = { GOOGLE_GEMINI_BASE_URL: judges.url }
  const run = await calibrate(project, { env }, LABELS, '--agent', 'bot/bot.mjs:chat', ...trying('lenient'))
  expect(judges.requests[0]?.headers['x-goog-api-key']).toBe(secret)
  expect(run.found().judges[0]?.metrics[0]?.disagreements).toHaveLength(1)
  expect(
    run.stdout + JSON.stringify(run.found()) + project.read('.adk-gate/calibrated/summary.md'),
  ).not.toContain(secret)
})

test.each<[string, Record<string, string | object>, string[], string]>([
  ['a floor that a coin would reach', {}, [LABELS, '--min-agreement', '0.5'], 'a share above 0.5'],
  ['labels with no config', { 'loose.csv': labelsCsv(1) }, ['loose.csv'], 'loose.csv: No config says how'],
  [
    'an unknown metric',
    { [LABELS]: 'question,answer,verdict,metric\nq,a,pass,safety' },
    [LABELS],
    `${LABELS}:2: "safety" is none of`,
  ],
  [
    'a config without the metric',
    configOf({ safety_v1: 1 }),
    [LABELS],
    `evals/test_config.json has no ${MATCH}`,
  ],
  ['a damaged record', { [STORED]: '<<<<<<<' }, [LABELS], STORED],
  [
    'a budget for a model with no price',
    {},
    [LABELS, ...trying('own', 'unpriced'), '--max-cost', '1'],
    'gemini-unpriced has no known price',
  ],
])('%s stops it before anything is paid', async (_, files, args, message) => {
  const project = labelled()
  project.write(files)
  const run = await calibrate(project, judges, ...args)
  expect(run.said).toContain(message)
  expect([run.exit, judges.requests.length]).toEqual([2, 0])
})

describe('rubrics', () => {
  const rubricOf = (id: string, word: string): object => ({
    rubric_id: id,
    rubric_content: { text_property: `It says ${word}` },
    type: 'FINAL_RESPONSE_QUALITY',
  })
  const configWith = (word: string) =>
    configOf({ [RUBRICS]: criterionOf({ rubrics: [rubricOf('shared', word)] }, { num_samples: 3 }) })
  const SAID = ['one', 'two', 'three']
  const asked = [
    { id: 'shared', text: 'It says ok' },
    { id: 'own', text: 'It says please' },
    { id: 'unlabelled', text: 'It says thanks' },
  ]
  const files = {
    ...configWith('ok'),
    'evals/labels.json': {
      version: 1,
      conversations: [
        {
          from: { file: 'evals/a.evalset.json', id: 'talk' },
          labels: [
            { turn: 2, metric: RUBRICS, rubric: 'shared', verdict: 'pass' },
            { turn: 2, metric: RUBRICS, rubric: 'own', verdict: 'pass' },
          ],
          turns: SAID.map((user) => ({ user, answer: 'ok', rubrics: { [RUBRICS]: asked } })),
        },
      ],
    },
  }
  const evalSet = {
    eval_set_id: 'a',
    eval_cases: [
      {
        eval_id: 'talk',
        conversation: SAID.map((text) => ({
          user_content: { parts: [{ text }] },
          rubrics: [rubricOf('own', 'please'), rubricOf('unlabelled', 'thanks')],
        })),
      },
    ],
  }
  const takeRequests = () => judges.requests.splice(0).map(({ body }) => body)

  test("the judge gets the gate's very requests for the labelled turn and no others, also once the eval set is gone", async () => {
    const project = echoProject({ ...files, 'evals/a.evalset.json': evalSet })
    await evaluateEcho(project, [], { env: judges.env })
    const ofGate = takeRequests().filter((body) => blockOf(body, 'user message').includes('two'))
    expect(ofGate).toHaveLength(2)

    for (const place of [project, createProject(files)]) {
      const run = await calibrate(place, judges, 'evals/labels.json')
      expect(takeRequests()).toEqual(ofGate)
      expect(
        run.found().judges[0]?.metrics[0]?.rubrics.map(({ id, labels }) => [id, labels.good.wrong]),
      ).toEqual([
        ['shared', 0],
        ['own', 1],
      ])
    }
  })

  test('a reworded rubric is judged in its new words, with a warning', async () => {
    const run = await calibrate(
      createProject({ ...files, ...configWith('fine') }),
      judges,
      'evals/labels.json',
    )
    expect(blockOf(takeRequests()[0]!, 'rubrics')).toContain(
      'rubric_1: "It says fine"\nrubric_2: "It says please"',
    )
    expect(run.said).toContain('The rubric "shared" is judged in its new words')
  })

  test('many easy rubrics do not carry one that the judge gets wrong', async () => {
    const rows = Array.from({ length: 100 }, (_, index) => [
      `q${index},ok,It says ok,pass`,
      `q${index},ok,It says no,fail`,
      ...(index < 5 ? [`q${index},ok,It is more than ok,fail`] : []),
    ])
    const project = labelled(
      ['question,answer,rubric,verdict', ...rows.flat()].join('\n'),
      configOf({ [RUBRICS]: criterionOf() }),
    )
    const run = await calibrate(project, judges, LABELS)
    const [metric] = run.found().judges[0]!.metrics
    expect(metric!.labels!.bad.high).toBeLessThan(0.2)
    expect(metric).toMatchObject({ standing: 'not good enough', failingRubrics: ['It is more than ok'] })
    expect(judges.requests).toHaveLength(100)
  })
})

test('a judge that gives no verdict at all leaves no record', async () => {
  const project = labelled(labelsCsv(2))
  const run = await calibrate(project, judges, LABELS, ...trying('garbled'))
  expect(run.said).toContain('gave a reply that could not be read')
  expect([run.exit, existsSync(project.path(STORED))]).toEqual([1, false])
})

test('a rubric of the config that has no label keeps its metric from being good enough', async () => {
  const rubrics = ['It says ok', 'It says please'].map((text, index) => ({
    rubric_id: `r${index}`,
    rubric_content: { text_property: text },
  }))
  const rows = Array.from(
    { length: 20 },
    (_, index) => `good ${index},ok,It says ok,pass\nbad ${index},no,It says ok,fail`,
  )
  const project = labelled(
    ['question,answer,rubric,verdict', ...rows].join('\n'),
    configOf({ [RUBRICS]: criterionOf({ rubrics }) }),
  )
  const run = await calibrate(project, judges, LABELS, '--min-agreement', '0.8')
  expect(run).toMatchObject({ exit: 1, said: expect.stringContaining('No label is about r1.') })
})

test('a few labels do not replace a calibration that could tell', async () => {
  const project = labelled()
  await calibrate(project, judges, LABELS)
  const record = project.read(STORED)
  project.write({ [LABELS]: labelsCsv(2) })
  expect((await calibrate(project, judges, LABELS)).said).toContain(
    'stays, since this run has too few labels',
  )
  expect(project.read(STORED)).toBe(record)
})
