import type { CaseStatus, RunResult, ScoredRun } from '../core/case-result.ts'
import { type Fault, missingEvidence } from '../core/fault.ts'
import type { PlannedCase } from '../core/plan.ts'
import { type MetricScore, type Status, unscored } from '../core/score.ts'

const noScore = (metric: string): Fault =>
  missingEvidence(`${metric} was planned, but the run has no score for it.`, 'Run the case again.')

/** A failure outweighs a gap, and a gap outweighs a pass. What only informs decides nothing. */
export function worstStatus(scores: { status: Status }[]): CaseStatus {
  const statuses = new Set(scores.map(({ status }) => status))
  if (statuses.has('FAILED')) return 'FAILED'
  return statuses.has('PASSED') && !statuses.has('NOT_EVALUATED') ? 'PASSED' : 'NOT_EVALUATED'
}

/** Gives the run a score for every planned metric, whether or not one came back, and for no other. */
export function decideRun({ criteria }: PlannedCase, { transcript, scores: given }: ScoredRun): RunResult {
  const scoreOf = (metric: string): MetricScore =>
    (!transcript.crash && Object.hasOwn(given, metric) && given[metric]) || {
      ...unscored(transcript.crash ?? noScore(metric)),
      turns: [],
    }
  const scores = Object.fromEntries(criteria.map(({ name }) => [name, scoreOf(name)]))
  return { status: worstStatus(Object.values(scores)), transcript, scores }
}
