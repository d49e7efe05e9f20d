// Puts the questions to one judge, through the scorer that a gate uses.
import pLimit from 'p-limit'
import { type Fault, missingEvidence } from '../../core/fault.ts'
import type { MetricScore } from '../../core/score.ts'
import { addUp, type Spending } from '../../core/spending.ts'
import type { Services } from '../../engine/services.ts'
import type { ModelClient } from '../../models/client.ts'
import { DEFAULT_PARALLELISM } from '../../options/options.ts'
import type { Scorer } from '../../score/scorer.ts'
import { type JudgeQuestion, narrowed, type RightVerdict } from './questions/question.ts'

/** What the judge said where the right verdict is known. */
export interface Hearing {
  question: JudgeQuestion
  right: RightVerdict
  verdict?: 'pass' | 'fail'
  reason?: string
  /** Set in place of a verdict. */
  fault?: Fault
}

const NOT_ASKED = missingEvidence('The metric does not ask its judge about this turn.', 'Remove the label.')

function verdictIn(
  score: MetricScore,
  turn: number,
  { rubric }: RightVerdict,
  wasAsked: boolean,
): Omit<Hearing, 'question' | 'right'> {
  const ofTurn = score.turns[turn] ?? score
  if (ofTurn.status === 'NOT_EVALUATED') return { fault: ofTurn.fault }
  // What code decides, such as whether an approval was asked for, is no credit to the judge.
  if (ofTurn.status === 'NOT_APPLICABLE' || !wasAsked) return { fault: NOT_ASKED }
  const { status, findings = [], reason = findings.map((one) => one.reason).join(' ') } = ofTurn
  if (!rubric) return { verdict: status === 'PASSED' ? 'pass' : 'fail', reason }
  const finding = findings.find(({ id }) => id === rubric.id)!
  return { verdict: finding.value === 1 ? 'pass' : 'fail', reason: finding.reason }
}

export async function askAll(
  questions: JudgeQuestion[],
  { scorer, models, services }: { scorer: Scorer; models: ModelClient; services: Services },
): Promise<{ hearings: Hearing[]; spent: Spending[] }> {
  const asked = await pLimit(services.options.parallelism ?? DEFAULT_PARALLELISM).map(
    questions,
    async (question) => {
      const { evalCase, criterion, transcript, turn, rightVerdicts } = question
      await using tab = await services.ledger.open(evalCase)
      const { scores } = await scorer.scoreWith({
        evalCase: narrowed(question),
        transcript,
        onlyTurn: turn,
        models: models.forRun(services.signal, { tab }),
      })
      const score = scores[criterion.name]!
      const hearings = rightVerdicts.map((right) => ({
        question,
        right,
        ...verdictIn(score, turn, right, tab.rows.length > 0),
      }))
      return { hearings, spent: tab.rows }
    },
  )
  return {
    hearings: asked.flatMap(({ hearings }) => hearings),
    spent: addUp(asked.flatMap(({ spent }) => spent)),
  }
}
