import * as z from 'zod'
import type { Change, ChangeEffect } from '../../core/loosening.ts'

/** In the order of the numbers that ADK gives them, which is also from the strictest to the loosest. */
const MATCH_TYPES = ['EXACT', 'IN_ORDER', 'ANY_ORDER'] as const

export type MatchType = (typeof MATCH_TYPES)[number]

const MESSAGE = 'match_type must be EXACT, IN_ORDER or ANY_ORDER.'

/** ADK also takes "in-order", "Any order" and 0, 1 or 2. */
export const matchTypeSchema = z
  .union([z.string(), z.number()], MESSAGE)
  .transform((written, context): MatchType => {
    const name =
      typeof written === 'number' ? MATCH_TYPES[written] : written.trim().toUpperCase().replace(/[- ]/g, '_')
    const matchType = MATCH_TYPES.find((known) => known === name)
    if (matchType) return matchType
    context.addIssue({
      code: 'custom',
      message: `${MESSAGE} Replace ${JSON.stringify(written)} with one of them.`,
    })
    return z.NEVER
  })

export const effectOfMatchType = ({ before, after }: Change): ChangeEffect =>
  MATCH_TYPES.indexOf(after as MatchType) < MATCH_TYPES.indexOf(before as MatchType)
    ? 'harmless'
    : 'looser matching'
