import * as z from 'zod'
import { identifier, openObject, wholeNumber } from '../../lib/schema-fields.ts'
import { MAX_SHARDS } from '../../options/limits.ts'

const digestsSchema = z.record(identifier, identifier.nullable()).optional()

export const shardStampSchema = openObject({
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
  edited: digestsSchema.describe(
    'A digest of each tracked file that differs from the commit, or null if it changed during the run. Unset outside a repository.',
  ),
  untracked: digestsSchema.describe(
    'A digest of each file of the agent that git does not track, or null if it changed during the run.',
  ),
})
  .refine(({ index, total }) => index <= total, 'The index is greater than the total')
  .meta({ title: 'ShardStamp' })

export type ShardStamp = z.infer<typeof shardStampSchema>
