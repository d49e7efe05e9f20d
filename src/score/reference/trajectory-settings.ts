import * as z from 'zod'
import { callsIn, type Invocation, type MadeCall } from '../../core/invocation.ts'
import type { Metric } from '../../core/metric.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { comparableWith } from '../../core/views.ts'
import { comparedArguments } from '../../text/call-text.ts'
import { type Matcher, matcherSchema } from './argument-matchers.ts'

const tools = z.array(z.string().min(1))

/** The value of `gate.trajectory`. It has no defaults, so that a case's keys can be spread over a config's. */
export const trajectorySettingsSchema = z.strictObject({
  ignoredTools: tools.optional(),
  namesOnly: tools.optional(),
  /** By tool, then by argument. */
  argMatchers: z.record(z.string(), z.record(z.string(), matcherSchema)).optional(),
  partialCredit: z.boolean().optional(),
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

export const expectedCalls = (
  { calls }: ExpectedTurn,
  { ignoredTools = [], namesOnly = [] }: TrajectorySettings = {},
): ExpectedCall[] =>
  calls
    .filter(({ name }) => !ignoredTools.includes(name))
    .map((call) => ({
      ...call,
      args:
        call.args && !namesOnly.includes(call.name)
          ? comparedArguments({ ...call, args: call.args })
          : undefined,
    }))

/** Qualifies "expects no calls" where the turns do list some. */
export const besidesIgnored = (turns: ExpectedTurn[], settings?: TrajectorySettings): string =>
  turns.some((turn) => expectedCalls(turn, settings).length < turn.calls.length)
    ? ' outside "ignored_tools"'
    : ''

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
