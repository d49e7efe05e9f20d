import pLimit, { type LimitFunction } from 'p-limit'
import type { PlannedCase } from '../core/plan.ts'
import type { StoredCase, StoredRun } from '../core/stored-case.ts'
import type { Transcript } from '../core/transcript.ts'
import { DEFAULT_PARALLELISM } from '../options/options.ts'

/** Runs whose conversation is over and that wait for a judge. Without a bound, slow judges would let all pile up. */
const MOST_BEING_SCORED = 64

/** What each case goes through. A run or a metric that goes wrong is no rejection, but a fault in what is returned. */
export interface Stages {
  /** How many more runs the case needs, given those that it has had. It is asked until it says none. */
  runsWanted(evalCase: PlannedCase, runs: StoredRun[]): number
  transcript(evalCase: PlannedCase, index: number): Transcript | Promise<Transcript>
  score(evalCase: PlannedCase, index: number, transcript: Transcript): Promise<StoredRun>
  decide(evalCase: PlannedCase, runs: StoredRun[]): Promise<StoredCase>
}

/** Takes each case through the stages alone. Plans that are run on one scheduler share its limits. */
export class Scheduler {
  readonly #conversations: LimitFunction
  readonly #inFlight: LimitFunction

  constructor(parallelism = DEFAULT_PARALLELISM) {
    this.#conversations = pLimit(parallelism)
    this.#inFlight = pLimit(parallelism + MOST_BEING_SCORED)
  }

  /** If a stage does reject, the other cases still finish before the error is passed on. */
  run(cases: PlannedCase[], stages: Stages): Promise<StoredCase[]> {
    return allFinished(cases.map((evalCase) => this.#runCase(evalCase, stages)))
  }

  /** For a conversation that nothing will score. */
  converse(talk: () => Transcript | Promise<Transcript>): Promise<Transcript> {
    return this.#conversations(talk)
  }

  async #runCase(evalCase: PlannedCase, stages: Stages): Promise<StoredCase> {
    const runs: StoredRun[] = []
    const runOnce = (index: number): Promise<StoredRun> =>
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
