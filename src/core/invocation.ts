import type { JsonObject } from '../lib/json.ts'
import type { Content, FunctionCall, FunctionResponse, Part } from './content.ts'
import type { Rubric } from './scenario.ts'

export interface UsageMetadata {
  promptTokenCount?: number
  cachedContentTokenCount?: number
  toolUsePromptTokenCount?: number
  candidatesTokenCount?: number
  thoughtsTokenCount?: number
}

export interface InvocationEvent {
  author: string
  content?: Content
  groundingMetadata?: JsonObject
  usageMetadata?: UsageMetadata
  modelVersion?: string
  /** The event happened inside a tool, such as an `AgentTool`, where `adk eval` does not look. */
  nested?: true
}

/** What happened between the user's message and the answer. */
export interface IntermediateData {
  invocationEvents: InvocationEvent[]
}

/** How an agent was set up, as its first model request of a turn shows. */
export interface AgentDetails {
  name: string
  instructions: string
  /** Gemini `Tool` objects. */
  toolDeclarations: JsonObject[]
}

/** One turn of a conversation, expected or actual, in the shape that ADK gives it. */
export interface Invocation {
  invocationId: string
  userContent: Content
  finalResponse?: Content
  intermediateData: IntermediateData
  rubrics?: Rubric[]
  appDetails?: { agentDetails: Record<string, AgentDetails> }
  /** Seconds since the epoch. */
  creationTimestamp?: number
  /** Seconds, as are the next two. Time spent waiting for quota is left out. */
  duration?: number
  modelDuration?: number
  toolDuration?: number
}

/** Calls that ADK makes for its own purposes, and leaves out of every trajectory. */
export const isFrameworkCall = ({ name }: { name: string }): boolean =>
  name === 'adk_request_confirmation' || name === 'adk_request_credential'

/** ADK's own tools for steering a run. A canned answer would leave the steering undone. */
export const STEERING_TOOLS = new Set(['transfer_to_agent', 'exit_loop', 'set_model_response', 'finish_task'])

const partsOf = (data: IntermediateData | undefined): Part[] =>
  (data?.invocationEvents ?? []).flatMap((event) => event.content?.parts ?? [])

/** The tool calls of a turn, in order. */
export const getAllToolCalls = (data: IntermediateData | undefined): FunctionCall[] =>
  partsOf(data)
    .flatMap((part) => part.functionCall ?? [])
    .filter((call) => !isFrameworkCall(call))

/** A call together with the event that it was made in. */
export interface MadeCall extends FunctionCall {
  event: InvocationEvent
}

export const callsIn = ({ intermediateData }: Invocation): MadeCall[] =>
  intermediateData.invocationEvents.flatMap((event) =>
    getAllToolCalls({ invocationEvents: [event] }).map((call) => ({ ...call, event })),
  )

/** What the tools of a turn returned, in order. */
export const getAllToolResponses = (data: IntermediateData | undefined): FunctionResponse[] =>
  partsOf(data)
    .flatMap((part) => part.functionResponse ?? [])
    .filter((response) => !isFrameworkCall(response))

/** Each tool call of a turn with its response, if it got one. */
export function getAllToolCallsWithResponses(
  data: IntermediateData | undefined,
): [FunctionCall, FunctionResponse | undefined][] {
  const unclaimed = getAllToolResponses(data)
  return getAllToolCalls(data).map((call) => {
    const index = unclaimed.findIndex(({ id, name }) => id === call.id && name === call.name)
    return [call, index < 0 ? undefined : unclaimed.splice(index, 1)[0]]
  })
}

/** The turn as `adk eval` would have seen it. */
export const withoutNestedEvents = (turn: Invocation): Invocation => ({
  ...turn,
  intermediateData: {
    invocationEvents: turn.intermediateData.invocationEvents.filter(({ nested }) => !nested),
  },
})
