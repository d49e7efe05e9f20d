// Signs that a judge may have got a turn wrong.
import type { RunResult } from '../../../core/case-result.ts'
import { builtInMetric } from '../../../score/metrics.ts'
import type { QuestionView, WhyQueued } from '../page/labelling/view.ts'

const isSplit = ({ judge: { votes } }: QuestionView): boolean => Boolean(votes && votes.agreeing < votes.cast)

const isUnsteady = ({ subject, judge }: QuestionView, ofAllRuns: QuestionView[]): boolean =>
  ofAllRuns.some(
    (other) =>
      other.subject.metric === subject.metric &&
      other.subject.rubric === subject.rubric &&
      other.judge.status !== judge.status,
  )

/** A metric that compares the same thing says otherwise, or the judge alone fails the turn. */
function isDisputed({ subject: { metric, turn } }: QuestionView, scores: RunResult['scores']): boolean {
  const verdicts = Object.entries(scores).flatMap(([name, { turns }]) => {
    const status = turns[turn - 1]?.status
    const { compares, lowerIsBetter } = builtInMetric({ name }) ?? {}
    return !lowerIsBetter && (status === 'PASSED' || status === 'FAILED') ? { name, status, compares } : []
  })
  const own = verdicts.find(({ name }) => name === metric)
  if (!own) return false
  const against = verdicts.filter(({ status }) => status !== own.status)
  const isAlone = own.status === 'FAILED' && against.length > 0 && against.length === verdicts.length - 1
  return isAlone || against.some(({ compares }) => compares !== undefined && compares === own.compares)
}

/** `ofAllRuns` are the questions on the same turn in every run of the case. */
export function doubtAbout(
  questions: QuestionView[],
  ofAllRuns: QuestionView[],
  scores: RunResult['scores'],
): WhyQueued {
  if (questions.some(isSplit)) return 'split'
  if (questions.some((question) => isUnsteady(question, ofAllRuns))) return 'unsteady'
  return questions.some((question) => isDisputed(question, scores)) ? 'disputed' : 'ordinary'
}
