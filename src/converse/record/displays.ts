// What reaches the user without being a message: a node's output, a result that ends the turn, a question, a file.
import { getText, type Part } from '../../core/content.ts'
import { STEERING_TOOLS } from '../../core/invocation.ts'
import { textInside } from '../../core/media.ts'
import { REQUEST_CONFIRMATION, REQUEST_INPUT } from '../../core/requests.ts'
import { isObject, stringifyJson } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { partsOf } from './chunks.ts'

export interface Display {
  parts: Part[]
  /** It takes the place of an earlier answer. */
  concludes: boolean
}

/** How ADK words a request for approval if the tool does not. It is no part of what the agent says. */
const STOCK_HINT = /^Please approve or reject the tool call/

function textOf(value: unknown): string {
  if (typeof value === 'string') return value
  if (value === undefined || value === null) return ''
  if (!isObject(value)) return stringifyJson(value)
  // ADK wraps a tool's result under this key if it is no object.
  if (Object.keys(value).join() === 'result') return textOf(value.result)
  return Object.keys(value).length > 0 ? stringifyJson(value) : ''
}

const asParts = (values: unknown[]): Part[] =>
  values.flatMap((value) => (textOf(value).trim() ? { text: textOf(value) } : []))

const hasText = (event: AgentEvent): boolean => getText({ parts: partsOf(event) }).trim() !== ''

/** With `skip_summarization` no model gets to retell a result. ADK also sets that to pause a call. */
function resultsShown(event: AgentEvent): Part[] {
  const { skipSummarization, requestedToolConfirmations, requestedAuthConfigs } = event.actions ?? {}
  if (!skipSummarization) return []
  const paused = Object.keys({ ...requestedToolConfirmations, ...requestedAuthConfigs })
  const said = getText({ parts: partsOf(event) })
  return partsOf(event).flatMap(({ functionResponse: result }) => {
    if (!result || STEERING_TOOLS.has(result.name) || paused.includes(result.id ?? '')) return []
    // ADK spells out an AgentTool's result itself.
    const isSpelledOut = said !== '' && partsOf(event).filter((part) => part.functionResponse).length === 1
    return [...asParts(isSpelledOut ? [] : [result.response]), ...(result.parts ?? [])]
  })
}

function questionsIn(event: AgentEvent): Part[] {
  const questions = partsOf(event).map(({ functionCall: call }) => {
    if (call?.name === REQUEST_INPUT) return call.args.message
    const confirmation = call?.name === REQUEST_CONFIRMATION ? call.args.toolConfirmation : undefined
    return isObject(confirmation) ? confirmation.hint : undefined
  })
  return asParts(questions).filter(({ text = '' }) => !STOCK_HINT.test(text))
}

/** Clients show a saved artifact with the turn. A text file is kept as text, where secrets in it can be masked. */
const filesIn = ({ actions, artifacts = {} }: AgentEvent): Part[] =>
  Object.keys(actions?.artifactDelta ?? {}).map((name) => {
    const file = artifacts[name] ?? { fileData: { fileUri: `artifact:${name}` } }
    return textInside(file) === undefined ? file : { text: textInside(file) }
  })

const transcriptionsIn = (event: AgentEvent): Part[] =>
  asParts([
    event.outputTranscription?.text,
    ...partsOf(event).map(
      (part) => (part as { audioTranscription?: { text?: string } }).audioTranscription?.text,
    ),
  ])

/** Other outputs only pass from node to node. Paths are joined by slashes in Python and by dots in TypeScript. */
const isOutputOfRoot = ({ nodeInfo }: AgentEvent): boolean =>
  nodeInfo?.outputFor?.some((path) => !/[/.]/.test(path)) === true

function outputShown(event: AgentEvent, endsTurn: boolean): Part[] {
  if (event.nodeInfo?.messageAsOutput || !(endsTurn || isOutputOfRoot(event))) return []
  return asParts([event.output]).filter(({ text }) => text !== getText({ parts: partsOf(event) }))
}

/** `endsTurn` says that no later event has anything in it. */
export function displaysOf(event: AgentEvent, endsTurn: boolean): Display[] {
  if (event.nested) return []
  const steersOn = Boolean(event.actions?.escalate ?? event.actions?.transferToAgent)
  const results = resultsShown(event)
  return [
    { parts: filesIn(event), concludes: false },
    {
      parts: asParts((event.actions?.renderUiWidgets ?? []).map(({ payload }) => payload)),
      concludes: false,
    },
    { parts: transcriptionsIn(event), concludes: !hasText(event) },
    { parts: results, concludes: !steersOn && !hasText(event) },
    { parts: results.length > 0 ? [] : outputShown(event, endsTurn), concludes: !hasText(event) },
    { parts: questionsIn(event), concludes: !hasText(event) },
  ].filter(({ parts }) => parts.length > 0)
}
