import pLimit from 'p-limit'
import type { Plan, PlannedCase } from '../core/plan.ts'
import type { CaseResult, RunResult } from '../core/results.ts'
import type { Transcript } from '../core/transcript.ts'

type ScoredRun = Pick<RunResult, 'transcript' | 'scores'>

/** The stages that each case goes through. None of them rejects. */
export interface Stages {
  converse(evalCase: PlannedCase, index: number): Promise<Transcript>
  score(evalCase: PlannedCase, index: number, transcript: Transcript): Promise<ScoredRun['scores']>
  decide(evalCase: PlannedCase, runs: ScoredRun[]): Promise<CaseResult>
}

/** Each run is scored as soon as its conversation ends. `parallelism` bounds the conversations only. */
export function runPlan(plan: Plan, stages: Stages, parallelism: number): Promise<CaseResult[]> {
  const conversations = pLimit(parallelism)

  async function runOnce(evalCase: PlannedCase, index: number): Promise<ScoredRun> {
    const transcript = await conversations(() => stages.converse(evalCase, index))
    return { transcript, scores: await stages.score(evalCase, index, transcript) }
  }

  return Promise.all(
    plan.cases.map(async (evalCase) => {
      const runs = Array.from({ length: evalCase.repeats.runs }, (_, index) => runOnce(evalCase, index))
      return stages.decide(evalCase, await Promise.all(runs))
    }),
  )
}
