import { beforeAll, describe, expect, test } from '@jest/globals'
import { type CommandRun, createProject } from '../../support/project.ts'
import * as puppet from '../../support/puppet.ts'
import { caseIn, caseOf, scoreOf, turnOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { configOf } from './configs.ts'

await usePython('plain')

const ID = 9_007_199_254_740_993n

/** Each does what the case's first message names. */
const METRICS = {
  'checks.py': `import asyncio, os, time
from google.adk.evaluation.eval_case import Invocation, get_all_tool_calls
from google.adk.evaluation.evaluator import EvalStatus, EvaluationResult, PerInvocationResult

def check(metric, actual, expected, scenario):
    def result(score, status, turns=actual):
        each = [PerInvocationResult(actual_invocation=turn, score=score, eval_status=status) for turn in turns]
        return EvaluationResult(overall_score=score, overall_eval_status=status, per_invocation_results=each)

    match actual[0].user_content.parts[0].text:
        case "arguments":
            assert metric.threshold == metric.criterion.threshold == 100 and metric.metric_name == "check"
            assert metric.criterion.room_limits == {"Living room": 21, "max_id": ${ID}}
            assert isinstance(actual[0], Invocation) and scenario is None
            assert expected[0].intermediate_data.tool_uses[0].args == {"order_id": ${ID}}
            assert get_all_tool_calls(actual[0].intermediate_data)[0].args == {"name": "arguments"}
        case "simulated":
            assert expected is None and scenario.conversation_plan == "Say little."
        case "informs": return result(42, EvalStatus.INFORMATIONAL, [])
        case "declines": return result(42, EvalStatus.NOT_EVALUATED)
        case "miscounts": return result(1, EvalStatus.PASSED, actual * 2)
        case "overflows": return result(float("inf"), EvalStatus.PASSED)
        case "fails": return result(1e20, EvalStatus.FAILED)
        case "forgets": return None
        case "throws":
            print("about to throw")
            raise ValueError("No such room")
        case "exits": os._exit(3)
        case "hangs": time.sleep(170)
        case "spins":
            while True: pass
    return result(10, EvalStatus.PASSED)

async def later(metric, actual, expected, scenario):
    await asyncio.sleep(0)
    return EvaluationResult(overall_score=7, overall_eval_status=EvalStatus.INFORMATIONAL)
`,
  'checks.ts': `import assert from 'node:assert/strict'
import { type CustomMetric, EvalStatus, evaluationResult, getAllToolCalls, getText } from 'adk-gate'

export const check: CustomMetric = (metric, actual, expected, scenario) => {
  switch (getText(actual[0].userContent)) {
    case 'arguments':
      assert.deepEqual(metric, { metricName: 'check', threshold: 100, criterion: { threshold: 100, room_limits: { 'Living room': 21, max_id: ${ID}n } } })
      assert.equal(scenario, undefined)
      assert.deepEqual(getAllToolCalls(expected[0].intermediateData)[0].args, { order_id: ${ID}n })
      assert.deepEqual(getAllToolCalls(actual[0].intermediateData)[0].args, { name: 'arguments' })
      break
    case 'simulated':
      assert.deepEqual([expected, scenario.conversationPlan], [undefined, 'Say little.'])
      break
    case 'informs': return { overallScore: 42, overallEvalStatus: EvalStatus.INFORMATIONAL }
    case 'declines': return { overallScore: 42, overallEvalStatus: EvalStatus.NOT_EVALUATED }
    case 'miscounts': return evaluationResult(metric, actual, [{ passed: true }, { passed: true }])
    case 'overflows': return evaluationResult(metric, actual, { score: Infinity })
    case 'fails': return evaluationResult(metric, actual, { passed: false, score: 1e20, reason: 'It is too slow.' })
    case 'forgets': return
    case 'throws':
      console.log('about to throw')
      throw new Error('No such room')
    case 'exits': process.exit(3)
    case 'hangs': return new Promise(() => {})
    // This blocks the thread as a loop would, without keeping a core from the other tests.
    case 'spins': Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
  }
  return evaluationResult(metric, actual, { passed: true, score: 10 })
}

export const later = async () => ({ overallScore: 7, overallEvalStatus: EvalStatus.INFORMATIONAL })
`,
}

const gate = { timeout: 6 }
const toolUses = { intermediate_data: { tool_uses: [{ name: 'order', args: { order_id: ID } }] } }
const CASES = [
  caseOf('arguments', { conversation: [turnOf('arguments', 'ok', toolUses)] }),
  {
    eval_id: 'simulated',
    conversation_scenario: { starting_prompt: 'simulated', conversation_plan: 'Say little.' },
  },
  caseOf('fails', { conversation: ['fails', 'again', 'once more'].map((message) => turnOf(message)) }),
  ...['passes', 'informs', 'declines', 'miscounts', 'overflows', 'forgets', 'throws', 'exits'].map((id) =>
    caseOf(id),
  ),
  caseOf('hangs', { gate }),
  caseOf('spins', { gate }),
]

describe.each([
  ['checks.py', 'TypeScript'],
  ['checks.ts', 'Python'],
] as const)('a metric in %s, for a %s agent', (name, language) => {
  const file = `evals/${name}`
  const lineOf = (text: string) => METRICS[name].split('\n').findIndex((line) => line.includes(text)) + 1
  let run: CommandRun

  beforeAll(async () => {
    const criteria = { check: { threshold: 100, room_limits: { 'Living room': 21, max_id: ID } } }
    const config = {
      ...configOf({ check: 'checks.check', later: 'checks.later' }, criteria),
      user_simulator_config: { max_allowed_invocations: 1 },
    }
    const files = { ...puppet.PUPPETS[language](''), ...puppet.evalsOf(CASES, config), [file]: METRICS[name] }
    run = await puppet.perform(createProject(files))
  })

  test.each([
    ['gets its threshold, its options and both sides of each turn, with exact integers', 'arguments'],
    ['gets the scenario, and no expected turns, in a simulated case', 'simulated'],
    ['may pass with a score below its threshold', 'passes'],
  ])('%s', (_what, id) => {
    expect(scoreOf(run, id, 'check')).toMatchObject({ status: 'PASSED', value: 10 })
    expect(caseIn(run, id).status).toBe('PASSED')
  })

  test('may fail with a score above its threshold, and each turn shows what the agent did', () => {
    const failed = { status: 'FAILED', actual: expect.stringMatching(/^act\(name=".*"\)\nok$/) }
    expect(scoreOf(run, 'fails', 'check')).toMatchObject({
      status: 'FAILED',
      turns: [failed, failed, failed],
    })
    expect(run.summary.includes('It is too slow.')).toBe(name === 'checks.ts')
  })

  test('may only inform, with no per-turn results, but cannot make a case pass that way', () => {
    expect(scoreOf(run, 'informs', 'check')).toMatchObject({ status: 'INFORMATIONAL', value: 42 })
    expect(caseIn(run, 'informs').status).toBe('NOT_EVALUATED')
  })

  test.each([
    ['declines', 'metric', /a score of 42 but no verdict/],
    ['miscounts', 'metric', /results for 2 turns, but the conversation has 1 turn/],
    ['overflows', 'metric', /returned Infinity as overall/],
    ['forgets', 'metric', /returned (None|nothing)/],
    ['throws', 'metric', /No such room/],
    ['exits', 'metric', /exited with code 3|process\.exit\(3\)/],
    ['hangs', 'timeout', /did not return within 6 s/],
    ['spins', 'timeout', /did not return within 6 s/],
  ])('is NOT_EVALUATED where it %s', (id, cause, message) => {
    const fault = {
      cause,
      message: expect.stringMatching(message),
      place: { file, line: expect.any(Number) },
    }
    expect(scoreOf(run, id, 'check')).toMatchObject({ status: 'NOT_EVALUATED', fault })
    expect(caseIn(run, id).status).toBe('NOT_EVALUATED')
  })

  test('is pointed to INFORMATIONAL if it gives a score and no verdict', () => {
    expect(scoreOf(run, 'declines', 'check')).toMatchObject({
      fault: { remedy: expect.stringContaining('INFORMATIONAL') },
    })
  })

  test('has the line that threw shown, with what it printed', () => {
    expect(scoreOf(run, 'throws', 'check')).toMatchObject({
      fault: { place: { line: lineOf('No such room') }, detail: expect.stringContaining('about to throw') },
    })
  })

  test('spoils no other metric, whatever it does', () => {
    expect(run.results?.cases.map(({ id }) => scoreOf(run, id, 'later'))).toMatchObject(
      CASES.map(() => ({ status: 'INFORMATIONAL', value: 7 })),
    )
    expect(run.results?.faults).toEqual([])
    expect(run.exit).toBe(1)
  })
})
