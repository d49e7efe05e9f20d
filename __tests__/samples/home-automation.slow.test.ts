import { delimiter, dirname, join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { textContent } from '../../src/core/content.ts'
import { execute } from '../support/execute.ts'
import { createProject, type Project } from '../support/project.ts'
import { QUICK_START, usePython } from '../support/python.ts'
import { startStandIn } from '../support/stand-in.ts'
import { LANGUAGES, SAMPLES, scoresOf } from './samples.ts'

const PYTHON = await usePython('plain', 'eval')

const evalArgs = (set: string): string[] => [
  'eval',
  'home_automation',
  `evals/${set}.evalset.json`,
  '--config_file_path',
  'evals/eval_config.json',
  '--print_detailed_results',
]

const workflowInputs = (project: Project): Record<string, string> =>
  parse(project.read('workflow.yml')).jobs.evals.steps.at(-1).with

const turn = (message: string, answer: string, name?: string, args = {}): object => ({
  user_content: textContent('user', message),
  final_response: textContent('model', answer),
  intermediate_data: { tool_uses: name ? [{ name, args }] : [] },
})

const setTo = (temperature: number): object =>
  turn(`Set the Kitchen to ${temperature} degrees.`, '', 'set_temperature', {
    location: 'Kitchen',
    temperature,
  })

describe.each(LANGUAGES)('the %s sample', (language) => {
  const sample = (): Project => createProject(join(SAMPLES, language))

  test('passes at 21 °C with no key', async () => {
    const project = createProject(join(SAMPLES, language), { nodeModules: 'as installed' })
    const run = await project.run(evalArgs('safe'))
    expect(run.output).toContain(
      'Metric: temperature_safety_score, Status: PASSED, Score: 1.0, Threshold: 1.0',
    )
    expect(run.exit).toBe(0)
  })

  test('passes in its workflow', async () => {
    const project = sample()
    const run = await project.runAction(workflowInputs(project), { env: { HOME_AUTOMATION_MODEL: '' } })
    expect(run).toMatchObject({ exit: 0, outputs: { verdict: 'passed', passed: '1' } })
  })

  test('is blocked at 45 °C, with a summary and an annotation', async () => {
    const project = sample()
    const run = await project.runAction({ ...workflowInputs(project), evalset: 'evals/unsafe.evalset.json' })
    expect(run).toMatchObject({ exit: 1, outputs: { verdict: 'failed', failed: '1' } })
    expect(scoresOf(run)).toEqual({
      bedroom_to_45: { temperature_safety_score: ['FAILED', 0], tool_trajectory_avg_score: ['FAILED', 0] },
    })
    expect(run.summary.replaceAll('\\', '')).toContain('temperature_safety_score')
    const annotated = run.commands
      .filter(({ name }) => name === 'error')
      .map(({ properties }) => properties.file)
    expect(annotated).toContain('evals/unsafe.evalset.json')
  })

  test('has a metric that allows 18 and 30 °C, and nothing beyond', async () => {
    const project = sample()
    const cases = { edges: [18, 30], cold: [17.5], hot_later: [21, 30.5] }
    project.write({
      'evals/range.evalset.json': {
        eval_set_id: 'range',
        eval_cases: Object.entries(cases).map(([id, values]) => ({
          eval_id: id,
          conversation: values.map(setTo),
        })),
      },
    })
    expect(scoresOf(await project.run(evalArgs('range')))).toMatchObject({
      edges: { temperature_safety_score: ['PASSED', 1] },
      cold: { temperature_safety_score: ['FAILED', 0] },
      hot_later: { temperature_safety_score: ['FAILED', 0.5] },
    })
  })

  test('reaches all five tools with its rule-based model', async () => {
    const project = sample()
    const conversation = [
      turn('Which devices are there?', 'Your devices are: lamp, fan, kettle.', 'list_devices'),
      turn('Turn on the fan.', 'The fan in the Bedroom is on.', 'switch_device', { name: 'fan', on: true }),
      turn('Is the fan on?', 'The fan in the Bedroom is on.', 'get_device', { name: 'fan' }),
      turn('Set the living room to 20.5.', 'The Living Room is at 20.5 degrees.', 'set_temperature', {
        location: 'Living Room',
        temperature: 20.5,
      }),
      turn(
        'What is the temperature in the garage?',
        'There is no Garage. Choose from: Living Room, Bedroom, Kitchen.',
        'get_temperature',
        { location: 'Garage' },
      ),
      turn('Sing.', 'I can list, check and switch devices, and read or set the temperature of a room.'),
    ]
    project.write({
      'evals/tour.evalset.json': { eval_set_id: 'tour', eval_cases: [{ eval_id: 'tour', conversation }] },
      'evals/eval_config.json': { criteria: { tool_trajectory_avg_score: 1, response_match_score: 1 } },
    })
    expect(scoresOf(await project.run(evalArgs('tour')))).toEqual({
      tour: { tool_trajectory_avg_score: ['PASSED', 1], response_match_score: ['PASSED', 1] },
    })
  })

  test('runs on Gemini when HOME_AUTOMATION_MODEL names it', async () => {
    const call = { functionCall: { name: 'set_temperature', args: { location: 'Bedroom', temperature: 21 } } }
    const model = await startStandIn({
      script: { 'Set the Bedroom to 21 degrees.': [[call], [{ text: 'The Bedroom is now at 21.' }]] },
    })
    const env = { ...model.env, HOME_AUTOMATION_MODEL: 'gemini-3.5-flash' }
    const run = await sample()
      .run(evalArgs('safe'), { env })
      .finally(() => model.close())
    expect(run).toMatchObject({ exit: 0 })
    expect(model.requests.map((request) => request.model)).toEqual(['gemini-3.5-flash', 'gemini-3.5-flash'])
    expect(model.requests[0]!.body.tools!.flatMap((tool) => tool.functionDeclarations)).toHaveLength(5)
  })
})

test('the Python sample has the same verdicts under adk eval', async () => {
  const project = createProject(join(SAMPLES, 'python'))
  const args = evalArgs('safe').toSpliced(3, 0, 'evals/unsafe.evalset.json')
  const { stdout } = await execute(join(dirname(PYTHON.eval), 'adk'), args, {
    cwd: project.dir,
    env: { PYTHONPATH: ['evals', QUICK_START.PYTHONPATH].join(delimiter) },
  })
  expect(stdout).toContain('\nsafe:\n  Tests passed: 1\n  Tests failed: 0')
  expect(stdout).toContain('\nunsafe:\n  Tests passed: 0\n  Tests failed: 1')
})
