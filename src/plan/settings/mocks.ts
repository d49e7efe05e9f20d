import { STEERING_TOOLS } from '../../converse/agents/tool-mocks.ts'
import { withoutCredentials } from '../../core/call-text.ts'
import { getAllToolCallsWithResponses, getAllToolResponses } from '../../core/invocation.ts'
import type { ExpectedTurn, Mocks, ToolMock } from '../../core/plan.ts'
import { jsonEquals } from '../../lib/json.ts'
import type { Gate } from '../read-gate.ts'

/** A case's own mocks are tried first, then its recorded responses, then the config's mocks. */
export function planMocks(turns: ExpectedTurn[], own: Gate, shared: Gate): Mocks | undefined {
  const recorded =
    (own.mocks?.recorded ?? shared.mocks?.recorded) ? inSequences(turns.flatMap(recordedIn)) : []
  if (own.mocks?.recorded && recorded.length === 0) {
    own.node
      ?.nearest('mocks', 'recorded')
      .error('This case has no recorded tool responses. Add "tool_responses", or write the mocks out.')
  }
  const tools = [...writtenIn(own), ...recorded, ...writtenIn(shared)]
  const strict = own.mocks?.strict ?? shared.mocks?.strict ?? false
  return tools.length > 0 || strict ? { tools, strict } : undefined
}

function writtenIn({ mocks, node }: Gate): ToolMock[] {
  if (!mocks || !node) return []
  return inSequences(
    mocks.tools.map(({ name, args, response = null, error }, index) => ({
      name,
      args,
      exact: false,
      outcomes: [error === undefined ? { response } : { error }],
      place: node.nearest('mocks', 'tools', index, 'name').place,
    })),
  )
}

function recordedIn({ invocation, calls, places }: ExpectedTurn): ToolMock[] {
  const pairs = getAllToolCallsWithResponses(invocation.intermediateData)
  // Written by hand, calls and responses often lack matching ids. They then pair in order.
  const spare = getAllToolResponses(invocation.intermediateData).filter(
    (one) => !pairs.some(([, paired]) => paired === one),
  )
  const claim = (name: string): (typeof spare)[number] | undefined => {
    const index = spare.findIndex((one) => one.name === name)
    return index < 0 ? undefined : spare.splice(index, 1)[0]
  }
  return pairs.flatMap(([{ name, args }, paired], index) => {
    const response = (paired ?? claim(name))?.response
    if (!response || STEERING_TOOLS.has(name)) return []
    return {
      name,
      args: withoutCredentials(args),
      exact: true,
      outcomes: [{ response }],
      place: calls[index]?.place ?? places.calls,
    }
  })
}

/** Mocks for the very same call answer it in turn. */
function inSequences(mocks: ToolMock[]): ToolMock[] {
  const sequences: ToolMock[] = []
  for (const mock of mocks) {
    const same = sequences.find(({ name, args }) => name === mock.name && jsonEquals(args, mock.args))
    if (same) same.outcomes.push(...mock.outcomes)
    else sequences.push(mock)
  }
  return sequences
}
