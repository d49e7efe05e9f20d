// Reads a new case back as `eval` will, and scores the runs that it was made from.
import { PERSONAS } from '../../converse/users/personas.ts'
import type { Criterion, PlannedCase } from '../../core/plan.ts'
import { isError, type Problem } from '../../core/problem.ts'
import type { MetricScore } from '../../core/score.ts'
import type { Transcript } from '../../core/transcript.ts'
import { evalSetText, type NewCase } from '../../formats/eval-sets/append.ts'
import { readEvalSet } from '../../formats/eval-sets/eval-set.ts'
import { parseJsonFile } from '../../formats/json-file.ts'
import { isObject } from '../../lib/json.ts'
import type { GatedConfig } from '../../plan/configs.ts'
import { planCase } from '../../plan/plan-case.ts'
import { builtInMetric } from '../../score/metrics.ts'
import { asSeenByMetric } from '../../score/sight.ts'

/** The case as it will be planned, or the first error in it. */
export function planNewCase(newCase: NewCase, config: GatedConfig): PlannedCase | string {
  const problems: Problem[] = []
  const json = parseJsonFile(evalSetText('new', [newCase]), {
    ...config.json.source,
    file: '',
    path: '',
    problems,
  })
  const { cases, ...set } = readEvalSet(json, PERSONAS, problems)
  const [planned] = cases.map(({ gate, ...read }) => planCase({ ...read, set }, gate, config, {}))
  return problems.find(isError)?.message ?? planned!
}

/** A judge accepts equal values unasked, so what passes without one passes with it. */
function withoutJudges(options: unknown): unknown {
  if (!isObject(options)) return options
  if (options.type === 'semantic') return { type: 'exact' }
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, withoutJudges(value)]))
}

/** One score for each run, from a built-in metric that compares calls or words. No model is called. */
export const rehearse = (
  evalCase: PlannedCase,
  criterion: Criterion,
  runs: Transcript[],
): Promise<MetricScore[]> =>
  Promise.all(
    runs.map(async (transcript) =>
      builtInMetric(criterion)!.score(
        asSeenByMetric({
          criterion: { ...criterion, options: withoutJudges(criterion.options) },
          evalCase,
          transcript,
          models: {
            ask: () => Promise.reject(new Error(`${criterion.name} asked a judge during a capture.`)),
          },
          signal: new AbortController().signal,
        }),
      ),
    ),
  )
