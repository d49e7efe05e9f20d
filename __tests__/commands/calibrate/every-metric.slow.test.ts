import { expect, test } from '@jest/globals'
import { METRICS } from '../../../src/score/metrics.ts'
import { promptOf } from '../../support/approving-judge.ts'
import { createProject } from '../../support/project.ts'
import { startStandIn } from '../../support/stand-in.ts'
import { calibrate, configOf, criterionOf } from './judges.ts'

const SIMULATOR = 'per_turn_user_simulator_quality_v1'
const JUDGED = METRICS.filter(({ options }) => 'judgeModelOptions' in (options.safeParse({}).data ?? {}))
const rubrics = [{ rubric_id: 'kind', rubric_content: { text_property: 'It is kind.' } }]

async function calibrateOn(labels: object[]) {
  const judges = await startStandIn({ otherwise: () => ({ approve: true }) })
  const turns = ['one', 'two', 'three'].map((user) => ({
    user,
    answer: 'Yes.',
    expected: { answer: 'Yes.' },
  }))
  const scenario = { startingPrompt: 'one', conversationPlan: 'Count.' }
  const project = createProject({
    ...configOf(
      Object.fromEntries(
        JUDGED.map(({ name, rubricType }) => [name, criterionOf(rubricType && { rubrics })]),
      ),
    ),
    'evals/labels.json': {
      version: 1,
      conversations: labels.map((label) => ({
        labels: [label],
        turns,
        ...(Object.values(label).includes(SIMULATOR) && { scenario }),
      })),
    },
  })
  const run = await calibrate(project, judges, 'evals/labels.json').finally(() => judges.close())
  return { ...run, prompts: judges.requests.map(({ body }) => promptOf(body)) }
}

test('every judged metric can be calibrated, and is asked about the labelled turn alone with the prompts that it declares', async () => {
  const run = await calibrateOn(
    JUDGED.map(({ name }) => ({ metric: name, turn: name.includes('multi_turn') ? 3 : 2, verdict: 'pass' })),
  )
  const { metrics } = run.found().judges[0]!
  expect(metrics.map(({ metric, labels }) => [metric, labels?.good.answers, labels?.good.unscored])).toEqual(
    JUDGED.map(({ name }) => [name, 1, 0]),
  )
  const declared = JUDGED.flatMap(({ judging }) => judging!.prompts)
  expect(declared.map((prompt) => run.prompts.filter((sent) => sent.startsWith(prompt)).length)).toEqual(
    declared.map(() => 1),
  )
  expect(run.prompts).toHaveLength(declared.length)
})

test('a turn that no judge decides is no credit to the judge', async () => {
  const run = await calibrateOn([
    { metric: SIMULATOR, turn: 1, verdict: 'pass' },
    { metric: 'multi_turn_task_success_v1', turn: 1, verdict: 'pass' },
  ])
  expect(run.found().judges[0]!.metrics.flatMap(({ labels }) => labels?.good.unscored ?? [])).toEqual([1, 1])
  expect(run.prompts).toEqual([])
})
