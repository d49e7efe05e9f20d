import type { MetricResult } from '../../../core/case-result.ts'
import { getAllToolCalls } from '../../../core/invocation.ts'
import { formatPlace } from '../../../core/problem.ts'
import { valueOf } from '../../../core/score.ts'
import { metricsOf, secondsOfCase, type StoredCase } from '../../../core/stored-case.ts'
import { lazily } from '../../../lib/json-pieces.ts'
import { withoutCredentials } from '../../../text/call-text.ts'
import { formatSeconds } from '../../../text/score-text.ts'
import type { Outline } from '../../outline/outline.ts'
import { remarksOf } from '../../outline/remarks.ts'
import type { CaseView, MetricView } from '../page/view.ts'
import { type CauseInCase, reasonViews } from './cause-views.ts'
import { embeddable } from './embeddable.ts'
import { blockerView } from './evidence-view.ts'
import { runView } from './run-view.ts'
import { shownText } from './step-views.ts'
import { scoreWithUnit, unitOfCase } from './units.ts'

const isExcused = ({ score, trackRecord }: MetricResult): true | undefined =>
  (score.status === 'PASSED' && trackRecord?.series?.outcomes.includes(false)) || undefined

function metricView(metric: MetricResult): MetricView {
  const { name, score, threshold, lowerIsBetter } = metric
  const unit = unitOfCase(metric)
  return {
    name,
    status: score.status,
    text: scoreWithUnit(score, metric, unit),
    value: valueOf(score),
    threshold,
    isExcused: isExcused(metric),
    // Older results do not say so of a cost that only informs.
    lowerIsBetter: unit ? true : lowerIsBetter,
    unit,
  }
}

export const expectationsOf = ({ expected }: StoredCase): CaseView['expected'] =>
  expected.map(({ intermediateData, finalResponse }) => ({
    calls: getAllToolCalls(intermediateData).map(({ name, args }) => ({
      name,
      args: withoutCredentials(args),
    })),
    answer: shownText(finalResponse) || undefined,
  }))

/** A `CaseView`, with each run's made only when it is written. */
export function caseView(result: StoredCase, causes: CauseInCase[], outline: Outline): object {
  const blockers = outline.blockersOf(result)
  const blocking = blockers.flatMap((blocker) => (blocker.kind === 'failure' ? blocker.metric.name : []))
  const seconds = secondsOfCase(result)
  const trend = outline.trendOf(result)
  const view: Omit<CaseView, 'runs'> = {
    name: outline.nameOf(result),
    set: result.set.id,
    place: formatPlace(result.place),
    status: result.status,
    isExcused: (result.status === 'PASSED' && result.metrics.some(isExcused)) || undefined,
    trend: trend === 'unchanged' ? undefined : trend,
    reasons: reasonViews(result, causes, blockers),
    duration: seconds > 0 ? formatSeconds(seconds) : undefined,
    metrics: metricsOf(result).map(metricView),
    blockers: blockers.map(blockerView),
    remarks: remarksOf(result),
    plan: result.scenario?.conversationPlan,
    expected: expectationsOf(result),
  }
  const runs = lazily(result.runs, (run) => embeddable(runView(run.read(), result.metrics, blocking)))
  return { ...embeddable(view), runs }
}
