import { describe, expect, test } from '@jest/globals'
import { canonical } from '../../src/recordings/canonical.ts'
import { blindnessOfPattern } from '../../src/recordings/volatile.ts'
import type { GeminiRequest } from '../support/approving-judge.ts'
import { createProject, filesOf, type Project } from '../support/project.ts'
import {
  callOf,
  caseOf,
  complaintsOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  perform,
  pullStrings,
  PUPPETS,
  statusesOf,
} from '../support/puppet.ts'
import { usePython } from '../support/python.ts'
import type { Reply } from '../support/stand-in.ts'

await usePython('plain')

const record = ['--recordings', 'tapes', '--mode', 'record']
const replay = (project: Project, env = {}, flags: string[] = []) =>
  perform(project, {
    flags: ['--recordings', 'tapes', '--mode', 'replay', ...flags],
    env: { GOOGLE_API_KEY: undefined, ...env },
  })

/** Two agents side by side, of which SLOW names the later, then one that reads both and asks a wrapped agent. */
const TEAMS = {
  Python: {
    'agent/agent.py': `import asyncio, os
from google.adk.agents import LlmAgent, ParallelAgent, SequentialAgent
from google.adk.tools.agent_tool import AgentTool

async def look(name: str) -> dict:
    """Looks."""
    await asyncio.sleep(0.3 if name == os.environ["SLOW"] else 0)
    return {"seen": name}

def member(name, **rest):
    return LlmAgent(name=name, model="gemini-3.5-flash", instruction=f"Be <{name}>.", **rest)

both = ParallelAgent(name="both", sub_agents=[member("left", tools=[look]), member("right", tools=[look])])
root_agent = SequentialAgent(name="team", sub_agents=[both, member("last", tools=[AgentTool(member("inner"))])])
`,
  },
  TypeScript: {
    'agent/agent.ts': `import { AgentTool, FunctionTool, LlmAgent, ParallelAgent, SequentialAgent } from '@google/adk'
import { setTimeout as sleep } from 'node:timers/promises'

const look = new FunctionTool({
  name: 'look',
  description: 'Looks.',
  parameters: { type: 'OBJECT', properties: { name: { type: 'STRING' } } },
  execute: ({ name }) => sleep(name === process.env.SLOW ? 300 : 0, { seen: name }),
})
const member = (name, tools = []) => new LlmAgent({ name, model: 'gemini-3.5-flash', instruction: \`Be <\${name}>.\`, tools })

const both = new ParallelAgent({ name: 'both', subAgents: [member('left', [look]), member('right', [look])] })
export const rootAgent = new SequentialAgent({ name: 'team', subAgents: [both, member('last', [new AgentTool({ agent: member('inner') })])] })
`,
  },
}

function teamReply(request: GeminiRequest): Reply {
  const name = /Be <(\w+)>/.exec(JSON.stringify(request.systemInstruction))?.[1]
  if (name === 'inner' || JSON.stringify(request.contents).includes('"functionResponse"'))
    return [{ text: 'ok' }]
  return name === 'last' ? callOf('inner', { request: 'Go on' }) : callOf('look', { name })
}

const CLOCKS = {
  Python: 'import time, uuid\ndef stamp(): return f"order {uuid.uuid4()}"\nnoisy = stamp\n',
  TypeScript: 'export const stamp = () => `order ${crypto.randomUUID()}`\nexport const noisy = stamp\n',
}

describe.each(LANGUAGES)('a %s agent', (language) => {
  test('replays when its parallel agents finish in another order, nested calls included', async () => {
    const project = createProject({ ...TEAMS[language], ...evalsOf(['go']) })
    const recorded = await perform(project, { otherwise: teamReply, flags: record, env: { SLOW: 'left' } })
    expect(complaintsOf(recorded)).toBe('')
    expect(recorded.results?.inventory?.silent).toEqual(['team', 'both'])
    const run = await replay(project, { SLOW: 'right' })
    expect(complaintsOf(run)).toBe('')
    expect(run.results?.recordings).toMatchObject({ replayed: 7, live: 0 })
  })

  test('replays a value that differs on every run only where it is declared volatile', async () => {
    const gate = { volatile: { patterns: ['[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}'] } }
    const config = { criteria: { response_match_score: 0 } }
    const project = createProject({
      ...PUPPETS[language](CLOCKS[language]),
      ...evalsOf([caseOf('stamp', { gate }), 'noisy'], config),
    })
    await perform(project, { otherwise: pullStrings, flags: record })
    expect(statusesOf(await replay(project))).toEqual({ stamp: 'PASSED', noisy: 'FAILED' })
  })
})

describe('volatile keys', () => {
  const volatile = { keys: ['at'], patterns: [] }

  test('are left out of data, and of JSON and Python dicts that are quoted in text', () => {
    const request = { contents: [{ response: { at: 17, kept: 1 } }, `{"at": "noon", "late": 1} {'at': 1.5}`] }
    expect(canonical(request, volatile)).toEqual({
      contents: [
        { response: { at: '<volatile>', kept: 1 } },
        `{"at": <volatile>, "late": 1} {'at': <volatile>}`,
      ],
    })
  })

  test("do not hide a change in the declaration of a tool's parameter of that name", () => {
    const request = { tools: [{ properties: { at: { type: 'STRING' } } }] }
    expect(canonical(request, volatile)).toEqual(request)
  })
})

test('a volatile pattern that backtracks without end is stopped', () => {
  expect(() => canonical({ prompt: `${'a'.repeat(60)}!` }, { keys: [], patterns: ['^(a+)+$'] })).toThrow(
    'was stopped',
  )
})

test("a Python model's headers stay out of the recording, and its own settings are part of the key", async () => {
  const project = createProject({
    'agent/agent.py': `import os, uuid
from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.genai import types

class Limited(Gemini):
    max_tokens: int = 0

options = types.HttpOptions(headers={"Authorization": f"Bearer {uuid.uuid4()}"})
model = Limited(model="gemini-3.5-flash", max_tokens=int(os.environ["LIMIT"]))
root_agent = LlmAgent(name="a", model=model, generate_content_config=types.GenerateContentConfig(http_options=options))
`,
    ...evalsOf(['go']),
  })
  await perform(project, { script: { go: [[{ text: 'ok' }]] }, flags: record, env: { LIMIT: '8192' } })
  expect(
    Object.values(filesOf(project.path('tapes')))
      .map(String)
      .join(),
  ).not.toContain('Bearer')
  expect(complaintsOf(await replay(project, { LIMIT: '8192' }))).toBe('')
  expect(crashOf(await replay(project, { LIMIT: '1' }), 'go')?.message).toContain(
    'has "1" where the recording has "8192"',
  )
})

test('a model that a TypeScript callback calls for itself is replayed too', async () => {
  const project = createProject({
    'agent/agent.ts': `import { Gemini, LlmAgent } from '@google/adk'
const guard = new Gemini({ model: 'gemini-3.5-flash' })
async function beforeAgentCallback() {
  for await (const _ of guard.generateContentAsync({ contents: [{ role: 'user', parts: [{ text: 'safe?' }] }] }));
}
export const rootAgent = new LlmAgent({ name: 'a', model: 'gemini-3.5-flash', beforeAgentCallback })
`,
    ...evalsOf(['go']),
  })
  await perform(project, { otherwise: () => [{ text: 'ok' }], flags: record })
  expect(await replay(project)).toMatchObject({
    exit: 0,
    requests: [],
    results: { recordings: { replayed: 2 } },
  })
})

test('a volatile key hides no message, and no pattern hides the model', () => {
  const request = {
    model: 'gemini-3.5-flash',
    contents: [{ parts: [{ text: 'Hi' }, { functionCall: { name: 'look' } }] }],
  }
  expect(canonical(request, { keys: ['text', 'name', 'model'], patterns: ['\\d\\.\\d'] })).toEqual(request)
})

test.each(['.*', '(?s).+', '\\w+', '\\S{4,}', '[^\\n]{50,}', '[a-f0-9]+', '"[^"]*"', '(?m)^.{1,20}$'])(
  'the volatile pattern %s is refused',
  (pattern) => expect(blindnessOfPattern(pattern)).toContain('matches ordinary words'),
)

test.each([
  '\\d+',
  '[0-9a-f]{8}',
  '[A-Z0-9]{6}',
  'Today is .*',
  '(Mon|Tues)day',
  '[A-Z][a-z]+ \\d+, \\d{4}',
  '"id": "[^"]*"',
])('the volatile pattern %s is allowed', (pattern) => expect(blindnessOfPattern(pattern)).toBeUndefined())

test.each([
  ['Policy: be kind to all who ask.', '(?s)Policy:.*'],
  ['Today is Monday. Never refund.', 'Today is .*'],
])('the instruction %j blocks under %s, which spares other prose', (instruction, pattern) => {
  expect(() => canonical({ instruction }, { keys: [], patterns: [pattern] })).toThrow('hides prose')
})

test('a date in words is no prose', () => {
  const instruction = 'Today is Monday, the 4th of Jan. 2027 at 10:00.\nBe kind.'
  expect(canonical({ instruction }, { keys: [], patterns: ['Today is .*'] })).toEqual({
    instruction: ['<volatile>', 'Be kind.'],
  })
})

/** CHANGE names the part of the request that gets another value. */
const WHOLE_REQUESTS = {
  Python: {
    'agent/agent.py': `import os
from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.genai import types

value = lambda name: "new" if os.environ["CHANGE"] == name else "old"

class Own(Gemini):
    stop_words: list[str] = []
    retrieval_mode: str = ""
    seen: list[int] = []

    async def generate_content_async(self, llm_request, stream=False):
        self.seen.append(1)
        async for response in super().generate_content_async(llm_request, stream):
            yield response

def reshape(callback_context, llm_request):
    file = types.Part.from_bytes(data=value("file").encode(), mime_type="text/plain")
    llm_request.config.system_instruction = [value("list"), types.Part(text=value("part")), file]

def look() -> dict:
    """Looks."""
    return {}

model = Own(model="gemini-3.5-flash", stop_words=[value("setting")], retrieval_mode=value("name"), seen=[], base_url=None)
root_agent = LlmAgent(name="a", model=model, tools=[look], before_model_callback=reshape)
`,
  },
  TypeScript: {
    'agent/agent.ts': `import { FunctionTool, Gemini, LlmAgent } from '@google/adk'

const value = (name) => (process.env.CHANGE === name ? 'new' : 'old')

class Own extends Gemini {
  stopWords = [value('setting')]
  retrievalMode = value('name')
  seen = 0
  async *generateContentAsync(...args) {
    this.seen++
    yield* super.generateContentAsync(...args)
  }
}

function beforeModelCallback({ request }) {
  const file = { inlineData: { mimeType: 'text/plain', data: btoa(value('file')) } }
  request.config.systemInstruction = [value('list'), { text: value('part') }, file]
}

const tools = [new FunctionTool({ name: 'look', description: 'Looks.', execute: () => ({}) })]
export const rootAgent = new LlmAgent({ name: 'a', model: new Own({ model: 'gemini-3.5-flash' }), tools, beforeModelCallback })
`,
  },
}

test.each(LANGUAGES)("a change anywhere in a %s agent's request is a miss", async (language) => {
  const project = createProject({ ...WHOLE_REQUESTS[language], ...evalsOf(['go']) })
  await perform(project, {
    script: { go: [callOf('look'), [{ text: 'ok' }]] },
    flags: record,
    env: { CHANGE: '' },
  })
  expect(complaintsOf(await replay(project, { CHANGE: '' }))).toBe('')
  for (const CHANGE of ['list', 'part', 'file', 'setting', 'name'])
    expect([CHANGE, crashOf(await replay(project, { CHANGE }), 'go')?.cause]).toEqual([CHANGE, 'replay miss'])
})

test('a token that a tool is issued anew on each run is not stored, and does not stand in the way', async () => {
  const project = createProject({
    ...PUPPETS.TypeScript('export const signIn = () => ({ access_token: crypto.randomUUID() })'),
    ...evalsOf(['signIn'], { criteria: { response_match_score: 0 } }),
  })
  const echo = (request: GeminiRequest): Reply =>
    request.contents?.length === 1
      ? pullStrings(request)
      : [{ text: JSON.stringify(request.contents?.at(-1)?.parts?.[0]) }]
  await perform(project, { otherwise: echo, flags: record })
  expect(
    Object.values(filesOf(project.path('tapes')))
      .map(String)
      .join(),
  ).toContain('[masked .access_token]')
  expect(complaintsOf(await replay(project))).toBe('')
})
