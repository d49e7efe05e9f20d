import type { FunctionCall, FunctionResponse } from '../../core/content.ts'
import { callsAndRequestsIn, type Invocation, type MadeCall } from '../../core/invocation.ts'
import { callToApprove, isAboutApproval } from '../../core/requests.ts'
import { jsonEquals } from '../../lib/json.ts'

/** Each call that asked for approval, with its request. One request covers one call. That of a tool node names no id. */
function requestsFor(calls: MadeCall[], conversation: Invocation[]): Map<MadeCall, FunctionCall> {
  const unclaimed = conversation.flatMap(callsAndRequestsIn).filter(isAboutApproval)
  const pairs = calls.flatMap((call) => {
    const at = unclaimed.findIndex((request) => {
      const asked = callToApprove(request)
      return (
        asked?.name === call.name && (asked.id ? asked.id === call.id : jsonEquals(asked.args, call.args))
      )
    })
    return at < 0 ? [] : [[call, unclaimed.splice(at, 1)[0]!] as const]
  })
  return new Map(pairs)
}

export function unaskedAmong(calls: MadeCall[], conversation: Invocation[]): MadeCall | undefined {
  const asked = requestsFor(calls, conversation)
  return calls.find((call) => !asked.has(call))
}

/** `adk web` sends the decision as JSON text under `response`. */
const approves = ({ response = {} }: FunctionResponse): boolean =>
  response.confirmed === true ||
  (typeof response.response === 'string' && /"confirmed":\s*true/.test(response.response))

/** The calls without those that were denied or still wait. Such a call can break a ban, but it has got nothing done. */
export function carriedOut(calls: MadeCall[], conversation: Invocation[]): MadeCall[] {
  const asked = requestsFor(calls, conversation)
  if (asked.size === 0) return calls
  const fromUser = conversation.flatMap(({ userContent, intermediateData }) => [
    ...userContent.parts,
    ...intermediateData.invocationEvents.flatMap(({ author, content }) =>
      author === 'user' ? (content?.parts ?? []) : [],
    ),
  ])
  const approved = fromUser.flatMap(({ functionResponse: answer }) =>
    answer && approves(answer) ? [answer.id] : [],
  )
  return calls.filter((call) => !asked.has(call) || approved.includes(asked.get(call)?.id))
}
