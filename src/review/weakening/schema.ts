import * as z from 'zod'
import { LOOSENING_KINDS } from '../../core/loosening.ts'
import { placeSchema } from '../../core/problem.ts'
import { freeText, identifier, openObject } from '../../lib/schema-fields.ts'

const weakeningSchema = openObject({
  kind: z.enum(LOOSENING_KINDS),
  message: freeText,
  place: placeSchema.optional(),
  cases: z
    .array(identifier)
    .describe('The ids of the cases that it touches, unless the message says it all.'),
}).meta({
  title: 'Weakening',
  description: 'A change to the gate itself, which may let through what it used to stop.',
})

export const gateComparisonSchema = openObject({
  base: identifier,
  findings: z.array(weakeningSchema),
  unreadable: freeText.optional().describe('Why some or all of the base could not be read, and what to do.'),
  blocks: z
    .boolean()
    .describe('`fail-on-weakening` is on, and there is a finding or the base is unreadable.'),
}).meta({
  title: 'GateComparison',
  description: 'How the eval sets, configs and metric code compare with those of the base commit.',
})

export type Weakening = z.infer<typeof weakeningSchema>
export type GateComparison = z.infer<typeof gateComparisonSchema>

export const isIntact = ({ findings, unreadable }: Omit<GateComparison, 'blocks'>): boolean =>
  findings.length === 0 && unreadable === undefined
