import type { FunctionCall } from '../../core/content.ts'
import { callsIn, getAllToolCalls, type Invocation, withEvents } from '../../core/invocation.ts'
import type { ExpectedTurn } from '../../core/plan.ts'
import { isUnrecordable } from '../../core/views.ts'

/** The expected turn as if it had foreseen the calls that `adk eval` cannot record, each where the agent made it. */
export function padExpected(expected: ExpectedTurn, actual: Invocation): ExpectedTurn {
  const isHidden = isUnrecordable(expected.invocation, actual)
  const waiting = getAllToolCalls(expected.invocation.intermediateData)
  const made = callsIn(actual)
  const toolUses = made.flatMap(({ event, ...call }, index): FunctionCall[] => {
    if (isHidden(event, call.name)) return [call]
    const isCalledLater = (name: string): boolean =>
      made.slice(index + 1).some((later) => later.name === name)
    // A call that was not expected takes no place, and one that was never made keeps its own.
    const at = waiting.findIndex(({ name }) => name === call.name)
    return waiting.splice(0, at > 0 && isCalledLater(waiting[0]!.name) ? 1 : at + 1)
  })
  toolUses.push(...waiting)

  const others = expected.invocation.intermediateData.invocationEvents.map(({ content, ...event }) => ({
    ...event,
    content: content && { ...content, parts: content.parts.filter(({ functionCall }) => !functionCall) },
  }))
  const calls = {
    author: 'agent',
    content: { role: 'model', parts: toolUses.map((functionCall) => ({ functionCall })) },
  }
  return {
    ...expected,
    invocation: withEvents(expected.invocation, [calls, ...others]),
    toolLists: expected.toolLists && { ...expected.toolLists, toolUses },
  }
}
