import * as z from 'zod'

export const MAX_RUNS = 1000

/** A day. Timers overflow at 24 days, and no job runs for that long. */
export const MAX_TIMEOUT_SECONDS = 86_400

/** Our own settings, under the `gate` key of a config or a case. */
export const gateSchema = z.strictObject({
  thresholds: z.record(z.string(), z.number()).default({}),
  skip: z.array(z.strictObject({ metric: z.string(), reason: z.string().trim().min(1) })).default([]),
  numRuns: z.int().min(1).max(MAX_RUNS).optional(),
  timeout: z.number().positive().max(MAX_TIMEOUT_SECONDS).optional(),
  maxModelCalls: z.int().min(1).optional(),
})

export type GateSettings = z.infer<typeof gateSchema>
