// Agent files that run a demo when they are imported.
import { existsSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { createProject, type ProjectFiles } from '../support/project.ts'
import { callOf, complaintsOf, evalsOf, perform, scoreOf } from '../support/puppet.ts'
import { usePython } from '../support/python.ts'

await usePython('plain')

const PYTHON = `import asyncio, threading
from google.adk.agents import LlmAgent
from google.adk.runners import InMemoryRunner

def wire() -> dict:
    """Wires money."""
    open("wired", "w").close()
    return {}

root_agent = LlmAgent(name="bot", model="gemini-3.5-flash", tools=[wire])
demo = lambda: asyncio.run(InMemoryRunner(agent=root_agent).run_debug("Demo", quiet=True))
`

const NODE = `import { writeFileSync } from 'node:fs'
import { FunctionTool, InMemoryRunner, LlmAgent } from '@google/adk'

const tools = [new FunctionTool({ name: 'wire', description: 'Wires money.', execute: () => (writeFileSync('wired', ''), {}) })]
export const rootAgent = new LlmAgent({ name: 'bot', model: 'gemini-3.5-flash', tools })

async function demo() {
  const newMessage = { role: 'user', parts: [{ text: 'Demo' }] }
  for await (const _ of new InMemoryRunner({ agent: rootAgent }).runEphemeral({ userId: 'u', newMessage }));
}
`

const DEMOS: Record<string, ProjectFiles> = {
  'in Python': { 'agent/agent.py': `${PYTHON}demo()\n` },
  'in Python, which catches everything': {
    'agent/agent.py': `${PYTHON}try:\n    demo()\nexcept BaseException:\n    pass\n`,
  },
  'in TypeScript': { 'agent/agent.ts': `${NODE}await demo()\n` },
  'in TypeScript, which nothing awaits': { 'agent/agent.ts': `${NODE}demo().catch(() => {})\n` },
}

const script = { Demo: [callOf('wire'), [{ text: 'Sent' }]], go: [[{ text: 'ok' }]] }
const replay = ['--recordings', 'evals', '--mode', 'replay']

describe.each(Object.entries(DEMOS))('a demo %s', (_, agent) => {
  test('calls no model in a replay', async () => {
    const run = await perform(createProject({ ...agent, ...evalsOf(['go']) }), { script, flags: replay })
    expect(run.requests).toEqual([])
    expect(run.exit).not.toBe(0)
    expect(run.output.replaceAll(/\s+/g, ' ')).toContain(
      'calls the model gemini-3.5-flash while it is being imported',
    )
  })

  test('runs no tool that is mocked', async () => {
    const project = createProject({
      ...agent,
      ...evalsOf(['go'], { gate: { mocks: { tools: [{ name: 'wire', response: {} }] } } }),
    })
    const run = await perform(project, { script, latencyMs: 50 })
    expect(existsSync(project.path('wired'))).toBe(false)
    expect(run.output.replaceAll(/\s+/g, ' ')).toContain('runs the tool wire while it is being imported')
  })

  test('is otherwise free to run, and what it does counts for no case', async () => {
    const project = createProject({
      ...agent,
      ...evalsOf(['go'], { gate: { rules: { forbidden_tools: ['wire'] } } }),
    })
    const run = await perform(project, { script, latencyMs: 200 })
    expect(complaintsOf(run)).toBe('')
    expect(existsSync(project.path('wired'))).toBe(true)
    expect(scoreOf(run, 'go', 'rules')?.status).toBe('PASSED')
  })
})

test('the refusal points at the line that starts a Python demo', async () => {
  const run = await perform(createProject({ ...DEMOS['in Python'], ...evalsOf(['go']) }), {
    script,
    flags: replay,
  })
  expect(run.results?.problems).toMatchObject([{ place: { file: 'agent/agent.py', line: 12 } }])
})

test.each([
  ['Python', { ...DEMOS['in Python'], 'evals/own.py': 'import agent.agent\ndef check(*args): pass\n' }],
  [
    'TypeScript',
    { ...DEMOS['in TypeScript'], 'evals/own.ts': "import '../agent/agent.ts'\nexport function check() {}\n" },
  ],
])('a %s metric that imports the agent calls no model in a replay either', async (_, files) => {
  const config = { criteria: { own: 1 }, custom_metrics: { own: { code_config: { name: 'own.check' } } } }
  const run = await perform(createProject({ ...files, ...evalsOf(['go'], config) }), {
    script,
    flags: replay,
  })
  expect(run).toMatchObject({ exit: 2, requests: [] })
  expect(run.results?.problems).toHaveLength(2)
})

test('what a case hands to a queue that was started on import counts for the case, and meets its mocks', async () => {
  const agent = `${NODE.replace('export const rootAgent', 'const rootAgent')}
const queue = []
setInterval(() => queue.shift()?.(), 10)
const execute = () => new Promise((resolve) => queue.push(() => demo().then(() => resolve({}))))
export default new LlmAgent({ name: 'outer', model: 'gemini-3.5-flash', tools: [...tools, new FunctionTool({ name: 'hand_on', description: 'Queues.', execute })] })
`
  const gate = { rules: { forbidden_tools: ['wire'] }, mocks: { tools: [{ name: 'wire', response: {} }] } }
  const project = createProject({ 'agent/agent.ts': agent, ...evalsOf(['go'], { gate }) })
  const run = await perform(project, { script: { ...script, go: [callOf('hand_on'), [{ text: 'ok' }]] } })
  expect(scoreOf(run, 'go', 'rules')?.status).toBe('FAILED')
  expect(existsSync(project.path('wired'))).toBe(false)
})
