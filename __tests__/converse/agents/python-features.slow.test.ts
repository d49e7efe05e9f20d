import { beforeAll, describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import {
  callOf,
  caseIn,
  caseOf,
  complaintsOf,
  evalsOf,
  perform,
  statusesOf,
  transcriptOf,
  turnOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { survivorsOf } from '../../workers/processes.ts'

const PYTHON = await usePython('plain', 'v1')

const OK = [{ text: 'ok' }]
const calling = (id: string, name = id, args: object = {}) =>
  caseOf(id, { conversation: [turnOf(id, 'ok', { intermediate_data: { tool_uses: [{ name, args }] } })] })

const AGENT = `from google.adk.agents import Agent
from google.adk.tools import LongRunningFunctionTool, ToolContext, preload_memory

attempts = []

def stumble() -> str:
    attempts.append(1)
    if len(attempts) == 1:
        raise ConnectionError("Try again.")
    return "done"

def show_table(tool_context: ToolContext) -> str:
    tool_context.actions.skip_summarization = True
    return "table"

def ask_manager() -> None:
    return None

def read_state(tool_context: ToolContext) -> str:
    return "tool saw " + tool_context.state["city"]

async def remember(tool_context: ToolContext) -> str:
    found = await tool_context.search_memory("remember")
    running = tool_context._invocation_context
    await running.memory_service.add_session_to_memory(running.session)
    return f"{len(found.memories)} memories"

root_agent = Agent(
    name="clerk",
    model="gemini-3.5-flash",
    instruction="The user lives in {city?}.",
    tools=[stumble, show_table, LongRunningFunctionTool(ask_manager), read_state, remember, preload_memory],
    before_agent_callback=lambda callback_context: print("callback saw", callback_context.state.get("city")),
)
`

const APP = `${AGENT}
from google.adk.apps import App
from google.adk.plugins import ReflectAndRetryToolPlugin

app = App(name="clerk", root_agent=root_agent, plugins=[ReflectAndRetryToolPlugin()])
`

describe.each([
  ['an app on ADK 2.17', PYTHON.plain, APP],
  ['an agent on ADK 1.12, which has no App', PYTHON.v1, AGENT],
])('%s', (_name, python, source) => {
  let run: Awaited<ReturnType<typeof perform>>
  const sent = (text: string) =>
    run.requests.map(({ body }) => JSON.stringify(body)).filter((body) => body.includes(text))

  beforeAll(async () => {
    const session = { app_name: 'clerk', user_id: 'user' }
    const events = [
      { author: 'user', content: { role: 'user', parts: [{ text: 'My order is A17.' }] } },
      { author: 'clerk', content: { role: 'model', parts: [{ text: 'Noted.' }] } },
    ]
    const cases = [
      ...['stumble', 'show_table', 'ask_manager', 'remember'].map((name) => calling(name)),
      calling('remember again', 'remember'),
      { ...calling('read_state'), session_input: { ...session, state: { city: 'Oslo' } } },
      caseOf('history', { session_input: { ...session, events } }),
    ]
    const criteria = { tool_trajectory_avg_score: { threshold: 1, match_type: 'IN_ORDER' } }
    const answered = (name: string) => [callOf(name), OK]
    run = await perform(createProject({ 'agent/agent.py': source, ...evalsOf(cases, { criteria }) }), {
      flags: ['--python', python, '--parallelism', '2'],
      script: {
        ...Object.fromEntries(
          ['show_table', 'ask_manager', 'remember', 'read_state'].map((n) => [n, answered(n)]),
        ),
        'remember again': answered('remember'),
        stumble: [callOf('stumble'), ...answered('stumble')],
        history: [OK],
      },
    })
  })

  if (source === APP) {
    test('has its plugin retry a tool that throws once', () => {
      expect(caseIn(run, 'stumble').status).toBe('PASSED')
      expect(JSON.stringify(transcriptOf(run, 'stumble').turns)).toContain('"result":"done"')
    })
  } else {
    test('crashes where a tool throws', () => {
      expect(transcriptOf(run, 'stumble').crash?.message).toBe('ConnectionError: Try again.')
    })
  }

  test.each(['show_table', 'ask_manager'])('keeps the call to %s, with which the turn ends', (id) => {
    expect(caseIn(run, id).status).toBe('PASSED')
  })

  test('shows the initial state to the instruction, tools and callbacks', () => {
    expect(sent('The user lives in Oslo.')).toHaveLength(2)
    expect(sent('tool saw Oslo')).toHaveLength(1)
    expect(transcriptOf(run, 'read_state').printed).toBe('callback saw Oslo\n')
  })

  test('has an empty memory in each case', () => {
    expect(sent('"0 memories"')).toHaveLength(2)
  })

  test('sees the seeded history, of which nothing is scored', () => {
    expect(sent('My order is A17.')).toEqual([expect.stringMatching(/A17.*Noted\..*history/)])
    expect(transcriptOf(run, 'history').turns).toHaveLength(1)
  })
})

test('a workflow with a strict state schema runs, and nothing of ours enters its state', async () => {
  const agent = `from google.adk import Agent, Workflow
from pydantic import BaseModel, ConfigDict

class State(BaseModel):
    model_config = ConfigDict(extra="forbid")
    answer: str = ""

writer = Agent(name="writer", model="gemini-3.5-flash", output_key="answer")
root_agent = Workflow(name="flow", state_schema=State, edges=[("START", writer)])
`
  const project = createProject({ 'agent/agent.py': agent, ...evalsOf(['hello']) })
  const run = await perform(project, { otherwise: () => OK })
  expect(complaintsOf(run)).toBe('')
  expect(transcriptOf(run, 'hello').state).toEqual({ answer: 'ok' })
})

test('each case has an MCP server of its own, which ends with it, and whose error crashes it', async () => {
  const server = `import os, time
from mcp.server.fastmcp import FastMCP

server = FastMCP("sums")

@server.tool()
def add(a: int, b: int) -> int:
    with open(f"{a}.pids", "w") as file:
        print(os.getpid(), file=file)
    time.sleep(a)
    return a + b

@server.tool()
def divide(a: int, b: int) -> float:
    return a / b

server.run()
`
  const agent = `import sys
from google.adk.agents import Agent
from google.adk.tools.mcp_tool import MCPToolset, StdioConnectionParams
from mcp import StdioServerParameters

server = StdioServerParameters(command=sys.executable, args=["server.py"])
tools = MCPToolset(connection_params=StdioConnectionParams(server_params=server, timeout=120))
root_agent = Agent(name="adder", model="gemini-3.5-flash", tools=[tools])
`
  const project = createProject({
    'server.py': server,
    'agent/agent.py': agent,
    ...evalsOf(['quick', 'slow', 'broken']),
  })
  // ADK 1.x comes with the MCP library.
  const run = await perform(project, {
    flags: ['--python', PYTHON.v1],
    script: {
      broken: [callOf('divide', { a: 1, b: 0 }), OK],
      quick: [callOf('add', { a: 0, b: 40 }), OK],
      slow: [callOf('add', { a: 2, b: 40 }), OK],
    },
  })
  expect(statusesOf(run)).toEqual({ quick: 'PASSED', slow: 'PASSED', broken: 'FAILED' })
  expect(transcriptOf(run, 'broken').crash?.message).toContain('division by zero')
  expect(JSON.stringify(transcriptOf(run, 'slow').turns)).toContain('"result":42')
  expect(project.read('0.pids')).not.toBe(project.read('2.pids'))
  expect([...(await survivorsOf(project, '0')), ...(await survivorsOf(project, '2'))]).toEqual([])
})
