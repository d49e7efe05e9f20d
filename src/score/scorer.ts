import { allStarted } from '../core/all-started.ts'
import type { ScoredRun } from '../core/case-result.ts'
import { type Fault, faultOf } from '../core/fault.ts'
import type { Inventory } from '../core/inventory.ts'
import type { Metric, ScoringInput } from '../core/metric.ts'
import { type Criterion, type PlannedCase, type UserFunction, userFunctionsOf } from '../core/plan.ts'
import { type MetricScore, unscored } from '../core/score.ts'
import type { Tab } from '../core/tab.ts'
import type { Transcript } from '../core/transcript.ts'
import { unlessAborted } from '../lib/abort.ts'
import type { ModelClient } from '../models/client.ts'
import type { Options } from '../options/options.ts'
import type { Recordings } from '../recordings/recordings.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { offLimitsOnImport } from '../workers/off-limits.ts'
import { setupsForImport } from '../workers/setup/find.ts'
import { blindnessOf } from './blindness.ts'
import { callCustomMethod, scoreCustomMetric } from './custom/custom-metric.ts'
import { scoreInstanceMetric } from './custom/instance-metric.ts'
import { UserCode, type UserCodeSetup } from './custom/user-code.ts'
import { builtInMetric } from './metrics.ts'
import { asSeenByMetric } from './sight.ts'

export interface ScoringSetup extends UserCodeSetup {
  options: Pick<Options, 'mode'>
  recordings?: Recordings
  secrets: Secrets
}

/** Gives any transcript its scores, whether an agent has just made it or not. */
export class Scorer {
  /** Those of the custom metrics and methods. */
  readonly files: string[]
  readonly #setup: ScoringSetup
  readonly #userCode: UserCode

  private constructor(setup: ScoringSetup, userCode: UserCode, files: string[]) {
    this.#setup = setup
    this.#userCode = userCode
    this.files = files
  }

  /** Imports the custom metrics and methods of these cases. Rejects with an `InputError`. */
  static async open(cases: PlannedCase[], setup: ScoringSetup): Promise<Scorer> {
    const functions = userFunctionsOf(cases)
    const casesUsing = (code: UserFunction): PlannedCase[] =>
      cases.filter((evalCase) => userFunctionsOf([evalCase]).includes(code))
    const setups = new Map(functions.map((code) => [code, setupsForImport(casesUsing(code))]))
    const userCode = new UserCode(setup, {
      offLimits: offLimitsOnImport(cases, setup.options),
      setupsFor: (code) => setups.get(code),
    })
    await unlessAborted(allStarted(functions.map((code) => userCode.check(code))), setup.signal)
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? [])
    return new Scorer(setup, userCode, [...new Set(files.map((file) => setup.root.show(file)))])
  }

  /** Scores a case's run with that index, whose judges are paid through `tab`. */
  score(
    evalCase: PlannedCase,
    index: number,
    transcript: Transcript,
    { inventory, models, tab }: { inventory?: Inventory; models: ModelClient; tab: Tab },
  ): Promise<ScoredRun> {
    const { recordings, signal } = this.#setup
    const judges = models.forRun(signal, { tab, tape: recordings?.tape(evalCase, index) })
    return this.scoreWith({ evalCase, transcript, inventory, models: judges })
  }

  /** Gives every planned metric a score or a fault. No metric's failure touches another. */
  async scoreWith(
    given: Omit<ScoringInput<unknown>, 'criterion' | 'signal' | 'secretsIn'>,
  ): Promise<ScoredRun> {
    const { evalCase, transcript } = given
    const { secrets, signal } = this.#setup
    const run = { ...given, signal, secretsIn: (text: string) => secrets.stretchesIn(text) }
    const scores = evalCase.criteria.map(
      async (criterion) => [criterion.name, await this.#scoreMetric({ ...run, criterion })] as const,
    )
    return { transcript, scores: Object.fromEntries(await Promise.all(scores)) }
  }

  traits(criterion: Criterion): Pick<Metric, 'lowerIsBetter' | 'caveat'> {
    return builtInMetric(criterion) ?? {}
  }

  callMethod(
    code: UserFunction,
    runs: Parameters<typeof callCustomMethod>[2],
    seconds: number,
  ): Promise<number | null> {
    return callCustomMethod(this.#userCode, code, runs, seconds)
  }

  /** What went wrong with the user's code and could not be laid on any one case. */
  faults(): Promise<Fault[]> {
    return this.#userCode.faults()
  }

  async #scoreMetric(input: ScoringInput<unknown>): Promise<MetricScore> {
    const { criterion, transcript } = input
    if (transcript.crash) return { ...unscored(transcript.crash), turns: [] }
    const seen = asSeenByMetric(input)
    const blindness = blindnessOf(seen)
    if (blindness && criterion.threshold === null) return { status: 'INFORMATIONAL', value: null, turns: [] }
    if (blindness) return { ...unscored(blindness), turns: [] }
    try {
      if (criterion.code?.instance) return await scoreInstanceMetric(this.#userCode, criterion.code, seen)
      if (criterion.code) return await scoreCustomMetric(this.#userCode, criterion.code, seen)
      const metric = builtInMetric(criterion)
      if (!metric) throw new Error(`There is no metric ${criterion.name}.`)
      return await metric.score(seen)
    } catch (error) {
      return { ...unscored(faultOf(error, 'metric')), turns: [] }
    }
  }
}
