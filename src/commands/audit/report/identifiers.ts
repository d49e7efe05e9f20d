// The names and fixed words in an audit's result, which are never masked.
import * as z from 'zod'
import { caseRefSchema } from '../../../core/case-ref.ts'
import { placeSchema } from '../../../core/problem.ts'
import { spendingSchema } from '../../../core/spending.ts'
import { identifier as name, openObject } from '../../../lib/schema-fields.ts'

const listOf = (shape: z.ZodRawShape): z.ZodType => z.array(openObject(shape))
const place = placeSchema
const spending = z.array(spendingSchema)

export const AUDIT_IDENTIFIERS = openObject({
  extent: name,
  bySlip: listOf({ slip: name }),
  unaudited: z.array(caseRefSchema),
  holes: listOf({
    slip: name,
    tools: z.array(name),
    missed: listOf({
      ...caseRefSchema.shape,
      place,
      tool: name,
      otherTool: name,
      check: openObject({ home: name, place }),
    }),
  }),
  whyUnscored: listOf({ place }),
  idleMetrics: listOf({ name, place }),
  suggested: openObject({ files: z.array(name) }),
  spent: spending,
  leaveOutEstimate: openObject({ spending }),
  leftOut: openObject({
    findings: listOf({
      outcome: name,
      kind: name,
      agents: z.array(name),
      place,
      by: caseRefSchema,
      at: caseRefSchema,
      wavered: z.array(caseRefSchema),
    }),
    agentsNotSeen: z.array(name),
  }),
})
