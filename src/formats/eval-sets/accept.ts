import { type FunctionCall, textContent } from '../../core/content.ts'
import { snakeCase } from '../../lib/casing.ts'
import { type Json, jsonEquals, type JsonObject } from '../../lib/json.ts'
import { type Edit, setAt } from '../json-edit.ts'
import type { JsonNode } from '../json-node.ts'
import type { Expectation } from './layout.ts'

export function acceptInTurn(turn: JsonNode, { answer, calls }: Expectation): Edit[] {
  return [...(answer === undefined ? [] : setAnswer(turn, answer)), ...(calls ? setCalls(turn, calls) : [])]
}

export function acceptInLegacyTurn(turn: JsonNode, { answer, calls }: Expectation): Edit[] {
  return [
    ...(answer === undefined ? [] : setAt(turn, ['reference'], answer)),
    ...(calls ? setCallList(turn, ['expectedToolUse'], calls, LEGACY_KEYS) : []),
  ]
}

const setAnswer = (turn: JsonNode, text: string): Edit[] =>
  turn.get('finalResponse')
    ? setAt(turn, ['finalResponse', 'parts'], [{ text }])
    : setAt(turn, ['finalResponse'], textContent('model', text))

function setCalls(turn: JsonNode, calls: FunctionCall[]): Edit[] {
  const data = turn.get('intermediateData')
  const events = data?.get('invocationEvents')
  if (!events || data?.get('toolUses')?.items().length) {
    return setCallList(turn, ['intermediateData', 'toolUses'], calls, CURRENT_KEYS)
  }
  const parts = events.items().flatMap((event) => event.get('content')?.get('parts')?.items() ?? [])
  const written = parts.flatMap((part) => part.get('functionCall') ?? [])
  const author = events.get(0)?.get('author')?.value() ?? 'agent'
  const asked = toWritten(written, calls, CURRENT_KEYS).map((call) => ({ function_call: call }))
  // Recorded responses stay, since they may serve as mocks.
  const answered = parts.filter((part) => part.get('functionResponse')).map((part) => part.value())
  const rewritten = Object.entries({ model: asked, user: answered }).flatMap(([role, all]) =>
    all.length > 0 ? { author, content: { role, parts: all } } : [],
  )
  return setArguments(written, calls, CURRENT_KEYS) ?? setAt(events, [], rewritten)
}

type CallKeys = Record<'name' | 'args', string>

const CURRENT_KEYS: CallKeys = { name: 'name', args: 'args' }
const LEGACY_KEYS: CallKeys = { name: 'toolName', args: 'toolInput' }

function setCallList(turn: JsonNode, path: string[], calls: FunctionCall[], keys: CallKeys): Edit[] {
  const written = turn.nearest(...path).items()
  return setArguments(written, calls, keys) ?? setAt(turn, path, toWritten(written, calls, keys))
}

const nameIn = (call: JsonNode, keys: CallKeys): Json => (call.get(keys.name) ?? call).value()

/** A legacy call without arguments takes any. */
const hasArguments = (call: JsonNode, args: JsonObject, keys: CallKeys): boolean =>
  jsonEquals(call.get(keys.args)?.value() ?? (keys === LEGACY_KEYS ? args : {}), args)

/** If the tools are the same, only arguments change. */
function setArguments(written: JsonNode[], calls: FunctionCall[], keys: CallKeys): Edit[] | undefined {
  if (written.length !== calls.length) return undefined
  if (written.some((call, index) => nameIn(call, keys) !== calls[index]?.name)) return undefined
  return written.flatMap((call, index) => {
    const args = calls[index]?.args ?? {}
    return hasArguments(call, args, keys) ? [] : setAt(call, [keys.args], args)
  })
}

/** A call that was expected already keeps its id and its notes. */
function toWritten(written: JsonNode[], calls: FunctionCall[], keys: CallKeys): Json[] {
  const unclaimed = [...written]
  return calls.map(({ name, args }) => {
    const index = unclaimed.findIndex((call) => nameIn(call, keys) === name && hasArguments(call, args, keys))
    const [same] = index < 0 ? [] : unclaimed.splice(index, 1)
    return same?.value() ?? { [snakeCase(keys.name)]: name, [snakeCase(keys.args)]: args }
  })
}
