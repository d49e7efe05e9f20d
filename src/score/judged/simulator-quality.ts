import * as z from 'zod'
import { briefingBlocks, STOP_SIGNAL } from '../../converse/users/briefing.ts'
import { getText } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import type { Metric } from '../../core/metric.ts'
import { NOT_APPLICABLE, type TurnScore, unscored, valueOf } from '../../core/score.ts'
import { fence } from '../../models/fence.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import { decide } from './judge.ts'
import { JUDGED, judgedOptions, judgeOf } from './options.ts'
import prompt from './prompts/simulator-quality.md'
import { isPassedOver, NO_TURNS } from './scores.ts'

const options = judgedOptions.extend({ stopSignal: z.string().min(1).default(STOP_SIGNAL) })

const NOT_SIMULATED: Fault = {
  cause: 'missing evidence',
  message: 'The case has no simulated user to judge.',
  remedy: 'Skip per_turn_user_simulator_quality_v1 for this case under gate.skip.',
}

/** The decision to stop has no turn of its own. As in ADK, a wrong one takes the place of the last. */
function withEnding(last: TurnScore, stop: TurnScore, reachedTurnLimit: boolean): TurnScore {
  if (stop.status === 'NOT_EVALUATED') return valueOf(last) === 0 ? last : stop
  if (stop.status === 'NOT_APPLICABLE' || stop.status === 'PASSED' || stop.value === 1) return last
  const how = reachedTurnLimit ? 'was cut short by max_allowed_invocations' : 'should not have ended here'
  return { ...stop, reason: `The conversation ${how}. ${stop.reason}` }
}

export const perTurnUserSimulatorQualityV1: Metric<z.infer<typeof options>> = {
  name: 'per_turn_user_simulator_quality_v1',
  options,
  range: [0, 1],
  textOnly: () => true,
  judging: {
    prompts: [prompt],
    question: 'Does the simulated user keep to its plan and persona, and stop only when it should?',
  },
  ...JUDGED,
  obstacle: ({ scenario }) => (scenario ? undefined : 'it has no conversation_scenario'),

  async score(input) {
    const { criterion, evalCase, transcript } = input
    const { scenario, simulator, place } = evalCase
    if (!scenario) return { ...unscored({ ...NOT_SIMULATED, place }), turns: [] }

    const { stopSignal } = criterion.options
    const messages = [...transcript.turns.map(({ userContent }) => getText(userContent)), stopSignal]
    const scores = await scoreEachTurn(messages, async (actual, index) => {
      if (isPassedOver(Math.min(index, transcript.turns.length - 1), input)) return NOT_APPLICABLE
      if (index === 0) {
        const expected = scenario.startingPrompt
        if (actual.trim() === expected.trim()) return scored(1, criterion)
        return scored(0, criterion, {
          reason: 'The first message is not the starting prompt.',
          expected,
          actual,
          place,
        })
      }
      const turns = transcript.turns.slice(0, index)
      const briefing = { scenario, turns, includeFunctionCalls: simulator.includeFunctionCalls, stopSignal }
      const data = [...(await briefingBlocks(briefing, 'violationRubrics')), fence('message', actual)]
      const { value, reason, votes } = await decide(
        judgeOf(input),
        { prompt, data },
        { valid: 1, invalid: 0 },
      )
      return scored(value, criterion, { reason, votes, actual, place })
    })

    const stop = scores.pop()!
    const turns = scores.map((score, index) =>
      index === scores.length - 1 ? withEnding(score, stop, transcript.reachedTurnLimit === true) : score,
    )
    return meanOfTurns(turns, criterion, { whenNoneApplies: NO_TURNS })
  },
}
