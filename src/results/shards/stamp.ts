import * as z from 'zod'
import { caseKey } from '../../core/case-ref.ts'
import type { PlannedCase } from '../../core/plan.ts'
import { identifier, record, wholeNumber } from '../../core/stored-fields.ts'
import { shortDigestOf } from '../../lib/digest.ts'
import { MAX_SHARDS } from '../../options/limits.ts'
import { digestOfPlan } from '../../plan/shards.ts'

export const shardStampSchema = record({
  index: wholeNumber.min(1).describe('From 1.'),
  total: wholeNumber.min(1).max(MAX_SHARDS),
  plan: identifier.describe('A digest of the plan, which every shard of one run shares.'),
  cases: z.array(identifier).describe('The cases that were dealt out among the shards, each as `file:id`.'),
  origin: z
    .record(identifier, identifier)
    .optional()
    .describe(
      'What else the shards of one run agree on, such as the commit. One leaves out what it cannot know.',
    ),
  untracked: z
    .record(identifier, identifier.nullable())
    .optional()
    .describe(
      'A digest of each file of the agent that git does not track, or null if it changed during the run.',
    ),
})
  .refine(({ index, total }) => index <= total, 'The index is greater than the total')
  .meta({ title: 'ShardStamp' })

export type ShardStamp = z.infer<typeof shardStampSchema>

/** `dealt` are the cases of all the shards together. */
export const stampShard = (
  shard: { index: number; total: number },
  dealt: PlannedCase[],
  origin: Record<string, string>,
): ShardStamp => ({
  ...shard,
  plan: digestOfPlan(dealt),
  cases: dealt.map(caseKey),
  origin,
})

/** A shard that is scored again is still a shard. It merges only with those that were scored again alike. */
export const restampShard = (
  stamp: ShardStamp,
  plan: PlannedCase[],
  scoring: Record<string, string>,
): ShardStamp => ({
  ...stamp,
  plan: shortDigestOf(stamp.plan + digestOfPlan(plan)),
  origin: {
    ...stamp.origin,
    ...Object.fromEntries(
      Object.entries(scoring).map(([what, value]) => [`${what} when scored again`, value]),
    ),
  },
})
