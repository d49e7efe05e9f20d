import type { Metric } from '../../core/metric.ts'
import { NOT_APPLICABLE } from '../../core/score.ts'
import { fence } from '../../models/fence.ts'
import { meanOfTurns, scored, scoreEachTurn } from '../turn-scores.ts'
import { turnContext } from './context.ts'
import { decide, type Labels } from './judge.ts'
import { JUDGED, type JudgedOptions, judgedOptions, judgeOf, NOT_VERTEX } from './options.ts'
import { isPassedOver, NO_TURNS } from './scores.ts'
import { answerOf } from './steps.ts'

/** A metric that gives each answer one label, with no reference, where ADK would ask Vertex. */
export function answerMetric(
  name: string,
  question: string,
  prompt: string,
  labels: Labels,
  fixed: Partial<JudgedOptions> = {},
): Metric<JudgedOptions> {
  const best = Math.max(...Object.values(labels))
  return {
    name,
    options: judgedOptions,
    range: [Math.min(...Object.values(labels)), best],
    caveat: NOT_VERTEX,
    textOnly: () => true,
    judging: { prompts: [prompt], question },
    ...JUDGED,

    async score(input) {
      const { criterion, evalCase, transcript } = input
      const turns = await scoreEachTurn(transcript.turns, async (turn, index) => {
        if (isPassedOver(index, input)) return NOT_APPLICABLE
        const actual = answerOf(turn, { ...criterion.options, ...fixed })
        const data = [...turnContext(input, index), fence('answer', actual)]
        const { value, reason, votes } = await decide(judgeOf(input), { prompt, data }, labels)
        return scored(value, criterion, {
          reason,
          votes,
          actual,
          place: evalCase.turns[index]?.places.turn ?? evalCase.place,
        })
      })
      return meanOfTurns(turns, criterion, { whenNoneApplies: NO_TURNS, best })
    },
  }
}
