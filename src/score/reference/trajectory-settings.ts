import * as z from 'zod'
import { callsIn, type Invocation, type MadeCall } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import type { Criterion, ExpectedTurn } from '../../core/plan.ts'
import { comparableWith } from '../../core/views.ts'
import { comparedArguments } from '../../text/call-text.ts'
import { type Matcher, matcherSchema } from './argument-matchers.ts'
import { type CallWithLeeway, leewaySchema, requiredAmong, withLeeway } from './leeway/leeway.ts'

const tools = z.array(z.string().min(1))

/** The value of `gate.trajectory`. It has no defaults, so that a case's keys can be spread over a config's. */
export const trajectorySettingsSchema = z.strictObject({
  ignoredTools: tools.optional(),
  namesOnly: tools.optional(),
  /** By tool, then by argument. */
  argMatchers: z.record(z.string(), z.record(z.string(), matcherSchema)).optional(),
  partialCredit: z.boolean().optional(),
  ...leewaySchema.shape,
})

export type TrajectorySettings = z.infer<typeof trajectorySettingsSchema>

/** The traits of both call metrics. */
export const COMPARES_CALLS = {
  range: [0, 1],
  compares: 'calls',
  readsKnownFields: true,
  scoresTurnsAlone: true,
  ignoresNestedCalls: true,
  takesTrajectorySettings: true,
} satisfies Partial<Metric>

/** A call metric's options, with what the planner adds to them. */
export type WithSettings<Options> = Options & { trajectory?: TrajectorySettings }

/** A custom metric's option of this name is its own affair. */
export const settingsOf = ({ code, options }: Criterion): TrajectorySettings | undefined =>
  code ? undefined : (options as WithSettings<object>).trajectory

export const expectedCalls = (
  { calls }: ExpectedTurn,
  { ignoredTools = [], namesOnly = [], ...leeway }: TrajectorySettings = {},
): CallWithLeeway[] =>
  calls
    .filter(({ name }) => !ignoredTools.includes(name))
    .map((call) => ({
      ...withLeeway(call, leeway),
      args:
        call.args && !namesOnly.includes(call.name)
          ? comparedArguments({ ...call, args: call.args })
          : undefined,
    }))

export const requiredCalls = (turn: ExpectedTurn, settings?: TrajectorySettings): CallWithLeeway[] =>
  requiredAmong(expectedCalls(turn, settings))

/** Qualifies "expects no calls" where the turns do list some. */
export function besidesExcused(turns: ExpectedTurn[], settings?: TrajectorySettings): string {
  const keys = [
    turns.some((turn) => expectedCalls(turn, settings).length < turn.calls.length) && '"ignored_tools"',
    settings?.optionalCalls?.length && '"optional_calls"',
  ].filter(Boolean)
  return keys.length > 0 ? ` outside ${keys.join(' and ')}` : ''
}

/** Whether nested calls are among them has been settled by `nested_calls`. */
export const actualCalls = (
  turn: Invocation,
  expected: ExpectedTurn,
  { ignoredTools = [] }: TrajectorySettings = {},
): MadeCall[] =>
  callsIn(comparableWith(expected.invocation, turn, ({ implied }) => implied === true))
    .filter(({ name }) => !ignoredTools.includes(name))
    .map((call) => ({ ...call, args: comparedArguments(call) }))

export const matchersOf = (
  tool: string,
  { argMatchers = {} }: TrajectorySettings = {},
): Map<string, Matcher> => new Map(Object.entries(new Map(Object.entries(argMatchers)).get(tool) ?? {}))

export const allMatchers = ({ argMatchers = {} }: TrajectorySettings = {}): Matcher[] =>
  Object.values(argMatchers).flatMap((byArgument) => Object.values(byArgument))
