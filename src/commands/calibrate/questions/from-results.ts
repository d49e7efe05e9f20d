import { savedTranscript } from '../../../converse/saved.ts'
import { caseKey } from '../../../core/case-ref.ts'
import type { Criterion, PlannedCase } from '../../../core/plan.ts'
import { shuffled } from '../../../lib/shuffled.ts'
import { judgedUsesIn } from '../../../review/calibration/judged-metrics.ts'
import { blindnessOf } from '../../../score/blindness.ts'
import type { SavedRuns } from '../../saved/saved-runs.ts'
import type { JudgeQuestion } from './question.ts'
import { sureAnswers } from './sure-answers.ts'

/** For each metric. Each of them gives one turn. */
export const MOST_SPOILED_CASES = 30

function questionsOn(evalCase: PlannedCase, criterion: Criterion, saved: SavedRuns): JudgeQuestion[] {
  const [read] = saved.runsOf(evalCase)
  const transcript = savedTranscript(read?.(), evalCase, saved.carried.inventory)
  const run = { evalCase, transcript }
  if (transcript.crash || blindnessOf({ ...run, criterion })) return []
  for (const turn of shuffled([...transcript.turns.keys()], (index) => `${evalCase.id} ${index}`)) {
    const questions = sureAnswers(run, turn, criterion).map(
      ({ transcript: made, ...right }): JudgeQuestion => {
        const rightVerdicts = [{ ...right, place: evalCase.place }]
        return { basis: 'spoilings', evalCase, criterion, transcript: made, turn, rightVerdicts }
      },
    )
    if (questions.length > 0) return questions
  }
  return []
}

/** Spoilings of a sample of the saved conversations, whatever scores they got. */
export function questionsFromResults(saved: SavedRuns, cases: PlannedCase[]): JudgeQuestion[] {
  return judgedUsesIn(shuffled(cases, caseKey)).flatMap((alike) => {
    const sample: JudgeQuestion[][] = []
    for (const { evalCase, criterion } of alike) {
      const questions = questionsOn(evalCase, criterion, saved)
      if (questions.length > 0 && sample.push(questions) === MOST_SPOILED_CASES) break
    }
    return sample.flat()
  })
}
