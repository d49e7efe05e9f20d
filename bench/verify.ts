// Decides whether a run did all the work. A fast run that did less must not count.
import { readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { ADK_STATUS } from '../src/core/adk-status.ts'
import type { Calls } from './model.ts'
import { casesOf, type Workload } from './workloads.ts'

const JUDGED_METRICS = 2
const MAJORITY_OF_FIVE = 3

interface AdkScore {
  metric_name: string
  eval_status: number
}

interface AdkCase {
  eval_id: string
  overall_eval_metric_results: AdkScore[]
  eval_metric_result_per_invocation: { eval_metric_results: AdkScore[] }[]
}

export function callProblem({ cases, turns, judged, replayed }: Workload, calls: Calls): string | undefined {
  if (replayed)
    return calls.agent + calls.judge + calls.unknown > 0 ? 'the replay called the model' : undefined
  if (calls.missed > 0) return `${calls.missed} of the agent's calls never came`
  if (calls.unknown > 0) return `${calls.unknown} requests were in no known format`
  const votes = judged ? cases * turns * JUDGED_METRICS : 0
  return calls.judge < votes * MAJORITY_OF_FIVE
    ? `${calls.judge} judge calls cannot decide ${votes} votes`
    : undefined
}

/** ADK passes a metric on the turns that it managed to judge, so each turn is checked too. */
export function resultProblem(folder: string, workload: Workload, metrics: string[]): string | undefined {
  const [file, ...more] = globSync('*.evalset_result.json', { cwd: folder, absolute: true })
  if (!file || more.length > 0) return 'there is not exactly one result file'
  const results = (JSON.parse(readFileSync(file, 'utf8')) as { eval_case_results: AdkCase[] })
    .eval_case_results
  const byId = new Map(results.map((result) => [result.eval_id, result]))
  const allPassed = (scores: AdkScore[]): boolean =>
    metrics.every((name) =>
      scores.some((score) => score.metric_name === name && score.eval_status === ADK_STATUS.PASSED),
    )
  const unfinished = casesOf(workload).find(({ id }) => {
    const turns =
      byId.get(id)?.eval_metric_result_per_invocation.map((turn) => turn.eval_metric_results) ?? []
    return (
      turns.length !== workload.turns ||
      ![byId.get(id)?.overall_eval_metric_results ?? [], ...turns].every(allPassed)
    )
  })
  return unfinished && `${unfinished.id} did not pass every metric on every turn`
}
