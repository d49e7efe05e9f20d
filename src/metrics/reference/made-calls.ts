import type { FunctionCall } from '../../core/content.ts'
import { getAllToolCalls, type Invocation, type InvocationEvent } from '../../core/invocation.ts'

/** A call together with the event that it was made in. */
export interface MadeCall extends FunctionCall {
  event: InvocationEvent
}

export const callsIn = ({ intermediateData }: Invocation): MadeCall[] =>
  intermediateData.invocationEvents.flatMap((event) =>
    getAllToolCalls({ invocationEvents: [event] }).map((call) => ({ ...call, event })),
  )

/** A sentence to append to a reason, if `adk eval` would not have seen the call that is to blame. */
export const nestingNote = (call: MadeCall | undefined): string =>
  call?.event.nested ? ` The call to ${call.name} was made by ${call.event.author}, inside a tool.` : ''
