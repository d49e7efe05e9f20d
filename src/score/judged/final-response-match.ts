import type { Fault } from '../../core/fault.ts'
import type { Metric } from '../../core/metric.ts'
import { NOT_APPLICABLE, unscored } from '../../core/score.ts'
import { fence } from '../../models/fence.ts'
import { onlyAsks, scoreOfAsking } from '../reference/expected-approvals.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import { turnContext } from './context.ts'
import { decide } from './judge.ts'
import { JUDGED, type JudgedOptions, judgedOptions, judgeOf } from './options.ts'
import prompt from './prompts/final-response-match.md'
import { isPassedOver, NO_TURNS } from './scores.ts'
import { answerOf } from './steps.ts'

const NO_REFERENCE: Fault = {
  cause: 'missing evidence',
  message: 'There is no expected answer to compare with.',
  remedy: 'Give the turn a final_response, or skip final_response_match_v2 for this case under gate.skip.',
}

export const finalResponseMatchV2: Metric<JudgedOptions> = {
  name: 'final_response_match_v2',
  options: judgedOptions,
  range: [0, 1],
  compares: 'answer',
  textOnly: () => true,
  judging: { prompts: [prompt], question: 'Does the answer agree with the expected answer?' },
  ...JUDGED,

  obstacle({ scenario, turns }, { options }) {
    if (scenario) return 'a simulated conversation has no expected answers'
    const index = turns.findIndex((turn) => !onlyAsks(turn) && !answerOf(turn.invocation, options).trim())
    return index < 0 ? undefined : `turn ${index + 1} has no expected answer`
  },

  async score(input) {
    const { criterion, evalCase, transcript } = input
    const turns = await scoreEachTurn(transcript.turns, async (turn, index) => {
      if (isPassedOver(index, input)) return NOT_APPLICABLE
      const reference = evalCase.turns[index]
      const place = reference?.places.answer ?? evalCase.place
      if (reference && onlyAsks(reference)) return scoreOfAsking(reference, turn, criterion)
      const expected = reference && answerOf(reference.invocation, criterion.options)
      if (!expected?.trim()) return unscored({ ...NO_REFERENCE, place })

      const actual = answerOf(turn, criterion.options)
      const data = [...turnContext(input, index), fence('reference', expected), fence('answer', actual)]
      const { value, reason, votes } = await decide(
        judgeOf(input),
        { prompt, data },
        { valid: 1, invalid: 0 },
      )
      return scored(value, criterion, { reason, votes, expected, actual, place })
    })
    return meanOfTurns(turns, criterion, { whenNoneApplies: NO_TURNS })
  },
}
