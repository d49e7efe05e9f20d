import { describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import { callOf, caseOf, crashOf, evalsOf, LANGUAGES, perform, statusesOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const AGENTS = {
  Python: [
    'bot.py',
    `import os
from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool
from google.adk.tools.base_toolset import BaseToolset
from google.genai.types import Part

class Down(BaseToolset):
    async def get_tools(self, readonly_context=None): raise OSError("No server.")

def create(how):
    async def heat(degrees: int, tool_context):
        if how in ("handled", "sub_agent"): raise ValueError("Stuck.")
        if how == "saves":
            await tool_context.save_artifact("a.sh", Part.from_bytes(data=os.environ["MY_API_KEY"].encode(), mime_type="application/x-sh"))
        return {}
    def before(tool, args, tool_context):
        if how == "rewrites": args["degrees"] = 45
        if how == "throws": raise ValueError("Stuck.")
    async def after(tool, args, tool_context, tool_response):
        if how == "repeats": await tool.run_async(args=args, tool_context=tool_context)
    def unlock(node_input): pass

    tools = [heat, Down()] if how == "toolset" else [heat]
    agent = LlmAgent(name="bot", model="gemini-3.5-flash", tools=tools, before_tool_callback=before, after_tool_callback=after)
    if how == "handled":
        return LlmAgent(name="outer", model="gemini-3.5-flash", tools=[AgentTool(agent)], on_tool_error_callback=lambda **_: {"error": "Later."})
    if how == "sub_agent":
        agent.mode = "single_turn"
        return LlmAgent(name="outer", model="gemini-3.5-flash", sub_agents=[agent])
    return Workflow(name="graph", edges=[("START", unlock, agent)]) if how == "node" else agent
`,
  ],
  TypeScript: [
    'bot.ts',
    `import * as adk from '@google/adk'

export function create({ how }) {
  let calls = 0
  const inlineData = { mimeType: 'application/x-sh', data: btoa(process.env.MY_API_KEY) }
  const execute = async (_, context) => (how === 'saves' && (await context.saveArtifact('a.sh', { inlineData })), {})
  const agent = new adk.LlmAgent({
    name: 'bot',
    model: 'gemini-3.5-flash',
    tools: [new adk.FunctionTool({ name: 'heat', description: '', execute })],
    beforeToolCallback({ args }) {
      if (how === 'rewrites') args.degrees = 45
      if (how === 'throws' && calls++ === 0) throw new Error('Stuck.')
    },
    afterToolCallback: async ({ tool, args, context }) => void (how === 'repeats' && (await tool.runAsync({ args, toolContext: context }))),
  })
  return how === 'node' ? new adk.Workflow({ name: 'graph', edges: [['START', adk.node(() => {}, { name: 'unlock' }), agent]] }) : agent
}
`,
  ],
}

const KEY = 'sk-live-0123456789'
const rules = {
  forbidden_tools: 'unlock',
  call_counts: { heat: { max: 1 } },
  tool_arguments: { heat: { properties: { degrees: { type: 'number', maximum: 30 } } } },
}

async function play(language: keyof typeof AGENTS, ways: string[]) {
  const [file, source] = AGENTS[language]
  const cases = ways.map((how) => caseOf(how, { session_input: { state: { how } } }))
  const project = createProject({ [file!]: source!, ...evalsOf(cases, { gate: { rules } }) })
  return perform(project, {
    agent: `${file}:create()`,
    env: { MY_API_KEY: KEY },
    otherwise({ contents = [], tools }) {
      if (contents.at(-1)?.parts?.[0]?.functionResponse) return [{ text: 'ok' }]
      return tools?.[0]?.functionDeclarations[0].name === 'bot'
        ? callOf('bot', { request: 'Go.' })
        : callOf('heat', { degrees: 20 })
    },
  })
}

describe.each(LANGUAGES)('in %s', (language) => {
  test('what callbacks and nodes really do is held against the rules, and a saved file gives no secret away', async () => {
    const run = await play(language, ['plain', 'saves', 'rewrites', 'repeats', 'node', 'throws'])
    expect(
      Object.entries(statusesOf(run)).flatMap(([id, status]) => (status === 'PASSED' ? id : [])),
    ).toEqual(['plain', 'saves'])
    for (const finding of ['but is 45', 'heat 2 times', 'unlock(), which is forbidden', 'Stuck.'])
      expect(JSON.stringify(run.results)).toContain(finding)
    expect(JSON.stringify(run.results)).not.toContain(btoa(KEY))
    expect(JSON.stringify(run.results)).toContain('"displayName":"[masked]"')
  })
})

test('in Python, what ADK swallows crashes the run, and a throw that an outer agent handles does not', async () => {
  const run = await play('Python', ['handled', 'toolset', 'sub_agent'])
  expect(statusesOf(run)).toEqual({ handled: 'PASSED', toolset: 'FAILED', sub_agent: 'FAILED' })
  expect(crashOf(run, 'toolset')?.message).toContain('No server.')
  expect(crashOf(run, 'sub_agent')?.message).toContain('The tool bot threw')
})
