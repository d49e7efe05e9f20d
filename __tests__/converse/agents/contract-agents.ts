// One agent, written for every kind. It has a tool that works and one that never returns.
import type { Script } from '../../support/stand-in.ts'

const calling = (name: string, args = {}) => [{ functionCall: { name, args } }]
const saying = (text: string) => [{ text }]

export const SCRIPT: Script = {
  'Warm the bedroom': [
    calling('set_temperature', { room_name: 'Büro ☃', degrees: 21.5 }),
    saying('It is set.'),
  ],
  'What did I ask?': [
    // oxlint-disable-next-line unicorn/no-thenable -- The stand-in's own key.
    { ifSeen: 'Warm the bedroom', then: saying('To warm it.'), else: saying('Nothing yet.') },
  ],
  'Break down': [{ status: 400, message: 'The boiler burst.' }],
  'Wait for ever': [calling('wait')],
}

export const PYTHON_AGENT = `
import asyncio

from google.adk import Agent
from google.adk.tools import ToolContext


def set_temperature(room_name: str, degrees: float, tool_context: ToolContext) -> dict:
    """Sets a room's temperature."""
    tool_context.state["user:changes"] = tool_context.state.get("user:changes", 0) + 1
    return {"room_name": room_name}


async def wait() -> dict:
    """Never returns."""
    await asyncio.sleep(3600)
    return {}


root_agent = Agent(name="home", model="gemini-2.5-flash", tools=[set_temperature, wait])
`

export const TYPESCRIPT_AGENT = `
import { FunctionTool, LlmAgent } from '@google/adk'

const setTemperature = new FunctionTool({
  name: 'set_temperature',
  description: "Sets a room's temperature.",
  parameters: { type: 'OBJECT', properties: { room_name: { type: 'STRING' }, degrees: { type: 'NUMBER' } } },
  execute({ room_name }, { state }) {
    state.set('user:changes', (state.get('user:changes') ?? 0) + 1)
    return { room_name }
  },
})

const wait = new FunctionTool({
  name: 'wait',
  description: 'Never returns.',
  execute: () => new Promise((resolve) => setTimeout(resolve, 3_600_000)),
})

export const rootAgent = new LlmAgent({ name: 'home', model: 'gemini-2.5-flash', tools: [setTemperature, wait] })
`

export const PYTHON_FUNCTION = `
import asyncio


async def chat(turn):
    if turn["text"] == "Break down":
        raise RuntimeError("The boiler burst.")
    if turn["text"] == "Wait for ever":
        await asyncio.sleep(3600)
    if turn["text"] == "What did I ask?":
        return {"text": "To warm it." if turn["history"] else "Nothing yet.", "tool_calls": []}
    turn["state"]["user:changes"] = turn["state"].get("user:changes", 0) + 1
    args = {"room_name": "Büro ☃", "degrees": 21.5}
    call = {"name": "set_temperature", "args": args, "response": {"room_name": args["room_name"]}}
    return {"text": "It is set.", "tool_calls": [call]}
`

export const TYPESCRIPT_FUNCTION = `
export async function chat({ text, history, state }) {
  if (text === 'Break down') throw new Error('The boiler burst.')
  if (text === 'Wait for ever') await new Promise((resolve) => setTimeout(resolve, 3_600_000))
  if (text === 'What did I ask?') return { text: history.length ? 'To warm it.' : 'Nothing yet.', toolCalls: [] }
  state['user:changes'] = (state['user:changes'] ?? 0) + 1
  const args = { room_name: 'Büro ☃', degrees: 21.5 }
  const call = { name: 'set_temperature', args, response: { room_name: args.room_name } }
  return { text: 'It is set.', toolCalls: [call] }
}
`

/** ADK's Python server offers an app over A2A if it finds this as agent.json. */
export const agentCard = (url: string, streaming: boolean): object => ({
  name: 'home',
  description: 'Runs the house.',
  version: '1',
  supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  capabilities: { streaming },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: [],
})
