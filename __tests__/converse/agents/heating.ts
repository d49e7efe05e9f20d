// An agent that hands the thermostat to a wrapped agent. Its real tools say on stdout that they ran.
import type { ProjectFiles } from '../../support/project.ts'

export const HEATING: Record<'Python' | 'TypeScript', ProjectFiles> = {
  Python: {
    'agent/agent.py': `from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.adk.tools.agent_tool import AgentTool

def set_temperature(location: str, temperature: float) -> dict:
    """Sets a temperature."""
    print("really set")
    return {"result": "real"}

def get_price(fuel: str) -> dict:
    """Gives the price of a fuel."""
    print("really priced")
    return {"result": "real"}

async def read(name: str, tool_context: ToolContext) -> dict:
    """Reads a file."""
    part = await tool_context.load_artifact(name)
    return {"result": part.text or f"{part.inline_data.mime_type} {part.inline_data.data.decode()}"}

def guard(tool, args, tool_context):
    return {"result": "guarded"} if args.get("fuel") == "coal" else None

def recover(tool, args, tool_context, error):
    return {"result": str(error)}

engineer = LlmAgent(name="engineer", model="gemini-3.5-flash", tools=[set_temperature])
root_agent = LlmAgent(
    name="home",
    model="gemini-3.5-flash",
    tools=[get_price, read, AgentTool(engineer, include_plugins=False)],
    before_tool_callback=guard,
    on_tool_error_callback=recover,
)
`,
  },
  TypeScript: {
    'agent/agent.ts': `import { AgentTool, FunctionTool, LlmAgent } from '@google/adk'

const tool = (name, execute) => new FunctionTool({ name, description: name, parameters: { type: 'OBJECT', properties: {} }, execute })
const setTemperature = tool('set_temperature', () => (console.log('really set'), { result: 'real' }))
const getPrice = tool('get_price', () => (console.log('really priced'), { result: 'real' }))
const read = tool('read', async ({ name }, context) => {
  const { text, inlineData } = await context.loadArtifact(name)
  return { result: text ?? \`\${inlineData.mimeType} \${atob(inlineData.data)}\` }
})

const engineer = new LlmAgent({ name: 'engineer', model: 'gemini-3.5-flash', tools: [setTemperature] })
export const rootAgent = new LlmAgent({
  name: 'home',
  model: 'gemini-3.5-flash',
  tools: [getPrice, read, new AgentTool({ agent: engineer })],
  beforeToolCallback: ({ args }) => (args.fuel === 'coal' ? { result: 'guarded' } : undefined),
})
`,
  },
}

/** The model calls the tool that a message spells out as `name {args}`, and then says what it returned. */
export function obey({ contents = [] }: { contents?: any[] }): object[] {
  const last = contents.at(-1).parts[0]
  const response = last.functionResponse?.response
  if (response) return [{ text: response.result ?? response.error }]
  const [, name, args] = /^(\w+) (.*)$/.exec(last.text)!
  return [{ functionCall: { name, args: JSON.parse(args!) } }]
}

export const order = (name: string, args: object): string => `${name} ${JSON.stringify(args)}`

export const heatTo = (temperature: number): string =>
  order('engineer', { request: order('set_temperature', { location: 'Bedroom', temperature }) })
