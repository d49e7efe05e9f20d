import { expect, test } from '@jest/globals'
import { rubricBasedFinalResponseQualityV1 as quality } from '../../../src/score/judged/rubric-response-quality.ts'
import { rubricBasedToolUseQualityV1 as toolUse } from '../../../src/score/judged/rubric-tool-use-quality.ts'
import { rubricBasedMultiTurnTrajectoryQualityV1 as trajectory } from '../../../src/score/judged/rubric-trajectory-quality.ts'
import { at, criterion, expectedTurn, plannedCase, scoreRun, transcript, turn } from '../../support/cases.ts'
import { approving, block, fill, rubric, scriptedModels } from './scripted-models.ts'

const placed = (id: string, line: number, type = quality.rubricType, text?: string) => ({
  ...rubric(id, text, type),
  place: at(line),
})
const turnWith = (...rubrics: ReturnType<typeof placed>[]) => ({ ...expectedTurn(), rubrics })
const configured = (...rubrics: object[]) => ({
  ...criterion(quality.name, 1),
  options: quality.options.parse({ rubrics }),
})
const oneRubric = { rubrics: [rubric('a')] }

test.each([
  ['The answer says "hello".', '• The answer says “hello”.'],
  ['回答は丁寧である', '回答はていねいである'],
])('a verdict on %s counts however the judge repeats it', async (text, reasoning) => {
  const models = scriptedModels(() => ({ rubric_1: { reasoning, verdict: 'yes' } }))
  const options = { rubrics: [rubric('__proto__', text)] }
  const score = await scoreRun(quality, plannedCase(), transcript(), { models, options })
  expect(score.turns).toMatchObject([
    { value: 1, findings: [{ id: '__proto__', text, label: 'yes', reason: reasoning }] },
  ])
})

test('verdicts go by name, not by their order in the reply', async () => {
  const models = scriptedModels(() => ({
    rubric_2: { reasoning: 'Absent.', verdict: 'No' },
    rubric_1: { reasoning: 'Present.', verdict: 'yes' },
  }))
  const evalCase = plannedCase({ turns: [turnWith(placed('a', 7), placed('b', 8))] })
  expect((await scoreRun(quality, evalCase, transcript(), { models })).turns).toMatchObject([
    { status: 'FAILED', value: 0.5, place: at(8), reason: 'Rubric b is not met: Absent.' },
  ])
})

test('a missing verdict leaves the metric unscored', async () => {
  const models = scriptedModels(() => ({ rubric_1: { reasoning: '', verdict: 'yes' } }))
  const options = { rubrics: [rubric('a'), rubric('b')] }
  expect((await scoreRun(quality, plannedCase(), transcript(), { models, options })).status).toBe(
    'NOT_EVALUATED',
  )
})

test('an unreadable reply to one rubric metric blocks it, and leaves the other scored', async () => {
  const models = scriptedModels((request) =>
    block(request, 'answer') === undefined ? 'Well...' : fill(request),
  )
  const scores = [quality, toolUse].map((it) =>
    scoreRun(it, plannedCase(), transcript(), { models, options: oneRubric }),
  )
  expect(await Promise.all(scores)).toMatchObject([
    { status: 'PASSED' },
    { status: 'NOT_EVALUATED', fault: { detail: 'Well...' } },
  ])
})

test('an unscored turn fails the metric only if it would fail anyway', async () => {
  const models = scriptedModels((request) =>
    block(request, 'earlier turns') ? '' : fill(request, () => 'no'),
  )
  const evalCase = plannedCase({ turns: [turnWith(), turnWith(placed('b', 7), placed('c', 8))] })
  const at = (threshold: number) =>
    scoreRun(quality, evalCase, transcript([turn(), turn()]), { models, options: oneRubric, threshold })
  expect(await at(0.75)).toMatchObject({ status: 'NOT_EVALUATED' })
  expect(await at(0.8)).toMatchObject({ status: 'FAILED', value: 0.75 })
})

test("the config's rubrics merge with those of the case and the turn that have the metric's type", async () => {
  const evalCase = plannedCase({
    rubrics: [
      placed('case', 5),
      placed('tools', 6, toolUse.rubricType),
      { ...rubric('untyped'), place: at(7) },
    ],
    turns: [turnWith(placed('turn', 8))],
  })
  const score = await scoreRun(quality, evalCase, transcript(), { models: approving(), options: oneRubric })
  expect(score.turns).toMatchObject([{ findings: [{ id: 'a' }, { id: 'case' }, { id: 'turn' }] }])
})

test('one rubric on one turn is enough', async () => {
  const evalCase = plannedCase({ turns: [turnWith(), turnWith(placed('a', 7))] })
  expect(quality.obstacle!(evalCase, configured())).toBeUndefined()
  expect(
    await scoreRun(quality, evalCase, transcript([turn(), turn()]), { models: approving() }),
  ).toMatchObject({
    status: 'PASSED',
    turns: [{ status: 'NOT_APPLICABLE' }, { value: 1 }],
  })
})

test('a case whose only rubric has no type is told which type to use, and blocks', async () => {
  const evalCase = plannedCase({ rubrics: [{ ...rubric('a'), place: at(5) }] })
  expect(quality.obstacle!(evalCase, configured())).toContain('no rubric of type FINAL_RESPONSE_QUALITY')
  expect((await scoreRun(quality, evalCase, transcript())).status).toBe('NOT_EVALUATED')
})

test('a repeated id is caught before the run', () => {
  expect(() => configured(rubric('a'), rubric('a'))).toThrow('Two rubrics have the rubric_id')
  const evalCase = plannedCase({ turns: [turnWith(placed('a', 7)), turnWith(placed('a', 8))] })
  expect(quality.obstacle!(evalCase, configured())).toBeUndefined()
  expect(quality.obstacle!(evalCase, configured(rubric('a')))).toContain('rubric_id "a"')
})

test('the trajectory judge gets the rubrics of every turn, each once', async () => {
  const [early, repeated] = [
    placed('early', 7, trajectory.rubricType),
    placed('repeated', 8, trajectory.rubricType),
  ]
  const evalCase = plannedCase({ turns: [turnWith(early, repeated), turnWith(repeated)] })
  const score = await scoreRun(trajectory, evalCase, transcript([turn(), turn()]), { models: approving() })
  expect(score.turns).toMatchObject([
    { status: 'NOT_APPLICABLE' },
    { findings: [{ id: 'early' }, { id: 'repeated' }] },
  ])
})

test('a long list of rubrics is split over several requests', async () => {
  const models = scriptedModels((request) => fill(request, (key) => (key === 'rubric_42' ? 'no' : 'yes')))
  const options = { rubrics: Array.from({ length: 45 }, (_, index) => rubric(`r${index + 1}`)) }
  const score = await scoreRun(quality, plannedCase(), transcript(), { models, options })
  expect(score.turns).toMatchObject([
    { value: 44 / 45, reason: 'Rubric r42 is not met: Reason for rubric_42.' },
  ])
  expect(models.requests).toHaveLength(9)
})

test('the judge gets the instructions of an agent that answers with no call, after a transfer', async () => {
  const details = (name: string, instructions: string) => ({ name, instructions, toolDeclarations: [] })
  const agentDetails = {
    root: details('root', 'Route.'),
    desk: details('desk', 'Decline off-topic requests.'),
  }
  const models = approving()
  const run = transcript([turn({ answer: 'I cannot help with that.', appDetails: { agentDetails } })])
  await scoreRun(quality, plannedCase(), run, { models, options: oneRubric })
  expect(block(models.requests[0]!, 'agents')).toContain('Decline off-topic requests.')
})

test.each([
  [false, 'Done.'],
  [true, 'My plan is this.\nDone.'],
])('with include_intermediate_responses_in_final %s, the answer is %j', async (include, answer) => {
  const invocationEvents = [
    { author: 'agent', content: { parts: [{ text: 'My plan is this.' }] } },
    { author: 'inner', nested: true as const, content: { parts: [{ text: 'Said inside a tool.' }] } },
  ]
  const models = approving()
  const run = transcript([turn({ answer: 'Done.', intermediateData: { invocationEvents } })])
  await scoreRun(quality, plannedCase(), run, {
    models,
    options: { ...oneRubric, includeIntermediateResponsesInFinal: include },
  })
  expect(block(models.requests[0]!, 'answer')).toBe(answer)
  expect(block(models.requests[0]!, 'steps')).not.toContain('My plan')
})
