// What a key under `gate` declares. The reader, the planner, the JSON Schemas and the review all work from this.
import type * as z from 'zod'
import type { Loosening } from '../../core/loosening.ts'
import type { Criterion, EvalCase, PlannedCase } from '../../core/plan.ts'
import type { Config } from '../../formats/config.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import type { OptionsInPlan } from '../../options/options.ts'
import { fromTo } from '../../text/changes.ts'

/** A case as far as it is planned: with its metrics, as the settings before this one have left them. */
export type DraftCase = EvalCase & Pick<PlannedCase, 'criteria' | 'skipped' | 'approvals' | 'prices'>

export interface Planning<Value> {
  /** What the case's `gate` says, and what the config's does. */
  own?: Value
  shared?: Value
  draft: DraftCase
  config: Config
  options: OptionsInPlan
  /** Of the conversation, as the settings before this one have shaped it. */
  inputsDigest: () => string
}

/** Whether a criterion's threshold is the most that passes. Of a custom metric, only its scores tell. */
export type IsCeiling = (criterion: Criterion) => boolean

export interface Setting<Written, Field extends keyof PlannedCase, Value = Written> {
  schema: z.ZodType<Written>
  /** Checks what the schema cannot, and reads the files that the value names. `criteria` are the config's. */
  read?(written: Written, node: JsonNode, criteria: Criterion[]): Value
  /** Checks a value that names parts of its case. A config's `gate` has no case. */
  checkAgainstCase?(written: Written, node: JsonNode, evalCase?: Omit<EvalCase, 'set'>): void
  /** The setting's place in the plan. A case's value beats an option, which beats the config's. */
  plan(planning: Planning<Value>): Pick<PlannedCase, Field>
  /** Whether a conversation that was held under another value is no evidence, so that `score` must refuse it. */
  shapesConversation: boolean
  /** Set if `plan` writes this option of some metrics, which the review then leaves to `loosenings`. */
  metricOption?: string
  loosenings(before: PlannedCase, after: PlannedCase, isCeiling: IsCeiling): Loosening[]
}

export const defineSetting = <Written, Field extends keyof PlannedCase, Value = Written>(
  setting: Setting<Written, Field, Value>,
): Setting<Written, Field, Value> => setting

/** For a ceiling, such as a time limit, that only a rise can loosen. */
export const raisedLimit = (name: string, before: number, after: number): Loosening[] =>
  after > before ? [{ kind: 'new tolerance', message: `${name} rose ${fromTo(before, after)}.` }] : []
