import { afterAll, describe, expect, test } from '@jest/globals'
import { says, setWith } from '../formats/reading.ts'
import { createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'
import { heats, HOME } from './home.ts'

await usePython('plain')

const PROMPT = '把卧室调暖 🔥'
const model = await startStandIn({
  script: { 'Warm it': [[{ text: 'Done' }]], [PROMPT]: [heats('卧室', 21), [{ text: '好的 👍' }]] },
})
afterAll(() => model.close())

const good = setWith({ final_response: says('Done') })
const criteria = { response_match_score: 1 }

describe('bad input stops before any model call, with file, line and remedy', () => {
  const project = createProject({
    ...HOME,
    'good.json': good,
    'broken.json': '{\n"eval_cases": [\n}',
    'twice.json': { eval_cases: [good.eval_cases[0], good.eval_cases[0]] },
    'none.json': { eval_cases: [] },
    'metric.json': { criteria: { response_match: 1 } },
    'option.json': { criteria: { tool_trajectory_avg_score: { threshold: 1, matchtyp: 'EXACT' } } },
    'live.json': { criteria, live_model_config: {} },
    'zero.json': { criteria, multi_run_config: { num_runs: 0 } },
    'unnamed/a.test.json': good,
    'unnamed/eval_config.json': { criteria },
  })

  test.each([
    ['missing.json', /missing\.json: There is no such file/],
    ['good.json --config missing.json', /missing\.json: There is no such file/],
    ['broken.json', /broken\.json:3: This is not valid JSON/],
    ['good.json:wram', /good\.json: There is no case "wram"\. Use one of: warm/],
    ['twice.json', /twice\.json:\d+: The id "warm" is already used on line 4/],
    ['none.json', /none\.json:2: This eval set has no cases/],
    ['good.json --config metric.json', /metric\.json:3: Unknown metric "response_match"/],
    ['good.json --config option.json', /option\.json:5: Unknown key "matchtyp"\. Did you mean "match_type"/],
    ['good.json --config live.json', /live\.json:5: "live_model_config" is not supported/],
    ['good.json --config zero.json', /zero\.json:6: "num_runs" must be at least 1/],
    ['good.json --num_runs 0', /"num-runs" must be a whole number from 1/],
    ['good.json --config metric.json --config_file_path zero.json', /already has 'metric\.json'/],
    ['good.json --config good.json', /good\.json:1: This is an eval set, not an eval config/],
    ['unnamed', /unnamed\/eval_config\.json: This config is not named/],
    ['good.json --confg metric.json', /unknown option '--confg'\n\(Did you mean --config\?\)/],
    ['good.json --eval_storage_uri gs://bucket', /--eval_storage_uri is not supported/],
  ])('%s', async (args, message) => {
    const before = model.requests.length
    const { exit, output } = await project.run(['eval', 'home', ...args.split(' ')], { env: model.env })
    expect(output).toMatch(message)
    expect(exit).toBe(2)
    expect(model.requests).toHaveLength(before)
  })
})

test("each folder's files run with its own config, or with the defaults, announced", async () => {
  const legacy = [
    {
      query: PROMPT,
      reference: '好的 👍',
      expected_tool_use: [{ tool_name: 'heat', tool_input: { room: '卧室', degrees: 21 } }],
    },
  ]
  const project = createProject({
    ...HOME,
    'evals/plain/legacy.test.json': `\ufeff${JSON.stringify(legacy, null, 2).replaceAll('\n', '\r\n')}`,
    'evals/own/a.test.json': good,
    'evals/own/test_config.json': { criteria },
    'home/saved.evalset.json': {
      eval_cases: [{ eval_case_id: 'dataset', prompt: says('Warm it'), reference: 'Done' }],
    },
  })
  // Python would otherwise take its encoding from the locale, as it does on Windows.
  const env = { ...model.env, LC_ALL: 'C', PYTHONCOERCECLOCALE: '0', PYTHONUTF8: '0' }
  const { exit, stdout, results } = await project.run(['eval', 'home', 'evals', 'saved'], { env })

  const defaults = ['tool_trajectory_avg_score', 'response_match_score']
  const gating = results!.cases.map(({ id, metrics }) => [
    id,
    metrics.filter(({ threshold }) => threshold).map(({ name }) => name),
  ])
  expect(Object.fromEntries(gating)).toEqual({
    warm: ['response_match_score'],
    legacy: defaults,
    dataset: defaults,
  })
  expect(stdout).toContain("evals/plain has no test_config.json, so ADK's default criteria apply")
  expect(project.read('.adk-gate/results.json')).toContain('好的 👍')
  expect(exit).toBe(0)
})

test.each(['', 'init', 'eval', 'capture', 'validate', 'report', 'score'])(
  '"%s --help" gives examples',
  async (command) => {
    const { exit, stdout } = await createProject().run([command, '--help'].filter(Boolean))
    expect(stdout).toContain(`Examples:\n  adk-gate ${command}`)
    expect(exit).toBe(0)
  },
)
