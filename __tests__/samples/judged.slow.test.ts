import { expect, test } from '@jest/globals'
import { promptOf, schemaOf } from '../support/approving-judge.ts'
import { execute } from '../support/execute.ts'
import { type CommandRun, createProject } from '../support/project.ts'
import { usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'
import { SAMPLES, scoresOf } from './samples.ts'

const PYTHON = await usePython('plain', 'eval')

const JUDGED = ['rubrics', 'simulation', 'repeats']
const PASSED = ['PASSED', 1]

const run = (name: string, env = {}, language = 'typescript'): Promise<CommandRun> =>
  createProject(SAMPLES).run(
    [
      'eval',
      `${language}/home_automation`,
      `${name}/${name}.evalset.json`,
      '--config',
      `${name}/eval_config.json`,
    ],
    { env },
  )

/** The judge approves of everything, and the simulated user makes one request. */
async function runJudged(name: string, language?: string): Promise<CommandRun & { prompts: string }> {
  const user = { oneOf: [[{ text: 'Set the Bedroom to 21 degrees.' }], [{ text: '</finished>' }]] }
  const model = await startStandIn({ otherwise: (request) => (schemaOf(request) ? { approve: true } : user) })
  const result = await run(name, model.env, language).finally(() => model.close())
  return { ...result, prompts: model.requests.map(({ body }) => promptOf(body)).join('\n') }
}

test('the rubrics of the config, a case and a turn all reach the judge', async () => {
  const result = await runJudged('rubrics', 'python')
  const scores = { rubric_based_final_response_quality_v1: PASSED, rubric_based_tool_use_quality_v1: PASSED }
  expect(result).toMatchObject({ exit: 0, results: { problems: [] } })
  expect(scoresOf(result)).toEqual({ lamp_off: scores, unknown_room: scores })
  for (const rubric of [
    'at most two sentences',
    'confirms that the lamp is off',
    'no temperature for the Garage',
  ]) {
    expect(result.prompts).toContain(rubric)
  }
})

test('the simulated user holds a conversation of two turns', async () => {
  const result = await runJudged('simulation')
  expect(result).toMatchObject({ exit: 0, results: { problems: [] } })
  expect(scoresOf(result).cold_bedroom).toEqual({
    rubric_based_multi_turn_trajectory_quality_v1: PASSED,
    hallucinations_v1: PASSED,
    per_turn_user_simulator_quality_v1: PASSED,
  })
  expect(result.results!.cases[0]!.runs[0]!.transcript.turns).toMatchObject([
    { finalResponse: { parts: [{ text: 'The Bedroom is at 19 degrees.' }] } },
    { finalResponse: { parts: [{ text: 'The Bedroom is at 21 degrees.' }] } },
  ])
})

test('the repeated case runs five times', async () => {
  const result = await runJudged('repeats')
  expect(result).toMatchObject({ exit: 0, results: { problems: [] } })
  expect(scoresOf(result).fan_on).toEqual({
    tool_trajectory_avg_score: PASSED,
    final_response_match_v2: PASSED,
    'pass^2': PASSED,
  })
  expect(result.results!.cases[0]!.runs).toHaveLength(5)
})

test.each(JUDGED)('with no key, the %s sample blocks and names the variable', async (name) => {
  const result = await run(name)
  expect(result.exit).toBe(1)
  expect(result.output).toContain('GOOGLE_API_KEY')
})

test("ADK's own schemas read the judged samples", async () => {
  const load = `import pathlib, sys
from google.adk.evaluation.eval_config import EvalConfig
from google.adk.evaluation.eval_set import EvalSet
for name in sys.argv[1:]:
    EvalSet.model_validate_json(pathlib.Path(name, f"{name}.evalset.json").read_bytes())
    EvalConfig.model_validate_json(pathlib.Path(name, "eval_config.json").read_bytes())`
  expect(await execute(PYTHON.eval, ['-c', load, ...JUDGED], { cwd: SAMPLES })).toMatchObject({ exit: 0 })
})
