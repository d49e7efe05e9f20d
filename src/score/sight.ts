// What a metric gets to see of a run.
import type { Content, Part } from '../core/content.ts'
import { type Invocation, type InvocationEvent, withEvents, withoutNestedEvents } from '../core/invocation.ts'
import { mediaOf } from '../core/media.ts'
import type { ScoringInput } from '../core/metric.ts'
import { historyOf } from '../core/plan.ts'
import { withoutPlumbing } from '../core/views.ts'
import type { JsonObject } from '../lib/json.ts'

/** Of an ignored file, only its type is left. */
export function ignoringMedia(ignored: string[]): {
  inEvent: (event: InvocationEvent) => InvocationEvent
  inTurn: (turn: Invocation) => Invocation
} {
  function inPart(part: Part): Part {
    const { functionResponse: result } = part
    if (result?.parts) return { functionResponse: { ...result, parts: result.parts.map(inPart) } }
    const mimeType = mediaOf(part)?.mimeType
    const names = [mimeType, mimeType?.replace(/\/.*/, '/*'), '*/*']
    return mimeType && ignored.some((one) => names.includes(one)) ? { fileData: { mimeType } } : part
  }
  const inContent = (content: Content): Content => ({ ...content, parts: (content.parts ?? []).map(inPart) })
  const inEvent = (event: InvocationEvent): InvocationEvent => ({
    ...event,
    content: event.content && inContent(event.content),
  })
  const inTurn = (turn: Invocation): Invocation => ({
    ...withEvents(turn, turn.intermediateData.invocationEvents.map(inEvent)),
    userContent: inContent(turn.userContent),
    finalResponse: turn.finalResponse && inContent(turn.finalResponse),
  })
  return { inEvent, inTurn }
}

function withoutIgnoredMedia(input: ScoringInput<unknown>, ignored: string[]): ScoringInput<unknown> {
  const { inEvent, inTurn } = ignoringMedia(ignored)
  const { evalCase, transcript } = input
  const session = { ...evalCase.session, events: historyOf(evalCase).map(inEvent) as unknown as JsonObject[] }
  const turns = evalCase.turns.map((turn) => ({ ...turn, invocation: inTurn(turn.invocation) }))
  return {
    ...input,
    evalCase: { ...evalCase, session, turns },
    transcript: { ...transcript, turns: transcript.turns.map(inTurn) },
  }
}

export function asSeenByMetric(input: ScoringInput<unknown>): ScoringInput<unknown> {
  const { criterion, evalCase, transcript } = input
  const turns = transcript.turns
    .map((turn, index) => withoutPlumbing(turn, evalCase.turns[index]?.invocation))
    .map((turn) => (criterion.nestedCalls === false ? withoutNestedEvents(turn) : turn))
  const seen = { ...input, transcript: { ...transcript, turns } }
  return evalCase.ignoredContent && !criterion.code
    ? withoutIgnoredMedia(seen, evalCase.ignoredContent)
    : seen
}
