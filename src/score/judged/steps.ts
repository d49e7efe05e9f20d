import { getText, type Part } from '../../core/content.ts'
import { eventsWithAnswer, type Invocation, type InvocationEvent } from '../../core/invocation.ts'
import { mediaOf, textInside } from '../../core/media.ts'
import { callToApprove, isFrameworkCall, REQUEST_CREDENTIAL } from '../../core/requests.ts'
import { SERVER_TOOLS } from '../../core/server-tools.ts'
import { answersOf, messagesShown, type ShownMessage } from '../../core/shown.ts'
import type { JsonObject } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { labelOf } from './files.ts'

/** One thing that happened, as a judge reads it. It holds no thought, and no id or time that differs between runs. */
export interface Step {
  author: string
  nested?: true
  text?: string
  [detail: string]: unknown
}

function fileIn(part: Part): object | undefined {
  const [media, contents] = [mediaOf(part), textInside(part)]
  if (media) return { file: labelOf(media) }
  if (contents !== undefined) return { text: contents }
  const ignored = part.inlineData ?? part.fileData
  return ignored && { attachment: ignored.mimeType ?? 'file' }
}

function detailsOf(part: Part): object | undefined {
  const { text, functionCall: call, functionResponse: result, executableCode, codeExecutionResult } = part
  const asked = call && callToApprove(call)
  if (part.thought) return undefined
  if (text) return { text }
  if (asked) return { asks_approval_of: asked.name, args: withoutCredentials(asked.args) }
  if (call && !isFrameworkCall(call)) return { call: call.name, args: withoutCredentials(call.args) }
  if (result && result.name !== REQUEST_CREDENTIAL)
    return { tool: result.name, result: result.response ?? null, files: result.parts?.map(fileIn) }
  if (executableCode) return { code: executableCode.code }
  if (codeExecutionResult)
    return { code_result: codeExecutionResult.output ?? '', outcome: codeExecutionResult.outcome }
  return fileIn(part)
}

/** `searchEntryPoint` is the HTML of a search widget, and no evidence. */
const groundingOf = ({ searchEntryPoint: _widget, ...grounding }: JsonObject): object => ({ grounding })

/** Code is also recorded as a call, for rules. A judge reads it once, as code. */
const repeatsCode = ({ implied, content }: InvocationEvent): boolean =>
  implied === true &&
  content?.parts.some((part) => (part.functionCall ?? part.functionResponse)?.name === SERVER_TOOLS.code) ===
    true

export function stepsOf(event: InvocationEvent): Step[] {
  const { author, nested, content, groundingMetadata, node } = event
  const details = [
    groundingMetadata && groundingOf(groundingMetadata),
    node?.output !== undefined && { node: node.name, result: node.output },
    ...(repeatsCode(event) ? [] : (content?.parts ?? [])).map(detailsOf),
  ]
  return details.flatMap((one) => (one ? [{ author, nested, ...one }] : []))
}

/** A sub-agent that is called as a tool has a branch too, named after the call's id, which differs in every run. */
const isInRace = (event: InvocationEvent | undefined): boolean =>
  event?.branch !== undefined && !/@(?!\d+(\.|$))/.test(event.branch) && !event.nested

/** Parallel branches race, so each stretch of their events is put in the order of the branches' names. */
function inBranchOrder<Event extends InvocationEvent>(events: Event[]): Event[] {
  const stretches: Event[][] = []
  for (const event of events) {
    const last = stretches.at(-1)
    if (isInRace(event) && isInRace(last?.[0])) last!.push(event)
    else stretches.push([event])
  }
  return stretches.flatMap((stretch) =>
    stretch.sort(({ branch: a = '' }, { branch: b = '' }) => Number(a > b) - Number(a < b)),
  )
}

/** What the user sent. */
export const messageSteps = (turn: Invocation): Step[] =>
  stepsOf({ author: 'user', content: turn.userContent })

/** What the agents did besides giving the answer. The code that a server ran comes in the same message as that. */
export const workSteps = (turn: Invocation): Step[] =>
  inBranchOrder(eventsWithAnswer(turn)).flatMap((event) =>
    stepsOf(event).filter((step) => !(event.isAnswer && isSaidToUser(step))),
  )

export const allSteps = (turn: Invocation): Step[] => [
  ...messageSteps(turn),
  ...inBranchOrder(eventsWithAnswer(turn)).flatMap(stepsOf),
]

export const isSaidToUser = (step: Step): step is Step & { text: string } =>
  step.text !== undefined && !step.nested

interface AnswerOptions {
  includeIntermediateResponsesInFinal: boolean
}

const judgedMessages = (turn: Invocation, options: AnswerOptions): ShownMessage[] =>
  inBranchOrder(options.includeIntermediateResponsesInFinal ? messagesShown(turn) : answersOf(turn))

/** The words under judgement: the answer, or all that was said in the turn if the option asks for it. */
export const answerTextOf = (turn: Invocation, options: AnswerOptions): string =>
  judgedMessages(turn, options)
    .flatMap(({ content }) => content.parts.map((part) => textInside(part) ?? getText({ parts: [part] })))
    .filter(Boolean)
    .join('\n')

/** The same, with every file that the turn showed. A picture is seldom in the message that speaks of it. */
export function answerOf(turn: Invocation, options: AnswerOptions): string {
  const files = messagesShown(turn).flatMap(({ content }) =>
    content.parts.flatMap((part) => mediaOf(part) ?? []),
  )
  return [answerTextOf(turn, options), ...files.map((file) => `[file: ${labelOf(file)}]`)]
    .filter(Boolean)
    .join('\n')
}
