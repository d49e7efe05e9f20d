// A few regular expressions in the place of a language model, so that the sample runs with no key.
import { BaseLlm, LLMRegistry, type LlmRequest, type LlmResponse } from '@google/adk'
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

/** Smaller sizes know fewer of the rules, which gives `adk-gate compare` something to find. */
const RULES_KNOWN: Record<string, number> = { 'rule-based': 5, 'rule-based-small': 4, 'rule-based-tiny': 2 }

function actOn(message: string, model: string): Part {
  for (const [pattern, act] of RULES.slice(0, RULES_KNOWN[model])) {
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

/** A word counts as a token, and so does a whole call or result. */
const tokensIn = ({ text }: { text?: string; functionCall?: object } = {}): number =>
  text?.split(' ').length ?? 1

/** Turns a message into one tool call, and the tool's result into one sentence. */
export class RuleBasedModel extends BaseLlm {
  static override readonly supportedModels = Object.keys(RULES_KNOWN)

  constructor({ model = 'rule-based' } = {}) {
    super({ model })
  }

  async *generateContentAsync({ contents }: LlmRequest): AsyncGenerator<LlmResponse, void> {
    const last = contents.at(-1)?.parts?.at(-1)
    const result = last?.functionResponse?.response as ToolResult | undefined
    const part = result ? { text: describe(result) } : actOn(last?.text ?? '', this.model)
    yield {
      content: { role: 'model', parts: [part] },
      usageMetadata: { promptTokenCount: tokensIn(last), candidatesTokenCount: tokensIn(part) },
    }
  }

  connect(): never {
    throw new Error('The rule-based model has no live mode.')
  }
}

LLMRegistry.register(RuleBasedModel)
