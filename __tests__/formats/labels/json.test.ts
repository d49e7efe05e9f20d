import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import { labelsIn } from './reading.ts'

const MATCH = 'final_response_match_v2'
const TURN = { user: 'Who?', answer: 'Ada', expected: { answer: 'Ada Lovelace' } }
const RUBRICS = {
  quality: [
    { id: 'kind', text: 'It is kind.' },
    { id: 'short', text: 'It is short.' },
  ],
}

const fileWith = (labels: object[], turns: object[] = [TURN], rest: object = {}) => ({
  version: 1,
  conversations: [
    {
      labels: labels.map((label) => ({ turn: 1, metric: MATCH, verdict: 'pass', ...label })),
      turns,
      ...rest,
    },
  ],
})

test('a label has its rubric, those asked with it, its note and its line, and shares its conversation', () => {
  const file = fileWith(
    [{}, { metric: 'quality', rubric: 'short', note: 'Just.' }],
    [{ ...TURN, rubrics: RUBRICS }],
  )
  const { labels, problems } = labelsIn({ 'a.json': file })
  expect(problems).toEqual([])
  expect(labels).toMatchObject([
    { metric: MATCH, turn: 0, verdict: 'pass', place: { file: 'a.json', line: 6 } },
    { rubric: RUBRICS.quality[1], askedWith: RUBRICS.quality, note: 'Just.' },
  ])
  expect(labels[0]!.conversation).toBe(labels[1]!.conversation)
})

test('the same label counts once, whatever its file, its case and the turns after it', () => {
  const { labels, problems } = labelsIn({
    'a.json': fileWith([{}]),
    'b.json': fileWith([{}], [TURN, { user: 'Thanks' }], { from: { file: 'x.evalset.json', id: 'x' } }),
    'c.csv': 'question,answer,reference,verdict,note\nWho?,Ada,Ada Lovelace,yes,Enough',
  })
  expect(problems).toEqual([])
  expect(labels).toMatchObject([{ note: 'Enough', place: { file: 'a.json' } }])
})

test('labels differ if their agents do, even under one key', () => {
  const under = (instructions: string, verdict: string) => ({
    ...fileWith([{ verdict }], [{ ...TURN, agents: ['bot'] }]),
    agents: { bot: { name: 'bot', instructions } },
  })
  const read = labelsIn({ 'a.json': under('Be short.', 'pass'), 'b.json': under('Give full names.', 'fail') })
  expect(read).toMatchObject({ problems: [], labels: [{ verdict: 'pass' }, { verdict: 'fail' }] })
})

test('labels that contradict each other are an error that names both', () => {
  const csv = 'question,answer,reference,verdict\nWho?,Ada,Ada Lovelace,no'
  expect(labelsIn({ 'a.json': fileWith([{}]), 'b.csv': csv })).toEqual({
    labels: [],
    problems: [
      expect.stringMatching(/^error b.csv:2 This label says fail, and the one at a.json:\d+ says pass/),
    ],
  })
})

test.each([
  [{ version: 2, sheets: [] }, /^error a.json:1 This labels file has version 2.* Upgrade adk-gate/],
  [{ eval_cases: [] }, /^error a.json:1 This is an eval set, not a labels file/],
  [fileWith([{ verdict: 'passed' }]), /^error a.json:\d+ "verdict" cannot be "passed"/],
  [fileWith([{ rubrik: 'kind' }]), /^error a.json:\d+ Unknown key "rubrik". Did you mean "rubric"/],
  [fileWith([{ turn: 2 }]), /^error a.json:5 There is no turn 2/],
  [
    fileWith([{ metric: 'quality', rubric: 'kin' }], [{ ...TURN, rubrics: RUBRICS }]),
    /no rubric "kin".*mean "kind"/,
  ],
  [fileWith([{}], [{ ...TURN, agents: ['bot'] }]), /^error a.json:4 .* agent "bot", which "agents" lacks/],
  [fileWith([{}], [{ user: [{ text: 4 }] }]), /^error a.json:\d+ "text" must be a string/],
  [fileWith([{ verdict: undefined, note: 'Unsure.' }]), /^warning a.json:\d+ Left out for want of a verdict/],
  ['{\n<<<<<<< HEAD\n', /^error a.json:2 .*merge conflict/],
])('says where and what is wrong with %j', (file, said) => {
  expect(labelsIn({ 'a.json': file })).toEqual({ labels: [], problems: [expect.stringMatching(said)] })
})

test('eval, validate and init take a labels file for neither an eval set nor a config', async () => {
  const scenario = { startingPrompt: 'Who?', conversationPlan: 'Ask.' }
  const labels = fileWith([{}], [TURN], { scenario })
  const turn = { user_content: { parts: [{ text: 'Hi' }] }, final_response: { parts: [{ text: 'Hi' }] } }
  const project = createProject(
    {
      'bot.mjs': "export const chat = () => 'Hi'",
      'evals/a.evalset.json': { eval_set_id: 'a', eval_cases: [{ eval_id: 'a', conversation: [turn] }] },
      'evals/test_config.json': { criteria: { response_match_score: 1 } },
      'evals/labels.json': labels,
      'evals/config-labels.test.json': labels,
    },
    { nodeModules: false },
  )
  for (const named of ['evals', 'evals/*.json']) {
    const run = await project.run(['eval', 'bot.mjs:chat', named])
    expect(run.output).not.toContain('labels')
    expect(run.exit).toBe(0)
  }
  expect((await project.run(['eval', 'bot.mjs:chat', 'evals/labels.json'])).output).toContain(
    'This is a labels file',
  )
  const validated = await project.run(['validate', 'evals/*.json'])
  expect(validated.output).toContain('ok evals/labels.json: labels')
  expect(validated.output).toContain('ok evals/config-labels.test.json: labels')
  const { output } = await project.run(['init', 'bot.mjs:chat'])
  expect(output).toContain('evals')
  expect(output).not.toContain('labels')
})

test.each(['json', 'csv'])('the example of the docs in %s is read as it stands', (language) => {
  const docs = readFileSync(new URL('../../../docs/labels.md', import.meta.url), 'utf8')
  const [, example] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(docs)!
  expect(labelsIn({ [`labels.${language}`]: example! })).toMatchObject({
    problems: [],
    labels: [{ verdict: 'fail' }, { verdict: 'pass' }],
  })
})
