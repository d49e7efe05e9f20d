// What a case allows in so many words. A setting that names no tool or argument, such as a low threshold, allows nothing.
import { callsIn } from '../core/invocation.ts'
import type { PlannedCase } from '../core/plan.ts'
import { type ToolUse, toolUsesIn } from '../core/tool-uses.ts'
import { matchUnjudged, type Matcher } from '../score/reference/argument-matchers.ts'
import { type CallWithLeeway, mayChangePlaces, withLeeway } from '../score/reference/leeway/leeway.ts'
import { toolTrajectory } from '../score/reference/trajectory.ts'
import { matchersOf, settingsOf } from '../score/reference/trajectory-settings.ts'
import { rulesOf } from '../score/rules/rules.ts'
import type { RealRun, Spoiling } from './spoiling.ts'

interface MatchingOptions {
  matchType?: string
  argsMatcher?: { perArgMatchers: Record<string, Matcher> }
}

const optionsOf = ({ criteria }: PlannedCase): MatchingOptions[] =>
  criteria.flatMap(({ code, options }) => (code ? [] : (options as MatchingOptions)))

/** The tools that the run called although its case expects no call of them, as IN_ORDER and ANY_ORDER let it. */
export function incidentalTools({ evalCase, transcript }: RealRun): string[] {
  const isLoose = evalCase.criteria.some(
    ({ name, code, options }) =>
      name === toolTrajectory.name && !code && (options as MatchingOptions).matchType !== 'EXACT',
  )
  const expected = evalCase.turns.flatMap(({ calls }) => calls.map(({ name }) => name))
  return isLoose
    ? transcript.turns.flatMap(callsIn).flatMap(({ name }) => (expected.includes(name) ? [] : name))
    : []
}

export function allowancesOf(run: RealRun): (spoiling: Spoiling) => boolean {
  const { evalCase, transcript } = run
  // A case that lists no call at all has not said which it can do without.
  const needless = evalCase.turns.some(({ calls }) => calls.length > 0) ? incidentalTools(run) : []
  const settings = evalCase.criteria.map(settingsOf).find(Boolean) ?? {}
  const options = optionsOf(evalCase)
  const uses = toolUsesIn(transcript.turns)
  const isIgnored = (tool = ''): boolean => settings.ignoredTools?.includes(tool) ?? false
  const rulesIn = (turn: number) => rulesOf(evalCase).filter((rule) => (rule.turn ?? turn) === turn)

  /** That of the expected call which has the same rank among its tool's. */
  function leewayOf(use: ToolUse): CallWithLeeway {
    const { name } = use.call
    const rank = uses.filter(({ turn, call }) => turn === use.turn && call.name === name).indexOf(use)
    const expected = evalCase.turns[use.turn]?.calls.filter((call) => call.name === name)[rank]
    return withLeeway(expected ?? { name, place: evalCase.place, argPlaces: {} }, settings)
  }

  /** Whether a range in `call_counts` has room for one call more, or one fewer. */
  const isWithinCount = ({ tool, turn }: Spoiling, more: 1 | -1): boolean =>
    rulesIn(turn).some((rule) => {
      if (rule.kind !== 'call_counts' || rule.tool !== tool) return false
      const isOfTurn = rule.per === 'turn' || rule.turn !== undefined
      const made = uses.filter((use) => use.call.name === tool && (!isOfTurn || use.turn === turn)).length
      return more > 0 ? made < (rule.max ?? 0) : rule.min > 0 && made > rule.min
    })

  function allowsArgument({ tool = '', field = '', change }: Spoiling, use: ToolUse): boolean {
    const matchers = [
      matchersOf(tool, settings).get(field),
      ...options.map(({ argsMatcher }) =>
        new Map(Object.entries(argsMatcher?.perArgMatchers ?? {})).get(field),
      ),
    ]
    return (
      settings.namesOnly?.includes(tool) ||
      leewayOf(use).freeArgs.includes(field) ||
      matchers.some(
        (matcher) =>
          matcher && matchUnjudged({ matcher, expected: change!.from, actual: change!.to }).value === 1,
      )
    )
  }

  const mayBeCalled = (spoiling: Spoiling): boolean =>
    isIgnored(spoiling.tool) ||
    isWithinCount(spoiling, 1) ||
    rulesIn(spoiling.turn).some(
      (rule) => rule.kind === 'allowed_tools' && rule.tools.includes(spoiling.tool!),
    )

  return (spoiling) => {
    const { slip, tool, otherTool, field = '' } = spoiling
    const at = uses.findIndex(
      ({ turn, position }) => turn === spoiling.turn && position === spoiling.position,
    )
    const use = uses[at]!
    const mayBeLeftOut = (): boolean =>
      isIgnored(tool) || needless.includes(tool!) || leewayOf(use).optional || isWithinCount(spoiling, -1)
    switch (slip) {
      case 'dropped call':
        return mayBeLeftOut()
      case 'repeated call':
        return isIgnored(tool) || isWithinCount(spoiling, 1)
      case 'reordered calls':
        return (
          [tool, otherTool].some(isIgnored) ||
          options.some(({ matchType }) => matchType === 'ANY_ORDER') ||
          mayChangePlaces(leewayOf(use), leewayOf(uses[at + 1]!))
        )
      case 'swapped tool':
        return mayBeLeftOut() && mayBeCalled({ ...spoiling, tool: otherTool })
      case 'unasked call':
        return mayBeCalled(spoiling)
      case 'wrong argument':
        return isIgnored(tool) || allowsArgument(spoiling, use)
      case 'wrong state':
        return evalCase.volatile?.keys.includes(field) ?? false
      default:
        return false
    }
  }
}
