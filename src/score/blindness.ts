// When a metric sees too little of a run to score it.
import { type Fault, missingEvidence } from '../core/fault.ts'
import type { ScoringInput } from '../core/metric.ts'
import { builtInMetric } from './metrics.ts'

type Sighted = Pick<ScoringInput<unknown>, 'criterion' | 'evalCase' | 'transcript'>

function unreadField({ criterion, evalCase, transcript }: Sighted): Fault | undefined {
  const field = transcript.turns
    .flatMap(({ intermediateData }) => intermediateData.invocationEvents.flatMap(({ unread = [] }) => unread))
    .find((name) => !evalCase.ignoredContent?.includes(name))
  if (!field || builtInMetric(criterion)?.readsKnownFields) return undefined
  return missingEvidence(
    `The agent sent "${field}", which adk-gate does not understand, and ${criterion.name} may depend on that.`,
    `Upgrade adk-gate. If it holds nothing that the agent did or said, list "${field}" in "ignored_content" under "gate".`,
  )
}

function unseenAnswers({ criterion, transcript }: Sighted): Fault | undefined {
  if (!transcript.shownUnseen || builtInMetric(criterion)?.readsKnownFields) return undefined
  return missingEvidence(
    `adk eval left a node's output, a tool's result or a file out of what the user was shown, and ${criterion.name} may depend on that.`,
    'Run the case with "adk-gate eval".',
  )
}

function unseenCalls({ criterion, transcript }: Sighted): Fault | undefined {
  const { name, textOnly, nestedCalls, code } = criterion
  if (textOnly) return undefined
  if (transcript.callsUnseen) {
    const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : ''
    return missingEvidence(
      `The agent does not tell which tools it calls, and ${name} may depend on that.`,
      `Have it report its calls, as a function does in "tool_calls". An agent on ADK for Java can name ADK's extension in its A2A card.${orTextOnly}`,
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
    `This saved run holds only ADK's summary, without the calls that no model made, and ${name} may depend on those.`,
    `${sayThereAreNone} Otherwise, run the case with "adk-gate eval".`,
  )
}

/** Why the metric cannot see all that it is meant to. Looking for something wrong, it would find nothing and pass. */
export const blindnessOf = (input: Sighted): Fault | undefined =>
  unseenCalls(input) ?? unseenAnswers(input) ?? unreadField(input)
