// A tool that throws ends the run in ADK for Python. Elsewhere ADK hands the error to the model, which apologises.
import type { FunctionResponse } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import { getAllToolResponses, type Invocation } from '../../core/invocation.ts'
import type { PlannedCase } from '../../core/plan.ts'
import type { ToolFailure } from '../../core/transcript.ts'
import { isObject } from '../../lib/json.ts'
import type { ToolError } from '../../workers/protocol.ts'

/** How ADK starts what it tells the model: for a function in TypeScript, and in Python for MCP and for a sub-agent. */
const ADK_WORDING =
  /^(Error in tool '|MCP tool execution failed|Unexpected error during MCP tool execution|Error running sub-agent)/

/** How MCP's servers, in either language, refuse arguments. That is the model's slip, and it gets to correct it. */
const REFUSED_ARGUMENTS = /Input validation error|validation errors? for \w+Arguments|MCP error -32602/

/** What was thrown, as far as the result shows. An error that a tool returns is its answer like any other. */
function thrownIn({ response = {} }: FunctionResponse): string | undefined {
  const { result, error = result } = response
  // Before 1.17, ADK for Python puts an MCP server's reply under `result`.
  const {
    content,
    isError,
    is_error: isErrorInPython,
  } = isObject(result) && 'content' in result ? result : response
  if (typeof error === 'string' && ADK_WORDING.test(error)) return error
  if (!(isError ?? isErrorInPython) || !Array.isArray(content)) return undefined
  const texts = content.flatMap((block) =>
    isObject(block) && typeof block.text === 'string' ? block.text : [],
  )
  const message = texts.join('\n') || 'The MCP server reported an error.'
  return REFUSED_ARGUMENTS.test(message) ? undefined : message
}

/** The errors that nothing in the agent handled. Where a worker has `reported` on a call, its word stands. */
export function toolFailuresIn(turn: Invocation, reported: ToolError[]): ToolFailure[] {
  const shown = getAllToolResponses(turn.intermediateData).flatMap((result) => {
    const isReported = reported.some(({ id, name }) => id === result.id && name === result.name)
    const message = isReported ? undefined : thrownIn(result)
    return message ? [{ name: result.name, message }] : []
  })
  return [
    ...reported.filter(({ handled }) => !handled).map(({ name, message }) => ({ name, message })),
    ...shown,
  ]
}

function recordsError(result: FunctionResponse, message: string): boolean {
  const recorded = thrownIn(result) ?? result.response?.error
  return typeof recorded === 'string' && recorded !== '' && message.includes(recorded)
}

function isForeseen({ name, message }: ToolFailure, evalCase: PlannedCase, turnIndex: number): boolean {
  const mocked = (evalCase.mocks?.tools ?? []).flatMap((mock) => (mock.name === name ? mock.outcomes : []))
  const recorded = getAllToolResponses(evalCase.turns[turnIndex]?.invocation.intermediateData)
  return (
    evalCase.allowedToolErrors?.includes(name) === true ||
    mocked.some((outcome) =>
      'error' in outcome
        ? outcome.error === message
        : isObject(outcome.response) && thrownIn({ name, response: outcome.response }) === message,
    ) ||
    recorded.some((result) => result.name === name && recordsError(result, message))
  )
}

/** The crash for the first error that the case did not ask for. */
export function faultOfFailures(
  failures: ToolFailure[],
  evalCase: PlannedCase,
  turnIndex: number,
): Fault | undefined {
  const failure = failures.find((one) => !isForeseen(one, evalCase, turnIndex))
  return (
    failure && {
      cause: 'agent',
      message: `The tool ${failure.name} threw: ${failure.message}`,
      remedy: `Correct the tool, or have it return the error. If this case is about that error, list ${failure.name} in "allowed_tool_errors" under "gate".`,
    }
  )
}
