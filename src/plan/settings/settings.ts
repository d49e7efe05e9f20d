import * as z from 'zod'
import type { Criterion, EvalCase } from '../../core/plan.ts'
import type { JsonNode } from '../../formats/json-node.ts'
import { parseNode } from '../../formats/parse-node.ts'
import { approvalsSetting } from './approvals.ts'
import { artifactsSetting } from './artifacts.ts'
import { maxModelCallsSetting } from './max-model-calls.ts'
import { mocksSetting } from './mocks.ts'
import { nestedCallsSetting } from './nested-calls.ts'
import { numRunsSetting } from './num-runs.ts'
import { pricesSetting } from './prices.ts'
import { rulesSetting } from './rules.ts'
import type { Setting } from './setting.ts'
import { setupSetting } from './setup.ts'
import { skipSetting } from './skip.ts'
import { textOnlySetting } from './text-only.ts'
import { thresholdsSetting } from './thresholds.ts'
import { timeoutSetting } from './timeout.ts'
import { allowedToolErrorsSetting, ignoredContentSetting } from './tolerances.ts'
import { trackRecordSetting } from './track-record.ts'
import { trajectorySetting } from './trajectory/trajectory.ts'
import { volatileSetting } from './volatile.ts'

/**
 * Every key under `gate`, in the order in which they are planned: `rules` reads `approvals`, and adds a metric that the rest
 * may name. A track record is of the case as all the others have left it.
 */
const SETTINGS = {
  approvals: approvalsSetting,
  rules: rulesSetting,
  skip: skipSetting,
  thresholds: thresholdsSetting,
  trajectory: trajectorySetting,
  nestedCalls: nestedCallsSetting,
  textOnly: textOnlySetting,
  numRuns: numRunsSetting,
  timeout: timeoutSetting,
  maxModelCalls: maxModelCallsSetting,
  prices: pricesSetting,
  mocks: mocksSetting,
  setup: setupSetting,
  artifacts: artifactsSetting,
  volatile: volatileSetting,
  allowedToolErrors: allowedToolErrorsSetting,
  ignoredContent: ignoredContentSetting,
  trackRecord: trackRecordSetting,
}

type FieldsOf<Declared> = Declared extends { plan(planning: never): infer Planned } ? keyof Planned : never

/** The fields of a planned case that some setting answers for. */
export type SettingField = FieldsOf<(typeof SETTINGS)[keyof typeof SETTINGS]>

export const ALL_SETTINGS = Object.entries(SETTINGS) as [string, Setting<unknown, never, unknown>][]

const schemaOf = (fieldOf: (schema: z.ZodType) => z.ZodType): z.ZodObject =>
  z.strictObject(
    Object.fromEntries(ALL_SETTINGS.map(([key, { schema }]) => [key, fieldOf(schema).optional()])),
  )

export const gateSchema = schemaOf((schema) => schema)

const keysSchema = schemaOf(() => z.unknown())

/** The values of one `gate`, by key. */
export type Gate = Map<string, unknown>

/**
 * Reads the `gate` of a config or a case, one setting at a time, so that a bad one hides no other. Without the
 * config's `criteria`, only what does not depend on them is checked.
 */
export function readGate(
  node: JsonNode | undefined,
  criteria?: Criterion[],
  evalCase?: Omit<EvalCase, 'set'>,
): Gate {
  const gate: Gate = new Map()
  if (!node || !parseNode(node, keysSchema)) return gate
  for (const [key, setting] of ALL_SETTINGS) {
    const field = node.get(key)
    const written = field && parseNode(field, setting.schema)
    if (!field || written === undefined) continue
    setting.checkAgainstCase?.(written, field, evalCase)
    if (criteria) gate.set(key, setting.read ? setting.read(written, field, criteria) : written)
  }
  return gate
}
