// A call's parts are spread over events, and over turns where it waits for the user. This puts them together.
import type { FunctionCall, FunctionResponse, Part } from './content.ts'
import type { Invocation, InvocationEvent } from './invocation.ts'
import { callToApprove, isFrameworkCall } from './requests.ts'

export interface ToolUse {
  /** Both from 0. The position is among the turn's calls. */
  turn: number
  position: number
  call: FunctionCall
  event: InvocationEvent
  /** The last is the tool's own. One before it may say that the call waits. */
  results: FunctionResponse[]
  /** The request for approval, and then the decision, unless the user's next message holds that. */
  approval: (FunctionCall | FunctionResponse)[]
}

function noteCall(uses: ToolUse[], call: FunctionCall, turn: number, event: InvocationEvent): void {
  const asked = callToApprove(call)
  if (asked) {
    const isAsked = (use: ToolUse): boolean =>
      use.call.name === asked.name && (asked.id ? use.call.id === asked.id : use.approval.length === 0)
    uses.findLast(isAsked)?.approval.push(call)
  } else if (!isFrameworkCall(call)) {
    const last = uses.at(-1)
    uses.push({
      turn,
      position: last?.turn === turn ? last.position + 1 : 0,
      call,
      event,
      results: [],
      approval: [],
    })
  }
}

/** Ids may be lacking or repeat, so a result goes to the turn's first call that still has none. */
function noteResult(uses: ToolUse[], result: FunctionResponse, turn: number): void {
  const answers = (call?: FunctionCall | FunctionResponse): boolean =>
    call?.id === result.id && call?.name === result.name
  if (isFrameworkCall(result))
    return void uses.findLast(({ approval }) => answers(approval[0]))?.approval.push(result)
  const calls = uses.filter(({ call }) => answers(call))
  const use = calls.find((one) => one.turn === turn && one.results.length === 0) ?? calls.at(-1)
  use?.results.push(result)
}

export function toolUsesIn(turns: Invocation[]): ToolUse[] {
  const uses: ToolUse[] = []
  for (const [turn, { intermediateData }] of turns.entries()) {
    for (const event of intermediateData.invocationEvents) {
      const parts: Part[] = event.content?.parts ?? []
      for (const { functionCall, functionResponse } of parts) {
        if (functionCall) noteCall(uses, functionCall, turn, event)
        if (functionResponse) noteResult(uses, functionResponse, turn)
      }
    }
  }
  return uses
}
