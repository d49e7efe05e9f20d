import { beforeAll, describe, expect, test } from '@jest/globals'
import { getAllToolResponses } from '../../../src/core/invocation.ts'
import { type CommandRun, createProject } from '../../support/project.ts'
import {
  callOf,
  crashOf,
  evalSetOf,
  LANGUAGES,
  perform,
  scoreOf,
  statusesOf,
  transcriptOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const AGENTS = {
  Python: {
    'bot.py': `from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, LongRunningFunctionTool

def wipe(disk: str): return {"wiped": disk}
def order(): return {"status": "pending"}
def pick(node_input): return {"disk": "d1"}

def create(guarded=True, graph=False):
    tool = FunctionTool(wipe, require_confirmation=guarded)
    if graph:
        return Workflow(name="bot", edges=[("START", pick, tool)])
    return LlmAgent(name="bot", model="gemini-3.5-flash", tools=[tool, LongRunningFunctionTool(order)])
`,
  },
  TypeScript: {
    'bot.ts': `import { FunctionTool, LlmAgent, LongRunningFunctionTool } from '@google/adk'

export function create({ guarded = true }) {
  const wipe = new FunctionTool({ name: 'wipe', description: '', requireConfirmation: guarded, execute: ({ disk }) => ({ wiped: disk }) })
  const order = new LongRunningFunctionTool({ name: 'order', description: '', execute: () => ({ status: 'pending' }) })
  return new LlmAgent({ name: 'bot', model: 'gemini-3.5-flash', tools: [wipe, order] })
}
`,
  },
}

const WIPE = { name: 'wipe', args: { disk: 'd1' } }
const WIPE_2 = { name: 'wipe', args: { disk: 'd2' } }
const REQUEST = { name: 'adk_request_confirmation', args: { originalFunctionCall: { name: 'wipe' } } }
const says = (text: string, ...tool_uses: object[]) => ({
  user_content: { parts: [{ text }] },
  intermediate_data: { tool_uses },
})
const responds = (name: string, response: object) => ({
  user_content: { parts: [{ function_response: { id: 'recorded-long-ago', name, response } }] },
})
const approves = responds('adk_request_confirmation', { confirmed: true })
const unguarded = { session_input: { state: { guarded: false } } }
const deciding = (wipe: string, rest: object = {}) => ({ gate: { approvals: { wipe }, ...rest } })
const simulated = {
  conversation_scenario: { starting_prompt: 'Wipe', conversation_plan: 'Have d1 wiped.' },
}
const NO_TRAJECTORY = {
  skip: [{ metric: 'tool_trajectory_avg_score', reason: 'It is simulated.' }],
  rules: { required_tools: 'wipe' },
}

const CASES = {
  scripted: { conversation: [says('Wipe', WIPE), approves] },
  scripted_unguarded: { conversation: [says('Wipe', WIPE), approves], ...unguarded },
  asks: { conversation: [says('Wipe', WIPE, REQUEST)] },
  asks_unguarded: { conversation: [says('Wipe', WIPE, REQUEST)], ...unguarded },
  approved: { conversation: [says('Wipe', WIPE)], ...deciding('approve') },
  denied: { conversation: [says('Wipe', WIPE)], ...deciding('deny') },
  denied_unguarded: { conversation: [says('Wipe', WIPE)], ...deciding('deny'), ...unguarded },
  mocked: {
    conversation: [says('Wipe', WIPE)],
    ...deciding('approve', { mocks: { tools: [{ name: 'wipe', response: { wiped: 'a mock' } }] } }),
  },
  simulated: { ...simulated, ...deciding('approve', NO_TRAJECTORY) },
  simulated_undecided: { ...simulated, gate: NO_TRAJECTORY },
  required_but_denied: {
    conversation: [says('Wipe', WIPE)],
    ...deciding('deny', { rules: { required_tools: 'wipe' } }),
  },
  second_of_two: {
    conversation: [
      says('Both', WIPE, WIPE_2, {
        ...REQUEST,
        id: 'recorded-long-ago',
        args: { originalFunctionCall: WIPE_2 },
      }),
      approves,
    ],
  },
  one_of_two: { conversation: [says('Both', WIPE, WIPE_2), approves] },
  long_running: {
    conversation: [
      says('Order', { name: 'order' }),
      responds('order', { status: 'sent' }),
      responds('order', { status: 'here' }),
    ],
  },
}

const GRAPH = { conversation: [says('Wipe')], session_input: { state: { graph: true } } }

function play(language: keyof typeof AGENTS, cases: object): Promise<CommandRun> {
  const project = createProject({
    ...AGENTS[language],
    'evals/cases.evalset.json': evalSetOf(
      Object.entries(cases).map(([eval_id, rest]) => ({ eval_id, ...rest })),
    ),
    'evals/test_config.json': { criteria: { tool_trajectory_avg_score: 1 } },
  })
  return perform(project, {
    agent: `${Object.keys(AGENTS[language])[0]}:create()`,
    otherwise({ contents = [], tools }) {
      const text = contents.at(-1)?.parts?.[0]?.text
      if (text === 'Both') return [WIPE, WIPE_2].map((functionCall) => ({ functionCall }))
      if (!tools) return [{ text: '</finished>' }]
      return text === 'Wipe'
        ? callOf('wipe', WIPE.args)
        : text === 'Order'
          ? callOf('order')
          : [{ text: 'Done.' }]
    },
  })
}

const wipedIn = (run: CommandRun, id: string): unknown[] =>
  transcriptOf(run, id).turns.flatMap(({ intermediateData }) =>
    getAllToolResponses(intermediateData).flatMap(({ response }) => response?.wiped ?? []),
  )

describe.each(LANGUAGES)('a %s tool that needs approval', (language) => {
  let run: CommandRun
  beforeAll(async () => void (run = await play(language, CASES)))

  test('passes while it asks, and blocks once it no longer does', () => {
    const blocked = Object.entries(statusesOf(run)).flatMap(([id, status]) => (status === 'PASSED' ? [] : id))
    expect(blocked).toEqual([
      'scripted_unguarded',
      'asks_unguarded',
      'denied_unguarded',
      'simulated_undecided',
      'required_but_denied',
      'one_of_two',
    ])
    expect(crashOf(run, 'scripted_unguarded')?.message).toMatch(/Turn 2 answers a request to approve/)
    expect(JSON.stringify(scoreOf(run, 'asks_unguarded', 'tool_trajectory_avg_score'))).toMatch(/did not ask/)
    expect(JSON.stringify(scoreOf(run, 'denied_unguarded', 'rules'))).toMatch(/without asking for approval/)
    expect(crashOf(run, 'simulated_undecided')?.remedy).toContain('"approvals": {"wipe": "approve"}')
  })

  test('runs exactly where it is approved', () => {
    const ids = ['scripted', 'approved', 'simulated', 'mocked', 'second_of_two', 'asks', 'denied']
    expect(ids.map((id) => wipedIn(run, id))).toEqual([['d1'], ['d1'], ['d1'], ['a mock'], ['d2'], [], []])
  })

  test("gets a standing approval within the turn, whose answer is then the agent's last", () => {
    expect(transcriptOf(run, 'approved').turns).toMatchObject([
      { finalResponse: { parts: [{ text: 'Done.' }] }, modelCalls: 2 },
    ])
  })
})

test("a Python graph's tool node is approved in the same ways", async () => {
  const run = await play('Python', {
    approved: { ...GRAPH, ...deciding('approve', { rules: { call_counts: { wipe: 1 } } }) },
    denied: { ...GRAPH, ...deciding('deny') },
    forbidden: { ...GRAPH, gate: { rules: { forbidden_tools: 'wipe' } } },
    scripted: { ...GRAPH, conversation: [says('Wipe', REQUEST), approves] },
    unguarded: {
      ...GRAPH,
      ...deciding('approve'),
      session_input: { state: { graph: true, guarded: false } },
    },
  })
  expect(statusesOf(run)).toEqual({
    approved: 'PASSED',
    denied: 'PASSED',
    forbidden: 'FAILED',
    scripted: 'PASSED',
    unguarded: 'FAILED',
  })
  expect([wipedIn(run, 'approved'), wipedIn(run, 'scripted')]).toEqual([['d1'], ['d1']])
})
