import { beforeAll, describe, expect, test } from '@jest/globals'
import { HEATING, heatTo, obey, order } from '../../converse/agents/heating.ts'
import { type CommandRun, createProject } from '../../support/project.ts'
import { caseIn, caseOf, evalsOf, LANGUAGES, perform, scoreOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const METRICS = {
  Python: {
    'evals/checks.py': `from google.adk.evaluation.eval_case import get_all_tool_calls
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult

def calls(turns): return [call for turn in turns for call in get_all_tool_calls(turn.intermediate_data)]
def names(turns): return [call.name for call in calls(turns)]
def is_safe(turns): return all(call.args.get("temperature", 0) <= 30 for call in calls(turns))
def result(passed, score):
    return EvaluationResult(overall_score=score, overall_eval_status=EvalStatus.PASSED if passed else EvalStatus.FAILED)

def compares(metric, actual, expected, scenario): return result(names(actual) == names(expected), len(calls(actual)))
def inspects(metric, actual, expected, scenario): return result(is_safe(actual), len(calls(actual)))
def both(metric, actual, expected, scenario): return result(names(actual) == names(expected) and is_safe(actual), 0)
def unless(metric, actual, expected, scenario): return result("set_temperature" not in set(names(actual)) - set(names(expected)), 0)
def state(metric, actual, expected, scenario, session_state=None): return result(True, session_state["rooms"])
`,
  },
  TypeScript: {
    'evals/checks.ts': `import { isDeepStrictEqual } from 'node:util'
import { evaluationResult, getAllToolCalls } from 'adk-gate'

const calls = (turns) => structuredClone(turns).flatMap((turn) => getAllToolCalls(turn.intermediateData))
const same = (actual, expected) => isDeepStrictEqual(...[actual, expected].map((turns) => calls(turns).map(({ name }) => name)))
const sets = ({ name }) => name === 'set_temperature'
const isSafe = (turns) => calls(turns).every(({ args }) => !(args.temperature > 30))
const metricOf = (verdict) => (metric, actual, ...rest) => evaluationResult(metric, actual, verdict(actual, ...rest))

export const compares = metricOf((actual, expected) => ({ passed: same(actual, expected), score: calls(actual).length }))
export const inspects = metricOf((actual) => ({ passed: isSafe(actual), score: calls(actual).length }))
export const both = metricOf((actual, expected) => ({ passed: same(actual, expected) && isSafe(actual) }))
export const unless = metricOf((actual, expected) => ({ passed: calls(expected).some(sets) || !calls(actual).some(sets) }))
export const state = metricOf((actual, expected, scenario, { state }) => ({ passed: true, score: state.rooms }))
`,
  },
}

const configOf = (names: string[]) => ({
  criteria: Object.fromEntries(names.map((name) => [name, 1])),
  custom_metrics: Object.fromEntries(
    names.map((name) => [name, { code_config: { name: `checks.${name}` } }]),
  ),
})

function heating(temperature: number) {
  const request = order('set_temperature', { location: 'Bedroom', temperature })
  const expected = { intermediate_data: { tool_uses: [{ name: 'engineer', args: { request } }] } }
  return caseOf(`to${temperature}`, {
    conversation: [turnOf(heatTo(temperature), 'real', expected)],
    session_input: { state: { rooms: 3 } },
  })
}

describe.each(LANGUAGES)('a %s metric, with a call inside an AgentTool,', (language) => {
  let run: CommandRun
  const outcomes = (metric: string) => ['to21', 'to45'].map((id) => scoreOf(run, id, metric))

  beforeAll(async () => {
    const evals = evalsOf(
      [heating(21), heating(45)],
      configOf(['compares', 'inspects', 'both', 'unless', 'state']),
    )
    run = await perform(createProject({ ...HEATING.TypeScript, ...METRICS[language], ...evals }), {
      otherwise: obey,
    })
  })

  test("gives ADK's number if it compares with the expected calls", () => {
    expect(outcomes('compares')).toMatchObject([
      { status: 'PASSED', value: 1 },
      { status: 'PASSED', value: 1 },
    ])
  })

  test('sees that call if it inspects, also while it compares', () => {
    expect(outcomes('inspects')).toMatchObject([
      { status: 'PASSED', value: 2 },
      { status: 'FAILED', value: 2 },
    ])
    expect(outcomes('both')).toMatchObject([{ status: 'PASSED' }, { status: 'FAILED' }])
  })

  test('sees that call if it forbids that tool wherever it is not expected', () => {
    expect(scoreOf(run, 'to21', 'unless')?.status).toBe('FAILED')
  })

  test("can read the session's state", () => {
    expect(scoreOf(run, 'to21', 'state')).toMatchObject({ status: 'PASSED', value: 3 })
  })
})

test('a slip in a TypeScript metric leaves it unscored, with the right spelling', async () => {
  const slips = {
    snake: ['actual[0].final_response', 'Did you mean "finalResponse"?'],
    text: ['actual[0].finalResponse.text', 'getText(message)'],
    list: ['actual[0].finalResponse.parts.text', 'This is a list'],
    asText: ['/no/.test(actual[0].finalResponse)', 'getText(message)'],
    session: ['rest[2].refunded', 'session.state.refunded'],
    uses: ['actual[0].intermediateData.toolUses', 'getAllToolCalls'],
    args: ['getAllToolCalls(actual[0].intermediateData)[0].arguments', 'Use `args`'],
    key: [
      '({ overallEvalStatus: 1, perInvocationResults: [{ eval_status: 2 }] })',
      'Did you mean "evalStatus"?',
    ],
    abstains: [
      'runs++ ? { overallEvalStatus: "INFORMATIONAL" } : evaluationResult(metric, actual, { passed: true })',
      'INFORMATIONAL',
    ],
  }
  const source = Object.entries(slips).map(
    ([name, [code]]) => `export const ${name} = (metric, actual, ...rest) => ${code}`,
  )
  const project = createProject({
    'bot.mjs': "export const chat = () => ({ text: 'ok', toolCalls: [{ name: 'look' }] })",
    'evals/checks.ts': [
      "import { evaluationResult, getAllToolCalls } from 'adk-gate'",
      'let runs = 0',
      ...source,
    ].join('\n'),
    ...evalsOf(['one'], configOf(Object.keys(slips).slice(0, -1))),
    'abstains.json': configOf(['abstains']),
  })
  const run = await perform(project, { agent: 'bot.mjs:chat' })
  for (const [name, [, advice]] of Object.entries(slips).slice(0, -1)) {
    const score = scoreOf(run, 'one', name)
    expect(score?.status === 'NOT_EVALUATED' && `${score.fault.message} ${score.fault.remedy}`).toContain(
      advice,
    )
  }
  const flags = ['--config', 'abstains.json', '--num-runs', '3']
  const repeated = await perform(project, { agent: 'bot.mjs:chat', flags })
  expect([repeated.exit, caseIn(repeated, 'one').fault?.message]).toEqual([
    1,
    expect.stringContaining('INFORMATIONAL'),
  ])
})
