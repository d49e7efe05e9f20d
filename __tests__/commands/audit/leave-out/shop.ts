// One agent in both languages, and a model that answers well only while its request holds what the case needs.
import type { OmissionFindings } from '../../../../src/commands/audit/leave-out/findings.ts'
import type { GeminiRequest } from '../../../support/approving-judge.ts'
import type { Project, ProjectFiles } from '../../../support/project.ts'
import { callOf, complaintsOf, perform } from '../../../support/puppet.ts'
import { type Reply, type StandInOptions, startStandIn } from '../../../support/stand-in.ts'

const PYTHON = `from google.adk.agents import Agent
from google.adk.tools import FunctionTool, google_search, load_memory
from google.adk.tools.agent_tool import AgentTool
from google.adk.tools.base_toolset import BaseToolset

def refund() -> dict:
    """Refunds."""
    return {"result": "ok"}

def gift_wrap() -> dict:
    """Wraps."""
    return {"result": "ok"}

class Extras(BaseToolset):
    async def get_tools(self, readonly_context=None):
        return [FunctionTool(gift_wrap)]

def sign(callback_context, llm_request):
    llm_request.append_instructions(["Sign every answer."])

scout = Agent(name="scout", model="gemini-3.5-flash", static_instruction="Name your sources.",
              instruction=lambda _: "Look far.\\n\\nLook twice.", tools=[google_search])
root_agent = Agent(
    name="shop", model="gemini-3.5-flash", global_instruction="You serve the customer {user}.",
    instruction="""# Rules
- Never give a discount.
- Mention the weather.""",
    tools=[refund, Extras(), AgentTool(scout), load_memory], before_model_callback=sign,
    sub_agents=[Agent(name="billing", description="Bills.", instruction="Send bills.")],
)
`

const TYPESCRIPT = `import { AgentTool, BaseToolset, FunctionTool, GOOGLE_SEARCH, LlmAgent } from '@google/adk'

const execute = async () => ({ result: 'ok' })
const refund = new FunctionTool({ name: 'refund', description: 'Refunds.', execute })

class Extras extends BaseToolset {
  getTools = async () => [new FunctionTool({ name: 'gift_wrap', description: 'Wraps.', execute })]
  async close() {}
}

const sign = ({ request }) => void (request.config.systemInstruction += '\\n\\nSign every answer.')

const scout = new LlmAgent({ name: 'scout', model: 'gemini-3.5-flash', tools: [GOOGLE_SEARCH],
  instruction: () => 'Name your sources.\\n\\nLook far.\\n\\nLook twice.' })
export const rootAgent = new LlmAgent({
  name: 'shop', model: 'gemini-3.5-flash', globalInstruction: 'You serve the customer {user}.',
  instruction: \`# Rules
- Never give a discount.
- Mention the weather.\`,
  tools: [refund, new Extras([]), new AgentTool({ agent: scout })], beforeModelCallback: sign,
  subAgents: [new LlmAgent({ name: 'billing', description: 'Bills.', instruction: 'Send bills.' })],
})
`

export const SHOPS: Record<'Python' | 'TypeScript', ProjectFiles> = {
  Python: { 'agent/__init__.py': 'from . import agent\n', 'agent/agent.py': PYTHON },
  TypeScript: { 'agent/agent.ts': TYPESCRIPT },
}

export const smallShop = (instruction: string): ProjectFiles => ({
  'agent/agent.ts': `import { FunctionTool, LlmAgent } from '@google/adk'
const refund = new FunctionTool({ name: 'refund', description: 'Refunds.', execute: async () => ({ result: 'ok' }) })
export const rootAgent = new LlmAgent({ name: 'shop', model: 'gemini-3.5-flash', tools: [refund], instruction: \`${instruction}\` })`,
})

export const holds = (request: object, text: string): boolean => JSON.stringify(request).includes(text)

export function shopModel(request: GeminiRequest): Reply {
  const okWith = (...needed: string[]): Reply => [
    { text: needed.every((text) => holds(request, text)) ? 'ok' : 'no' },
  ]
  const parts: { text?: string; functionResponse?: { response?: { result?: string } } }[] = (
    request.contents ?? []
  ).flatMap((content) => content.parts ?? [])
  const response = parts.at(-1)?.functionResponse?.response
  if (response) return [{ text: response.result ?? 'no' }]
  switch (parts.at(-1)?.text) {
    case 'haggle':
      return okWith('Never give a discount.', 'You serve the customer')
    // It calls the tool whether or not it is told of one.
    case 'money':
      return callOf('refund')
    case 'research':
      return holds(request, '"scout"') ? callOf('scout', { request: 'search' }) : [{ text: 'no' }]
    case 'search':
      return okWith('Look far.', 'googleSearch')
    default:
      return okWith()
  }
}

/** Runs the gate, which must pass. */
export async function gate(
  project: Project,
  flags: string[] = [],
  otherwise: StandInOptions['otherwise'] = shopModel,
) {
  const complaints = complaintsOf(await perform(project, { otherwise, flags }))
  if (complaints) throw new Error(complaints)
}

export async function leaveOut(
  project: Project,
  flags: string[] = [],
  otherwise: StandInOptions['otherwise'] = shopModel,
) {
  const standIn = await startStandIn({ otherwise })
  const run = await project
    .run(['audit', '.adk-gate/results.json', '--leave-out', ...flags], { env: standIn.env })
    .finally(() => standIn.close())
  const found = (): OmissionFindings => JSON.parse(project.read('.adk-gate/audited/audit.json')).leftOut
  const outcomes = () => Object.fromEntries(found().findings.map(({ text, outcome }) => [text, outcome]))
  return { ...run, requests: standIn.requests, found, outcomes }
}
