// The readers of a turn, as users' metrics get them. Those run without a type check, and a reader that found
// nothing in the wrong value would let "never calls X" or "never says Y" pass.
import * as content from '../core/content.ts'
import type { Content, FunctionCall, FunctionResponse } from '../core/content.ts'
import * as invocation from '../core/invocation.ts'
import type { IntermediateData } from '../core/invocation.ts'
import { isObject } from '../lib/json.ts'
import { listSome } from '../lib/wording.ts'

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (!isObject(value)) return value === undefined || value === null ? String(value) : `a ${typeof value}`
  if ('userContent' in value) return 'a whole turn'
  return `an object with ${listSome(Object.keys(value), 3) || 'no keys'}`
}

function checked(reader: string, data: IntermediateData): IntermediateData {
  if (Array.isArray(data?.invocationEvents)) return data
  throw new TypeError(`${reader} was given ${describe(data)}. Pass it \`turn.intermediateData\`.`)
}

/** The tool calls of a turn, in order. */
export const getAllToolCalls = (data: IntermediateData): FunctionCall[] =>
  invocation.getAllToolCalls(checked('getAllToolCalls', data))

/** What the tools of a turn returned, in order. */
export const getAllToolResponses = (data: IntermediateData): FunctionResponse[] =>
  invocation.getAllToolResponses(checked('getAllToolResponses', data))

/** Each tool call of a turn with its response, if it got one. */
export const getAllToolCallsWithResponses = (
  data: IntermediateData,
): [FunctionCall, FunctionResponse | undefined][] =>
  invocation.getAllToolCallsWithResponses(checked('getAllToolCallsWithResponses', data))

/** A model may reply with a role and no parts. */
const isMessage = (value: unknown): boolean =>
  isObject(value) && (Array.isArray(value.parts) || Object.keys(value).join() === 'role')

/** The text that a user would see: thoughts are left out, and parts are joined by newlines. No message gives ''. */
export function getText(message: Content | undefined): string {
  if (message === undefined || message === null || isMessage(message)) return content.getText(message)
  throw new TypeError(
    `getText was given ${describe(message)}. Pass it a message, such as \`turn.finalResponse\`.`,
  )
}
