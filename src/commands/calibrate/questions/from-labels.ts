import type { JudgeLabel, LabelledConversation } from '../../../core/label.ts'
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import type { Problem } from '../../../core/problem.ts'
import type { RubricText } from '../../../core/scenario.ts'
import { digestOf } from '../../../lib/digest.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { stringifyJson } from '../../../lib/json.ts'
import { memoize } from '../../../lib/memoize.ts'
import { suggestion } from '../../../lib/spelling.ts'
import { count } from '../../../lib/wording.ts'
import type { PlanSetup } from '../../../plan/setup.ts'
import { isJudged, rubricsAt } from '../../../review/calibration/judged-metrics.ts'
import { builtInMetric, METRICS } from '../../../score/metrics.ts'
import { type LabelCase, labelCases } from './label-cases.ts'
import type { JudgeQuestion } from './question.ts'

/** Tells something of labels, once for all those of which it is true. */
type LabelRemark = (label: JudgeLabel, message: string, severity?: Problem['severity']) => void

const JUDGED_NAMES = METRICS.filter(({ judging }) => judging).map(({ name }) => name)

/** A CSV knows a rubric by its text alone, and a rubric that was reworded keeps its id. */
const findRubric = (rubrics: RubricText[], { id, text }: RubricText): RubricText | undefined =>
  rubrics.find((one) => one.text === text) ?? rubrics.find((one) => one.id === id)

/** Adds those that the config and the case no longer have, or never had. */
function withRubrics(
  { evalCase, isCurrent }: LabelCase,
  criterion: Criterion,
  labels: JudgeLabel[],
): PlannedCase {
  const type = builtInMetric(criterion)?.rubricType
  if (!type) return evalCase
  return labels.reduce((soFar, { rubric, askedWith = [], turn, place }) => {
    const known = rubricsAt(soFar, criterion, turn)
    const lacking = (isCurrent ? [rubric ?? []].flat() : askedWith).filter((one) => !findRubric(known, one))
    const added = lacking.map(({ id, text }) => ({
      rubricId: id,
      rubricContent: { textProperty: text },
      type,
      place,
    }))
    return { ...soFar, rubrics: [...soFar.rubrics, ...added] }
  }, evalCase)
}

function questionOf(
  labels: [JudgeLabel, ...JudgeLabel[]],
  planned: LabelCase,
  remark: LabelRemark,
): JudgeQuestion[] {
  const [{ conversation, metric, turn }] = labels
  const criterion = planned.evalCase.criteria.find((one) => one.name === metric && isJudged(one))
  if (!criterion) {
    const [message, severity] = JUDGED_NAMES.includes(metric)
      ? ([
          `Left out, since ${planned.evalCase.criteria.find(({ place }) => place)?.place?.file ?? 'the config'} has no ${metric}. Add it, or name another config.`,
          'warning',
        ] as const)
      : ([
          `"${metric}" is none of adk-gate's judged metrics. ${suggestion(metric, JUDGED_NAMES)}`,
          'error',
        ] as const)
    for (const label of labels) remark(label, message, severity)
    return []
  }
  const evalCase = withRubrics(planned, criterion, labels)
  const asked = rubricsAt(evalCase, criterion, turn)
  const rightVerdicts = labels.flatMap((label) => {
    const { verdict, note, place } = label
    const rubric = label.rubric && findRubric(asked, label.rubric)
    if (label.rubric && !rubric) {
      remark(
        label,
        `Left out, since ${metric} cannot be asked about a given rubric. Label the turn as a whole.`,
      )
      return []
    }
    if (rubric && rubric.text !== label.rubric?.text)
      remark(
        label,
        `The rubric "${rubric.id}" is judged in its new words. Label it again if its meaning has changed.`,
      )
    return { verdict, rubric, note, place }
  })
  const transcript = { sessionId: '', turns: conversation.turns, printed: '' }
  return rightVerdicts.length > 0
    ? [{ basis: 'labels', evalCase, criterion, transcript, turn, rightVerdicts }]
    : []
}

/** One question for all the labels of a turn, since a gate asks about its rubrics together. `plain` has a case of each config. */
export function questionsFromLabels(
  labels: JudgeLabel[],
  setup: PlanSetup,
  problems: Problem[],
): { questions: JudgeQuestion[]; plain: PlannedCase[] } {
  const remarks: Problem[] = []
  const remark: LabelRemark = ({ place }, message, severity = 'warning') =>
    remarks.push({ severity, message, place })
  const caseOf = labelCases(setup, problems)
  const contentOf = memoize((conversation: LabelledConversation) => digestOf(stringifyJson(conversation)))
  const turns = groupBy(labels, ({ conversation, metric, turn, place }) =>
    [contentOf(conversation), metric, turn, place.file].join(' '),
  ).flatMap((alike) => {
    const planned = caseOf(alike[0])
    return planned ? { plain: planned.plain, questions: questionOf(alike, planned, remark) } : []
  })
  for (const [first, ...others] of groupBy(remarks, ({ message }) => message)) {
    const more = others.length > 0 ? ` The same goes for ${count(others.length, 'more label')}.` : ''
    problems.push({ ...first, message: first.message + more })
  }
  return {
    questions: turns.flatMap(({ questions }) => questions),
    plain: [...new Set(turns.map(({ plain }) => plain))],
  }
}
