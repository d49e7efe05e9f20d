// Holds the judges of a run against their last calibration. Nothing here can block.
import type { CalibratedJudge, JudgeSetup } from '../../core/calibration.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { collectProblems, type Problem } from '../../core/problem.ts'
import { calibrationFileOf, readCalibrations } from '../../formats/calibration.ts'
import { distinct, groupBy } from '../../lib/group-by.ts'
import { listSome } from '../../lib/wording.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import { type JudgedMetric, judgedMetricsOf } from './judged-metrics.ts'
import type { JudgeReview } from './schema.ts'

const MOST_NAMED = 3

const lackedBy = (other: JudgeSetup, { rubrics }: JudgeSetup): JudgeSetup['rubrics'] => {
  const digests = new Set(other.rubrics.map(({ digest }) => digest))
  return rubrics.filter(({ digest }) => !digests.has(digest))
}

function differences(
  now: JudgedMetric,
  last: CalibratedJudge,
): Pick<JudgeReview, 'changes' | 'otherRubrics'> {
  const [is, was] = [now.setup, last.setup]
  const thresholds = is.thresholds.filter((threshold) => !was.thresholds.includes(threshold))
  // Cases without labels may have thresholds and rubrics of their own, so a new one is an edit only if most cases have it,
  // or an old one has gone.
  const hasMoved =
    thresholds.length > 0 &&
    (thresholds[0] === is.thresholds[0] || was.thresholds.some((one) => !is.thresholds.includes(one)))
  const gone = new Set(lackedBy(is, was).map(({ id }) => id))
  const added = lackedBy(was, is).map(({ id }) => id)
  const edited = distinct(added.filter((id) => gone.has(id)))
  const changes = [
    now.model !== last.model && `the model is ${now.model}`,
    is.settings !== was.settings && 'its settings have changed',
    hasMoved && `the threshold is ${thresholds.join(' or ')}, not ${was.thresholds.join(' or ')}`,
    edited.length > 0 && `the text of ${listSome(edited, MOST_NAMED)} has changed`,
    is.prompt !== was.prompt && "adk-gate's prompt has changed",
  ]
  return {
    changes: changes.filter((change) => change !== false),
    otherRubrics: added.filter((id) => !gone.has(id)).length,
  }
}

function review(now: JudgedMetric, stored: CalibratedJudge[]): JudgeReview {
  const { metric, place } = now
  const ofMetric = stored.filter((one) => one.metric === metric)
  const last =
    ofMetric.find(({ model }) => model === now.model) ??
    ofMetric.toSorted((a, b) => a.madeAt.localeCompare(b.madeAt)).at(-1)
  return { metric, place, last, ...(last ? differences(now, last) : { changes: [], otherRubrics: 0 }) }
}

/** `cases` are the whole plan, so that all its shards say the same. */
export function reviewJudges(
  cases: PlannedCase[],
  { root, options }: PlanSetup,
  problems: Problem[],
): JudgeReview[] | undefined {
  const damage: Problem[] = []
  const byConfig = groupBy(judgedMetricsOf(cases, options.judgeModel), ({ place }) => place.file)
  const reviews = byConfig.flatMap((judges) => {
    const file = calibrationFileOf(judges[0].place.file)
    const stored = collectProblems(damage, () => readCalibrations(root, file))
    return stored ? judges.map((judge) => review(judge, stored)) : []
  })
  problems.push(...damage.map((problem) => ({ ...problem, severity: 'warning' as const })))
  return reviews.length > 0 ? reviews : undefined
}
