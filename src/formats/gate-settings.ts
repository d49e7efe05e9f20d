import * as z from 'zod'
import { artifactsSchema } from '../plan/settings/artifacts.ts'
import { mocksSchema } from './mocks.ts'
import { patternProblem } from './user-pattern.ts'

export const MAX_RUNS = 1000

/** A day. Timers overflow at 24 days, and no job runs for that long. */
export const MAX_TIMEOUT_SECONDS = 86_400

const pattern = z.string().superRefine((written, context) => {
  const problem = patternProblem(written)
  if (problem) context.addIssue(problem)
})

/** Our own settings, under the `gate` key of a config or a case. */
export const gateSchema = z.strictObject({
  thresholds: z.record(z.string(), z.number()).default({}),
  skip: z.array(z.strictObject({ metric: z.string(), reason: z.string().trim().min(1) })).default([]),
  numRuns: z.int().min(1).max(MAX_RUNS).optional(),
  timeout: z.number().positive().max(MAX_TIMEOUT_SECONDS).optional(),
  maxModelCalls: z.int().min(1).optional(),
  nestedCalls: z.union([z.boolean(), z.record(z.string(), z.boolean())]).default({}),
  textOnly: z.array(z.string()).default([]),
  mocks: mocksSchema.optional(),
  artifacts: artifactsSchema.default({}),
  volatile: z
    .strictObject({ keys: z.array(z.string().min(1)).default([]), patterns: z.array(pattern).default([]) })
    .optional(),
  // The metrics that use these two have their schemas.
  rules: z.unknown().optional(),
  trajectory: z.unknown().optional(),
})

export type GateSettings = z.infer<typeof gateSchema>
