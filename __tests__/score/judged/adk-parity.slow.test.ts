import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { Invocation } from '../../../src/core/invocation.ts'
import type { ModelRequest } from '../../../src/core/model.ts'
import type { ConversationScenario } from '../../../src/core/scenario.ts'
import { valueOf } from '../../../src/core/score.ts'
import {
  at,
  expectedTurn,
  plannedCase,
  scoreRun,
  simulatedCase,
  transcript,
  turn,
} from '../../support/cases.ts'
import { cleanEnv } from '../../support/execute.ts'
import { QUICK_START, usePython } from '../../support/python.ts'
import { block, fill, JUDGED_METRICS, rubric, scriptedModels } from './scripted-models.ts'

const PYTHON = await usePython('eval')

/** One run, with the same verdicts in the words of ADK's judge (`script`) and of ours (`reply`). */
interface Run {
  metric: string
  threshold: number
  options: object
  turns: Invocation[]
  scenario?: ConversationScenario
  script: [string, string[]][]
  reply: (request: ModelRequest) => unknown
}

const metricNamed = (name: string) => JUDGED_METRICS.find((metric) => metric.name === name)!
const sample = <T>(arbitrary: fc.Arbitrary<T>) => fc.sample(arbitrary, { seed: 4, numRuns: 60 })
const listOf = <T>(item: fc.Arbitrary<T>, minLength: number, maxLength = minLength) =>
  fc.array(item, { minLength, maxLength })
const thresholds = fc.constantFrom(0, 0.5, 0.7, 1)
const sampling = (numSamples: number) => ({ judgeModelOptions: { judgeModel: 'scripted', numSamples } })
const turnAt = (index: number) => turn({ user: `message-${index}`, answer: `answer-${index}` })
const numberIn = (text = '') => Number(/-(\d+)/.exec(text)?.[1])

/** For each turn, each sample's verdict. Even numbers of samples give ties. */
const votes = fc
  .integer({ min: 1, max: 6 })
  .chain((samples) => listOf(listOf(fc.constantFrom('valid', 'invalid'), samples), 1, 4))

const matchRuns = sample(fc.tuple(votes, thresholds)).map(([byTurn, threshold]): Run => ({
  metric: 'final_response_match_v2',
  threshold,
  options: sampling(byTurn[0]!.length),
  turns: byTurn.map((_, index) => turnAt(index)),
  script: byTurn.map((labels, index) => [
    `answer-${index}`,
    labels.map((label) => `{"is_the_agent_response_valid": "${label}"}`),
  ]),
  reply: (request) => fill(request, () => byTurn[numberIn(block(request, 'answer'))]![request.sample!]),
}))

// Here the nth vote is on what the user does after the nth answer, so the last is on stopping.
const simulatorRuns = sample(
  fc.tuple(votes, thresholds, fc.constantFrom(' message-0\n', 'message-0', 'Hi')),
).map(([byTurn, threshold, startingPrompt]): Run => ({
  metric: 'per_turn_user_simulator_quality_v1',
  threshold,
  options: sampling(byTurn[0]!.length),
  turns: byTurn.map((_, index) => turnAt(index)),
  scenario: { startingPrompt, conversationPlan: 'Chat.' },
  script: byTurn
    .map((labels, index): Run['script'][0] => [
      `answer-${index}`,
      labels.map((label) => `{"is_valid": "${label}"}`),
    ])
    .toReversed(),
  reply: (request) =>
    fill(
      request,
      () => byTurn[numberIn(block(request, 'conversation')!.split('\n').at(-1))]![request.sample!],
    ),
}))

/** For each turn, each sample's verdict on each rubric. The first rubric is the config's, the others the turn's. */
const rubricVotes = fc.integer({ min: 1, max: 6 }).chain((samples) => {
  const ofTurn = fc
    .integer({ min: 1, max: 4 })
    .chain((count) => listOf(listOf(fc.constantFrom('yes', 'no'), count), samples))
  return listOf(ofTurn, 1, 3)
})

const rubricRuns = JUDGED_METRICS.filter(({ rubricType }) => rubricType).flatMap(({ name, rubricType }) =>
  sample(fc.tuple(rubricVotes, thresholds)).map(([byTurn, threshold]): Run => {
    const once = rubricType === 'TRAJECTORY_QUALITY'
    const inAdkWords = (labels: string[]) =>
      labels
        .map((label, id) => `ID: r${id}\nProperty: It holds.\nRationale: So.\nVerdict: ${label}\n`)
        .join('\n')
    return {
      metric: name,
      threshold,
      options: { ...sampling(byTurn[0]!.length), rubrics: [rubric('r0')] },
      turns: byTurn.map(([labels], index) => ({
        ...turnAt(index),
        rubrics:
          once && index < byTurn.length - 1
            ? []
            : labels!.slice(1).map((_, id) => rubric(`r${id + 1}`, undefined, rubricType)),
      })),
      script: byTurn
        .map((samples, index): Run['script'][0] => [`message-${index}`, samples.map(inAdkWords)])
        .toReversed(),
      reply: (request) => {
        const samples = once ? byTurn.at(-1) : byTurn[numberIn(block(request, 'user message'))]
        return fill(request, (key) => samples![request.sample!]![Number(key.split('_')[1]) - 1])
      },
    }
  }),
)

/** For each turn, each statement's labels, the answer's being the last. `garbled` spoils the judge's reply. */
function hallucinationRun(
  byTurn: string[][][],
  threshold: number,
  evaluateIntermediateNlResponses: boolean,
): Run {
  const sentences = byTurn.map((statements, index) =>
    statements.map((labels, step) =>
      labels.map((label, number) => `Claim ${index}/${step}/${number} is ${label}.`),
    ),
  )
  const labelIn = (sentence: string) => /(\w+)\.$/.exec(sentence)![1]
  const labelled = (it: string) =>
    `sentence: ${it}\nlabel: ${labelIn(it)}\nrationale: So.\nsupporting_excerpt: null\ncontradicting_excerpt: null`
  return {
    metric: 'hallucinations_v1',
    threshold,
    options: { ...sampling(5), evaluateIntermediateNlResponses },
    turns: sentences.map((statements) => {
      const texts = statements.map((it) => it.join(' '))
      const invocationEvents = texts
        .slice(0, -1)
        .map((text) => ({ author: 'agent', content: { parts: [{ text }] } }))
      return turn({ answer: texts.at(-1), intermediateData: { invocationEvents } })
    }),
    script: [
      ...sentences
        .flat()
        .map((it): Run['script'][0] => [`<sentence>${it[0]}`, [it.map(labelled).join('\n\n')]]),
      ...sentences
        .flat()
        .map((it): Run['script'][0] => [it[0]!, [it.map((one) => `<sentence>${one}</sentence>`).join('\n')]]),
    ],
    reply: (request) =>
      fill(request, (key) => new RegExp(`${key}: .* (\\w+)\\.`).exec(block(request, 'sentences')!)![1]),
  }
}

const label = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom('supported', 'not_applicable') },
  { weight: 6, arbitrary: fc.constantFrom('unsupported', 'contradictory', 'disputed') },
  { weight: 1, arbitrary: fc.constant('garbled') },
)
const sevenInTen = [[...Array(7).fill('supported'), ...Array(3).fill('unsupported')]]
const hallucinationRuns = [
  hallucinationRun([sevenInTen, sevenInTen, sevenInTen], 0.7, false),
  ...sample(fc.tuple(listOf(listOf(listOf(label, 1, 5), 0, 3), 1, 3), thresholds, fc.boolean())).map((it) =>
    hallucinationRun(...it),
  ),
]

const runs = [...matchRuns, ...simulatorRuns, ...rubricRuns, ...hallucinationRuns]
let adkScores: unknown[]

beforeAll(() => {
  const input = JSON.stringify(
    runs.map((run) => ({ ...run, criterion: { threshold: run.threshold, ...run.options } })),
  )
  const program = fileURLToPath(new URL('adk_scores.py', import.meta.url))
  adkScores = JSON.parse(
    execFileSync(PYTHON.eval, [program], {
      input,
      encoding: 'utf8',
      stdio: 'pipe',
      env: cleanEnv(QUICK_START),
    }),
  )
})

async function ourScore({ metric, threshold, options, turns, scenario, reply }: Run) {
  const expected = turns.map((invocation) => ({
    ...expectedTurn(),
    invocation,
    rubrics: (invocation.rubrics ?? []).map((it) => ({ ...it, place: at(5) })),
  }))
  const evalCase = scenario ? simulatedCase({ scenario }) : plannedCase({ turns: expected })
  const settings = { threshold, options, models: scriptedModels(reply) }
  const score = await scoreRun(metricNamed(metric), evalCase, transcript(turns), settings)
  return { status: score.status, value: valueOf(score), turns: score.turns.map(valueOf) }
}

test.each([...new Set(runs.map(({ metric }) => metric))])(
  "%s turns the same verdicts into ADK's scores",
  async (name) => {
    const ours = await Promise.all(runs.filter(({ metric }) => metric === name).map(ourScore))
    expect(ours).toEqual(adkScores.filter((_, index) => runs[index]!.metric === name))
    expect(ours.map(({ status }) => status)).toEqual(expect.arrayContaining(['PASSED', 'FAILED']))
  },
)
