import { type Criterion, historyOf, type PlannedCase } from '../../../core/plan.ts'
import type { Place } from '../../../core/problem.ts'
import type { RubricText } from '../../../core/scenario.ts'
import type { Transcript } from '../../../core/transcript.ts'
import { digestOf } from '../../../lib/digest.ts'
import { messageSteps, stepsOf } from '../../../score/judged/steps.ts'
import { canonicalText } from '../../../text/canonical-text.ts'

/** A verdict that the judge should give. Without a rubric, it is on the turn as a whole. */
export interface RightVerdict {
  verdict: 'pass' | 'fail'
  rubric?: RubricText
  note?: string
  place: Place
}

/** One turn, to be put to the judge of one metric. */
export interface JudgeQuestion {
  basis: 'labels' | 'spoilings'
  evalCase: PlannedCase
  criterion: Criterion
  transcript: Transcript
  turn: number
  rightVerdicts: RightVerdict[]
}

/** The case as it is scored, so that nothing else in it is paid for. */
export const narrowed = ({ evalCase, criterion }: JudgeQuestion): PlannedCase => ({
  ...evalCase,
  criteria: [criterion],
})

/** A judge that errs on one answer to some messages is likely to err on the next, so all of them count as one conversation. */
export function conversationKey({
  evalCase,
  transcript,
}: Pick<JudgeQuestion, 'evalCase' | 'transcript'>): string {
  const { scenario } = evalCase
  const said = scenario
    ? [scenario.startingPrompt, scenario.conversationPlan]
    : transcript.turns.map(messageSteps)
  return digestOf(canonicalText([historyOf(evalCase).flatMap(stepsOf), said]))
}
