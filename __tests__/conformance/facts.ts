// Reduces result files in ADK's format to the facts that two evaluators can agree on.
import { globSync } from 'tinyglobby'
import { readJson, type Scenario } from './scenario.ts'

type Data = Record<string, any>

export interface CaseFacts extends Data {
  metrics?: Record<string, Data>
}

const STATUS: Data = { 1: 'PASSED', 2: 'FAILED', 3: 'NOT_EVALUATED', 4: 'INFORMATIONAL' }

const statusOf = (code: number): string => STATUS[code] ?? `not an ADK status: ${JSON.stringify(code)}`

const named = (results: Data[] | undefined, name: string): Data | undefined =>
  results?.find((result) => result.metric_name === name)

const byMetric = (results: Data[] | undefined, facts: (result: Data) => Data): Record<string, Data> =>
  Object.fromEntries((results ?? []).map((result) => [result.metric_name, facts(result)]))

const withoutNulls = (data: Data): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null))

export const resultFilesIn = (folder: string): string[] =>
  globSync('*.evalset_result.json', { cwd: folder, absolute: true, dot: true })

/** Cases by eval id, or by `set id/eval id` when the scenario has several eval sets. */
export function factsOf(files: string[], scenario: Scenario): Record<string, CaseFacts> {
  const cases: Record<string, CaseFacts> = {}
  for (const set of files.map(readJson<Data>)) {
    const results: Data[] = set.eval_case_results
    for (const id of new Set<string>(results.map((run) => run.eval_id))) {
      const runs = results.filter((run) => run.eval_id === id)
      const summary = set.multi_run_case_summaries?.find((entry: Data) => entry.eval_id === id)
      const key = scenario.evalsets.length > 1 ? `${set.eval_set_id}/${id}` : id
      if (runs.length === 1) cases[key] = singleRun(runs[0]!)
      else
        cases[key] = summary ? manyRuns(summary, runs) : { status: `${runs.length} results and no summary` }
    }
  }
  return cases
}

function singleRun(run: Data): CaseFacts {
  const turnsOf = (name: string): unknown =>
    run.eval_metric_result_per_invocation?.map(({ eval_metric_results }: Data) => {
      const turn = named(eval_metric_results, name)
      return turn ? [turn.score ?? null, statusOf(turn.eval_status)] : null
    })
  return {
    status: statusOf(run.final_eval_status),
    metrics: byMetric(run.overall_eval_metric_results, ({ metric_name, score, eval_status, details }) => ({
      score: score ?? null,
      status: statusOf(eval_status),
      turns: turnsOf(metric_name),
      tokens: details?.token_usage_details ? withoutNulls(details.token_usage_details) : undefined,
    })),
  }
}

/** Which run gets which scripted reply is a race, so nothing here depends on the order of runs. */
function manyRuns(summary: Data, runs: Data[]): CaseFacts {
  const scoresOf = (name: string): number[] =>
    runs.flatMap((run) => named(run.overall_eval_metric_results, name)?.score ?? [])
  return {
    status: statusOf(summary.final_eval_status),
    runs: {
      total: summary.num_runs,
      passed: summary.passed_runs,
      failed: summary.failed_runs,
      crashed: summary.crashed_runs ?? 0,
      passRate: summary.pass_rate ?? null,
    },
    crossRun: (summary.cross_run_results ?? []).map(({ name, value, status }: Data) => [
      name,
      value ?? null,
      statusOf(status),
    ]),
    metrics: byMetric(summary.overall_eval_metric_results, ({ metric_name, score, eval_status }) => ({
      score: score ?? null,
      status: statusOf(eval_status),
      method: summary.metric_methods?.[metric_name]?.name,
      sortedRunScores: scoresOf(metric_name).sort((a, b) => a - b),
    })),
  }
}
