import { getText, type Part } from '../../core/content.ts'
import { type Invocation, type InvocationEvent, isFrameworkCall } from '../../core/invocation.ts'
import type { JsonObject } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'

/** One thing that happened, as a judge reads it. It holds no thought, and no id or time that differs between runs. */
export interface Step {
  author: string
  nested?: true
  text?: string
  [detail: string]: unknown
}

function detailsOf(part: Part): object | undefined {
  const { text, functionCall: call, functionResponse: result, executableCode, codeExecutionResult } = part
  if (part.thought) return undefined
  if (text) return { text }
  if (call && !isFrameworkCall(call)) return { call: call.name, args: withoutCredentials(call.args) }
  if (result && result.name !== 'adk_request_credential')
    return { tool: result.name, result: result.response ?? null }
  if (executableCode) return { code: executableCode.code }
  if (codeExecutionResult)
    return { code_result: codeExecutionResult.output ?? '', outcome: codeExecutionResult.outcome }
  const file = part.inlineData ?? part.fileData
  return file && { attachment: file.mimeType ?? 'file' }
}

/** `searchEntryPoint` is the HTML of a search widget, and no evidence. */
const groundingOf = ({ searchEntryPoint: _widget, ...grounding }: JsonObject): object => ({ grounding })

const stepsOf = ({ author, nested, content, groundingMetadata }: InvocationEvent): Step[] =>
  [groundingMetadata && groundingOf(groundingMetadata), ...(content?.parts ?? []).map(detailsOf)].flatMap(
    (details) => (details ? [{ author, nested, ...details }] : []),
  )

/** What the user sent. */
export const messageSteps = (turn: Invocation): Step[] =>
  stepsOf({ author: 'user', content: turn.userContent })

/** What the agents did before the answer. */
export const workSteps = (turn: Invocation): Step[] => turn.intermediateData.invocationEvents.flatMap(stepsOf)

export function allSteps(turn: Invocation): Step[] {
  const author = turn.intermediateData.invocationEvents.findLast(({ nested }) => !nested)?.author ?? 'agent'
  // The answer's calls are among the events already.
  const parts = turn.finalResponse?.parts.filter((part) => !part.functionCall && !part.functionResponse) ?? []
  return [...messageSteps(turn), ...workSteps(turn), ...stepsOf({ author, content: { parts } })]
}

export const isSaidToUser = (step: Step): step is Step & { text: string } =>
  step.text !== undefined && !step.nested

/** The text under judgement: the final response, after all that was said on the way if the option asks for it. */
export function answerOf(
  turn: Invocation,
  options: { includeIntermediateResponsesInFinal: boolean },
): string {
  const earlier = options.includeIntermediateResponsesInFinal ? workSteps(turn).filter(isSaidToUser) : []
  return [...earlier.map(({ text }) => text), getText(turn.finalResponse)].filter(Boolean).join('\n')
}
