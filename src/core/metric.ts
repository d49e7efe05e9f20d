import type { ZodType } from 'zod'
import type { Models } from './model.ts'
import type { Criterion, PlannedCase } from './plan.ts'
import type { MetricScore } from './score.ts'
import type { Transcript } from './transcript.ts'

export interface ScoringInput<Options> {
  criterion: Criterion<Options>
  evalCase: PlannedCase
  /** A run that reached its end. A scripted case has as many turns here as it expects. */
  transcript: Transcript
  models: Models
  signal: AbortSignal
}

export interface Metric<Options = unknown> {
  name: string
  /** The criterion's keys other than `threshold`, in camelCase. Files may use either casing. */
  options: ZodType<Options>
  /** The least and the greatest score. A threshold outside it is refused. */
  range: [number, number]
  /** The threshold is a ceiling. */
  lowerIsBetter?: true
  /** The metric compares with calls that were recorded as `adk eval` sees them. */
  ignoresNestedCalls?: true
  /** A case's `gate.trajectory` is added to the metric's options, as `trajectory`. */
  takesTrajectorySettings?: true
  /** Shown in reports wherever the metric is. */
  caveat?: string
  /** The `type` of the case and turn rubrics that the metric judges. */
  rubricType?: string
  /** The judges that these options would call; `undefined` stands for the default one. */
  judges?(options: Options): (string | undefined)[]
  /** With these options, the metric can do without knowing what tools were called. */
  textOnly?(options: Options): boolean
  /** Why the metric cannot pass on this case whatever the agent does, as a clause: "it expects no calls". */
  obstacle?(evalCase: PlannedCase, criterion: Criterion<Options>): string | undefined
  /** Why the metric cannot fail on this case whatever the agent does, as a clause. */
  loophole?(evalCase: PlannedCase, criterion: Criterion<Options>): string | undefined
  /** A `FaultError` makes the metric NOT_EVALUATED for this run. */
  score(input: ScoringInput<Options>): MetricScore | Promise<MetricScore>
}
