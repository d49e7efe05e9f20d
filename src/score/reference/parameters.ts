import * as z from 'zod'
import type { MadeCall } from '../../core/invocation.ts'
import type { Change, ChangeEffect } from '../../core/loosening.ts'
import type { Metric, ScoringInput } from '../../core/metric.ts'
import type { ExpectedCall, ExpectedTurn } from '../../core/plan.ts'
import { NOT_APPLICABLE } from '../../core/score.ts'
import { mean } from '../../lib/exact-arithmetic.ts'
import { isObject } from '../../lib/json.ts'
import { withoutCredentials } from '../../text/call-text.ts'
import { scored } from '../turn-scores.ts'
import {
  type ArgumentMatch,
  judgesOf,
  matchArgument,
  matcherSchema,
  narrowsTolerance,
} from './argument-matchers.ts'
import { argumentDifference, argumentOf, callEvidence, type Difference, quoteCall } from './call-evidence.ts'
import { compareTurns, referenceOptions, simulationObstacle } from './compare-turns.ts'
import { effectOfMatchType, matchTypeSchema } from './match-type.ts'
import { pairByPosition, pairInAnyOrder, pairInOrder } from './pair-calls.ts'
import {
  actualCalls,
  allMatchers,
  besidesIgnored,
  COMPARES_CALLS,
  expectedCalls,
  matchersOf,
  type TrajectorySettings,
  type WithSettings,
} from './trajectory-settings.ts'

const options = referenceOptions.extend({
  matchType: matchTypeSchema.default('IN_ORDER'),
  argsMatcher: z
    .strictObject({
      defaultMatcher: matcherSchema.default({ type: 'exact' }),
      perArgMatchers: z.record(z.string(), matcherSchema).default({}),
      // ADK takes this key, but its score does not depend on it.
      allowExtraArgs: z.boolean().optional(),
    })
    .prefault({}),
})

type ParameterOptions = WithSettings<z.infer<typeof options>>

interface CallScore {
  value: number
  difference?: Difference
}

async function scoreCall(
  expected: ExpectedCall,
  call: MadeCall,
  { criterion, models }: ScoringInput<ParameterOptions>,
): Promise<CallScore> {
  const { defaultMatcher, perArgMatchers } = criterion.options.argsMatcher
  const ofTool = matchersOf(call.name, criterion.options.trajectory)
  const matchers = new Map([...Object.entries(perArgMatchers), ...ofTool])
  // ADK's own `ignore` still wants the argument present, and counts it as a match.
  const compared = Object.entries(withoutCredentials(expected.args ?? {})).filter(
    ([arg]) => ofTool.get(arg)?.type !== 'ignore',
  )
  const matches = await Promise.all(
    compared.map(async ([arg, wanted]): Promise<ArgumentMatch & { arg: string }> => {
      const actual = argumentOf(call, arg)
      if (actual === undefined) return { arg, value: 0 }
      const matcher = matchers.get(arg) ?? defaultMatcher
      return {
        arg,
        ...(await matchArgument({ matcher, tool: call.name, arg, expected: wanted, actual, models })),
      }
    }),
  )
  const miss = matches.find(({ value }) => value < 1)
  if (!miss) return { value: 1 }
  return {
    value: mean(matches.map(({ value }) => value)),
    difference: argumentDifference(expected, call, miss.arg, miss.note),
  }
}

/** A score for each expected call that some actual call answers. */
async function scorePairs(
  expected: ExpectedCall[],
  actual: MadeCall[],
  input: ScoringInput<ParameterOptions>,
): Promise<(CallScore | undefined)[]> {
  const { matchType } = input.criterion.options
  const scorePair = async (wanted: ExpectedCall, call?: MadeCall): Promise<CallScore | undefined> =>
    call?.name === wanted.name ? scoreCall(wanted, call, input) : undefined

  if (matchType !== 'ANY_ORDER') {
    const sameTool = expected.map((wanted) => actual.map(({ name }) => Number(name === wanted.name)))
    const pairing = (matchType === 'EXACT' ? pairByPosition : pairInOrder)(sameTool)
    return Promise.all(expected.map((wanted, row) => scorePair(wanted, actual[pairing[row] ?? -1])))
  }
  const scores = await Promise.all(
    expected.map((wanted) => Promise.all(actual.map((call) => scorePair(wanted, call)))),
  )
  // The added 1 pairs calls of one tool even when no argument agrees, so that the reason can name an argument.
  const pairing = pairInAnyOrder(scores.map((row) => row.map((score) => (score ? 1 + score.value : 0))))
  return scores.map((row, index) => row[pairing[index] ?? -1])
}

function unanswered(wanted: ExpectedCall, expected: ExpectedCall[], actual: MadeCall[]): CallScore {
  const needed = expected.filter(({ name }) => name === wanted.name).length
  const made = actual.filter(({ name }) => name === wanted.name).length
  const reason =
    made < needed
      ? `The agent did not call ${quoteCall(wanted)}${made ? `: it made ${made} of the ${needed} calls to that tool` : ''}.`
      : `${wanted.name} was called out of order: it is expected as call ${expected.indexOf(wanted) + 1}.`
  const culprit = made < needed ? undefined : actual[expected.indexOf(wanted)]
  return { value: 0, difference: { reason, place: wanted.place, culprit } }
}

function effectOf(change: Change, { argsMatcher }: ParameterOptions): ChangeEffect {
  const { path, after } = change
  if (path[0] === 'matchType') return effectOfMatchType(change)
  if (path[0] !== 'argsMatcher') return 'changed setting'
  // An argument that loses its own matcher falls to the default one.
  const matcher = path.at(-2) === 'perArgMatchers' ? (after ?? argsMatcher.defaultMatcher) : after
  const isNowExact = isObject(matcher) && matcher.type === 'exact'
  return isNowExact || narrowsTolerance(change) || path[1] === 'allowExtraArgs'
    ? 'harmless'
    : 'looser matching'
}

const expectsNoCalls = (turns: ExpectedTurn[], settings?: TrajectorySettings): string =>
  `it expects no calls${besidesIgnored(turns, settings)}`

/** A turn scores the mean over its expected calls of the share of their arguments that match. */
export const toolParameters: Metric<ParameterOptions> = {
  name: 'tool_parameter_match',
  options,
  ...COMPARES_CALLS,
  judges: ({ argsMatcher: { defaultMatcher, perArgMatchers }, trajectory }) =>
    judgesOf([defaultMatcher, ...Object.values(perArgMatchers), ...allMatchers(trajectory)]),
  effectOf,
  obstacle: (evalCase, { options: { trajectory } }) =>
    simulationObstacle(evalCase) ??
    (evalCase.turns.some((turn) => expectedCalls(turn, trajectory).length > 0)
      ? undefined
      : expectsNoCalls(evalCase.turns, trajectory)),
  score: (input) =>
    compareTurns(
      input,
      async (turn, invocation) => {
        const { trajectory } = input.criterion.options
        const expected = expectedCalls(turn, trajectory)
        if (expected.length === 0) return NOT_APPLICABLE
        const actual = actualCalls(invocation, turn, trajectory)
        const pairs = await scorePairs(expected, actual, input)
        const scores = expected.map((wanted, index) => pairs[index] ?? unanswered(wanted, expected, actual))
        const difference = scores.find((score) => score.difference)?.difference
        const evidence = difference && callEvidence(expected, actual, difference)
        return scored(mean(scores.map(({ value }) => value)), input.criterion, evidence)
      },
      expectsNoCalls(input.evalCase.turns, input.criterion.options.trajectory),
    ),
}
