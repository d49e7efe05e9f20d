import { type Fault, faultOf } from '../core/fault.ts'
import { withoutNestedEvents } from '../core/invocation.ts'
import type { ScoringInput } from '../core/metric.ts'
import type { Criterion } from '../core/plan.ts'
import { type MetricScore, unscored } from '../core/score.ts'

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
    if (transcript.callsUnseen && !criterion.textOnly) return withoutCalls(criterion)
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

/** A metric that looks for a wrong call would find none, and pass. */
function withoutCalls({ name, threshold }: Criterion): MetricScore {
  if (threshold === null) return { status: 'INFORMATIONAL', value: null, turns: [] }
  const fault: Fault = {
    cause: 'missing evidence',
    message: `The agent does not tell which tools it calls, and ${name} may depend on that.`,
    remedy: `Have it report its calls. If the metric reads only text, list it in "text_only" under "gate".`,
  }
  return { ...unscored(fault), turns: [] }
}
