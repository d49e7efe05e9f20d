// Cases that go through the real readers and the planner, without a file on disk.
import { PERSONAS } from '../../src/converse/users/personas.ts'
import type { FunctionCall } from '../../src/core/content.ts'
import type { PlannedCase } from '../../src/core/plan.ts'
import type { Problem } from '../../src/core/problem.ts'
import type { MetricScore } from '../../src/core/score.ts'
import { readEvalSet } from '../../src/formats/eval-sets/eval-set.ts'
import { parseJsonFile } from '../../src/formats/json-file.ts'
import { type GatedConfig, readGatedConfig } from '../../src/plan/configs.ts'
import { planCase } from '../../src/plan/plan-case.ts'
import { builtInMetric } from '../../src/score/metrics.ts'
import { transcript, turn } from './cases.ts'

export const MATCH_TYPES = ['EXACT', 'IN_ORDER', 'ANY_ORDER']

export const trajectoryConfig = (match_type = 'EXACT', gate?: object) => ({
  criteria: { tool_trajectory_avg_score: { threshold: 1, match_type } },
  gate,
})

const parsed = (file: string, value: object, problems: Problem[]) =>
  parseJsonFile(JSON.stringify(value, null, 1), { file, path: file, problems })

export const gatedConfig = (config: object): GatedConfig =>
  readGatedConfig(parsed('test_config.json', config, []), [])

/** An eval set of one case, with a list of calls for each turn. */
export const setOfCalls = (turns: object[][], trajectory?: object) => ({
  eval_set_id: 'a',
  eval_cases: [
    {
      eval_id: 'a',
      conversation: turns.map((tool_uses) => ({
        user_content: { parts: [{ text: 'Hello' }] },
        intermediate_data: { tool_uses },
      })),
      gate: { trajectory },
    },
  ],
})

/** The first case of the set, whatever its problems. */
export function planned(
  set: object,
  config: object = trajectoryConfig(),
  problems: Problem[] = [],
): PlannedCase {
  const { cases, ...ref } = readEvalSet(parsed('a.evalset.json', set, problems), PERSONAS, problems)
  const { gate, ...read } = cases[0]!
  return planCase({ ...read, set: ref }, gate, gatedConfig(config), {})
}

/** What the case's first metric makes of a run with these calls in each turn. */
export async function scoreCalls(evalCase: PlannedCase, ...turns: FunctionCall[][]): Promise<MetricScore> {
  const criterion = evalCase.criteria[0]!
  return builtInMetric(criterion)!.score({
    criterion,
    evalCase,
    transcript: transcript(turns.map((calls) => turn({ calls }))),
    models: { ask: () => Promise.reject(new Error('This test expects no model call.')) },
    signal: new AbortController().signal,
  })
}
