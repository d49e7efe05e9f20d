import * as z from 'zod'
import type { ModelUse } from '../core/usage.ts'
import { userData } from '../formats/gemini.ts'

/** The file's numbers are read as their digits, since a key must come out the same as when it was written. */
const count = z.coerce.number().int().min(0)

const useSchema: z.ZodType<ModelUse> = z.object({
  model: z.string(),
  version: z.string().optional(),
  usage: z.object({ input: count, output: count }).catchall(count).optional(),
})

const answerSchema = z.object({
  run: count.default(0),
  sample: count.default(0),
  repeat: count.default(0),
  seal: z.string().optional(),
  uses: z.array(useSchema).optional(),
  answer: z.union([z.string(), z.array(z.record(z.string(), z.unknown()))]),
})

export const callSchema = z.object({
  role: z.enum(['agent', 'judge', 'simulator']),
  adkVersion: z.string().optional(),
  login: z.object({ project: z.string().optional(), missing: z.literal(true).optional() }).optional(),
  promptEdition: count.optional(),
  /** It was recorded in format 1, whose requests have no `rest`, and fewer of whose secrets are concealed. */
  migrated: z.literal(true).optional(),
  like: count.optional(),
  request: userData,
  answers: z.array(answerSchema),
})

export type RecordedAnswer = z.infer<typeof answerSchema>
export type RecordedCall = Omit<z.infer<typeof callSchema>, 'like'> & { isInstructionSealed?: boolean }
