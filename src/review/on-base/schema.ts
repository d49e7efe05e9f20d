import * as z from 'zod'
import { caseRefSchema } from '../../core/case-ref.ts'
import { tallySchema } from '../../core/track-record.ts'
import { freeText, freeTextUpTo, identifier, openObject } from '../../lib/schema-fields.ts'

export const caseOnBaseSchema = openObject({
  ...caseRefSchema.shape,
  base: identifier.describe('The short id of the commit, or the ref as it was given if that cannot be read.'),
  outcome: z.enum(['fails', 'passes', 'unknown']),
  why: freeTextUpTo(2000).optional().describe('Why the outcome is unknown.'),
  here: tallySchema,
  there: tallySchema.optional().describe('Unset if the outcome is unknown.'),
  onlyHere: z
    .array(freeText)
    .optional()
    .describe('Of a case that fails on both sides, what went wrong only with the change.'),
  onlyThere: z.array(freeText).optional().describe('And what went wrong only on the base.'),
  change: z
    .enum(['added', 'edited'])
    .optional()
    .describe('Set if the change is known to have done this to the case.'),
}).meta({
  title: 'CaseOnBase',
  description: "How the base commit's agent did in a case that blocks, as the case is planned now.",
})

export type CaseOnBase = z.infer<typeof caseOnBaseSchema>
