// What an agent asks of its user and then waits for: an approval, an input, the result of a long-running tool.
import { isObject, type JsonObject } from '../lib/json.ts'
import type { FunctionCall } from './content.ts'

export const REQUEST_CONFIRMATION = 'adk_request_confirmation'
export const REQUEST_CREDENTIAL = 'adk_request_credential'
export const REQUEST_INPUT = 'adk_request_input'

/** A graph's tool node asks for approval as it would for any input, under an id that starts like this. */
const NODE_CONFIRMATION = 'wf_tool_confirmation:'

const fieldsOf = (value: unknown): JsonObject => (isObject(value) ? (value as JsonObject) : {})

/** A request or its response. One that an eval set lists may have the id only among its arguments. */
type Exchange = Pick<FunctionCall, 'id' | 'name'> & Partial<FunctionCall>

function isNodeConfirmation({ id, name, args }: Exchange): boolean {
  const interruptId = args?.interruptId ?? id
  return (
    name === REQUEST_INPUT && typeof interruptId === 'string' && interruptId.startsWith(NODE_CONFIRMATION)
  )
}

export const isAboutApproval = (exchange: Exchange): boolean =>
  exchange.name === REQUEST_CONFIRMATION || isNodeConfirmation(exchange)

/** Calls that ADK makes for its own purposes, and that are no part of any trajectory. */
export const isFrameworkCall = (exchange: Exchange): boolean =>
  isAboutApproval(exchange) || exchange.name === REQUEST_CREDENTIAL

/** The call that `request` asks the user to approve, if that is what it asks. */
export function callToApprove(request: FunctionCall): FunctionCall | undefined {
  if (!isAboutApproval(request)) return undefined
  const { originalFunctionCall, payload } = request.args
  const { id, name, tool_name: nameInGraph, args } = fieldsOf(originalFunctionCall ?? payload)
  const tool = name ?? nameInGraph
  return typeof tool === 'string'
    ? { id: typeof id === 'string' ? id : undefined, name: tool, args: fieldsOf(args) }
    : undefined
}
