import { faultOf } from '../core/fault.ts'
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
