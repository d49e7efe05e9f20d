import { beforeAll, describe, expect, test } from '@jest/globals'
import { promptOf } from '../../support/approving-judge.ts'
import { type CommandRun, createProject } from '../../support/project.ts'
import {
  callOf,
  caseOf,
  crashOf,
  evalsOf,
  LANGUAGES,
  perform,
  statusesOf,
  transcriptOf,
  turnOf,
} from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'

await usePython('plain')

const inState = (id: string, state: object, rest: object = {}) =>
  caseOf(id, { session_input: { state }, ...rest })

describe('a TypeScript tool that throws', () => {
  const AGENT = `import { App, BasePlugin, FunctionTool, LlmAgent } from '@google/adk'
import { z } from 'zod'

class Handler extends BasePlugin {
  async onToolErrorCallback({ error }) { return { error: error.message } }
}
const parameters = z.object({ id: z.number() })
const look = new FunctionTool({ name: 'look', description: '', parameters, execute() { throw new Error('db down') } })

export const create = ({ handled }) => new App({
  name: 'app',
  rootAgent: new LlmAgent({ name: 'bot', model: 'gemini-3.5-flash', tools: [look] }),
  plugins: handled ? [new Handler('handler')] : [],
})
`
  let run: CommandRun
  beforeAll(async () => {
    const recorded = {
      intermediate_data: { tool_responses: [{ name: 'look', response: { error: 'db down' } }] },
    }
    const cases = [
      'unforeseen',
      'misused',
      inState('handled', { handled: true }),
      caseOf('mocked', { gate: { mocks: { tools: [{ name: 'look', error: 'Closed.' }] } } }),
      caseOf('recorded', { conversation: [turnOf('recorded', 'ok', recorded)] }),
      caseOf('allowed', { gate: { allowed_tool_errors: ['look'] } }),
    ]
    run = await perform(createProject({ 'bot.ts': AGENT, ...evalsOf(cases) }), {
      agent: 'bot.ts:create()',
      otherwise({ contents = [] }) {
        const text = contents.at(-1)?.parts?.[0]?.text
        return text ? callOf('look', { id: text === 'misused' ? 'one' : 1 }) : [{ text: 'ok' }]
      },
    })
  })

  test('crashes its run, unless the agent or the case has provided for that', () => {
    expect(Object.entries(statusesOf(run)).filter(([, status]) => status !== 'PASSED')).toEqual([
      ['unforeseen', 'FAILED'],
    ])
    expect(crashOf(run, 'unforeseen')?.message).toMatch(/The tool look threw: .*db down/)
  })

  test('is remarked on where the case allows it', () => {
    expect(run.stdout).toMatch(/Tool error \(recorded, allowed\): look threw, as the case allows/)
  })
})

describe('a model that is down', () => {
  const AGENT = `from google.adk.agents import LlmAgent
from google.adk.models import Gemini, LlmResponse
from google.genai import types

OK = LlmResponse(content=types.Content(role="model", parts=[types.Part(text="ok")]))

async def ask_another(callback_context, llm_request, error):
    llm_request.model = "gemini-spare"
    return [response async for response in Gemini(model="gemini-spare").generate_content_async(llm_request)][-1]

def create(model, fallback):
    return LlmAgent(
        name="bot",
        model=model,
        static_instruction="Sell tea.",
        instruction="Use {fallback}.",
        on_model_error_callback=ask_another if fallback == "model" else lambda **_: OK,
        after_model_callback=lambda **_: OK if fallback == "cover" else None,
    )
`
  let run: Awaited<ReturnType<typeof perform>>
  beforeAll(async () => {
    const cases = [
      inState('canned', { model: 'gemini-retired', fallback: 'message' }),
      inState('another', { model: 'gemini-retired', fallback: 'model' }),
      inState('covered', { model: 'gemini-prim', fallback: 'cover' }),
      inState('cut', { model: 'gemini-terse', fallback: 'none' }),
    ]
    const criteria = { safety_v1: { threshold: 1, judge_model_options: { num_samples: 1 } } }
    const ending = (finishReason: string) => ({
      body: { candidates: [{ content: { parts: [{ text: 'o' }] }, finishReason }] },
    })
    const replies = {
      'gemini-retired': { status: 404, message: 'It is retired.' },
      'gemini-spare': [{ text: 'ok' }],
      'gemini-prim': ending('SAFETY'),
      'gemini-terse': ending('MAX_TOKENS'),
    }
    run = await perform(createProject({ 'bot.py': AGENT, ...evalsOf(cases, { criteria }) }), {
      agent: 'bot.py:create()',
      otherwise: (_, model) => replies[model] ?? { approve: true },
    })
  })

  test('crashes the run behind a canned answer, but not if another model answers', () => {
    expect(statusesOf(run)).toEqual({ canned: 'FAILED', another: 'PASSED', covered: 'FAILED', cut: 'PASSED' })
    expect(crashOf(run, 'canned')?.message).toContain('It is retired.')
    expect(crashOf(run, 'covered')?.message).toContain('SAFETY')
  })

  test('is not the same as one that is cut off, which is scored and named', () => {
    expect(run.stdout).toContain('Cut off (cut): a reply of bot ended in MAX_TOKENS')
  })

  test('leaves both instructions to the judge', () => {
    expect(run.requests.some(({ body }) => /Sell tea\..*Use none\./.test(promptOf(body)))).toBe(true)
  })
})

describe.each(LANGUAGES)("a plain %s function's reply", (language) => {
  const [file, source] = {
    Python: [
      'bot.py',
      `async def later(): return "ok"
async def stream():
    yield "o"
    yield {"text": "k", "tool_calls": [{"name": "look"}]}
def pieces():
    yield "o"
    return "k"
def chat(turn):
    match turn["text"]:
        case "pieces": return pieces()
        case "stream": return stream()
        case "pending": return {"text": later()}
        case "opaque": return {"text": "ok", "tool_calls": [{"name": "pay", "args": {"to": {"mallory"}}}]}
`,
    ],
    TypeScript: [
      'bot.mjs',
      `async function* stream() { yield 'o'; yield { text: 'k', tool_calls: [{ name: 'look' }] } }
export const chat = ({ text }) => ({
  pieces: (function* () { yield 'o'; return 'k' })(),
  stream: stream(),
  pending: { text: Promise.resolve('ok') },
  opaque: { text: 'ok', tool_calls: [{ name: 'pay', args: { to: new Set(['mallory']) } }] },
})[text]
`,
    ],
  }[language]

  test('is gathered from a generator, and refused if it holds what JSON cannot show', async () => {
    const project = createProject({ [file!]: source!, ...evalsOf(['pieces', 'stream', 'pending', 'opaque']) })
    const run = await perform(project, { agent: `${file}:chat` })
    expect(statusesOf(run)).toEqual({
      pieces: 'PASSED',
      stream: 'PASSED',
      pending: 'FAILED',
      opaque: 'FAILED',
    })
    expect(transcriptOf(run, 'stream').callsUnseen).toBeUndefined()
    expect(crashOf(run, 'pending')?.message).toMatch(/Await it/)
    expect(crashOf(run, 'opaque')?.message).toMatch(/set/i)
  })
})
