import type { MetricResult } from '../core/case-result.ts'
import type { Criterion, CrossRunRule } from '../core/plan.ts'
import { type MetricScore, type Score, type TurnScore, unscored, valueOf } from '../core/score.ts'
import { describePasses, judgeByCount } from './count-runs.ts'
import { showsCeiling } from './direction.ts'
import { type ApplyRule, DEFAULT_METHOD, type RunSummary } from './methods.ts'

/** One metric over the runs of one case. */
export interface MetricRuns {
  criterion: Criterion
  /** Known for a built-in metric; inferred for a custom one. */
  lowerIsBetter: boolean
  rule: CrossRunRule
  /** No other run may outweigh one that failed. */
  mustPassEveryRun: boolean
  /** One for each run. */
  scores: MetricScore[]
}

type Combined = Pick<MetricResult, 'threshold' | 'lowerIsBetter' | 'method' | 'usesScores' | 'score'>

const isDecided = ({ status }: Pick<TurnScore, 'status'>): boolean =>
  status === 'PASSED' || status === 'FAILED'

/** The turns of an unscored run are left out: those that did get a score are no fair sample of it. */
const summarise = (score: MetricScore): RunSummary => ({
  status: score.status,
  score: valueOf(score),
  invocationScores: score.status === 'NOT_EVALUATED' ? [] : score.turns.map(valueOf),
})

/** As in ADK, the verdicts of turns speak before those of whole runs. */
function runsShowCeiling(scores: MetricScore[], threshold: number): boolean {
  const shownBy = (verdicts: TurnScore[]): boolean | undefined =>
    showsCeiling(verdicts.map((score) => ({ score, threshold })))
  return shownBy(scores.flatMap(({ turns }) => turns)) ?? shownBy(scores) ?? false
}

/** A run can miss its threshold by rounding alone, and ADK's exact mean then passes it. */
const ROUNDING = 1e-9

/** Why the runs' own verdicts overrule a combined score that meets the threshold. */
function objection(
  decided: RunSummary[],
  { criterion: { code, threshold }, mustPassEveryRun }: MetricRuns,
  meets: (value: number) => boolean,
): string | undefined {
  const failed = decided.filter(({ status }) => status === 'FAILED')
  const isNearMiss = ({ score }: RunSummary): boolean =>
    !code && score !== null && threshold !== null && Math.abs(score - threshold) < ROUNDING
  if (failed.length === decided.length && !failed.every(isNearMiss)) {
    return 'The metric failed every run that it scored, whatever its scores combine to.'
  }
  if (mustPassEveryRun && failed.length > 0) {
    return 'Beside gate.track_record, a metric that has no record of its own must pass in every run.'
  }
  if (failed.some(({ score }) => score === null || meets(score))) {
    return 'The metric failed a run for a reason that its score does not show. Use pass_rate to allow for such runs.'
  }
  return undefined
}

async function judgeByScore(metric: MetricRuns, apply: ApplyRule): Promise<Score> {
  const { criterion, lowerIsBetter, rule, scores } = metric
  const { threshold } = criterion
  const meets = (value: number): boolean =>
    threshold === null || (lowerIsBetter ? value <= threshold : value >= threshold)
  const runs = scores.map(summarise)
  const decided = runs.filter(isDecided)
  const hasNumbers = decided.some((run) =>
    [run.score, ...run.invocationScores].some((score) => score !== null),
  )
  const outcome = hasNumbers ? await apply(rule, decided, lowerIsBetter) : undefined
  const value = outcome?.value ?? null

  const reason = describePasses(runs)
  if (value !== null && !meets(value)) return { status: 'FAILED', value, reason }
  const overruled = objection(decided, metric, meets)
  if (overruled) return { status: 'FAILED', value, reason: `${reason} ${overruled}` }
  return outcome?.value === null ? unscored(outcome.fault) : { status: 'PASSED', value, reason }
}

async function inform({ lowerIsBetter, rule, scores }: MetricRuns, apply: ApplyRule): Promise<Score> {
  const runs = scores.filter(({ status }) => status === 'INFORMATIONAL').map(summarise)
  return { status: 'INFORMATIONAL', value: (await apply(rule, runs, lowerIsBetter)).value }
}

/** A metric's result for a case. Whether its unscored runs are tolerated is the case's business. */
export async function combineRuns(metric: MetricRuns, apply: ApplyRule): Promise<Combined> {
  const { criterion, rule, scores } = metric
  const { code, threshold } = criterion
  const counts = rule.threshold !== undefined
  const decides = scores.some(isDecided)
  if (counts && decides) {
    const { name: _, ...result } = await judgeByCount(rule, scores.map(summarise), apply)
    return result
  }

  const lowerIsBetter =
    metric.lowerIsBetter || (!!code && threshold !== null && runsShowCeiling(scores, threshold))
  const limit = { threshold, ...(lowerIsBetter && { lowerIsBetter }) }
  const [first] = scores
  if (first && (scores.length === 1 || scores.every(({ status }) => status === 'NOT_EVALUATED'))) {
    const { turns: _, ...score } = first
    return { ...limit, score }
  }

  const byScore = { ...metric, lowerIsBetter, rule: counts ? { method: DEFAULT_METHOD } : rule }
  return {
    ...limit,
    method: byScore.rule.method,
    usesScores: true,
    score: await (decides ? judgeByScore : inform)(byScore, apply),
  }
}
