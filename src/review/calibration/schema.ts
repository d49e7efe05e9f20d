import * as z from 'zod'
import { calibratedJudgeSchema } from '../../core/calibration.ts'
import { placeSchema } from '../../core/problem.ts'
import { freeText, identifier, openObject, wholeNumber } from '../../lib/schema-fields.ts'

export const judgeReviewSchema = openObject({
  metric: identifier,
  place: placeSchema.describe("The metric's line in the config."),
  last: calibratedJudgeSchema.optional().describe('Unset if the metric has never been calibrated.'),
  changes: z.array(freeText).describe('How the judge of this run differs from that one, each as a clause.'),
  otherRubrics: wholeNumber.describe('How many of the rubrics were no part of that calibration.'),
}).meta({ title: 'JudgeReview' })

export type JudgeReview = z.infer<typeof judgeReviewSchema>
