// What model calls used and cost. An unknown amount is left out, and is never 0.
import * as z from 'zod'
import { sum } from '../lib/exact-arithmetic.ts'
import { anyNumber, flag, identifier, openObject, wholeNumber } from '../lib/schema-fields.ts'

export const spendingSchema = openObject({
  role: z.enum(['agent', 'judge', 'simulator']),
  model: identifier,
  replayed: flag.describe('The calls were answered from recordings, so `dollars` is what that saved.'),
  calls: wholeNumber,
  tokens: wholeNumber
    .optional()
    .describe('Input and output together. Unset unless every call told its usage.'),
  dollars: anyNumber.optional().describe('In US dollars. Unset unless every call has a known price.'),
}).meta({ title: 'Spending', description: 'The calls of one model in one role.' })

export type Spending = z.infer<typeof spendingSchema>

/** Undefined if any part is unknown. */
export function totalOf(rows: Spending[], amount: 'tokens' | 'dollars'): number | undefined {
  const known = rows.flatMap((row) => row[amount] ?? [])
  return known.length === rows.length ? sum(known) : undefined
}
