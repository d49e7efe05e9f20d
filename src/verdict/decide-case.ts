import type { Fault } from '../core/fault.ts'
import type { Criterion, PlannedCase, RepeatPolicy } from '../core/plan.ts'
import type { CaseResult, MetricResult, RunResult } from '../core/results.ts'
import { blocks } from '../core/score.ts'
import { combineRuns } from './combine-runs.ts'
import { judgeByCount } from './count-runs.ts'
import { type Blocker, blockerOfLostRuns } from './lost-runs.ts'
import { type ApplyRule, type CallMethod, ruleApplier } from './methods.ts'
import { plannedRuns, type ScoredRun, scoreOf, worstStatus } from './planned-runs.ts'

export interface VerdictContext {
  traits(criterion: Criterion): { lowerIsBetter?: true; caveat?: string }
  callMethod: CallMethod
}

/** Applies the rule to one case. Whatever the plan holds and `scoredRuns` lacks is NOT_EVALUATED. */
export async function decideCase(
  evalCase: PlannedCase,
  scoredRuns: ScoredRun[],
  context: VerdictContext,
): Promise<CaseResult> {
  const { set, id, place, scenario, criteria, repeats, skipped } = evalCase
  const runs = plannedRuns(evalCase, scoredRuns)
  const apply = ruleApplier(repeats, context.callMethod)

  const metrics = await Promise.all(
    criteria.map(async (criterion): Promise<MetricResult> => {
      const { name } = criterion
      const { lowerIsBetter = false, caveat } = context.traits(criterion)
      const rule = repeats.scoringByMetric[name] ?? repeats.scoring
      const scores = runs.map((run) => scoreOf(run, name))
      const combined = await combineRuns({ criterion, lowerIsBetter, rule, scores }, apply)
      return { name, caveat, place: criterion.place, ...combined }
    }),
  )
  const crossRun = await judgeWholeRuns(repeats, runs, apply)

  const blocker = blockerOfLostRuns(runs, repeats.maxCrashedRuns) ?? blockerOfIdleCase(evalCase, metrics)
  const scores = [...metrics, ...crossRun].map(({ score }) => score)
  const isShown = scores.some((score) => score.status === 'NOT_EVALUATED' && score.fault === blocker?.fault)
  return {
    set,
    id,
    place,
    status: worstStatus(blocker ? [...scores, blocker] : scores),
    expected: evalCase.turns.map(({ invocation }) => invocation),
    scenario,
    metrics,
    crossRun,
    runs,
    maxCrashedRuns: repeats.maxCrashedRuns,
    skipped,
    fault: isShown ? undefined : blocker?.fault,
  }
}

async function judgeWholeRuns(
  repeats: RepeatPolicy,
  runs: RunResult[],
  apply: ApplyRule,
): Promise<MetricResult[]> {
  const rules = [repeats.scoring, ...Object.values(repeats.scoringByMetric), ...repeats.criteria]
  // Statistics over a single run say nothing, so they are left out unless something depends on counting.
  if (runs.length === 1 && rules.every(({ threshold }) => threshold === undefined)) return []
  const summaries = runs.map(({ status }) => ({ status, score: null, invocationScores: [] }))
  return Promise.all(repeats.criteria.map((rule) => judgeByCount(rule, summaries, apply)))
}

/** A case that could not have failed has not passed. */
function blockerOfIdleCase({ place }: PlannedCase, metrics: MetricResult[]): Blocker | undefined {
  if (metrics.some(({ score }) => score.status === 'PASSED' || blocks(score))) return undefined
  const fault: Fault = {
    cause: 'missing evidence',
    message: 'No metric of this case can fail: each is skipped or only informs.',
    remedy: 'Add a metric with a threshold to criteria, or take one out of gate.skip.',
    place,
  }
  return { status: 'NOT_EVALUATED', fault }
}
