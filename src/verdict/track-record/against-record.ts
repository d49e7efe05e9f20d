// Where a case's track record meets its runs.
import type { MetricResult } from '../../core/case-result.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { valueOf } from '../../core/score.ts'
import type { AgainstRecord, Series, TrackedMetric, TrackRecordPolicy } from '../../core/track-record.ts'
import { tallyOf } from '../../lib/exact-tests.ts'
import { tallyText } from '../../text/score-text.ts'
import type { MetricRuns } from '../combine-runs.ts'
import type { RunVerdict } from '../lost-runs.ts'
import { DEFAULT_METHOD } from '../methods.ts'
import { findingOf, guardingOf, runsToSettle } from './case-test.ts'

const TRACK_RECORD_METHOD = 'track_record'

const hasRecord = ({ record }: TrackedMetric): boolean => typeof record !== 'string'

/** Whether the suite's test takes this case in, and so may ask for more runs of it. */
export const isOnRecord = ({ trackRecord }: PlannedCase): boolean =>
  trackRecord?.metrics.some(hasRecord) ?? false

/** A run in which the metric went unscored is no evidence either way. Whether it may be lost is the case's business. */
export const outcomesOf = (metric: string, runs: RunVerdict[]): boolean[] =>
  runs.flatMap(({ scores }) => {
    const status = scores[metric]?.status
    return status === 'PASSED' || status === 'FAILED' ? status === 'PASSED' : []
  })

/** Undefined unless the metric is listed and has a record that counts. */
function seriesOf(evalCase: PlannedCase, metric: string, runs: RunVerdict[]): Series | undefined {
  const { trackRecord: policy, repeats } = evalCase
  const record = policy?.metrics.find(({ name }) => name === metric)?.record
  if (!policy || !record || typeof record === 'string') return undefined
  const falseAlarms = policy.falseAlarms / policy.sharedBy
  return { record, outcomes: outcomesOf(metric, runs), planned: repeats.runs, falseAlarms }
}

/** Divides the false alarms among the records of a whole plan. One that is then too short would excuse anything, and does not count. */
export function shareFalseAlarms(cases: PlannedCase[]): PlannedCase[] {
  const sharedBy = cases.flatMap(({ trackRecord }) => trackRecord?.metrics.filter(hasRecord) ?? []).length
  return cases.map((evalCase) => {
    if (!evalCase.trackRecord) return evalCase
    const policy: TrackRecordPolicy = { ...evalCase.trackRecord, sharedBy }
    const metrics = policy.metrics.map((metric): TrackedMetric => {
      const series = seriesOf({ ...evalCase, trackRecord: policy }, metric.name, [])
      return series && guardingOf(series) === 'too short' ? { ...metric, record: 'too short' } : metric
    })
    return { ...evalCase, trackRecord: { ...policy, metrics } }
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

/** How many more runs the records ask for. None, if a failure that nothing can excuse has decided the case. */
export function runsForRecords(evalCase: PlannedCase, runs: RunVerdict[]): number {
  const metrics = evalCase.criteria.map(({ name }) => name)
  const hasFailedForGood = (name: string): boolean =>
    combiningOf(evalCase, name).mustPassEveryRun && outcomesOf(name, runs).includes(false)
  if (metrics.some(hasFailedForGood)) return 0
  const all = metrics.flatMap((name) => seriesOf(evalCase, name, runs) ?? [])
  return all.some((series) => findingOf(series) === 'worse') ? 0 : Math.max(0, ...all.map(runsToSettle))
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
  const record = evalCase.trackRecord?.metrics.find(({ name }) => name === combined.name)?.record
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
