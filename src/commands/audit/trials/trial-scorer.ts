// Scores a conversation by some of its case's metrics.
import pLimit from 'p-limit'
import { type Fault, FaultError } from '../../../core/fault.ts'
import type { Inventory } from '../../../core/inventory.ts'
import type { Models } from '../../../core/model.ts'
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import type { MetricScore } from '../../../core/score.ts'
import type { Transcript } from '../../../core/transcript.ts'
import { canBlock } from '../../../plan/settings/by-metric.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import type { Scorer } from '../../../score/scorer.ts'

export type ScoresByMetric = Record<string, MetricScore>

const JUDGE_NOT_ASKED: Fault = {
  cause: 'judge',
  message: 'The judge was not asked.',
  remedy: 'Raise "judge-sample".',
}

/** With these, a judged metric still gives a score wherever it can do without its judge. */
const NO_JUDGES: Models = { ask: () => Promise.reject(new FaultError(JUDGE_NOT_ASKED)) }

/** Enough to keep the workers of custom metrics busy. */
const CASES_AT_ONCE = 16

const callsAModel = (criterion: Criterion): boolean =>
  Boolean(builtInMetric(criterion)?.judges?.(criterion.options).length)

/** The metrics that can block a case, by what it takes to ask them. */
export function metricsByCost({
  criteria,
}: PlannedCase): Record<'builtIn' | 'custom' | 'judged', Criterion[]> {
  const blocking = criteria.filter(canBlock)
  return {
    builtIn: blocking.filter((criterion) => !criterion.code && !callsAModel(criterion)),
    custom: blocking.filter(({ code }) => code),
    judged: blocking.filter(callsAModel),
  }
}

export const awaitsJudge = (score: MetricScore): boolean =>
  'fault' in score && score.fault === JUDGE_NOT_ASKED

export const faultAmong = (scores: MetricScore[]): Fault | undefined =>
  scores.flatMap((score) => ('fault' in score && !awaitsJudge(score) ? score.fault : []))[0]

export class TrialScorer {
  readonly inventory?: Inventory
  readonly #scorer: Scorer
  readonly #signal: AbortSignal

  constructor(scorer: Scorer, inventory: Inventory | undefined, signal: AbortSignal) {
    this.inventory = inventory
    this.#scorer = scorer
    this.#signal = signal
  }

  async score(
    evalCase: PlannedCase,
    criteria: Criterion[],
    transcript: Transcript,
    models = NO_JUDGES,
  ): Promise<ScoresByMetric> {
    const { inventory } = this
    return (
      await this.#scorer.scoreWith({ evalCase: { ...evalCase, criteria }, transcript, inventory, models })
    ).scores
  }

  /** Built-in metrics never wait, so an interruption is heard only because each item starts in a task of its own. */
  each<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    return pLimit(CASES_AT_ONCE).map(items, async (item) => {
      await new Promise(setImmediate)
      this.#signal.throwIfAborted()
      return work(item)
    })
  }
}
