import { allStarted } from '../core/all-started.ts'
import type { ScoredRun } from '../core/case-result.ts'
import { type Fault, faultOf } from '../core/fault.ts'
import { withoutNestedEvents } from '../core/invocation.ts'
import type { Metric, ScoringInput } from '../core/metric.ts'
import { type Criterion, type PlannedCase, type UserFunction, userFunctionsOf } from '../core/plan.ts'
import { type MetricScore, unscored } from '../core/score.ts'
import type { Transcript } from '../core/transcript.ts'
import { unlessAborted } from '../lib/abort.ts'
import type { ModelClient } from '../models/client.ts'
import type { Recordings } from '../recordings/recordings.ts'
import { callCustomMethod, scoreCustomMetric } from './custom/custom-metric.ts'
import { UserCode, type UserCodeSetup } from './custom/user-code.ts'
import { builtInMetric } from './metrics.ts'

export interface ScoringSetup extends UserCodeSetup {
  models: ModelClient
  recordings?: Recordings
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
    const userCode = new UserCode(setup)
    const functions = userFunctionsOf(cases)
    await unlessAborted(allStarted(functions.map((code) => userCode.check(code))), setup.signal)
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? [])
    return new Scorer(setup, userCode, [...new Set(files.map((file) => setup.root.show(file)))])
  }

  /** Gives every planned metric a score or a fault. No metric's failure touches another. */
  async score(evalCase: PlannedCase, index: number, transcript: Transcript): Promise<ScoredRun> {
    const { models, recordings, signal } = this.#setup
    const run = {
      evalCase,
      transcript,
      signal,
      models: models.forRun(signal, { tape: recordings?.tape(evalCase, index) }),
    }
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
    const blindness = blindnessOf(criterion, transcript)
    if (blindness && criterion.threshold === null) return { status: 'INFORMATIONAL', value: null, turns: [] }
    if (blindness) return { ...unscored(blindness), turns: [] }
    const turns = criterion.nestedCalls ? transcript.turns : transcript.turns.map(withoutNestedEvents)
    const seen = { ...input, transcript: { ...transcript, turns } }
    try {
      if (criterion.code) return await scoreCustomMetric(this.#userCode, criterion.code, seen)
      const metric = builtInMetric(criterion)
      if (!metric) throw new Error(`There is no metric ${criterion.name}.`)
      return await metric.score(seen)
    } catch (error) {
      return { ...unscored(faultOf(error, 'metric')), turns: [] }
    }
  }
}

/** Why the metric cannot see the calls that it is meant to. Looking for a wrong one, it would find none and pass. */
function blindnessOf(
  { name, textOnly, nestedCalls, code }: Criterion,
  transcript: Transcript,
): Fault | undefined {
  if (textOnly) return undefined
  const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : ''
  if (transcript.callsUnseen) {
    const message = `The agent does not tell which tools it calls, and ${name} may depend on that.`
    return {
      cause: 'missing evidence',
      message,
      remedy: `Have it report its calls, as a function does in "tool_calls".${orTextOnly}`,
    }
  }
  if (!transcript.nestedUnseen || !nestedCalls) return undefined
  return {
    cause: 'missing evidence',
    message: `The server does not tell what an agent inside a tool called, and ${name} may depend on that.`,
    remedy:
      'Evaluate the agent from its folder, or set "nested_calls" to false under "gate" to judge the outer calls alone.',
  }
}
