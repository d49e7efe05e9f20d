import * as z from 'zod'
import type { Rubric } from '../core/scenario.ts'

export const rubricSchema: z.ZodType<Rubric> = z.object({
  rubricId: z.string().min(1),
  rubricContent: z.object({ textProperty: z.string().min(1) }),
  description: z.string().optional(),
  type: z.string().optional(),
})
