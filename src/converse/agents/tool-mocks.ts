import type { Fault } from '../../core/fault.ts'
import { STEERING_TOOLS } from '../../core/invocation.ts'
import type { Mocks, ToolMock } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import { jsonEquals } from '../../lib/json.ts'
import { formatCall, withoutCredentials } from '../../text/call-text.ts'
import type { ToolAnswer, ToolCall } from '../../workers/protocol.ts'

function fits({ args, exact }: ToolMock, call: ToolCall): boolean {
  const given = withoutCredentials(call.args)
  return exact
    ? jsonEquals(args, given)
    : Object.entries(args).every(([key, value]) => jsonEquals(value, given[key]))
}

/** Answers the tool calls of one run. A fault means that the real tool must not run and no mock stands in. */
export function toolAnswerer({ tools, strict }: Mocks, place: Place): (call: ToolCall) => ToolAnswer | Fault {
  const used = new Map<ToolMock, number>()
  return (call) => {
    const candidates = tools.filter(({ name }) => name === call.name)
    const mock = candidates.find((candidate) => fits(candidate, call))
    const times = (mock && used.get(mock)) ?? 0
    const outcome = mock?.outcomes[times] ?? mock?.outcomes.at(-1)
    if (mock && outcome) {
      used.set(mock, times + 1)
      return 'error' in outcome
        ? { action: 'throw', message: outcome.error }
        : { action: 'return', ...outcome }
    }
    if (candidates.length === 0 && (!strict || call.delegates || STEERING_TOOLS.has(call.name)))
      return { action: 'run' }
    return {
      cause: 'agent',
      message: `No mock covers ${formatCall(call)}, so the tool was not run.`,
      remedy: 'If the call is right, add a mock for it. One without "args" covers every call of its tool.',
      place: candidates[0]?.place ?? place,
    }
  }
}
