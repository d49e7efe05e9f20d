import { type Status, valueOf } from '../../../core/score.ts'
import { totalOf } from '../../../core/spending.ts'
import type { StoredRun } from '../../../core/stored-case.ts'

/** All that the figures need of a run, so that its conversation is read once and let go. */
export interface RunFacts {
  passed: boolean
  scores: Map<string, { status: Status; value: number | null }>
  dollars?: number
  tokens?: number
  /** Unset if the agent's model was replayed, which takes no time. */
  seconds?: number
}

export function factsOf(run: StoredRun): RunFacts {
  const { scores, spent, transcript } = run.read()
  const ofAgent = spent?.filter(({ role }) => role === 'agent')
  const isTimed = transcript.turns.every(({ duration }) => duration !== undefined)
  return {
    passed: run.status === 'PASSED',
    scores: new Map(
      Object.entries(scores).map(([name, score]) => [name, { status: score.status, value: valueOf(score) }]),
    ),
    dollars: ofAgent && totalOf(ofAgent, 'dollars'),
    tokens: ofAgent && totalOf(ofAgent, 'tokens'),
    seconds: isTimed && !ofAgent?.some(({ replayed }) => replayed) ? run.seconds : undefined,
  }
}
