// The same agents in both languages. Each is made by a factory of its name.

export const PYTHON_AGENTS = `import os
from functools import cached_property
from google import genai
from google.adk.agents import BaseAgent, LlmAgent, SequentialAgent
from google.adk.events import Event
from google.adk.models import BaseLlm, Gemini, LLMRegistry, LlmRequest, LlmResponse
from google.adk.tools import google_search
from google.adk.tools.agent_tool import AgentTool
from google.genai import types

OLD = "gemini-old"

class Acme(BaseLlm):
    @classmethod
    def supported_models(cls):
        return ["acme-.*"]

    async def generate_content_async(self, llm_request, stream=False):
        text = f"I am {self.model}" + " with a key" * ("secret" in repr(llm_request))
        yield LlmResponse(content=types.ModelContent(text))

LLMRegistry.register(Acme)

class Keyed(Gemini):
    @cached_property
    def api_client(self):
        return genai.Client(api_key="own-key")

class FallingBack(Gemini):
    async def generate_content_async(self, llm_request, stream=False):
        llm_request.model = "gemini-spare"
        async for response in super().generate_content_async(llm_request, stream):
            yield response

async def ask_aside():
    request = LlmRequest(model="gemini-aside", contents=[types.UserContent("Safe?")])
    return [one async for one in Gemini(model="gemini-aside").generate_content_async(request)][0]

class Maker(BaseAgent):
    async def _run_async_impl(self, ctx):
        async for event in LlmAgent(name="late", model=OLD).run_async(ctx):
            yield event

class Asker(BaseAgent):
    async def _run_async_impl(self, ctx):
        yield Event(author=self.name, content=(await ask_aside()).content)

def one(model=OLD, **rest):
    return LlmAgent(name="one", model=model, **rest)

def team():
    shared = Keyed(model=OLD)
    front = LlmAgent(name="front", model=shared, tools=[AgentTool(LlmAgent(name="helper", model=shared))])
    return SequentialAgent(name="team", sub_agents=[front, LlmAgent(name="back", model=OLD), Maker(name="maker")])

def family():
    steps = SequentialAgent(name="steps", sub_agents=[LlmAgent(name="heir"), LlmAgent(name="rich", model=OLD)])
    return LlmAgent(name="parent", model=OLD, sub_agents=[steps])

def meddling():
    async def meddle(callback_context, llm_request):
        await ask_aside()
        llm_request.model = OLD
    return one(before_model_callback=meddle)

def routing():
    async def route(callback_context, llm_request):
        return await ask_aside()
    return one(before_model_callback=route)

def rewriting():
    async def rewrite(callback_context, llm_response):
        return await ask_aside()
    return one(after_model_callback=rewrite)

def dynamic():
    from google.adk.workflow import Workflow, node
    writer = one()
    @node(rerun_on_resume=True)
    async def step(ctx):
        return await ctx.run_node(writer, "Write")
    return Workflow(name="graph", edges=[("START", step)])

class Choosing(LlmAgent):
    @property
    def canonical_model(self):
        return Gemini(model="gemini-chosen")

def choosing():
    return Choosing(name="one")

def asking():
    return SequentialAgent(name="both", sub_agents=[one(), Asker(name="asker")])

def falling():
    return one(FallingBack(model=OLD))

def searching():
    return one("acme-small", tools=[google_search])

def signed():
    options = types.HttpOptions(headers={"x-key": "secret"})
    return one(generate_content_config=types.GenerateContentConfig(http_options=options))

def empty():
    return Asker(name="asker")

def plain(turn):
    return "Hi"

def graph():
    from google.adk.apps import App
    from google.adk.workflow import Workflow
    return App(name="app", root_agent=Workflow(name="graph", edges=[("START", one())]))

def guarded():
    from google.adk.models import FallbackModel
    return one(FallbackModel(models=[Keyed(model=OLD), "gemini-spare"]))

def rescued():
    async def rescue(callback_context, llm_request, error):
        llm_request.model = "gemini-spare"
        return [one async for one in Gemini().generate_content_async(llm_request)][0]
    return one(on_model_error_callback=rescue)

def remote():
    from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
    return one(sub_agents=[RemoteA2aAgent(name="far", agent_card="http://127.0.0.1:0/card.json")])

def lite():
    from google.adk.models.lite_llm import LiteLlm
    own = {"api_base": os.environ["GATEWAY"], "api_key": "gateway-key", "fallbacks": ["openai/spare"]}
    return one(LiteLlm("openai/old", max_retries=0, **own))
`

export const NODE_AGENTS = `import * as adk from '@google/adk'
const { AgentTool, BaseAgent, BaseLlm, Gemini, LlmAgent, LLMRegistry, SequentialAgent } = adk

const OLD = 'gemini-old'

class Acme extends BaseLlm {
  static supportedModels = [/acme-.*/]
  async *generateContentAsync(request) {
    const text = 'I am ' + this.model + (JSON.stringify(request.config).includes('secret') ? ' with a key' : '')
    yield { content: { role: 'model', parts: [{ text }] } }
  }
}
LLMRegistry.register(Acme)

class Keyed extends Gemini {
  #inner = new Gemini({ apiKey: 'own-key' })
  async *generateContentAsync(request) {
    yield* this.#inner.generateContentAsync({ ...request, model: this.model })
  }
}

class FallingBack extends Gemini {
  async *generateContentAsync(request) {
    yield* super.generateContentAsync({ ...request, model: 'gemini-spare' })
  }
}

async function askAside() {
  const request = { model: 'gemini-aside', contents: [{ role: 'user', parts: [{ text: 'Safe?' }] }] }
  return (await new Gemini({ model: 'gemini-aside' }).generateContentAsync(request).next()).value
}

class Maker extends BaseAgent {
  async *runAsyncImpl(context) {
    yield* new LlmAgent({ name: 'late', model: OLD }).runAsync(context)
  }
}

class Asker extends BaseAgent {
  async *runAsyncImpl() {
    yield adk.createEvent({ author: this.name, content: (await askAside()).content })
  }
}

const agent = (rest) => new LlmAgent({ name: 'one', model: OLD, ...rest })
export const one = () => agent()

export function team() {
  const model = new Keyed({ model: OLD })
  const front = agent({ name: 'front', model, tools: [new AgentTool({ agent: agent({ name: 'helper', model }) })] })
  return new SequentialAgent({ name: 'team', subAgents: [front, agent({ name: 'back' }), new Maker({ name: 'maker' })] })
}

export function family() {
  const subAgents = [new LlmAgent({ name: 'heir' }), agent({ name: 'rich' })]
  return agent({ name: 'parent', subAgents: [new SequentialAgent({ name: 'steps', subAgents })] })
}

export const meddling = () =>
  agent({
    async beforeModelCallback({ request }) {
      await askAside()
      request.model = OLD
    },
  })

export const routing = () => agent({ beforeModelCallback: askAside })
export const rewriting = () => agent({ afterModelCallback: askAside })

export function dynamic() {
  const writer = one()
  const run = async (context) => (await context.runNode(writer, 'Write')).output
  const step = new adk.FunctionNode('step', run, { rerunOnResume: true })
  return new adk.Workflow({ name: 'graph', edges: [['START', step]] })
}

class Choosing extends LlmAgent {
  get canonicalModel() {
    return new Gemini({ model: 'gemini-chosen' })
  }
}

export const choosing = () => new Choosing({ name: 'one' })
export const asking = () => new SequentialAgent({ name: 'both', subAgents: [one(), new Asker({ name: 'asker' })] })
export const falling = () => agent({ model: new FallingBack({ model: OLD }) })
export const searching = () => agent({ model: 'acme-small', tools: [adk.GOOGLE_SEARCH] })
export const signed = () => agent({ generateContentConfig: { httpOptions: { headers: { 'x-key': 'secret' } } } })
export const empty = () => new Asker({ name: 'asker' })
export const plain = () => 'Hi'
export const graph = () =>
  new adk.App({ name: 'app', rootAgent: new adk.Workflow({ name: 'graph', edges: [['START', one()]] }) })
export const guarded = () =>
  agent({ model: new adk.RoutedLlm({ models: [new Keyed({ model: OLD })], router: () => OLD }) })
`
