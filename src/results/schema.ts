import * as z from 'zod'
import { type AnyCase, type CaseRef, refOf, refOfKey } from '../core/case-ref.ts'
import { caseResultSchema } from '../core/case-result.ts'
import { type StoredCase, storedCase, wholeCase } from '../core/stored-case.ts'
import { verdictSchema } from '../core/verdict.ts'
import { openObject } from '../lib/schema-fields.ts'
import { headerSchema } from './fields.ts'

export const RESULTS_FORMAT_VERSION = 1

export const resultsSchema = openObject({
  formatVersion: z.literal(RESULTS_FORMAT_VERSION),
  verdict: verdictSchema,
  ...headerSchema.shape,
  cases: z.array(caseResultSchema).describe('In the order of the plan.'),
}).meta({ title: 'Results', description: 'The content of results.json. Every report is made from it alone.' })

export type Results = z.infer<typeof resultsSchema>

/** Results as the stages pass them on, with their runs by reference. */
export interface StoredResults extends Omit<Results, 'cases'> {
  cases: StoredCase[]
}

/** Release 1.0.0 wrote no `plan`, and listed the whole plan only in a shard's stamp. */
export const planOf = ({
  plan,
  shard,
  cases,
}: Partial<Pick<Results, 'plan' | 'shard'>> & { cases: AnyCase[] }): CaseRef[] =>
  plan ?? shard?.cases.map(refOfKey) ?? cases.map(refOf)

export const storedResults = (results: Results): StoredResults => ({
  ...results,
  plan: planOf(results),
  cases: results.cases.map(storedCase),
})

export const wholeResults = (results: StoredResults): Results => ({
  ...results,
  cases: results.cases.map(wholeCase),
})
