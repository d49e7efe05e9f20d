// Takes the cases from their first run to their verdicts.
import type { PlannedCase } from '../core/plan.ts'
import type { StoredCase, StoredRun } from '../core/stored-case.ts'
import { allFinished } from '../lib/all-finished.ts'
import type { Draft } from '../results/draft.ts'
import { decideCase, runsWanted, type VerdictContext } from '../verdict/decide-case.ts'
import { isOnRecord } from '../verdict/track-record/against-record.ts'
import { dueInNextRound, MOST_ROUNDS } from '../verdict/track-record/suite-test.ts'
import type { Audience } from './caller.ts'
import type { RunSteps, Scheduler } from './scheduler.ts'

export interface Deciding {
  scheduler: Scheduler
  context: VerdictContext
  draft: Draft
  audience: Audience
  /** Set if the cases are shards of a suite: those of each. A shard asks for rounds by what it sees itself. */
  shards?: PlannedCase[][]
  stepsOf(evalCase: PlannedCase): Omit<RunSteps, 'wanted'> & {
    /** How many runs count whatever they show, if that is more than are planned. */
    atLeast?: number
  }
  /** Called once for each case, when it will have no more runs. */
  close(evalCase: PlannedCase, result: StoredCase): Promise<void> | undefined
}

/** Each case is run until it is settled by itself. Those with a track record then get as many rounds as their suite needs. */
export async function decideCases(cases: PlannedCase[], deciding: Deciding): Promise<StoredCase[]> {
  const { scheduler, context, draft, audience, shards } = deciding
  const results = new Map<PlannedCase, StoredCase>()

  async function finish(evalCase: PlannedCase): Promise<void> {
    const result = results.get(evalCase)!
    await deciding.close(evalCase, result)
    audience.decided?.(result)
  }

  async function advance(evalCase: PlannedCase, round: number): Promise<void> {
    const earlier = results.get(evalCase)
    const { atLeast = 0, ...steps } = deciding.stepsOf(evalCase)
    const wanted = (runs: StoredRun[]): number =>
      Math.max(0, atLeast - runs.length) || runsWanted(evalCase, runs, round)
    const runs = await scheduler.runCase({ ...steps, wanted }, earlier?.runs)
    const result = draft.keepCase(await decideCase(evalCase, runs, context), earlier)
    results.set(evalCase, result)
    if (isOnRecord(evalCase)) audience.decidedForNow?.(result)
    else await finish(evalCase)
  }

  const dueAfter = (made: number): PlannedCase[] =>
    (shards ?? [cases]).flatMap((part) => {
      const due = dueInNextRound(
        part.map((evalCase) => results.get(evalCase)!),
        made,
        shards !== undefined,
      )
      return part.filter((evalCase) => due.has(results.get(evalCase)!))
    })

  await allFinished(cases.map((evalCase) => advance(evalCase, 1)))
  for (let round = 2; round <= MOST_ROUNDS; round++) {
    const due = dueAfter(round - 1)
    if (due.length > 0) audience.anotherRound?.(round, due.length)
    await allFinished(due.map((evalCase) => advance(evalCase, round)))
  }
  await allFinished(cases.filter(isOnRecord).map(finish))
  return cases.map((evalCase) => results.get(evalCase)!)
}
