import { expect, test } from '@jest/globals'
import { configOf, setWith } from './reading.ts'

const criteria = { response_match_score: 0.8 }
const mine = { mine: { code_config: { name: 'checks.mine' } } }

test.each([
  { threshold: 0.5, match_type: 'IN_ORDER', ignore_args: true },
  { threshold: 0.5, matchType: 'in-order', ignoreArgs: true, _why: 'ids vary' },
  { threshold: '0.5', match_type: 1, ignore_args: 'True' },
])('reads a criterion as ADK would: %j', (criterion) => {
  const { value, errors } = configOf({ criteria: { tool_trajectory_avg_score: criterion } })
  expect(errors).toEqual([])
  expect(value.criteria).toMatchObject([
    { threshold: 0.5, options: { matchType: 'IN_ORDER', ignoreArgs: true } },
  ])
})

test('takes a bare threshold in quotes', () => {
  expect(configOf({ criteria: { response_match_score: '0.8' } }).value.criteria).toMatchObject([
    { threshold: 0.8 },
  ])
})

test("a custom metric keeps its options as written, and may take a built-in one's name", () => {
  const { value, errors } = configOf({
    criteria: { response_match_score: { threshold: 40, max_words: '3' } },
    customMetrics: { response_match_score: { codeConfig: { name: 'checks.words' } } },
  })
  expect(errors).toEqual([])
  expect(value.criteria).toMatchObject([
    { threshold: 40, options: { max_words: '3' }, code: { name: 'checks.words' } },
  ])
})

test('warns of a custom metric that no criterion names', () => {
  expect(configOf({ criteria, custom_metrics: mine }).warnings).toEqual([
    { on: '"mine": {', message: expect.stringContaining('will not run') },
  ])
})

test.each<[unknown, string, string]>([
  [{ criteria: {} }, '"criteria": {}', 'no criteria'],
  [
    { criteria: { response_match_scor: 1 } },
    '"response_match_scor": 1',
    'Did you mean "response_match_score"?',
  ],
  [{ criteria: { response_match_score: 80 } }, '"response_match_score": 80', 'scores from 0 to 1'],
  [{ criteria: { response_match_score: '' } }, '"response_match_score": ""', 'must be a number or an object'],
  [{ criteria: { response_match_score: null } }, '"response_match_score": null', 'not null'],
  [{ criteria: { response_match_score: {} } }, '"response_match_score": {}', '"threshold" is missing'],
  [
    { criteria: { tool_trajectory_avg_score: { threshold: 1, match_typ: 'EXACT' } } },
    '"match_typ": "EXACT"',
    '"match_type"',
  ],
  [{ criteria, safety_v1: 1 }, '"safety_v1": 1', 'Move it into "criteria"'],
  [{ criteria, multi_run_config: { num_runs: 0 } }, '"num_runs": 0', 'at least 1'],
  [{ criteria, multirun_config: {} }, '"multirun_config": {}', 'Did you mean "multi_run_config"?'],
  [{ criteria, live_model_config: {} }, '"live_model_config": {}', 'not supported'],
  [
    { criteria, user_simulator_config: { type: 'llm_audio' } },
    '"type": "llm_audio"',
    'llm_audio is not supported',
  ],
  [
    { criteria: { mine: 1 }, custom_metrics: { mine: { code_config: { name: 'mine' } } } },
    '"name": "mine"',
    'a module and a function',
  ],
  [setWith(), '{', 'This is an eval set, not an eval config'],
])('%#: refuses on the line', (content, on, message) => {
  expect(configOf(content).errors).toEqual([{ on, message: expect.stringContaining(message) }])
})

test.each([
  ['tool_trajectory_avg_score', 'judge_model_options', { judge_model: 'gemini-2.5-flash' }],
  ['response_match_score', 'judgeModelOptions', {}],
  ['response_match_score', 'match_type', 'IN_ORDER'],
  ['response_match_score', 'similarity_metric', 'rouge_1'],
  ['response_match_score', 'num_samples', 3],
  ['tool_trajectory_avg_score', 'tool_name_match', true],
  ['safety_v1', 'weight', 0.5],
])('%s warns of %s, which ADK ignores there, and reads the rest', (name, key, value) => {
  const read = configOf({ criteria: { [name]: { threshold: 0.5, [key]: value } } })
  expect(read).toMatchObject({ errors: [], warnings: [{ message: expect.stringContaining(`"${key}"`) }] })
  expect(read.value.criteria).toMatchObject([{ name, threshold: 0.5 }])
})

test.each([
  ['tool_trajectory_avg_score', 'match'],
  ['tool_trajectory_avg_score', 'min_threshold'],
  ['tool_trajectory_avg_score', 'response_match_score'],
  ['tool_trajectory_avg_score', 'forbidden_tools'],
  ['hallucinations_v1', 'evaluate_intermediate'],
  ['final_response_match_v2', 'evaluate_intermediate_nl_responses'],
  ['final_response_match_v2', 'rubrics'],
  ['final_response_match_v2', 'num_samples'],
  ['final_response_match_v2', 'judge_model'],
  ['rubric_based_tool_use_quality_v1', 'extra_rubrics'],
])('%s refuses %s, which may ask for a stricter check', (name, key) => {
  expect(configOf({ criteria: { [name]: { threshold: 0.5, [key]: 1 } } }).errors).toEqual([
    { on: `"${key}": 1`, message: expect.stringContaining(`"${key}"`) },
  ])
})

test.each([
  ['tool_parameter_match', 'match_mode', 'EXACT'],
  ['tool_trajectory_avg_score', 'mode', 'in_order'],
  ['tool_parameter_match', 'ordered', true],
  ['token_usage_v1', 'max_tokens', 10],
])('%s refuses %s: %j, which reads as a demand', (name, key, value) => {
  const { errors } = configOf({ criteria: { [name]: { threshold: 1, [key]: value } } })
  expect(errors).toMatchObject([{ message: expect.stringContaining(`"${key}"`) }])
})
