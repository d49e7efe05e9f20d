import * as z from 'zod'
import type { Fault } from '../../core/fault.ts'
import type { Invocation } from '../../core/invocation.ts'
import type { ScoringInput } from '../../core/metric.ts'
import type { ExpectedTurn, PlannedCase } from '../../core/plan.ts'
import { type MetricScore, type TurnScore, unscored } from '../../core/score.ts'
import { meanOfTurns, scoreEachTurn } from '../turn-scores.ts'

/** ADK writes this key into every criterion that it saves, although only judged metrics read it. */
export const referenceOptions = z.strictObject({
  includeIntermediateResponsesInFinal: z.boolean().optional(),
})

export const simulationObstacle = ({ scenario }: PlannedCase): string | undefined =>
  scenario && 'it is a simulated conversation, which has no expected calls or answers'

const lacksReference = ({ criterion, evalCase }: ScoringInput<unknown>, obstacle: string): Fault => ({
  cause: 'missing evidence',
  message: `${criterion.name} cannot score this case: ${obstacle}.`,
  remedy: `Give the case turns that say what to expect, or list ${criterion.name} under its gate.skip, with a reason.`,
  place: evalCase.place,
})

/** Scores each turn against the one that the eval set expects, and takes the mean. */
export async function compareTurns(
  input: ScoringInput<unknown>,
  compare: (expected: ExpectedTurn, actual: Invocation) => TurnScore | Promise<TurnScore>,
  whenNoneApplies = 'it has no turns',
): Promise<MetricScore> {
  const { criterion, evalCase, transcript } = input
  const obstacle = simulationObstacle(evalCase)
  if (obstacle) return { ...unscored(lacksReference(input, obstacle)), turns: [] }

  const turns = await scoreEachTurn(evalCase.turns, (expected, index) => {
    const actual = transcript.turns[index]
    if (actual) return compare(expected, actual)
    return unscored({
      cause: 'missing evidence',
      message: `The run has no turn ${index + 1}, which the eval set expects.`,
      remedy: 'Run the case again.',
      place: expected.places.turn,
    })
  })
  return meanOfTurns(turns, criterion, { whenNoneApplies: lacksReference(input, whenNoneApplies) })
}
