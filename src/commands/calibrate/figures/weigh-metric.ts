import type { JudgeStanding } from '../../../core/calibration.ts'
import { getText } from '../../../core/content.ts'
import type { Rubric } from '../../../core/scenario.ts'
import { groupBy } from '../../../lib/group-by.ts'
import { digestsOf, type JudgedMetric, rubricsAt } from '../../../review/calibration/judged-metrics.ts'
import type { Hearing } from '../ask-judge.ts'
import type { JudgeDisagreement, MetricCalibration } from '../calibration.ts'
import { conversationKey } from '../questions/question.ts'
import { agreementOf, type Comparand, conversationsNeeded, isLikeChance, standingOf } from './agreement.ts'

const disagreementOf = ({
  question: { basis, transcript, turn },
  right,
  reason,
  fault,
}: Hearing): JudgeDisagreement => ({
  basis,
  place: right.place,
  turn,
  rubric: right.rubric?.id,
  answer: getText(transcript.turns[turn]?.finalResponse),
  note: right.note,
  expected: right.verdict,
  reason,
  fault,
})

/** `hearings` are those of this metric. */
export function weighMetric(
  { setup, ...judged }: JudgedMetric,
  hearings: Hearing[],
  minAgreement: number,
): Omit<MetricCalibration, 'isConfigured'> {
  const compared = hearings.map((hearing): Hearing & Comparand => ({
    ...hearing,
    conversation: conversationKey(hearing.question),
    expected: hearing.right.verdict,
  }))
  const labelled = compared.filter(({ question }) => question.basis === 'labels')
  const spoiled = compared.filter(({ question }) => question.basis === 'spoilings')
  const [labels, spoilings] = [agreementOf(labelled), agreementOf(spoiled)]
  const rubrics = groupBy(
    labelled.filter(({ right }) => right.rubric),
    ({ right }) => right.rubric!.text,
  ).map((alike) => {
    const agreement = agreementOf(alike)
    return { ...alike[0].right.rubric!, standing: standingOf(agreement, minAgreement), labels: agreement }
  })

  const covered = labelled.flatMap(
    ({ right, question }) => right.rubric ?? rubricsAt(question.evalCase, question.criterion, question.turn),
  )
  const ofConfig = labelled
    .slice(0, 1)
    .flatMap(({ question }) => (question.criterion.options as { rubrics?: Rubric[] }).rubrics ?? [])
  const unlabelledRubrics = ofConfig.flatMap(({ rubricId, rubricContent }) =>
    covered.some(({ text }) => text === rubricContent.textProperty) ? [] : rubricId,
  )

  // Only labels can clear a judge. But many easy rubrics must not carry one that it gets wrong, nor labels a plain error.
  const failingRubrics = rubrics.filter((one) => one.standing === 'not good enough').map(({ id }) => id)
  const isRefuted = failingRubrics.length > 0 || standingOf(spoilings, minAgreement) === 'not good enough'
  const byLabels = standingOf(labels, minAgreement)
  const isUnproven = byLabels === 'good enough' && unlabelledRubrics.length > 0
  const standing: JudgeStanding = isRefuted ? 'not good enough' : isUnproven ? 'too few labels' : byLabels
  const needed = (expected: Comparand['expected']): number | null =>
    conversationsNeeded(labelled, expected, minAgreement)
  return {
    ...judged,
    madeAt: new Date().toISOString(),
    minAgreement,
    standing,
    failingRubrics,
    labels: labelled.length > 0 ? labels : undefined,
    spoilings: spoiled.length > 0 ? spoilings : undefined,
    setup: { ...setup, rubrics: digestsOf(covered) },
    rubrics,
    unlabelledRubrics,
    needed:
      standing === 'too few labels' && !isUnproven
        ? { bad: needed('fail'), good: needed('pass') }
        : undefined,
    isLikeChance: isLikeChance(labelled),
    disagreements: hearings.filter(({ right, verdict }) => verdict !== right.verdict).map(disagreementOf),
  }
}
