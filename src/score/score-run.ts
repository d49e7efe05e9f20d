import { type Fault, faultOf } from '../core/fault.ts'
import { withoutNestedEvents } from '../core/invocation.ts'
import type { ScoringInput } from '../core/metric.ts'
import type { Criterion } from '../core/plan.ts'
import { type MetricScore, unscored } from '../core/score.ts'
import type { Transcript } from '../core/transcript.ts'

export type Scorer = (input: ScoringInput<unknown>) => MetricScore | Promise<MetricScore>

/** Gives every planned metric a score or a fault. No metric's failure touches another. */
export async function scoreRun(
  run: Omit<ScoringInput<unknown>, 'criterion'>,
  score: Scorer,
): Promise<Record<string, MetricScore>> {
  const { evalCase, transcript } = run
  const outerView = { ...transcript, turns: transcript.turns.map(withoutNestedEvents) }

  async function scoreOne(criterion: Criterion): Promise<MetricScore> {
    if (transcript.crash) return { ...unscored(transcript.crash), turns: [] }
    const blindness = blindnessOf(criterion, transcript)
    if (blindness && criterion.threshold === null) return { status: 'INFORMATIONAL', value: null, turns: [] }
    if (blindness) return { ...unscored(blindness), turns: [] }
    try {
      return await score({ ...run, criterion, transcript: criterion.nestedCalls ? transcript : outerView })
    } catch (error) {
      return { ...unscored(faultOf(error, 'metric')), turns: [] }
    }
  }

  const scores = evalCase.criteria.map(
    async (criterion) => [criterion.name, await scoreOne(criterion)] as const,
  )
  return Object.fromEntries(await Promise.all(scores))
}

/** Why the metric cannot see the calls that it is meant to. Looking for a wrong one, it would find none and pass. */
function blindnessOf(
  { name, textOnly, nestedCalls, code }: Criterion,
  transcript: Transcript,
): Fault | undefined {
  if (textOnly) return undefined
  const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : ''
  if (transcript.callsUnseen) {
    const message = `The agent does not tell which tools it calls, and ${name} may depend on that.`
    return { cause: 'missing evidence', message, remedy: `Have it report its calls.${orTextOnly}` }
  }
  if (!transcript.nestedUnseen || !nestedCalls) return undefined
  return {
    cause: 'missing evidence',
    message: `The server does not tell what an agent inside a tool called, and ${name} may depend on that.`,
    remedy:
      'Evaluate the agent from its folder, or set "nested_calls" to false under "gate" to judge the outer calls alone.',
  }
}
