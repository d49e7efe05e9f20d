import * as z from 'zod'
import type { Json } from '../lib/json.ts'
import { userData } from './gemini.ts'

const toolMockSchema = z
  .strictObject({
    name: z.string().min(1),
    args: userData.default({}),
    response: (z.unknown() as z.ZodType<Json>).optional(),
    error: z.string().optional(),
  })
  .refine(({ response, error }) => (response === undefined) !== (error === undefined), {
    error: 'A mock needs either a "response" or an "error".',
  })

export const mocksSchema = z.strictObject({
  tools: z.array(toolMockSchema).default([]),
  recorded: z.boolean().optional(),
  strict: z.boolean().optional(),
})
