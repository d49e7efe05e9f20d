import { beforeAll, describe, expect, test } from '@jest/globals'
import { type CommandRun, createProject } from '../../support/project.ts'
import { caseOf, evalsOf, nodePuppet, perform, scoreOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

const PYTHON = await usePython('plain', 'v1')

const METRIC = `from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult

def check(metric, actual, expected, scenario):
    name = actual[0].user_content.parts[0].text
    if name == "image":
        assert actual[0].final_response.parts[1].inline_data.data == b"\\xfb\\xff\\xbf"
    if name == "rubric":
        assert expected[0].rubrics[0].rubric_content.text_property == "It is polite."
    if name == "persona":
        assert scenario.user_persona.id == "EXPERT" and scenario.user_persona.behaviors[0].violation_rubrics
    if name == "exhausted":
        next(iter([]))
    if name == "calls":
        data = actual[0].intermediate_data
        events = getattr(data, "invocation_events", [])
        parts = [part for event in events if event.content for part in event.content.parts]
        calls = [part.function_call for part in parts if part.function_call] if events else data.tool_uses
        assert [(call.name, call.args) for call in calls] == [("act", {"name": "calls"})]
        assert (metric.criterion.threshold, metric.custom_function_path) == (1, "checks.check")
    status = EvalStatus.FAILED if name == "whole" else EvalStatus.PASSED
    turns = [PerInvocationResult(actual_invocation=turn, expected_invocation=turn) for turn in actual]
    return EvaluationResult(overall_score=1, overall_eval_status=status, per_invocation_results=turns)
`

const description = 'The conversation stays friendly.'
const CONFIG = {
  criteria: { check: 1 },
  custom_metrics: { check: { code_config: { name: 'checks.check' }, description } },
  user_simulator_config: { max_allowed_invocations: 1 },
}

const rubrics = [{ rubric_id: 'polite', rubric_content: { text_property: 'It is polite.' } }]
const scenario = { starting_prompt: 'persona', conversation_plan: 'Say little.', user_persona: 'EXPERT' }
const CASES = [
  'calls',
  'image',
  'newer',
  'whole',
  caseOf('exhausted', { gate: { timeout: 20 } }),
  caseOf('rubric', { conversation: [turnOf('rubric', 'ok', { rubrics })] }),
  { eval_id: 'persona', conversation_scenario: scenario },
]

describe.each([
  ['2.17', PYTHON.plain],
  ['1.12', PYTHON.v1],
])('a Python metric on ADK %s, for a TypeScript agent', (_version, python) => {
  let run: CommandRun

  beforeAll(async () => {
    const project = createProject({ ...nodePuppet(''), ...evalsOf(CASES, CONFIG), 'evals/checks.py': METRIC })
    run = await perform(project, {
      flags: ['--python', python],
      script: {
        image: [[{ text: 'ok' }, { inlineData: { mimeType: 'image/png', data: '+/+/' } }]],
        newer: [[{ text: 'ok', fieldOfALaterRelease: 1 }]],
      },
    })
  })

  test.each([
    ['tool calls', 'calls'],
    ['the bytes of an image', 'image'],
    ["a turn's rubrics", 'rubric'],
    ["a scenario's persona", 'persona'],
    ['an answer with a field that its ADK does not know', 'newer'],
  ])('is given %s', (_what, id) => {
    expect(scoreOf(run, id, 'check')).toEqual(expect.objectContaining({ status: 'PASSED' }))
  })

  test("is explained by the config's description where it fails no single turn", () => {
    expect(scoreOf(run, 'whole', 'check')).toMatchObject({ status: 'FAILED', reason: description })
    expect(run.stdout).toContain(description)
  })

  test('has a StopIteration reported like any other exception', () => {
    expect(scoreOf(run, 'exhausted', 'check')).toMatchObject({
      fault: { message: expect.stringContaining('StopIteration'), place: { line: 12 } },
    })
  })
})
