import type { CalibratedJudge } from '../../core/calibration.ts'
import { count, listSome } from '../../lib/wording.ts'
import { agreementText, percentOf, standingText } from '../../text/agreement-text.ts'
import type { Entry, Section } from '../../text/section.ts'
import type { JudgeReview } from './schema.ts'

const MOST_NAMED = 3

function findings(last: CalibratedJudge): (string | false | undefined)[] {
  const { model, madeAt, standing, minAgreement, labels, spoilings, failingRubrics } = last
  return [
    `${model} on ${madeAt.slice(0, 10)}: ${standingText(standing)}, at a floor of ${percentOf(minAgreement)}.`,
    labels && `On labels, it ${agreementText(labels)}.`,
    spoilings && `On spoilings, which nobody labelled, it ${agreementText(spoilings)}.`,
    failingRubrics.length > 0 && `It is not good enough on ${listSome(failingRubrics, MOST_NAMED)}.`,
  ]
}

function entryOf({ metric, place, last, changes, otherRubrics }: JudgeReview): Entry {
  if (!last) return { label: metric, place, text: 'Not calibrated.' }
  const isStale = changes.length > 0
  const sentences = [
    isStale &&
      `Out of date, since ${changes.join(', and ')}. Run "adk-gate calibrate" again. The last result was for`,
    ...findings(last),
    otherRubrics > 0 && `That leaves out ${count(otherRubrics, 'rubric')} of this run.`,
  ]
  const title = isStale
    ? 'Calibration out of date'
    : last.standing === 'not good enough' && 'Judge not good enough'
  return {
    label: metric,
    place,
    text: sentences.filter(Boolean).join(' '),
    ...(title && { annotation: { title } }),
  }
}

export function calibrationSection({ calibration = [] }: { calibration?: JudgeReview[] }): Section[] {
  const entries = calibration.map(entryOf)
  const warns = entries.some(({ annotation }) => annotation) || undefined
  return [{ title: ['Calibration of the judges'], noun: 'judged metric', role: 'aside', warns, entries }]
}
