import { ADK_STATUS } from '../../core/adk-status.ts'
import type { MetricResult, RunResult } from '../../core/case-result.ts'
import { type Evidence, NOT_APPLICABLE, type TurnScore, valueOf } from '../../core/score.ts'
import { bySet, type StoredCase } from '../../core/stored-case.ts'
import { NOT_THE_WHOLE } from '../../formats/adk-result.ts'
import { recase } from '../../formats/recase.ts'
import { snakeCase } from '../../lib/casing.ts'
import { wellFormedJson } from '../../lib/json.ts'
import { jsonPieces, lazily, withLazyArrays } from '../../lib/json-pieces.ts'
import { headerBlocks } from '../../results/fields.ts'
import type { ReportFile } from '../../results/output-folder.ts'
import type { StoredResults } from '../../results/schema.ts'
import { barOfRun } from '../../text/score-text.ts'
import { adkInvocation, adkSession, fitsAdkFormat } from './adk-invocation.ts'

const TOKEN_PARTS = /^(total|input|prompt|cached|tool_use|output|candidates|reasoning)_tokens$/
const DURATION_PARTS = /^(total|model|tool|framework)_seconds$/

const statusOf = ({ status }: Pick<TurnScore, 'status'>): number =>
  ADK_STATUS[status === 'NOT_APPLICABLE' ? 'NOT_EVALUATED' : status]

function partsOf({ breakdown = {} }: Evidence, known: RegExp): object | undefined {
  const parts = Object.entries(breakdown).filter(([name]) => known.test(snakeCase(name)))
  return parts.length > 0 ? Object.fromEntries(parts) : undefined
}

function detailsOf(evidence: Evidence): object {
  const rubricScores = (evidence.findings ?? [])
    .filter(({ kind }) => kind === 'rubric')
    .map(({ id, reason, value }) => ({ rubricId: id, rationale: reason, score: value }))
  return {
    rubricScores: rubricScores.length > 0 ? rubricScores : undefined,
    tokenUsageDetails: partsOf(evidence, TOKEN_PARTS),
    durationDetails: partsOf(evidence, DURATION_PARTS),
  }
}

const metricResult = ({ name, threshold }: MetricResult, score: TurnScore): object => ({
  metricName: name,
  threshold,
  score: valueOf(score),
  evalStatus: statusOf(score),
  details: 'value' in score ? detailsOf(score) : {},
})

/** ADK knows a crashed run by its being FAILED with no metric results. */
function runResult(result: StoredCase, { transcript, scores, status }: RunResult): object {
  const scored = result.metrics.flatMap((metric) => {
    const score = transcript.crash ? undefined : scores[metric.name]
    return score ? [{ metric: { ...metric, ...barOfRun(metric) }, score }] : []
  })
  return {
    evalSetId: result.set.id,
    evalId: result.id,
    finalEvalStatus: transcript.crash
      ? ADK_STATUS.FAILED
      : ADK_STATUS[result.runs.length === 1 ? result.status : status],
    overallEvalMetricResults: scored.map(({ metric, score }) => metricResult(metric, score)),
    evalMetricResultPerInvocation: (transcript.crash ? [] : transcript.turns).map((turn, index) => ({
      actualInvocation: adkInvocation(turn),
      expectedInvocation: result.expected[index] && adkInvocation(result.expected[index]),
      evalMetricResults: scored.map(({ metric, score }) =>
        metricResult(metric, score.turns[index] ?? NOT_APPLICABLE),
      ),
    })),
    sessionId: transcript.sessionId,
  }
}

/** Written in snake_case at once: ADK requires the nulls that `recase` drops, and metric names are keys. */
function multiRunSummary({ set, id, status, runs, metrics, crossRun, maxCrashedRuns }: StoredCase): object {
  const method = (name: string, { score, threshold }: MetricResult): object => {
    return { name, value: valueOf(score), threshold, status: statusOf(score) }
  }
  const passed = runs.filter((run) => run.status === 'PASSED').length
  const failed = runs.filter((run) => run.status === 'FAILED').length
  const crashed = runs.filter((run) => run.read().transcript.crash).length
  return {
    eval_set_id: set.id,
    eval_id: id,
    final_eval_status: ADK_STATUS[status],
    num_runs: runs.length,
    passed_runs: passed,
    failed_runs: failed,
    crashed_runs: crashed,
    not_evaluated_runs: runs.length - passed - failed - crashed,
    pass_rate: passed + failed > 0 ? passed / (passed + failed) : null,
    overall_eval_metric_results: metrics.map((metric) =>
      recase(metricResult(metric, metric.score), snakeCase),
    ),
    metric_methods: Object.fromEntries(
      metrics.flatMap((metric) => (metric.method ? [[metric.name, method(metric.method, metric)]] : [])),
    ),
    cross_run_results: crossRun.map((criterion) => method(criterion.name, criterion)),
    max_crashed_runs: maxCrashedRuns,
  }
}

function tellsAll(casesOfSet: StoredCase[], results: StoredResults): boolean {
  const { cases, plan, partial, verdict } = results
  if (cases.length < plan.length || partial || verdict === 'error' || headerBlocks(results)) return false
  return casesOfSet.every(({ runs }) => runs.every((run) => fitsAdkFormat(run.read().transcript)))
}

function setResult(name: string, setId: string, cases: StoredCase[], results: StoredResults): object {
  const { agent, startedAt } = results
  const timestamp = Date.parse(startedAt) / 1000
  const appName = agent.split(/[\\/]/).findLast(Boolean) ?? agent
  const repeated = cases.filter(({ runs }) => runs.length > 1)
  const all = cases.flatMap((result) => result.runs.map((stored, index) => ({ result, stored, index })))
  const runs = lazily(all, ({ result, stored, index }) => {
    const run = stored.read()
    const whole = {
      ...runResult(result, run),
      sessionDetails: adkSession(run.transcript, appName, timestamp),
      repetitionIndex: result.runs.length > 1 ? index : undefined,
    }
    return withLazyArrays(recase(whole, snakeCase), 2)
  })
  return {
    eval_set_result_id: name,
    eval_set_result_name: tellsAll(cases, results) ? name : name + NOT_THE_WHOLE,
    eval_set_id: setId,
    eval_case_results: runs,
    multi_run_case_summaries: repeated.length > 0 ? repeated.map(multiRunSummary) : undefined,
    creation_timestamp: timestamp,
  }
}

/** A name that every file system takes, and that differs from those taken even where case is ignored. */
function claimName(id: string, taken: Set<string>): string {
  const stem =
    id
      .replace(/[^\w-]+/g, '_')
      .replace(/^(-|(con|prn|aux|nul|com\d|lpt\d)$)/i, '_$1')
      .slice(0, 100) || 'eval_set'
  let name = stem
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`
  taken.add(name.toLowerCase())
  return name
}

/** ADK refuses a whole file over half of a surrogate pair, which a model's answer can hold. */
function* asAdkReadsIt(result: object): Generator<string> {
  for (const piece of jsonPieces(result)) yield wellFormedJson(piece)
  yield '\n'
}

/** One ADK `EvalSetResult` for each eval set. */
export function adkResultFiles(results: StoredResults): ReportFile[] {
  const taken = new Set<string>()
  return bySet(results.cases).map(({ set, cases }) => {
    const name = claimName(set.id, taken)
    const content = asAdkReadsIt(setResult(name, set.id, cases, results))
    return { name: `${name}.evalset_result.json`, content }
  })
}
