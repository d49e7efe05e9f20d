// A few regular expressions in the place of a language model, so that the sample runs with no key.
import { BaseLlm, type LlmRequest, type LlmResponse } from '@google/adk'
import type { ToolResult } from './tools.ts'

type Part = { text: string } | { functionCall: { name: string; args: Record<string, unknown> } }

const HELP = 'I can list, check and switch devices, and read or set the temperature of a room.'

const call = (name: string, args = {}): Part => ({ functionCall: { name, args } })

const title = (room = ''): string => room.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())

const RULES: [RegExp, (...groups: string[]) => Part][] = [
  [
    /set the ([a-z ]+?)(?: temperature)? to (-?\d+(?:\.\d+)?)/,
    (room, degrees) => call('set_temperature', { location: title(room), temperature: Number(degrees) }),
  ],
  [/temperature in the ([a-z ]*[a-z])/, (room) => call('get_temperature', { location: title(room) })],
  [/turn (on|off) the (\w+)/, (state, name) => call('switch_device', { name, on: state === 'on' })],
  [/is the (\w+) (?:on|off)/, (name) => call('get_device', { name })],
  [/devices/, () => call('list_devices')],
]

function actOn(message: string): Part {
  for (const [pattern, act] of RULES) {
    const found = pattern.exec(message.toLowerCase())
    if (found) return act(...found.slice(1))
  }
  return { text: HELP }
}

function describe(result: ToolResult): string {
  if ('error' in result) return result.error
  if ('devices' in result) return `Your devices are: ${result.devices.join(', ')}.`
  if ('temperature' in result) return `The ${result.location} is at ${result.temperature} degrees.`
  return `The ${result.name} in the ${result.location} is ${result.on ? 'on' : 'off'}.`
}

/** Turns a message into one tool call, and the tool's result into one sentence. */
export class RuleBasedModel extends BaseLlm {
  constructor() {
    super({ model: 'rule-based' })
  }

  async *generateContentAsync({ contents }: LlmRequest): AsyncGenerator<LlmResponse, void> {
    const last = contents.at(-1)?.parts?.at(-1)
    const result = last?.functionResponse?.response as ToolResult | undefined
    yield {
      content: { role: 'model', parts: [result ? { text: describe(result) } : actOn(last?.text ?? '')] },
    }
  }

  connect(): never {
    throw new Error('The rule-based model has no live mode.')
  }
}
