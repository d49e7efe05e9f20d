import * as z from 'zod'
import type { JsonObject } from '../../lib/json.ts'

const number = z.number().optional()

const sampling = z.object({
  temperature: number,
  topP: number,
  maxOutputTokens: number,
  stopSequences: z.array(z.string()).optional(),
  seed: number,
  presencePenalty: number,
  frequencyPenalty: number,
})

/** The parts of a Gemini config that mean something to other providers. */
export function samplingOf(config: JsonObject = {}): z.infer<typeof sampling> {
  const parsed = sampling.safeParse(config)
  if (parsed.success) return parsed.data
  throw new Error(z.prettifyError(parsed.error))
}
