import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { says } from '../formats/reading.ts'
import { type CommandRun, createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'
import { heats, HOME } from './home.ts'
import { loadedByAdk } from './loaded-by-adk.ts'

await usePython('plain')

const SECRET = 'sesame-0123456789'
const model = await startStandIn({
  script: {
    Warm: [heats('Den', 23), [{ text: 'It is "23" °C.' }]],
    Hello: [[{ text: 'Hi there' }]],
    Crash: [heats('Den', 23), { status: 400 }],
    Leak: [[{ text: `It is ${SECRET}` }]],
    Waver: [{ oneOf: [[{ text: 'Yes' }], [{ text: 'No' }]] }],
  },
})
afterAll(() => model.close())
const env = { ...model.env, SHOP_TOKEN: SECRET }

const BY_HAND = `\ufeff{
\t// Kept by hand.
\t"evalCases": [
\t\t{"evalId": "passes", "conversation": [{"userContent": {"parts": [{"text": "Hello"}]}, "finalResponse": {"parts": [{"text": "hi  THERE"}]}}]},
\t\t{"evalId": "stale", "conversation": [{
\t\t\t"userContent":   {"parts": [{"text": "Warm"}]},
\t\t\t"finalResponse": {"parts": [{"text": "Old"}]}, // why
\t\t\t"intermediateData": {"toolUses": [{"id": "c1", "name": "heat", "args": {"degrees": 21.0, /* cosy */ "room": "Den"}},]},
\t\t}]},
\t]
}`.replaceAll('\n', '\r\n')

const oneCase = (id: string, prompt: string, turn: object = {}, rest: object = {}) => ({
  eval_id: id,
  conversation: [{ user_content: says(prompt), ...turn }],
  ...rest,
})
const KEPT_CALL = { function_call: { id: 'c2', name: 'heat', args: { room: 'Den', degrees: 23 } } }
const KEPT_RESPONSE = { function_response: { id: 'c2', name: 'heat', response: { ok: true } } }
const oldEvents = [{ function_call: { name: 'cool', args: {} } }, KEPT_CALL, KEPT_RESPONSE].map((part) => ({
  author: 'home',
  content: { parts: [part] },
}))
const REFUSED = JSON.stringify({
  eval_cases: [
    oneCase('crashes', 'Crash'),
    oneCase('leaks', 'Leak'),
    oneCase('wavers', 'Waver', { final_response: says('Yes') }, { gate: { num_runs: 2 } }),
  ],
})

const project = createProject({
  ...HOME,
  'evals/test_config.json': { criteria: { tool_trajectory_avg_score: 1, response_match_score: 0.8 } },
  'evals/hand.evalset.json': BY_HAND,
  'evals/shapes.evalset.json': {
    eval_set_id: 'shapes',
    eval_cases: [
      oneCase('bare', 'Warm'),
      oneCase('nulls', 'Warm', { final_response: null, intermediate_data: null }),
      oneCase('events', 'Warm', { intermediate_data: { invocation_events: oldEvents } }),
      oneCase('no_calls', 'Hello', { intermediate_data: { tool_uses: [{ name: 'heat', args: {} }] } }),
    ],
  },
  'evals/named.evalset.json': [
    {
      name: 'named',
      data: [{ query: 'Hello', reference: 'Hi there', expected_tool_use: [] }, { query: 'Warm' }],
    },
  ],
  'evals/free.test.json': '[{"query": "Warm", "expected_tool_use": ["heat"], "reference": "Old"}]',
  'evals/dataset.evalset.json': { eval_cases: [{ eval_case_id: 'dataset', prompt: says('Hello') }] },
  'refused.json': REFUSED,
})

let run: CommandRun
beforeAll(async () => {
  run = await project.run(['eval', 'home', 'evals', 'refused.json', '--update'], { env })
})

test('changes the values that differ and no other byte', () => {
  expect(project.read('evals/hand.evalset.json')).toBe(
    BY_HAND.replace('"Old"', '"It is \\"23\\" °C."').replace('21.0', '23'),
  )
  expect(project.read('evals/free.test.json')).toBe(
    '[{"query": "Warm", "expected_tool_use": ["heat"], "reference": "It is \\"23\\" °C."}]',
  )
})

test('where other calls go, one that still happens keeps its id and its recorded response', () => {
  const [turn] = JSON.parse(project.read('evals/shapes.evalset.json')).eval_cases[2].conversation
  expect(turn.intermediate_data.invocation_events.flatMap(({ content }: any) => content.parts)).toEqual([
    KEPT_CALL,
    KEPT_RESPONSE,
  ])
})

test('shows the diff, and still reports the run as it was', () => {
  expect(run.stdout).toContain('--- evals/hand.evalset.json')
  expect(run.stdout).toMatch(/^-\t+"finalResponse".*"Old".*\n-.*\n\+\t+"finalResponse".*23/m)
  expect(run.stdout).toContain('Updated 8 cases.')
  expect(run.exit).toBe(1)
})

test('accepts no crash, no secret and no run that another contradicts', () => {
  expect(project.read('refused.json')).toBe(REFUSED)
  expect(run.stdout).toContain('"crashes" was not updated: a run crashed')
  expect(run.stdout).toContain('"leaks" was not updated: it holds [masked]')
  expect(run.stdout).toContain('"wavers" was not updated: some of its runs passed')
  expect(run.output).not.toContain(SECRET)
})

test('what it wrote loads in ADK', () => {
  const warm = ['Warm', 'It is "23" °C.', ['heat', { room: 'Den', degrees: 23 }]]
  const hello = ['Hello', 'Hi there']
  expect(loadedByAdk(project, ['evals/shapes.evalset.json', 'evals/named.evalset.json'])).toEqual([
    { bare: [warm], nulls: [warm], events: [warm], no_calls: [hello] },
    { named: [hello, warm] },
  ])
})

test('the next run passes', async () => {
  const { exit, results } = await project.run(['eval', 'home', 'evals'], { env })
  expect(results!.cases).toHaveLength(9)
  expect(exit).toBe(0)
})

test('an answer, a call or a turn that passed stays as it was written', async () => {
  const warm = (answer: string, degrees: number) => ({
    user_content: says('Warm'),
    final_response: says(answer),
    intermediate_data: { tool_uses: [{ name: 'heat', args: { room: 'Den', degrees } }] },
  })
  const greeting = (answer: string) => ({ user_content: says('Hello'), final_response: says(answer) })
  const set = (degrees: number, answer: string) => ({
    eval_set_id: 'a',
    eval_cases: [
      { eval_id: 'calls', conversation: [warm('It is 23 °C now.', degrees)] },
      { eval_id: 'answer', conversation: [greeting('Hi, there!'), warm(answer, 23)] },
    ],
  })
  const own = createProject({ ...HOME, 'a.evalset.json': set(21, 'Old') })
  await own.run(['eval', 'home', 'a.evalset.json', '--update'], { env })
  expect(JSON.parse(own.read('a.evalset.json'))).toEqual(set(23, 'It is "23" °C.'))
})

test('a recorded response is not made the mock of another call', async () => {
  const recording = (id: string, response: object) =>
    oneCase(
      id,
      'Warm',
      {
        intermediate_data: {
          tool_uses: [{ name: 'heat', args: { room: 'Den', degrees: 21 } }],
          tool_responses: [{ name: 'heat', response }],
        },
      },
      { gate: { mocks: { recorded: true } } },
    )
  const own = createProject({
    ...HOME,
    'test_config.json': {
      criteria: { tool_trajectory_avg_score: 1 },
      gate: { mocks: { tools: [{ name: 'heat', response: { ok: true } }] } },
    },
    'a.evalset.json': { eval_cases: [recording('differs', { now: 21 }), recording('same', { ok: true })] },
  })
  const { stdout } = await own.run(['eval', 'home', 'a.evalset.json', '--update'], { env })
  expect(stdout).toContain('"differs" was not updated: a recorded response of heat would mock')
  expect(stdout).toContain('Updated 1 case.')
})
