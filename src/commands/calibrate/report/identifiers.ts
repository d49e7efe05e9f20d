// The names and fixed words in a calibration, which are never masked.
import * as z from 'zod'
import { calibratedJudgeSchema } from '../../../core/calibration.ts'
import { faultSchema } from '../../../core/fault.ts'
import { placeSchema } from '../../../core/problem.ts'
import { spendingSchema } from '../../../core/spending.ts'
import { identifier, openObject } from '../../../lib/schema-fields.ts'

const metric = calibratedJudgeSchema.extend({
  place: placeSchema,
  rubrics: z.array(openObject({ standing: identifier })),
  disagreements: z.array(
    openObject({ basis: identifier, expected: identifier, place: placeSchema, fault: faultSchema }),
  ),
})

export const CALIBRATION_IDENTIFIERS = openObject({
  judges: z.array(openObject({ cutShortBy: faultSchema, metrics: z.array(metric) })),
  written: z.array(identifier),
  spent: z.array(spendingSchema),
})
