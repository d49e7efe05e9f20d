import { snakeCase } from '../../core/casing.ts'
import { type FunctionCall, textContent } from '../../core/content.ts'
import { jsonEquals } from '../../core/json.ts'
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
    return setCallList(turn, ['intermediateData', 'toolUses'], calls, { name: 'name', args: 'args' })
  }
  const written = events
    .items()
    .flatMap((event) => event.get('content')?.get('parts')?.items() ?? [])
    .flatMap((part) => part.get('functionCall') ?? [])
  const author = events.get(0)?.get('author')?.value() ?? 'agent'
  const asEvents = calls.map((call) => ({
    author,
    content: { role: 'model', parts: [{ function_call: call }] },
  }))
  return setArguments(written, calls, { name: 'name', args: 'args' }) ?? setAt(events, [], asEvents)
}

type CallKeys = Record<'name' | 'args', string>

const LEGACY_KEYS: CallKeys = { name: 'toolName', args: 'toolInput' }

function setCallList(turn: JsonNode, path: string[], calls: FunctionCall[], keys: CallKeys): Edit[] {
  const list = calls.map(({ name, args }) => ({ [snakeCase(keys.name)]: name, [snakeCase(keys.args)]: args }))
  return setArguments(turn.nearest(...path).items(), calls, keys) ?? setAt(turn, path, list)
}

/** If the tools are the same, only arguments change: ids, notes and arguments left free stay. */
function setArguments(written: JsonNode[], calls: FunctionCall[], keys: CallKeys): Edit[] | undefined {
  const names = written.map((call) => (call.get(keys.name) ?? call).value())
  if (
    !jsonEquals(
      names,
      calls.map(({ name }) => name),
    )
  )
    return undefined
  return written.flatMap((call, index) => {
    const args = calls[index]?.args ?? {}
    const isSettled = !call.get(keys.args) && (keys === LEGACY_KEYS || Object.keys(args).length === 0)
    return isSettled ? [] : setAt(call, [keys.args], args)
  })
}
