import type { Fault } from '../core/fault.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { CaseStatus, RunResult } from '../core/results.ts'
import { type MetricScore, type Status, unscored } from '../core/score.ts'

export type ScoredRun = Pick<RunResult, 'transcript' | 'scores'>

const NO_RUN: Fault = {
  cause: 'cancelled',
  message: 'A planned run did not take place.',
  remedy: 'Run the case again, and let it finish.',
}

const noScore = (metric: string): Fault => ({
  cause: 'missing evidence',
  message: `${metric} was planned, but the run has no score for it.`,
  remedy: 'Run the case again.',
})

/** A failure outweighs a gap, and a gap outweighs a pass. What only informs decides nothing. */
export function worstStatus(scores: { status: Status }[]): CaseStatus {
  const statuses = new Set(scores.map(({ status }) => status))
  if (statuses.has('FAILED')) return 'FAILED'
  return statuses.has('PASSED') && !statuses.has('NOT_EVALUATED') ? 'PASSED' : 'NOT_EVALUATED'
}

/** The run's score for a planned metric, whether or not one came back. */
export function scoreOf({ transcript, scores }: ScoredRun, metric: string): MetricScore {
  const score = !transcript.crash && Object.hasOwn(scores, metric) ? scores[metric] : undefined
  return score ?? { ...unscored(transcript.crash ?? noScore(metric)), turns: [] }
}

/** Every planned run, each with a score for every planned metric and for no other. */
export function plannedRuns({ criteria, repeats }: PlannedCase, runs: ScoredRun[]): RunResult[] {
  const missing: ScoredRun = {
    transcript: { sessionId: '', turns: [], printed: '', crash: NO_RUN },
    scores: {},
  }
  return Array.from({ length: Math.max(repeats.runs, runs.length) }, (_, index) => {
    const run = runs[index] ?? missing
    const scores = Object.fromEntries(criteria.map(({ name }) => [name, scoreOf(run, name)]))
    return { status: worstStatus(Object.values(scores)), transcript: run.transcript, scores }
  })
}
