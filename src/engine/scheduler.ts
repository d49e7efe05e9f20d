import pLimit, { type LimitFunction } from 'p-limit'
import type { PlannedCase } from '../core/plan.ts'
import type { Transcript } from '../core/transcript.ts'
import { DEFAULT_PARALLELISM } from '../options/options.ts'

/** Runs whose conversation is over and that wait for a judge. Without a bound, slow judges would let all pile up. */
const MOST_BEING_SCORED = 256

/** What each case goes through. A run or a metric that goes wrong is no rejection, but a fault in what is returned. */
export interface Stages<Run, Result> {
  /** How many more runs the case needs, given those that it has had. It is asked until it says none. */
  runsWanted(evalCase: PlannedCase, runs: Run[]): number
  transcript(evalCase: PlannedCase, index: number): Transcript | Promise<Transcript>
  score(evalCase: PlannedCase, index: number, transcript: Transcript): Promise<Run>
  decide(evalCase: PlannedCase, runs: Run[]): Promise<Result>
}

/** Takes each case through the stages alone. Plans that are run on one scheduler share its limits. */
export class Scheduler {
  readonly #conversations: LimitFunction
  readonly #inFlight: LimitFunction

  constructor(parallelism = DEFAULT_PARALLELISM, mostBeingScored = MOST_BEING_SCORED) {
    this.#conversations = pLimit(parallelism)
    this.#inFlight = pLimit(parallelism + mostBeingScored)
  }

  /** If a stage does reject, the other cases still finish before the error is passed on. */
  run<Run, Result>(cases: PlannedCase[], stages: Stages<Run, Result>): Promise<Result[]> {
    return allFinished(cases.map((evalCase) => this.#runCase(evalCase, stages)))
  }

  /** For a conversation that nothing will score. */
  converse(talk: () => Transcript | Promise<Transcript>): Promise<Transcript> {
    return this.#conversations(talk)
  }

  async #runCase<Run, Result>(evalCase: PlannedCase, stages: Stages<Run, Result>): Promise<Result> {
    const runs: Run[] = []
    const runOnce = (index: number): Promise<Run> =>
      this.#inFlight(async () =>
        stages.score(evalCase, index, await this.converse(() => stages.transcript(evalCase, index))),
      )
    for (let length; (length = stages.runsWanted(evalCase, runs)) > 0;) {
      runs.push(...(await allFinished(Array.from({ length }, (_, offset) => runOnce(runs.length + offset)))))
    }
    return stages.decide(evalCase, runs)
  }
}

async function allFinished<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
