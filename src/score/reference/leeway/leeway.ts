// The leeway that a case gives single calls: to be absent, to change places with others, or to have any value for an argument.
import * as z from 'zod'
import type { ExpectedCall } from '../../../core/plan.ts'

const names = z.array(z.string().min(1))

/** The keys of `gate.trajectory` that name calls. Ids and tools survive edits that would shift a position. */
export const leewaySchema = z.strictObject({
  optionalCalls: names.optional().describe('The calls that the agent may leave out, by id or by tool.'),
  unorderedGroups: z
    .array(names.min(1))
    .optional()
    .describe('Lists of calls, by id or by tool. Two calls of one list may come in either order.'),
  freeArgs: z
    .record(z.string(), names)
    .optional()
    .describe('By the id or the tool of a call, the arguments that may have any value, or be absent.'),
})

export type LeewaySettings = z.infer<typeof leewaySchema>

export interface Leeway {
  optional: boolean
  /** The indexes of the unordered groups that the call is in. */
  groups: number[]
  freeArgs: string[]
}

export type CallWithLeeway = ExpectedCall & Leeway

export const isNamed = ({ id, name }: ExpectedCall, written: string): boolean =>
  id === written || name === written

export function withLeeway(
  call: ExpectedCall,
  { optionalCalls = [], unorderedGroups = [], freeArgs = {} }: LeewaySettings = {},
): CallWithLeeway {
  const isAmong = (written: string[]): boolean => written.some((one) => isNamed(call, one))
  return {
    ...call,
    optional: isAmong(optionalCalls),
    groups: unorderedGroups.flatMap((group, index) => (isAmong(group) ? index : [])),
    freeArgs: Object.entries(freeArgs).flatMap(([written, args]) => (isNamed(call, written) ? args : [])),
  }
}

export const hasLeeway = ({ optional, groups, freeArgs }: Leeway): boolean =>
  optional || groups.length > 0 || freeArgs.length > 0

export const mayChangePlaces = (one: Pick<Leeway, 'groups'>, other: Pick<Leeway, 'groups'>): boolean =>
  one.groups.some((group) => other.groups.includes(group))

export const requiredAmong = <Call extends Leeway>(calls: Call[]): Call[] =>
  calls.filter(({ optional }) => !optional)
