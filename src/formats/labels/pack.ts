// Takes from a conversation what a judge is shown. Without ids, times and thoughts, two runs that went alike are equal.
import type { Content, FunctionCall, Part } from '../../core/content.ts'
import {
  type Invocation,
  type InvocationEvent,
  isToolTraffic,
  SET_MODEL_RESPONSE,
} from '../../core/invocation.ts'
import type { LabelledConversation } from '../../core/label.ts'
import { isAboutApproval, REQUEST_CREDENTIAL, REQUEST_INPUT } from '../../core/requests.ts'
import { shortDigestOf } from '../../lib/digest.ts'
import { stringifyJson } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import type { FiledAgents, FiledConversation, FiledMessage, FiledReply, FiledStep } from './stored.ts'

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined)

/** Only its id tells a graph's request for approval from one for input. */
const tellingId = ({ id, name }: Pick<FunctionCall, 'id' | 'name'>): string | undefined =>
  name === REQUEST_INPUT && isAboutApproval({ id, name }) ? id : undefined

function packPart(part: Part): Part | [] {
  const { text, functionCall: call, functionResponse: result, inlineData, fileData } = part
  const { executableCode: code, codeExecutionResult: outcome } = part
  if (part.thought) return []
  if (text) return { text }
  if (call) {
    const args = call.name === REQUEST_CREDENTIAL ? {} : withoutCredentials(call.args ?? {})
    return { functionCall: { id: tellingId(call), name: call.name, args } }
  }
  if (result) {
    const response = result.name === REQUEST_CREDENTIAL ? undefined : (result.response ?? undefined)
    const parts = result.parts?.map((file) => [packPart(file)].flat()[0] ?? {})
    return { functionResponse: { id: tellingId(result), name: result.name, response, parts } }
  }
  if (code) return { executableCode: code }
  if (outcome) return { codeExecutionResult: outcome }
  if (inlineData) return { inlineData: { mimeType: inlineData.mimeType, data: inlineData.data } }
  return fileData ? { fileData: { mimeType: fileData.mimeType, fileUri: fileData.fileUri } } : []
}

function packMessage(content: Content): FiledMessage {
  const parts = (content.parts ?? []).flatMap(packPart)
  return (parts.length === 1 && parts[0]!.text) || parts
}

function packStep(event: InvocationEvent): FiledStep {
  const { author, content, groundingMetadata, node, branch, nested, implied, isAnswer } = event
  const { searchEntryPoint: _widget, ...grounding } = groundingMetadata ?? {}
  return {
    author,
    message: content ? packMessage(content) : undefined,
    grounding: groundingMetadata ? grounding : undefined,
    node: node?.output === undefined ? undefined : { name: node.name, output: node.output },
    branch: branch ?? undefined,
    nested,
    implied,
    answers: isAnswer,
  }
}

const packReply = (events: InvocationEvent[], answer: Content | undefined): FiledReply => ({
  steps: unlessEmpty(events.map(packStep)),
  answer: answer && packMessage(answer),
})

/** No judge sees the expected calls, but these two decide what it sees of the real ones. */
const bearsOnJudge = ({ functionCall: call, ...rest }: Part): boolean =>
  call ? call.name === SET_MODEL_RESPONSE || isAboutApproval(call) : !isToolTraffic(rest)

function packExpected({ intermediateData, finalResponse }: Invocation): FiledReply | undefined {
  const events = intermediateData.invocationEvents.flatMap(({ author, content }) => {
    const parts = content?.parts.filter(bearsOnJudge) ?? []
    return parts.length > 0 ? { author, content: { parts } } : []
  })
  return events.length > 0 || finalResponse ? packReply(events, finalResponse) : undefined
}

/** An agent's key follows from its set-up, so files that are put together share it. */
const packAgents = ({ appDetails }: Invocation): FiledAgents =>
  Object.fromEntries(
    Object.entries(appDetails?.agentDetails ?? {}).map(([name, { instructions, toolDeclarations }]) => {
      const agent = { name, instructions, tools: toolDeclarations }
      return [`${name}@${shortDigestOf(stringifyJson(agent))}`, agent]
    }),
  )

/** The conversation with no labels yet, and the agents that it refers to. */
export function packConversation(whole: LabelledConversation): {
  conversation: FiledConversation
  agents: FiledAgents
} {
  const { from, scenario, history, expected } = whole
  const agents = whole.turns.map(packAgents)
  const turns = whole.turns.map(({ userContent, intermediateData, finalResponse }, index) => ({
    agents: unlessEmpty(Object.keys(agents[index]!)),
    user: packMessage(userContent),
    ...packReply(intermediateData.invocationEvents, finalResponse),
    expected: expected[index] && packExpected(expected[index]),
  }))
  return {
    conversation: { from, labels: [], scenario, history: unlessEmpty(history.map(packStep)), turns },
    agents: Object.fromEntries(agents.flatMap((some) => Object.entries(some))),
  }
}
