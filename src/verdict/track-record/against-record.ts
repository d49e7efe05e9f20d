// Where a case's track record meets its runs.
import type { MetricResult } from '../../core/case-result.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { valueOf } from '../../core/score.ts'
import type { AgainstRecord, Series, TrackedMetric } from '../../core/track-record.ts'
import { tallyOf } from '../../lib/exact-tests.ts'
import { tallyText } from '../../text/score-text.ts'
import type { MetricRuns } from '../combine-runs.ts'
import type { RunVerdict } from '../lost-runs.ts'
import { DEFAULT_METHOD } from '../methods.ts'
import { findingOf, type Guarding, guardingOf, runsToSettle } from './case-test.ts'

const TRACK_RECORD_METHOD = 'track_record'

const hasRecord = ({ record }: TrackedMetric): boolean => typeof record !== 'string'

export const recordOf = ({ trackRecord }: PlannedCase, metric: string): TrackedMetric['record'] | undefined =>
  trackRecord?.metrics.find(({ name }) => name === metric)?.record

/** Whether the suite's test takes this case in, and so may ask for more runs of it. */
export const isOnRecord = ({ trackRecord }: PlannedCase): boolean =>
  trackRecord?.metrics.some(hasRecord) ?? false

/**
 * The case gets its planned runs and no more, so their share of passes is unbiased. With no metric listed, no failure is
 * excused or averaged away either, so `report` cannot make a pass of these runs that the gate would not.
 */
export const withoutExcuses = ({ trackRecord, ...evalCase }: PlannedCase): PlannedCase => ({
  ...evalCase,
  trackRecord: trackRecord && { ...trackRecord, metrics: [], isWritten: true },
})

/** A run in which the metric went unscored is no evidence either way. Whether it may be lost is the case's business. */
export const outcomesOf = (metric: string, runs: RunVerdict[]): boolean[] =>
  runs.flatMap(({ scores }) => {
    const status = scores[metric]?.status
    return status === 'PASSED' || status === 'FAILED' ? status === 'PASSED' : []
  })

/** Undefined unless the metric is listed and has a record that counts. */
function seriesOf(evalCase: PlannedCase, metric: string, runs: RunVerdict[]): Series | undefined {
  const { trackRecord: policy, repeats } = evalCase
  const record = recordOf(evalCase, metric)
  if (!policy || !record || typeof record === 'string') return undefined
  const falseAlarms = policy.falseAlarms / policy.sharedBy
  return { record, outcomes: outcomesOf(metric, runs), planned: repeats.runs, falseAlarms }
}

/** What would notice if this metric of the case always failed. Undefined if it has no record. */
export function guardingOfMetric(evalCase: PlannedCase, metric: string): Guarding | undefined {
  if (recordOf(evalCase, metric) === 'too short') return 'too short'
  const series = seriesOf(evalCase, metric, [])
  return series && guardingOf(series)
}

/** Divides the false alarms among the records of a whole plan. One that is then too short would excuse anything, and does not count. */
export function shareFalseAlarms(cases: PlannedCase[]): PlannedCase[] {
  const policies = cases.flatMap(({ trackRecord }) => trackRecord ?? [])
  const sharedBy = policies.flatMap(({ metrics }) => metrics.filter(hasRecord)).length
  const falseAlarms = policies.reduce((least, policy) => Math.min(least, policy.falseAlarms), 1)
  return cases.map((evalCase) => {
    if (!evalCase.trackRecord) return evalCase
    const trackRecord = { ...evalCase.trackRecord, sharedBy, falseAlarms }
    const metrics = trackRecord.metrics.map((metric): TrackedMetric =>
      guardingOfMetric({ ...evalCase, trackRecord }, metric.name) === 'too short'
        ? { ...metric, record: 'too short' }
        : metric,
    )
    return { ...evalCase, trackRecord: { ...trackRecord, metrics } }
  })
}

/** Beside a track record, a metric that has none has no excuse, unless it is unlisted and has a rule that counts runs. */
export function combiningOf(
  { trackRecord, repeats }: PlannedCase,
  metric: string,
): Pick<MetricRuns, 'rule' | 'mustPassEveryRun'> {
  const listed = trackRecord?.metrics.find(({ name }) => name === metric)
  if (listed) return { rule: { method: DEFAULT_METHOD }, mustPassEveryRun: !hasRecord(listed) }
  const rule = repeats.scoringByMetric[metric] ?? repeats.scoring
  return { rule, mustPassEveryRun: trackRecord !== undefined && rule.threshold === undefined }
}

/** How many more runs the records ask for in this round. None, if a failure that nothing can excuse has decided the case. */
export function runsForRecords(evalCase: PlannedCase, runs: RunVerdict[], round: number): number {
  const metrics = evalCase.criteria.map(({ name }) => name)
  const hasFailedForGood = (name: string): boolean =>
    combiningOf(evalCase, name).mustPassEveryRun && outcomesOf(name, runs).includes(false)
  if (metrics.some(hasFailedForGood)) return 0
  const wanted = metrics.flatMap((name) => {
    const series = seriesOf(evalCase, name, runs)
    if (!series) return []
    // The tests would count a lost run as a pass, so one that `max_crashed_runs` tolerates is made up for.
    const kept = runs.filter(({ scores }) => scores[name]?.status !== 'NOT_EVALUATED').length
    const owed = Math.max(0, Math.max(series.planned, round) - kept)
    return { isWorse: findingOf(series) === 'worse', runs: owed || runsToSettle(series) }
  })
  return wanted.some(({ isWorse }) => isWorse) ? 0 : Math.max(...wanted.map((one) => one.runs))
}

const CONCLUSIONS: Partial<Record<AgainstRecord['finding'], string>> = {
  worse: 'That is worse than chance explains.',
  unsettled: 'More runs might excuse that, but the case blocks for another reason as well.',
}

/** A listed metric's result, given what its scores combine to. With a record, that gives the number and not the verdict. */
export function heldToRecord(
  evalCase: PlannedCase,
  combined: MetricResult,
  runs: RunVerdict[],
): MetricResult {
  const record = recordOf(evalCase, combined.name)
  if (typeof record === 'string') return { ...combined, trackRecord: { finding: record } }
  const series = seriesOf(evalCase, combined.name, runs)
  if (!series || series.outcomes.length === 0) return combined

  const finding = findingOf(series)
  const held = { ...combined, method: TRACK_RECORD_METHOD, usesScores: true as const }
  if (!series.outcomes.includes(false)) return { ...held, trackRecord: { finding, series } }
  const counts = `${tallyText(tallyOf(series.outcomes))} runs passed, and ${tallyText(series.record)} on record.`
  const conclusion = CONCLUSIONS[finding]
  const score = {
    status: conclusion ? ('FAILED' as const) : ('PASSED' as const),
    value: valueOf(combined.score),
    reason: conclusion ? `${counts} ${conclusion}` : counts,
  }
  return { ...held, score, trackRecord: { finding, series } }
}
