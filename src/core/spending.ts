// What model calls used and cost. An unknown amount is left out, and is never 0.
import * as z from 'zod'
import { sum } from '../lib/exact-arithmetic.ts'
import { groupBy } from '../lib/group-by.ts'
import { anyNumber, flag, freeText, openObject, wholeNumber } from '../lib/schema-fields.ts'

export const spendingSchema = openObject({
  role: z.enum(['agent', 'judge', 'simulator']),
  model: freeText.describe('Empty if the agent does not tell.'),
  replayed: flag.describe('The calls were answered from recordings, so `dollars` is what that saved.'),
  onBase: flag.describe('The calls were for the runs of `run-on-base`.'),
  calls: wholeNumber.describe('0 if the agent tells nothing of its calls.'),
  tokens: wholeNumber
    .optional()
    .describe('Input and output together. Unset unless every call told its usage.'),
  dollars: anyNumber.optional().describe('In US dollars. Unset unless every call has a known price.'),
}).meta({
  title: 'Spending',
  description: 'The calls of one model in one role. Those whose cost is unknown have a row of their own.',
})

export type Spending = z.infer<typeof spendingSchema>

/** Stands for whatever calls an agent has made without telling of them. */
export const UNTOLD: Spending = { role: 'agent', model: '', calls: 0 }

/** Drops the noise of binary fractions, which could put an amount over a ceiling that it equals. */
export const withoutNoise = (amount: number): number => Number(amount.toPrecision(13))

/** Undefined if any part is unknown. */
export function totalOf(rows: Spending[], amount: 'tokens' | 'dollars'): number | undefined {
  const known = rows.flatMap((row) => row[amount] ?? [])
  return known.length === rows.length ? withoutNoise(sum(known)) : undefined
}

export const paidRows = (rows: Spending[]): Spending[] => rows.filter(({ replayed }) => !replayed)

/** An unknown amount stays apart, since it would hide the known ones. */
const kindOf = ({ role, model, replayed, onBase, calls, tokens, dollars }: Spending): string =>
  [
    onBase ?? false,
    role,
    model,
    replayed ?? false,
    dollars === undefined,
    tokens === undefined,
    calls === 0,
  ].join('\n')

/** One row for each kind of call, in an order that does not depend on which ended first. */
export const addUp = (rows: Spending[]): Spending[] =>
  groupBy(rows, kindOf)
    .sort(([a], [b]) => (kindOf(a) < kindOf(b) ? -1 : 1))
    .map((alike) => ({
      ...alike[0],
      calls: sum(alike.map(({ calls }) => calls)),
      tokens: totalOf(alike, 'tokens'),
      dollars: totalOf(alike, 'dollars'),
    }))
