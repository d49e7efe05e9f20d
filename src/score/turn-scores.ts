import { type Fault, FaultError } from '../core/fault.ts'
import type { Criterion } from '../core/plan.ts'
import {
  type Evidence,
  type MetricScore,
  type Score,
  type Scored,
  type TurnScore,
  unscored,
  valueOf,
} from '../core/score.ts'
import { mean } from '../lib/exact-arithmetic.ts'

type Threshold = Pick<Criterion, 'threshold'>

/** A value held against a threshold that is a floor. */
export function scored(value: number, { threshold }: Threshold, evidence: Evidence = {}): Scored {
  const status = threshold === null ? 'INFORMATIONAL' : value >= threshold ? 'PASSED' : 'FAILED'
  return { status, value, ...evidence }
}

/** Scores turns side by side. A fault leaves its own turn unscored, and no other. */
export const scoreEachTurn = <Turn>(
  turns: Turn[],
  score: (turn: Turn, index: number) => TurnScore | Promise<TurnScore>,
): Promise<TurnScore[]> =>
  Promise.all(
    turns.map(async (turn, index) => {
      try {
        return await score(turn, index)
      } catch (error) {
        if (error instanceof FaultError) return unscored(error.fault)
        throw error
      }
    }),
  )

/** `atBest` counts whatever is unscored among `parts` as perfect, so it stands only if it is whole, or fails. */
export function unlessUnscored(atBest: Scored, parts: TurnScore[]): Score {
  const gap = parts.find((part) => part.status === 'NOT_EVALUATED')
  if (!gap) return atBest
  if (atBest.status !== 'FAILED') return gap
  const reason = ['This fails even with what is unscored counted as perfect.', atBest.reason].join(' ').trim()
  return { ...atBest, reason }
}

interface MeanSettings {
  /** Why there is no score if no turn applies. */
  whenNoneApplies: Fault
  /** The best that a turn can score. */
  best?: number
}

/** The mean over the turns that apply. With a turn unscored there is no score, unless even its best would fail. */
export function meanOfTurns(
  turns: TurnScore[],
  criterion: Threshold,
  { whenNoneApplies, best = 1 }: MeanSettings,
): MetricScore {
  const applicable = turns.filter((turn) => turn.status !== 'NOT_APPLICABLE')
  if (applicable.length === 0) return { ...unscored(whenNoneApplies), turns }

  const atBest = scored(mean(applicable.map((turn) => valueOf(turn) ?? best)), criterion)
  return { ...unlessUnscored(atBest, applicable), turns }
}
