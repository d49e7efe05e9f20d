// What a metric gets to see of a run, and when that is too little.
import type { Content, Part } from '../core/content.ts'
import { type Fault, missingEvidence } from '../core/fault.ts'
import { type Invocation, withEvents, withoutNestedEvents } from '../core/invocation.ts'
import { mediaOf } from '../core/media.ts'
import type { ScoringInput } from '../core/metric.ts'
import type { Criterion, PlannedCase } from '../core/plan.ts'
import type { Transcript } from '../core/transcript.ts'
import { withoutPlumbing } from '../core/views.ts'
import { builtInMetric } from './metrics.ts'

/** Of an ignored file, only its type is left. */
function withoutIgnoredMedia(turn: Invocation, ignored: string[]): Invocation {
  function inPart(part: Part): Part {
    const { functionResponse: result } = part
    if (result?.parts) return { functionResponse: { ...result, parts: result.parts.map(inPart) } }
    const mimeType = mediaOf(part)?.mimeType
    const names = [mimeType, mimeType?.replace(/\/.*/, '/*'), '*/*']
    return mimeType && ignored.some((one) => names.includes(one)) ? { fileData: { mimeType } } : part
  }
  const inContent = (content: Content): Content => ({ ...content, parts: content.parts.map(inPart) })
  const events = turn.intermediateData.invocationEvents.map((event) => ({
    ...event,
    content: event.content && inContent(event.content),
  }))
  return {
    ...withEvents(turn, events),
    userContent: inContent(turn.userContent),
    finalResponse: turn.finalResponse && inContent(turn.finalResponse),
  }
}

export const turnsSeenBy = (
  { nestedCalls, code }: Criterion,
  { turns: expected, ignoredContent }: PlannedCase,
  { turns }: Transcript,
): Invocation[] =>
  turns
    .map((turn, index) => withoutPlumbing(turn, expected[index]?.invocation))
    .map((turn) => (nestedCalls === false ? withoutNestedEvents(turn) : turn))
    .map((turn) => (ignoredContent && !code ? withoutIgnoredMedia(turn, ignoredContent) : turn))

function unreadField({ criterion, evalCase, transcript }: ScoringInput<unknown>): Fault | undefined {
  const field = transcript.turns
    .flatMap(({ intermediateData }) => intermediateData.invocationEvents.flatMap(({ unread = [] }) => unread))
    .find((name) => !evalCase.ignoredContent?.includes(name))
  if (!field || builtInMetric(criterion)?.readsKnownFields) return undefined
  return missingEvidence(
    `The agent sent "${field}", which adk-gate does not understand, and ${criterion.name} may depend on that.`,
    `Upgrade adk-gate. If it holds nothing that the agent did or said, list "${field}" in "ignored_content" under "gate".`,
  )
}

function unseenCalls({ criterion, transcript }: ScoringInput<unknown>): Fault | undefined {
  const { name, textOnly, nestedCalls, code } = criterion
  if (textOnly) return undefined
  if (transcript.callsUnseen) {
    const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : ''
    return missingEvidence(
      `The agent does not tell which tools it calls, and ${name} may depend on that.`,
      `Have it report its calls, as a function does in "tool_calls".${orTextOnly}`,
    )
  }
  if (nestedCalls === false) return undefined
  const sayThereAreNone = 'If no tool calls another, say so with "nested_calls": false under "gate".'
  if (transcript.nestedUnseen) {
    return missingEvidence(
      `The server does not tell what is called inside a tool or a node, and ${name} may depend on that.`,
      `${sayThereAreNone} Otherwise, evaluate the agent from its folder.`,
    )
  }
  if (!transcript.onlySummary || !builtInMetric(criterion)?.needsWholeTurns) return undefined
  return missingEvidence(
    `A result of adk eval leaves out the calls that tools and graphs make, and ${name} may depend on those.`,
    `${sayThereAreNone} Otherwise, run the case with "adk-gate eval".`,
  )
}

/** Why the metric cannot see all that it is meant to. Looking for something wrong, it would find nothing and pass. */
export const blindnessOf = (input: ScoringInput<unknown>): Fault | undefined =>
  unseenCalls(input) ?? unreadField(input)
