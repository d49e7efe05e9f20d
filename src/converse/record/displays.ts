// What reaches the user without being a message: a node's output, a result that ends the turn, a question, a file.
import { type Content, getText, type Part } from '../../core/content.ts'
import { STEERING_TOOLS } from '../../core/invocation.ts'
import { textInside } from '../../core/media.ts'
import { isAboutApproval, REQUEST_CONFIRMATION, REQUEST_INPUT } from '../../core/requests.ts'
import { recase } from '../../formats/recase.ts'
import { camelCase } from '../../lib/casing.ts'
import { isObject, stringifyJson } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { hasText, partsOf } from './parts.ts'

export interface Display {
  parts: Part[]
  /** It takes the place of an earlier answer. */
  concludes: boolean
}

/** How ADK words a request for approval if the tool does not. It is no part of what the agent says. */
const STOCK_HINT = /^Please approve or reject the tool call \S+\(\)( by responding .* payload)?\.$/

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
const artifactsIn = ({ actions, artifacts = {} }: AgentEvent): Part[] =>
  Object.keys(actions?.artifactDelta ?? {}).map((name) => {
    const file = artifacts[name] ?? { fileData: { fileUri: `artifact:${name}` } }
    const text = file.text ?? textInside(file)
    return text === undefined ? file : { text: `[${name}]\n${text}` }
  })

const transcriptionsIn = (event: AgentEvent): Part[] =>
  asParts([
    event.outputTranscription?.text,
    ...partsOf(event).map(
      (part) => (part as { audioTranscription?: { text?: string } }).audioTranscription?.text,
    ),
  ])

/** Other outputs only pass from node to node. Paths are joined by slashes in Python and by dots in TypeScript. */
export const isOutputOfRoot = ({ nodeInfo }: AgentEvent): boolean =>
  nodeInfo?.outputFor?.some((path) => !/[/.]/.test(path)) === true

/** ADK for Python writes a part that a node returns with keys in snake case. */
function asFile(value: unknown): Part | undefined {
  const { inlineData, fileData } = (isObject(value) ? recase(value, camelCase) : {}) as Part
  return inlineData?.data || fileData?.fileUri ? { inlineData, fileData } : undefined
}

function outputShown(event: AgentEvent, endsTurn: boolean): Part[] {
  if (event.nodeInfo?.messageAsOutput || !(endsTurn || isOutputOfRoot(event))) return []
  const items = [event.output].flat()
  if (items.some(asFile)) return items.flatMap((item) => asFile(item) ?? asParts([item]))
  return asParts([event.output]).filter(({ text }) => text !== getText({ parts: partsOf(event) }))
}

/** What a client needs to put a question to the user: the choices, or the thing to review. */
const choicesIn = (event: AgentEvent): Part[] =>
  asParts(
    partsOf(event).map(({ functionCall: call }) => {
      if (call?.name === 'get_user_choice') return call.args.options
      return call?.name === REQUEST_INPUT && !isAboutApproval(call) ? call.args.payload : undefined
    }),
  )

/** `endsTurn` says that nothing comes after this event, and that no other gave the graph's output. */
export function displaysOf(event: AgentEvent, endsTurn: boolean): Display[] {
  if (event.nested) return []
  const steersOn = Boolean(event.actions?.escalate || event.actions?.transferToAgent)
  const results = resultsShown(event)
  const isWordless = !hasText(partsOf(event))
  return [
    { parts: artifactsIn(event), concludes: false },
    {
      parts: asParts((event.actions?.renderUiWidgets ?? []).map(({ payload }) => payload)),
      concludes: false,
    },
    { parts: choicesIn(event), concludes: false },
    { parts: transcriptionsIn(event), concludes: isWordless },
    { parts: results, concludes: !steersOn && isWordless },
    { parts: results.length > 0 ? [] : outputShown(event, endsTurn), concludes: isWordless },
    { parts: questionsIn(event), concludes: isWordless },
  ].filter(({ parts }) => parts.length > 0)
}

/** Python prints an object that has no words of its own by its class and address. */
export const isUnreadable = (parts: Part[]): boolean =>
  /<[\w.<>]+ object at 0x[\da-f]+>/i.test(getText({ parts }))

const bytesOf = ({ inlineData }: Part): Buffer => Buffer.from(inlineData?.data ?? '', 'base64')

/** A plugin may save what the user sent as an artifact, under the agent's name. */
export function withoutUploads(event: AgentEvent, { parts }: Content): AgentEvent {
  const isUpload = (file: Part | undefined): boolean =>
    file?.inlineData !== undefined && parts.some((sent) => bytesOf(sent).equals(bytesOf(file)))
  const saved = Object.entries(event.actions?.artifactDelta ?? {}).filter(
    ([name]) => !isUpload(event.artifacts?.[name]),
  )
  return event.actions
    ? { ...event, actions: { ...event.actions, artifactDelta: Object.fromEntries(saved) } }
    : event
}
