import { describe, expect, test } from '@jest/globals'
import { getText } from '../../src/core/content.ts'
import { recase } from '../../src/formats/recase.ts'
import { camelCase } from '../../src/lib/casing.ts'
import { evalSetOf, says, setWith } from './reading.ts'

const CALL = { name: 'set_temperature', args: { room_name: 'Bedroom', note: null } }

function meaningOf(content: unknown) {
  const { value, errors } = evalSetOf(content)
  expect(errors).toEqual([])
  return value.cases.map(({ id, turns }) => ({
    id,
    turns: turns.map(({ invocation, calls }) => [
      getText(invocation.userContent),
      getText(invocation.finalResponse),
      calls.map(({ name, args }) => ({ name, args })),
    ]),
  }))
}

describe('layouts', () => {
  const current = setWith({ final_response: says('Done'), intermediate_data: { tool_uses: [CALL] } })
  const events = [{ author: 'home', content: { parts: [{ function_call: CALL }] } }]
  const legacyTurn = {
    query: 'Warm it',
    reference: 'Done',
    expected_tool_use: [{ tool_name: CALL.name, tool_input: CALL.args }],
  }

  test.each([
    ['snake_case', current],
    ['camelCase', recase(current, camelCase)],
    ['events', setWith({ final_response: says('Done'), intermediate_data: { invocation_events: events } })],
    ['a legacy list of named cases', [{ name: 'warm', data: [legacyTurn] }]],
  ])("reads %s, and leaves the arguments' keys and nulls alone", (_, content) => {
    expect(meaningOf(content)).toEqual([{ id: 'warm', turns: [['Warm it', 'Done', [CALL]]] }])
  })

  test('reads a legacy list of turns as one case, named after its file', () => {
    expect(meaningOf([legacyTurn, { query: 'Thanks' }])).toEqual([
      {
        id: 'home',
        turns: [
          ['Warm it', 'Done', [CALL]],
          ['Thanks', '', []],
        ],
      },
    ])
  })

  test('leaves the arguments free where a legacy call names only the tool', () => {
    const loose = {
      query: 'Go',
      expected_tool_use: ['a', { tool_name: 'b' }],
      expected_intermediate_agent_responses: ['Hm', { text: 'So' }],
    }
    expect(meaningOf([loose])[0]!.turns[0]![2]).toEqual([{ name: 'a' }, { name: 'b' }])
  })

  test.each([{ initial_session: { state: { unit: 'C' } } }, { initial_state: { session: { unit: 'C' } } }])(
    'takes a legacy state from %j',
    (session) => {
      expect(
        evalSetOf([{ name: 'a', data: [legacyTurn], ...session }]).value.cases[0]!.session.stateJson,
      ).toBe('{"unit":"C"}')
    },
  )

  test('reads an agents-cli dataset', () => {
    const cases = [
      { eval_case_id: 'capital', prompt: says('Capital?'), reference: { response: says('Paris') } },
      { prompt: says('Hi'), reference: 'Hello' },
    ]
    expect(meaningOf({ eval_cases: cases })).toEqual([
      { id: 'capital', turns: [['Capital?', 'Paris', []]] },
      { id: 'case_2', turns: [['Hi', 'Hello', []]] },
    ])
  })

  test('reads a file of scenarios, with personas by name', () => {
    const { value } = evalSetOf({
      scenarios: [{ starting_prompt: 'Hi', conversation_plan: 'Ask', user_persona: 'NOVICE' }],
    })
    expect(value.cases).toMatchObject([{ id: 'scenario_1', scenario: { userPersona: { id: 'NOVICE' } } }])
  })
})

describe('what people add', () => {
  test('comments, trailing commas, large integers and floats pass exactly', () => {
    const { value, errors } = evalSetOf(`// Orders
      {"eval_cases": [{"eval_id": "a", /* why */ "session_input": {"state": {"degrees": 21.0}}, "conversation": [{
        "user_content": {"parts": [{"text": "Go"},]},
        "intermediate_data": {"tool_uses": [{"name": "find", "args": {"id": 9007199254740993}}]},
      }]}]}`)
    expect(errors).toEqual([])
    expect(value.cases[0]!.session.stateJson).toBe('{"degrees":21.0}')
    expect(value.cases[0]!.turns[0]!.calls[0]).toMatchObject({
      args: { id: 9007199254740993n },
      argPlaces: { id: { line: 4 } },
    })
  })

  test("notes, nulls and the editor's indexes pass silently", () => {
    const event = {
      author: 'home',
      invocationIndex: 0,
      toolUseIndex: 1,
      content: { parts: [{ function_call: CALL, text: null }] },
    }
    const turn = {
      _why: 'x',
      comment: 'y',
      final_response: null,
      intermediate_data: { invocation_events: [event] },
    }
    expect(evalSetOf(setWith(turn, { description: 'z', rubrics: null }))).toMatchObject({
      errors: [],
      warnings: [],
    })
  })

  test('metadata of their own gets one warning, however often it is used', () => {
    const {
      eval_cases: [one],
    } = setWith({}, { session_input: { app_name: 'home', category: 'heating' } })
    const { value, errors, warnings } = evalSetOf({ eval_cases: [one, { ...one, eval_id: 'again' }] })
    expect(errors).toEqual([])
    expect(value.cases).toHaveLength(2)
    expect(warnings).toEqual([
      { on: '"category": "heating"', message: expect.stringContaining('nothing checks it') },
    ])
  })

  test('a legacy mock, which mocks nothing, gets a warning', () => {
    const { warnings } = evalSetOf([
      { query: 'Go', expected_tool_use: [{ tool_name: 'pay', mock_tool_output: 'ok' }] },
    ])
    expect(warnings).toEqual([
      { on: '"mock_tool_output": "ok"', message: expect.stringContaining('the real tool runs') },
    ])
  })
})

describe('refusals', () => {
  const [warm] = setWith().eval_cases
  const scenario = { starting_prompt: 'Hi', conversation_plan: 'Ask' }

  test.each<[unknown, string, string]>([
    [setWith({ final_respones: says('Done') }), '"final_respones": {', 'Did you mean "final_response"?'],
    [setWith({}, { session_input: { stat: {} } }), '"stat": {}', 'Did you mean "state"?'],
    [setWith({ intermediate_data: { calls: [] } }), '"calls": []', 'Unknown key "calls"'],
    [
      setWith({ intermediate_data: { tool_uses: [{ name: 'a', arguments: {} }] } }),
      '"arguments": {}',
      'Unknown key',
    ],
    [setWith({ tool_uses: [] }), '"tool_uses": []', 'Move what it holds to "intermediate_data"'],
    [setWith({ gate: {} }), '"gate": {}', '"gate" in a case'],
    [setWith({ user_content: 'Hi' }), '"user_content": "Hi"', 'must be an object, not "Hi"'],
    [setWith({ user_content: says('') }), '"user_content": {', 'The user says nothing'],
    [setWith({}, { eval_id: undefined }), '{', '"eval_id" is missing'],
    [setWith({}, { conversation: [] }), '"eval_id": "warm",', 'has no turns'],
    [setWith({}, { conversation_scenario: scenario }), '"conversation_scenario": {', 'Keep one'],
    [
      { scenarios: [{ ...scenario, user_persona: 'NOVISE' }] },
      '"user_persona": "NOVISE"',
      'Did you mean "NOVICE"?',
    ],
    [{ eval_cases: [warm, warm] }, '"eval_id": "warm",', 'already used on line 4'],
    [{ eval_cases: [] }, '"eval_cases": []', 'has no cases'],
    [[], '[]', 'has no cases'],
    [
      { eval_cases: [{ prompt: says('Hi'), conversation_history: [] }] },
      '"conversation_history": []',
      'not supported',
    ],
  ])('%#: points at the line', (content, on, message) => {
    expect(evalSetOf(content).errors).toEqual([{ on, message: expect.stringContaining(message) }])
  })

  test.each([
    ['{\n"a": 1\n"b": 2}', '"b": 2}', 'missing comma'],
    ['{\n<<<<<<< HEAD\n}', '<<<<<<< HEAD', 'merge conflict'],
    ['{\n“a”: 1}', '“a”: 1}', 'straight double quotes'],
    ['```json\n{}\n```', '```json', 'Markdown fence'],
    ['{\n"a": NaN}', '"a": NaN}', 'no NaN'],
    ["{'a': True}", "{'a': True}", 'looks like Python'],
    [' ', '', 'empty'],
    ['['.repeat(50_000), '['.repeat(50_000), 'nested more than 100 deep'],
  ])('broken JSON %#: says what is wrong', (text, on, message) => {
    expect(evalSetOf(text).errors).toEqual([{ on, message: expect.stringContaining(message) }])
  })

  test('a key written twice, since one would be dropped', () => {
    const { errors } = evalSetOf('{"eval_cases": [],\n"evalCases": []}')
    expect(errors).toEqual([{ on: '"evalCases": []}', message: expect.stringContaining('appears twice') }])
  })

  test.each<[string, unknown]>([
    ['an eval config', { criteria: {} }],
    ['an ADK result file', { eval_set_id: 'a', eval_case_results: [] }],
    ['an ADK result file', JSON.stringify(JSON.stringify({ eval_case_results: [] }))],
    ["adk-gate's results", { formatVersion: 1 }],
    ['a session', { appName: 'a', events: [] }],
    ['a session input', { app_name: 'a', user_id: 'b' }],
    ['a single eval case', warm],
    ['a JSON number', '7'],
  ])('%s is named for what it is', (kind, content) => {
    expect(evalSetOf(content).errors.map(({ message }) => message)).toEqual([
      expect.stringContaining(`This is ${kind}, not an eval set.`),
    ])
  })
})
