import type { Fault } from '../../core/fault.ts'
import type { ScoringInput } from '../../core/metric.ts'
import type { Criterion } from '../../core/plan.ts'
import type { Place } from '../../core/problem.ts'
import {
  type Evidence,
  type Finding,
  type MetricScore,
  NOT_APPLICABLE,
  type Score,
  type Scored,
} from '../../core/score.ts'
import { mean } from '../../lib/exact-arithmetic.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import type { VotedRuling } from './vote.ts'

export type JudgedItem = VotedRuling & { id: string; text: string; place?: Place }

export const YES_OR_NO = { yes: 1, no: 0 }

export const NO_TURNS: Fault = {
  cause: 'missing evidence',
  message: 'The conversation has no turns to judge.',
  remedy: 'Give the case at least one turn.',
}

export const isPassedOver = (turn: number, { onlyTurn = turn }: ScoringInput<unknown>): boolean =>
  turn !== onlyTurn

/** Each item's verdict, with the reason and the line of the first that went against the agent. */
export function evidenceOf(kind: Finding['kind'], items: JudgedItem[]): Evidence {
  const findings = items.map(({ id, text, label, value, reason, votes }) => ({
    kind,
    id,
    text,
    label,
    value,
    reason,
    votes,
  }))
  const [first, ...others] = items.filter(({ value }) => value === 0)
  if (!first) return { findings }
  const what = kind === 'rubric' ? `Rubric ${first.id} is not met` : `Sentence ${first.id} is ${first.label}`
  const more = others.length > 0 ? ` (${others.length + 1} of ${items.length} ${kind}s fail)` : ''
  return { findings, place: first.place, reason: `${what}${more}: ${first.reason}` }
}

/** The share of rubrics that are met. */
export const scoreRubrics = (items: JudgedItem[], criterion: Criterion): Scored =>
  scored(mean(items.map(({ value }) => value)), criterion, evidenceOf('rubric', items))

/** A conversation that is judged as a whole has its score on the last turn, as in ADK. */
export async function scoreOnce(
  input: ScoringInput<unknown>,
  score: () => Promise<Score>,
): Promise<MetricScore> {
  const {
    criterion,
    transcript: { turns },
  } = input
  const scores = await scoreEachTurn(turns, (_, index) =>
    index === turns.length - 1 && !isPassedOver(index, input) ? score() : NOT_APPLICABLE,
  )
  return meanOfTurns(scores, criterion, { whenNoneApplies: NO_TURNS })
}
