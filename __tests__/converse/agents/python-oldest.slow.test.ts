// Each of the worker's seams, on the oldest ADK that is supported.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { getAllToolCallsWithResponses } from '../../../src/core/invocation.ts'
import { createProject } from '../../support/project.ts'
import { callOf, caseOf, crashOf, evalsOf, perform, scoreOf, transcriptOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

const PYTHON = await usePython('v1', 'v140')

const AGENT = `from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool
from google.adk.tools.agent_tool import AgentTool
from google.adk.tools.base_toolset import BaseToolset

def heat(degrees: int) -> dict:
    """Heats."""
    print("really heated")
    return {"result": "real"}

class Boiler(BaseToolset):
    async def get_tools(self, readonly_context=None):
        if readonly_context and readonly_context.state.get("down"):
            raise ConnectionError("The boiler is down.")
        return [FunctionTool(heat)]

    async def close(self):
        pass

engineer = LlmAgent(name="engineer", model="gemini-3.5-flash", tools=[Boiler()])
root_agent = LlmAgent(name="home", model="gemini-3.5-flash", tools=[AgentTool(engineer)])
`

const OK = [{ text: 'ok' }]
const ending = (finishReason: string) => ({
  body: { candidates: [{ content: { role: 'model', parts: OK }, finishReason }] },
})
const delegating = callOf('engineer', { request: 'Heat it' })

const SCRIPT = {
  'Heat it': [callOf('heat', { degrees: 21 }), OK],
  mocked: [delegating, OK],
  down: [delegating, OK],
  uncounted: [delegating, ending('STOP')],
  blocked: [ending('SAFETY')],
}

const CASES = [
  caseOf('mocked', { gate: { mocks: { tools: [{ name: 'heat', response: { result: 'canned' } }] } } }),
  caseOf('down', { session_input: { state: { down: true } } }),
  'uncounted',
  'blocked',
]

describe('on the oldest ADK', () => {
  const criteria = { response_match_score: 1, token_usage_v1: 1000, inference_call_count_v1: 3 }
  const project = createProject({ 'agent/agent.py': AGENT, ...evalsOf(CASES, { criteria }) })
  const inMode = (mode: string) =>
    perform(project, {
      flags: ['--python', PYTHON.v1, '--recordings', 'tapes', '--mode', mode],
      script: SCRIPT,
    })
  let run: Awaited<ReturnType<typeof perform>>

  beforeAll(async () => {
    run = await inMode('record')
  })

  test("a nested agent's calls are seen, mocked and counted", () => {
    const { turns, printed } = transcriptOf(run, 'mocked')
    expect(getAllToolCallsWithResponses(turns[0]!.intermediateData)).toMatchObject([
      [{ name: 'engineer' }, {}],
      [{ name: 'heat', args: { degrees: 21 } }, { response: { result: 'canned' } }],
    ])
    expect(printed).toBe('')
    expect(scoreOf(run, 'mocked', 'token_usage_v1')).toMatchObject({ status: 'PASSED', value: 440 })
  })

  test('a model call that reports no usage does not pass for a free one', () => {
    expect(scoreOf(run, 'uncounted', 'token_usage_v1')?.status).toBe('NOT_EVALUATED')
    expect(scoreOf(run, 'uncounted', 'inference_call_count_v1')).toMatchObject({ status: 'FAILED', value: 4 })
  })

  test('a blocked reply and a toolset that is down crash the run', () => {
    expect(crashOf(run, 'blocked')?.message).toContain('SAFETY')
    expect(crashOf(run, 'down')?.message).toContain('The boiler is down.')
  })

  test('a recording replays', async () => {
    const replay = await inMode('replay')
    expect(replay.requests).toEqual([])
    expect(scoreOf(replay, 'mocked', 'response_match_score')?.status).toBe('PASSED')
    expect(scoreOf(replay, 'uncounted', 'inference_call_count_v1')).toMatchObject({ value: 4 })
  })
})

test('on ADK 1.40, a mock does not spare a tool its approval', async () => {
  const agent = `from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool

def heat(degrees: int) -> dict:
    """Heats."""
    return {}

tool = FunctionTool(heat, require_confirmation=lambda degrees: degrees > 30)
root_agent = LlmAgent(name="home", model="gemini-3.5-flash", tools=[tool])
`
  const gate = { mocks: { tools: [{ name: 'heat', response: { result: 'canned' } }] } }
  const cases = ['mild', 'hot'].map((id) => caseOf(id, { gate }))
  const run = await perform(createProject({ 'agent/agent.py': agent, ...evalsOf(cases) }), {
    flags: ['--python', PYTHON.v140],
    script: { mild: [callOf('heat', { degrees: 21 }), OK], hot: [callOf('heat', { degrees: 45 }), OK] },
  })
  const [mild, hot] = ['mild', 'hot'].map((id) => JSON.stringify(transcriptOf(run, id).turns))
  expect(mild).toContain('canned')
  expect(hot).toContain('adk_request_confirmation')
  expect(hot).not.toContain('canned')
})
