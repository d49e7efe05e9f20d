import type { ZodType } from 'zod'
import type { Agent } from './agent.ts'
import type { Inventory } from './inventory.ts'
import type { Change, ChangeEffect } from './loosening.ts'
import type { Models } from './model.ts'
import type { Criterion, EvalCase, PlannedCase } from './plan.ts'
import type { Problem } from './problem.ts'
import type { RubricText } from './scenario.ts'
import type { MetricScore } from './score.ts'
import type { Stretch } from './secret-watch.ts'
import type { Transcript } from './transcript.ts'

export interface ScoringInput<Options> {
  criterion: Criterion<Options>
  evalCase: PlannedCase
  /** A run that reached its end. A scripted case has as many turns here as it expects. */
  transcript: Transcript
  /** Unset if the agent cannot tell. */
  inventory?: Inventory
  models: Models
  signal: AbortSignal
  /** A judge is asked about this turn alone, from 0, so only that turn's score means anything. */
  onlyTurn?: number
  /** For a metric that takes text apart: the pieces of a secret could no longer be masked. */
  secretsIn?(text: string): Stretch[]
}

interface Judging<Options> {
  /** The instructions that are the metric's own. */
  prompts: string[]
  /** What a person is asked about a whole turn. Without it, only rubrics take labels. */
  question?: string
  /** The rubrics that the judge is asked about in a turn, where they are known beforehand. */
  rubricsAt?(this: void, evalCase: PlannedCase, criterion: Criterion<Options>, turn: number): RubricText[]
  /** It holds what the agent said to what its tools returned. */
  checksGrounds?: true
}

/** A built-in metric. Whatever another stage needs to know of it is a trait here, and never a list of names. */
export interface Metric<Options = unknown> {
  name: string
  /** The criterion's keys other than `threshold`, in camelCase. Files may use either casing. */
  options: ZodType<Options>
  /** The least and the greatest score. A threshold outside it is refused. */
  range: [number, number]
  /** A config's `criteria` cannot name it: a case or a setting brings it. */
  unlisted?: true
  /** It is planned for these cases, with this threshold, although their config does not name it. */
  byDefault?: { threshold: number | null; appliesTo(evalCase: EvalCase): boolean }
  /** The part of a turn's expectation that it holds the agent to, and that `--update` may therefore rewrite. */
  compares?: 'answer' | 'calls'
  /** Each turn is scored by itself, so a turn that is added cannot make up for an earlier one. */
  scoresTurnsAlone?: true
  /** The threshold is a ceiling. */
  lowerIsBetter?: true
  /** What a score counts, in the singular. */
  unit?: string
  /** The metric compares with calls that were recorded as `adk eval` sees them. */
  ignoresNestedCalls?: true
  /** It reads only what is certain to be understood, such as a total or what `adk eval` would compare. */
  readsKnownFields?: true
  /** Its scores depend on `gate.prices`. */
  readsPrices?: true
  /** It looks for what `adk eval` leaves out of its results, so those are no evidence for it. */
  needsWholeTurns?: true
  /** A case's `gate.trajectory` is added to the metric's options, as `trajectory`. */
  takesTrajectorySettings?: true
  /** Shown in reports wherever the metric is. */
  caveat?: string
  /** The `type` of the case and turn rubrics that the metric judges. */
  rubricType?: string
  /** Set if its verdicts are a judge's, and so can be labelled and calibrated. */
  judging?: Judging<Options>
  /** The judges that these options would call; `undefined` stands for the default one. */
  judges?(options: Options): (string | undefined)[]
  /** With these options, the metric can do without knowing what tools were called. */
  textOnly?(options: Options): boolean
  /** Why the metric cannot pass on this case whatever the agent does, as a clause: "it expects no calls". */
  obstacle?(evalCase: PlannedCase, criterion: Criterion<Options>): string | undefined
  /** Why the metric cannot fail on this case whatever the agent does, as a clause. */
  loophole?(evalCase: PlannedCase, criterion: Criterion<Options>): string | undefined
  /** What is wrong with these options, given what the agent is made of. */
  checkAgainst?(agent: Agent, options: Options): Problem[]
  /** What a change that led to these options does to the gate. The default is `changed setting`. */
  effectOf?(change: Change, options: Options): ChangeEffect
  /** A `FaultError` makes the metric NOT_EVALUATED for this run. */
  score(input: ScoringInput<Options>): MetricScore | Promise<MetricScore>
}
