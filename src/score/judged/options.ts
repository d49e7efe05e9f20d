import * as z from 'zod'
import type { Change, ChangeEffect } from '../../core/loosening.ts'
import type { ScoringInput } from '../../core/metric.ts'
import { historyOf } from '../../core/plan.ts'
import { passedOn } from '../../formats/gemini.ts'
import { rose } from '../../text/changes.ts'
import { contentsOf, filesIn } from './files.ts'
import type { Judge } from './judge.ts'

/** The options that every judged metric has. */
export const judgedOptions = z.strictObject({
  includeIntermediateResponsesInFinal: z.boolean().default(false),
  judgeModelOptions: z
    .strictObject({
      judgeModel: z.string().min(1).optional(),
      judgeModelConfig: passedOn.optional(),
      numSamples: z.int().min(1).max(100).default(5),
      // Accepted for ADK's sake. The limiter decides how many calls are in flight, across all metrics and cases.
      parallelismLimit: z.int().min(1).optional(),
    })
    .prefault({}),
})

export type JudgedOptions = z.infer<typeof judgedOptions>

/** The traits that follow from those options. */
export const JUDGED = {
  judges: ({ judgeModelOptions }: JudgedOptions): (string | undefined)[] => [judgeModelOptions.judgeModel],
  effectOf(change: Change): ChangeEffect {
    const option = change.path.at(-1)
    return option === 'parallelismLimit' || (option === 'numSamples' && rose(change))
      ? 'harmless'
      : 'changed setting'
  },
}

export function judgeOf({ criterion, evalCase, transcript, models }: ScoringInput<JudgedOptions>): Judge {
  const { judgeModel, judgeModelConfig, numSamples } = criterion.options.judgeModelOptions
  const turns = [...transcript.turns, ...evalCase.turns.map(({ invocation }) => invocation)]
  const files = filesIn([...historyOf(evalCase).map(({ content }) => content), ...turns.flatMap(contentsOf)])
  return { models, model: judgeModel, config: judgeModelConfig, samples: numSamples, files }
}

/** For the metrics that ADK hands to Vertex. */
export const NOT_VERTEX = "Scored by adk-gate's judge on the same scale. These are not Vertex's scores."
