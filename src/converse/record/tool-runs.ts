// A worker tells of every tool that runs, and ADK of every call that a model makes. Each is to count once.
import type { FunctionCall, Part } from '../../core/content.ts'
import { callToApprove, REQUEST_INPUT } from '../../core/requests.ts'
import { jsonEquals } from '../../lib/json.ts'
import type { AgentEvent } from '../../workers/protocol.ts'
import { partsOf } from './parts.ts'

const keyOf = ({ functionCall: call, functionResponse: result }: Part): string =>
  JSON.stringify([call?.id, call?.name, result?.id, result?.name])

/** In a graph, ADK for TypeScript may send its own event only after the worker has looked for it. */
function withoutEchoes(events: AgentEvent[]): AgentEvent[] {
  const fromAdk = events.flatMap((event) => (event.implied ? [] : partsOf(event)))
  const toldByAdk = new Map(fromAdk.map((part) => [keyOf(part), part]))
  return events.flatMap((event) => {
    const [part] = event.implied ? partsOf(event) : []
    const told = part && toldByAdk.get(keyOf(part))
    if (!told && !event.announced) return event
    // A callback may have changed the arguments that the model gave.
    const ranWith = part?.functionCall
    return ranWith && !jsonEquals(ranWith.args, told?.functionCall?.args)
      ? { ...event, content: undefined, ranWith }
      : []
  })
}

/** A tool node that waits for approval has been called, as a model's tool has at that point. */
function withWaitingNodes(events: AgentEvent[]): AgentEvent[] {
  const hasRun = ({ name, args }: FunctionCall): boolean =>
    events.some(
      (event) =>
        event.implied &&
        partsOf(event).some(({ functionCall: call }) => call?.name === name && jsonEquals(call.args, args)),
    )
  return events.flatMap((event) => {
    const { author, branch, nested } = event
    const waiting = partsOf(event)
      .flatMap(
        ({ functionCall: request }) => (request?.name === REQUEST_INPUT && callToApprove(request)) || [],
      )
      .filter((call) => !hasRun(call))
    const asEvent = (functionCall: FunctionCall): AgentEvent => ({
      author,
      branch,
      nested,
      implied: true,
      content: { role: 'model', parts: [{ functionCall }] },
    })
    return [...waiting.map(asEvent), event]
  })
}

export const reconcileToolRuns = (events: AgentEvent[]): AgentEvent[] =>
  withWaitingNodes(withoutEchoes(events))
