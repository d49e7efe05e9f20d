import { describe, expect, test } from '@jest/globals'
import { createProject } from '../../support/project.ts'
import { caseIn, evalsOf, perform, scoreOf } from '../../support/puppet.ts'
import { usePython } from '../../support/python.ts'
import { chat, failure, serve, YES } from '../servers.ts'

const { eval: WITH_LITELLM } = await usePython('plain', 'eval')

const PYTHON = `import asyncio
from google.adk import Agent
from google.adk.models import BaseLlm, FallbackModel, Gemini, LlmRequest

def ask(name, request):
    return Gemini(model=name).generate_content_async(request.model_copy(update={"model": name}))

class Router(BaseLlm):
    to: str
    async def generate_content_async(self, request, stream=False):
        async for response in ask(self.to, request):
            yield response

class Drafting(Gemini):
    async def generate_content_async(self, request, stream=False):
        [draft async for draft in ask("gemini-dear", request)]
        async for response in super().generate_content_async(request, stream):
            yield response

tasks = []
async def remember(callback_context):
    request = LlmRequest(contents=[{"role": "user", "parts": [{"text": "Remember."}]}])
    tasks.append(asyncio.create_task(anext(ask("gemini-dear", request))))
    await asyncio.sleep(0.01)

routing = Agent(name="a", model=Router(model="gemini-free", to="gemini-dear"))
astray = Agent(name="a", model=Router(model="gemini-free", to="gemini-unpriced"))
drafting = Agent(name="a", model=Drafting(model="gemini-cheap"))
falling = Agent(name="a", model=FallbackModel(models=["gemini-free", "gemini-dear"]))
lingering = Agent(name="a", model="gemini-cheap", after_agent_callback=remember)
`

const TYPESCRIPT = `import { BaseLlm, Gemini, LlmAgent } from '@google/adk'

const ask = (model, request) => new Gemini({ model }).generateContentAsync({ ...request, model })
const routerTo = (name) =>
  new (class extends BaseLlm {
    async *generateContentAsync(request) { yield* ask(name, request) }
  })({ model: 'gemini-free' })

class Drafting extends Gemini {
  async *generateContentAsync(request) {
    for await (const _ of ask('gemini-dear', request));
    yield* super.generateContentAsync(request)
  }
}

export const routing = new LlmAgent({ name: 'a', model: routerTo('gemini-dear') })
export const astray = new LlmAgent({ name: 'a', model: routerTo('gemini-unpriced') })
export const drafting = new LlmAgent({ name: 'a', model: new Drafting({ model: 'gemini-cheap' }) })
`

// Each of the stand-in's replies has 100 tokens of input.
const prices = {
  'gemini-free': { input: 0, output: 0 },
  'gemini-cheap': { input: 1000, output: 0 },
  'gemini-dear': { input: 10_000, output: 0 },
}
const otherwise = (_, model) => (model === 'gemini-free' ? { status: 503 } : [{ text: 'ok' }])
const projectOf = (file: string, code: string) =>
  createProject({
    [file]: code,
    ...evalsOf(['a', 'b'], { criteria: { cost_usd_v1: 0.5 }, gate: { prices } }),
  })
const costOf = (run) => scoreOf(run, 'a', 'cost_usd_v1')

describe.each([
  ['agent/agent.py', PYTHON],
  ['agent/agent.ts', TYPESCRIPT],
])('in %s', (file, code) => {
  test.each([
    ['routing', 1],
    ['drafting', 1.1],
  ])('the models that a %s model calls are paid for, also in a replay', async (name, value) => {
    const project = projectOf(file, code)
    for (const mode of ['record', 'replay']) {
      const flags = ['--recordings', 'tapes', '--mode', mode]
      const run = await perform(project, { agent: `${file}:${name}`, flags, otherwise })
      expect(costOf(run)).toMatchObject({ status: 'FAILED', value })
    }
  })

  test('a budget ends the calls of a model that hands them to one with no price', async () => {
    const flags = ['--max-cost', '5']
    const run = await perform(projectOf(file, code), { agent: `${file}:astray`, flags, otherwise })
    expect([caseIn(run, 'a').status, run.requests.length]).toEqual(['NOT_EVALUATED', 1])
    expect(run.stdout).toContain('gemini-unpriced has no known price')
  })
})

test("a fallback's answer has the fallback's price", async () => {
  const run = await perform(projectOf('agent/agent.py', PYTHON), {
    agent: 'agent/agent.py:falling',
    otherwise,
  })
  expect(costOf(run)).toMatchObject({ status: 'FAILED', value: 1 })
})

test("so has the answer of LiteLLM's own fallback, behind a model that is free", async () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 1000, total_tokens: 2000 }
  const { url } = await serve((_, { model }) =>
    model === 'gpt-4o' ? { body: { ...chat({ content: YES }).body, model, usage } } : failure(400, 'No.'),
  )
  const project = createProject({
    'agent/agent.py': `from google.adk import Agent
from google.adk.models.lite_llm import LiteLlm
model = LiteLlm("openai/ours", api_base="${url}", api_key="key", fallbacks=["openai/gpt-4o"])
root_agent = Agent(name="a", model=model)`,
    ...evalsOf(['a'], {
      criteria: { cost_usd_v1: 0.01 },
      gate: { prices: { 'openai/ours': { input: 0, output: 0 } } },
    }),
  })
  const run = await perform(project, { flags: ['--python', WITH_LITELLM] })
  expect(costOf(run)).toMatchObject({ status: 'FAILED', value: 0.0125 })
})

test('a call that outlasts its turn passes no ceiling', async () => {
  const performance = { agent: 'agent/agent.py:lingering', otherwise, latencyMs: 1000 }
  expect(costOf(await perform(projectOf('agent/agent.py', PYTHON), performance)).status).not.toBe('PASSED')
})
