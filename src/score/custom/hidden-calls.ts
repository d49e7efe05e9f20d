// No eval set that ADK recorded expects the calls that `adk eval` cannot see. A metric that compares must not count
// them against the agent, yet one that looks for a wrong call must see them. Only its behaviour tells which it is.
import type { FunctionCall } from '../../core/content.ts'
import { callsIn, getAllToolCalls, type Invocation, withEvents } from '../../core/invocation.ts'
import type { ScoringInput } from '../../core/metric.ts'
import type { ExpectedTurn } from '../../core/plan.ts'
import type { MetricScore } from '../../core/score.ts'
import { comparableWith, isUnrecordable } from '../../core/views.ts'

/** The turns that a metric is given. */
export interface Pair {
  actual: Invocation[]
  expected: ExpectedTurn[]
}

export interface Called {
  score: MetricScore
  readExpectedCalls: boolean
}

/** The expected turn as if it had foreseen the calls that `adk eval` cannot record, each where the agent made it. */
function padExpected(expected: ExpectedTurn, actual: Invocation): ExpectedTurn {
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

/** The turn with as many calls, but with nothing left to tell what the hidden ones were. */
function anonymized(expected: ExpectedTurn, actual: Invocation): Invocation {
  const isHidden = isUnrecordable(expected.invocation, actual)
  const events = actual.intermediateData.invocationEvents.map((event) => {
    const parts = event.content?.parts.map((part) =>
      part.functionCall && isHidden(event, part.functionCall.name)
        ? { functionCall: { ...part.functionCall, name: 'another_tool', args: {} } }
        : part,
    )
    return parts ? { ...event, content: { ...event.content, parts } } : event
  })
  return withEvents(actual, events)
}

const failed = ({ score }: Called): boolean => score.status === 'FAILED'

/** A metric that compares gets ADK's number, unless it fails the run for what the hidden calls were. */
export async function scoreDespiteHiddenCalls(
  call: (pair: Pair) => Promise<Called>,
  { criterion, evalCase: { turns: expected }, transcript: { turns: actual } }: ScoringInput<unknown>,
): Promise<MetricScore> {
  const comparable = actual.map((turn, index) => comparableWith(expected[index]?.invocation, turn))
  const hidesCalls = actual.some((turn, index) => callsIn(turn).length > callsIn(comparable[index]!).length)
  if (!hidesCalls || criterion.nestedCalls) return (await call({ actual, expected })).score

  // On both sides the calls cancel out of a comparison, and are still there to be inspected.
  const padded = await call({
    actual,
    expected: expected.map((turn, index) => padExpected(turn, actual[index]!)),
  })
  if (!padded.readExpectedCalls) return padded.score
  const asInAdk = await call({ actual: comparable, expected })
  if (failed(asInAdk)) return asInAdk.score
  if (failed(padded)) return padded.score

  // "Never X unless it is expected" minds these calls, but would not mind others in their place.
  const whole = await call({ actual, expected })
  if (!failed(whole)) return asInAdk.score
  const others = await call({
    actual: actual.map((turn, index) => anonymized(expected[index]!, turn)),
    expected,
  })
  return failed(others) ? asInAdk.score : whole.score
}
