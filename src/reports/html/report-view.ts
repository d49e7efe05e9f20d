import { formatPlace } from '../../core/problem.ts'
import { type CaseResult, metricsOf, type Results, secondsOfCase } from '../../core/results.ts'
import { valueOf } from '../../core/score.ts'
import { formatSeconds, scoreText } from '../../core/score-text.ts'
import { count } from '../../lib/wording.ts'
import { caseNamer, type NameOf } from '../case-names.ts'
import { type Blocker, blockersOf, headlineOf, whatBlocks } from '../outline/blockers.ts'
import { outcomeOf } from '../outline/headline.ts'
import { remarksOf } from '../outline/remarks.ts'
import { reviewBlocks } from '../review-blocks.ts'
import type { BlockerView, CaseView, ReportView } from './page/view.ts'
import { runView } from './run-view.ts'

function blockerView(blocker: Blocker): BlockerView {
  const headline = headlineOf(blocker)
  if (blocker.kind === 'failure') {
    return { status: 'FAILED', headline, place: formatPlace(blocker.place), exhibits: blocker.exhibits }
  }
  const { message, remedy, detail, place } = blocker.fault
  return {
    status: 'NOT_EVALUATED',
    headline,
    place: place && formatPlace(place),
    message,
    remedy,
    detail,
    exhibits: [],
  }
}

function caseView(result: CaseResult, nameOf: NameOf): CaseView {
  const blockers = blockersOf(result)
  const seconds = secondsOfCase(result)
  return {
    name: nameOf(result),
    set: result.set.id,
    place: formatPlace(result.place),
    status: result.status,
    causes: [
      ...new Set(blockers.flatMap((blocker) => (blocker.kind === 'fault' ? blocker.fault.cause : []))),
    ],
    duration: seconds > 0 ? formatSeconds(seconds) : undefined,
    metrics: metricsOf(result).map((metric) => ({
      name: metric.name,
      status: metric.score.status,
      text: scoreText(metric.score, metric),
      value: valueOf(metric.score),
      threshold: metric.threshold,
      lowerIsBetter: metric.lowerIsBetter,
    })),
    blockers: blockers.map(blockerView),
    remarks: remarksOf(result),
    plan: result.scenario?.conversationPlan,
    runs: result.runs.map((run) => runView(result, run)),
  }
}

export function reportView(results: Results): ReportView {
  const nameOf = caseNamer(results.cases)
  return {
    ...outcomeOf(results),
    verdict: results.verdict,
    agent: results.agent,
    startedAt: results.startedAt,
    duration: formatSeconds(results.seconds),
    problems: results.problems.map((problem) => ({
      ...problem,
      place: problem.place && formatPlace(problem.place),
    })),
    shared: whatBlocks(results)
      .filter(({ cases }) => cases.length !== 1)
      .flatMap(({ cases, blockers }) => {
        const subject = cases.length > 0 ? count(cases.length, 'case') : 'The run as a whole'
        return blockers.map((blocker) => ({ subject, blocker: blockerView(blocker) }))
      }),
    review: reviewBlocks(results).map(({ title, lines }) => ({
      title,
      lines: lines.map(({ label, text }) => ({ label, text })),
    })),
    cases: results.cases.map((result) => caseView(result, nameOf)),
  }
}
