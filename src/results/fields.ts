// Every field of results.json besides the cases and the verdict, each declared once: what it holds, what a merge
// makes of it, and what is left of it when the runs are scored again.
import * as z from 'zod'
import { caseRefSchema } from '../core/case-ref.ts'
import { faultSchema } from '../core/fault.ts'
import { inventorySchema } from '../core/inventory.ts'
import { problemSchema, tidyProblems } from '../core/problem.ts'
import { addUp, spendingSchema, UNTOLD } from '../core/spending.ts'
import { suiteTestsSchema } from '../core/track-record.ts'
import { sum } from '../lib/exact-arithmetic.ts'
import { distinct } from '../lib/group-by.ts'
import {
  anyNumber,
  type Complete,
  freeText,
  identifier,
  openObject,
  wholeNumber,
} from '../lib/schema-fields.ts'
import { recordingsSummarySchema } from '../recordings/summary.ts'
import { mergeBaselineComparisons } from '../review/baseline/merge.ts'
import { baselineComparisonSchema } from '../review/baseline/schema.ts'
import { judgeReviewSchema } from '../review/calibration/schema.ts'
import { caseOnBaseSchema } from '../review/on-base/schema.ts'
import { mergeGateComparisons } from '../review/weakening/merge.ts'
import { gateComparisonSchema, isIntact } from '../review/weakening/schema.ts'
import { suitesBlock } from '../verdict/track-record/suite-test.ts'
import { shardStampSchema } from './shards/stamp.ts'

interface Field<Schema extends z.ZodType> {
  schema: Schema
  /** Gets the values of those parts that have one, and how many parts there are. */
  merge(
    values: [NonNullable<z.infer<Schema>>, ...NonNullable<z.infer<Schema>>[]],
    parts: number,
  ): Complete<z.infer<Schema>>
  /** What `score` starts from. `undefined` means that the value says nothing of the new scores. */
  carry(saved: NonNullable<z.infer<Schema>>): z.infer<Schema> | undefined
  /** Whether the value keeps the gate from passing, whatever its cases do. */
  blocks?(value: NonNullable<z.infer<Schema>>): boolean
}

const field = <Schema extends z.ZodType>(declared: Field<Schema>): Field<Schema> => declared

const first = <Value>([value]: [Value, ...Value[]]): Value => value
const union = <Item>(lists: Item[][]): Item[] => distinct(lists.flat())
const kept = <Value>(value: Value): Value => value
const dropped = (): undefined => undefined

const FIELDS = {
  agent: field({ schema: identifier, merge: first, carry: kept }),
  variant: field({
    schema: freeText
      .optional()
      .describe('Set by `compare`: the model, commit or agent that these results are of.'),
    merge: first,
    carry: kept,
  }),
  rerunFlags: field({
    schema: z
      .array(freeText)
      .optional()
      .describe('The flags with which `eval` runs some of these cases again as they were run here.'),
    merge: first,
    carry: dropped,
  }),
  startedAt: field({
    schema: z.iso.datetime().meta({ identifies: true, description: 'In ISO 8601.' }),
    merge: (times) => times.toSorted()[0]!,
    carry: dropped,
  }),
  seconds: field({
    schema: anyNumber,
    // Shards run side by side.
    merge: (seconds) => Math.max(...seconds),
    carry: dropped,
  }),
  plan: field({
    schema: z
      .array(caseRefSchema)
      .describe('Every case of the whole plan, of which `cases` may be only a part.'),
    merge: union,
    carry: kept,
  }),
  selectedFrom: field({
    schema: z
      .array(identifier)
      .optional()
      .describe('The eval sets of which only some cases were named, as in `FILE:case1,case2`.'),
    merge: union,
    carry: kept,
  }),
  problems: field({
    schema: z.array(problemSchema).describe('Errors, warnings and notices about the input.'),
    merge: (lists) => tidyProblems(lists.flat()),
    carry: dropped,
  }),
  faults: field({
    schema: z.array(faultSchema).describe('What blocks the gate although no single case is to blame.'),
    merge: union,
    carry: kept,
    blocks: (faults) => faults.length > 0,
  }),
  inventory: field({
    schema: inventorySchema.optional().describe("Set where the agent's kind can tell."),
    merge: (parts) => ({
      agents: union(parts.map(({ agents }) => agents)),
      tools: union(parts.map(({ tools }) => tools)),
      silent: parts[0].silent,
    }),
    carry: kept,
  }),
  modelSetup: field({
    schema: openObject({
      byAgent: z.boolean().describe("The agent's code chose where models are reached."),
      endpoints: identifier.describe('A digest of the variables that said so before.'),
    })
      .optional()
      .describe('From this, `score` knows whether to import the agent for its judges.'),
    merge: (known, parts) =>
      known.find(({ byAgent }) => byAgent) ?? (known.length === parts ? known[0] : undefined),
    carry: kept,
  }),
  recordings: field({
    schema: recordingsSummarySchema.optional().describe('Set if recordings were in use.'),
    merge: (parts) => ({
      folder: parts[0].folder,
      replayed: sum(parts.map(({ replayed }) => replayed)),
      live: sum(parts.map(({ live }) => live)),
    }),
    carry: dropped,
  }),
  spent: field({
    schema: z.array(spendingSchema).optional().describe('All the model calls that were made or replayed.'),
    merge: (lists, parts) => addUp([...lists.flat(), ...(lists.length < parts ? [UNTOLD] : [])]),
    carry: dropped,
  }),
  partial: field({
    schema: openObject({ leftOut: wholeNumber })
      .optional()
      .describe('Only some cases were chosen, as by `--only-failed`, so a pass says nothing of the others.'),
    merge: (parts) => ({ leftOut: sum(parts.map(({ leftOut }) => leftOut)) }),
    carry: kept,
  }),
  metricFiles: field({
    schema: z
      .array(identifier)
      .optional()
      .describe('The files of the custom metrics and methods that were used.'),
    merge: union,
    carry: dropped,
  }),
  shard: field({
    schema: shardStampSchema.optional().describe('Set if `cases` are one shard of the plan.'),
    merge: dropped,
    carry: kept,
  }),
  trackRecord: field({
    schema: suiteTestsSchema
      .optional()
      .describe(
        'How the cases stand against their track records as a whole. A shard leaves that to the merge.',
      ),
    // `conclude` tests the suites anew, whatever the cases come from.
    merge: ([{ shards }]) => ({ shards, suites: [], nothingPassed: undefined }),
    carry: ({ shards }) => ({ shards, suites: [] }),
    blocks: suitesBlock,
  }),
  baseline: field({
    schema: baselineComparisonSchema.optional(),
    merge: (comparisons, parts) =>
      comparisons.length === parts ? mergeBaselineComparisons(comparisons) : undefined,
    carry: dropped,
  }),
  onBase: field({
    schema: z.array(caseOnBaseSchema).optional().describe('Set by `run-on-base`, if any case blocks.'),
    merge: (lists) => lists.flat(),
    carry: dropped,
  }),
  calibration: field({
    schema: z
      .array(judgeReviewSchema)
      .optional()
      .describe('The judged metrics of each config that has a calibration beside it.'),
    merge: union,
    carry: dropped,
  }),
  weakening: field({
    schema: gateComparisonSchema.optional(),
    merge: mergeGateComparisons,
    // What was found stands. That nothing was found says nothing of the config that scores the runs now.
    carry: (comparison) => (isIntact(comparison) ? undefined : comparison),
    blocks: (comparison) => comparison.blocks,
  }),
}

type Fields = typeof FIELDS

const ALL_FIELDS = Object.entries(FIELDS) as [keyof Fields, Field<z.ZodType<{}>>][]

export const headerSchema = openObject(
  Object.fromEntries(ALL_FIELDS.map(([name, { schema }]) => [name, schema])) as {
    [Name in keyof Fields]: Fields[Name]['schema']
  },
)

/** What results tell besides their cases and their verdict. */
export type Header = z.infer<typeof headerSchema>

/** Applies `make` to each field that some of the headers have. */
function fromFields(
  headers: Header[],
  make: (declared: Field<z.ZodType<{}>>, values: [{}, ...{}[]]) => unknown,
): Partial<Header> {
  const made = ALL_FIELDS.map(([name, declared]) => {
    const [value, ...more] = headers.map((header) => header[name]).filter((one) => one !== undefined)
    return [name, value === undefined ? undefined : make(declared, [value, ...more])]
  })
  return Object.fromEntries(made.filter(([, value]) => value !== undefined))
}

export const mergeHeaders = (parts: Header[]): Header =>
  fromFields(parts, (declared, values) => declared.merge(values, parts.length)) as Header

export const carriedFrom = (saved: Header): Partial<Header> =>
  fromFields([saved], (declared, [value]) => declared.carry(value))

export const headerBlocks = (header: Header): boolean =>
  ALL_FIELDS.some(([name, declared]) => header[name] !== undefined && declared.blocks?.(header[name]))
