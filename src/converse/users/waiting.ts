// An agent may end its turn waiting for a response to a call. Ids are made afresh in every run.
import type { Content, FunctionCall, FunctionResponse } from '../../core/content.ts'
import { FaultError } from '../../core/fault.ts'
import { callsAndRequestsIn, type Invocation, type InvocationEvent } from '../../core/invocation.ts'
import { historyOf, type PlannedCase } from '../../core/plan.ts'
import { callToApprove, REQUEST_CONFIRMATION } from '../../core/requests.ts'
import { jsonEquals } from '../../lib/json.ts'
import { formatCall } from '../../text/call-text.ts'

interface Request extends FunctionCall {
  isAnswered: boolean
}

const responsesIn = (content: Content | undefined): FunctionResponse[] =>
  (content?.parts ?? []).flatMap(({ functionResponse }) => functionResponse ?? [])

/** A2A does not mark long-running calls, but an approval is one, and so is any call that never got a result. */
function requestsAmong(events: InvocationEvent[]): Request[] {
  const results = events.flatMap(({ author, content }) => (author === 'user' ? [] : responsesIn(content)))
  const requests: Request[] = []
  for (const { author, content, nested, implied, longRunningToolIds = [] } of events) {
    if (nested) continue
    for (const { functionCall: call, functionResponse: response } of content?.parts ?? []) {
      const waits =
        call &&
        !implied &&
        (longRunningToolIds.includes(call.id ?? '') || !results.some(({ id }) => id === call.id))
      if (waits) requests.push({ ...call, isAnswered: false })
      const answered = author === 'user' && response && requests.findLast(({ id }) => id === response.id)
      if (answered) answered.isAnswered = true
    }
  }
  return requests
}

const eventsOf = ({ userContent, intermediateData }: Invocation): InvocationEvent[] => [
  { author: 'user', content: userContent },
  ...intermediateData.invocationEvents,
]

/** The approvals that this turn asked for and still waits on. */
export const approvalsAwaitedIn = (turn: Invocation): Request[] =>
  requestsAmong(eventsOf(turn)).filter((request) => !request.isAnswered && callToApprove(request))

const subjectOf = (call: FunctionCall): FunctionCall => callToApprove(call) ?? call

/** Of several requests, the one that is most like the `recorded` one. An approval never goes to another tool. */
function closest(requests: Request[], recorded: FunctionCall | undefined): Request | undefined {
  if (!recorded) return requests[0]
  const { name, args } = subjectOf(recorded)
  const ofTool = requests.filter((request) => subjectOf(request).name === name)
  return ofTool.find((request) => jsonEquals(subjectOf(request).args, args)) ?? ofTool[0]
}

/** `adk web` sends the decision as JSON text under `response`. */
const isDecision = ({ response = {} }: FunctionResponse): boolean =>
  typeof response.confirmed === 'boolean' || typeof response.response === 'string' || 'payload' in response

/** The case's message for the next turn, with each response in it addressed to the request that it answers. */
export function addressed(evalCase: PlannedCase, turns: Invocation[]): Content {
  const { invocation, places } = evalCase.turns[turns.length]!
  const requests = requestsAmong([...historyOf(evalCase), ...turns.flatMap(eventsOf)])
  const recordedCalls = evalCase.turns
    .slice(0, turns.length)
    .flatMap((turn) => callsAndRequestsIn(turn.invocation))

  const responses = responsesIn(invocation.userContent)
  const refusal = (what: string, remedy: string): FaultError =>
    new FaultError({
      cause: 'agent',
      message: `Turn ${turns.length + 1} ${what}`,
      remedy,
      place: places.turn,
    })

  function address(response: FunctionResponse): FunctionResponse {
    const fitting = requests.filter(
      (request) =>
        request.name === response.name || (response.name === REQUEST_CONFIRMATION && callToApprove(request)),
    )
    const open = fitting.filter(({ isAnswered }) => !isAnswered)
    const recorded = recordedCalls.findLast(({ id }) => id !== undefined && id === response.id)
    const named = open.find(({ id }) => id === response.id)
    const isAnsweringAll =
      responses.slice(responses.indexOf(response)).filter(({ name }) => name === response.name).length >=
      open.length
    if (!named && !recorded && !isAnsweringAll) {
      throw refusal(
        `answers one of ${open.length} waiting requests, and does not say which: ${open.map((one) => formatCall(subjectOf(one))).join(', ')}.`,
        'Answer each of them, in that order, or give the response the id of an expected call.',
      )
    }
    const request =
      named ??
      closest(open, recorded) ??
      // A long-running tool may report its progress many times, but an approval is given once.
      closest(fitting.filter((one) => !callToApprove(one)).toReversed(), recorded)
    if (request && callToApprove(request) && !isDecision(response))
      throw refusal(
        'answers a request for approval with no decision.',
        'Write its "response" as {"confirmed": true}, or false.',
      )
    if (request) {
      request.isAnswered = true
      return { ...response, id: request.id, name: request.name }
    }
    const awaited =
      response.name === REQUEST_CONFIRMATION
        ? `a request to approve ${recorded ? subjectOf(recorded).name : 'a call'}`
        : `a call to ${response.name}`
    throw refusal(
      `answers ${awaited}, but the agent is not waiting for that.`,
      'Check that the agent still calls the tool, and that the tool still asks first or is long-running.',
    )
  }

  const { userContent } = invocation
  return {
    ...userContent,
    parts: userContent.parts.map((part) =>
      part.functionResponse ? { ...part, functionResponse: address(part.functionResponse) } : part,
    ),
  }
}

/** What the case's `approvals` say to the requests that the last turn waits on, unless its next turn answers them. */
export function standingAnswer(evalCase: PlannedCase, turn: Invocation, index: number): Content | undefined {
  const awaited = approvalsAwaitedIn(turn)
  const scripted = responsesIn(evalCase.turns[index + 1]?.invocation.userContent)
  if (scripted.some(({ name }) => name === REQUEST_CONFIRMATION || awaited.some((one) => one.name === name)))
    return undefined
  const decisions = new Map(Object.entries(evalCase.approvals ?? {}))
  const parts = awaited.flatMap((request) => {
    const decision = decisions.get(subjectOf(request).name)?.decision
    const response = { confirmed: decision === 'approve' }
    return decision ? [{ functionResponse: { id: request.id, name: request.name, response } }] : []
  })
  return parts.length > 0 ? { role: 'user', parts } : undefined
}
