import type { MetricResult } from '../core/case-result.ts'
import type { Fault } from '../core/fault.ts'
import type { Criterion, PlannedCase, RepeatPolicy, UserFunction } from '../core/plan.ts'
import { blocks } from '../core/score.ts'
import { type StoredCase, type StoredRun, storedRun } from '../core/stored-case.ts'
import { lostTranscript } from '../core/transcript.ts'
import { combineRuns } from './combine-runs.ts'
import { judgeByCount } from './count-runs.ts'
import { decideRun, worstStatus } from './decide-run.ts'
import { type CaseFault, faultOfLostRuns, type RunVerdict, withAbstentionsUnscored } from './lost-runs.ts'
import { type ApplyRule, ruleApplier, type RunSummary } from './methods.ts'
import { combiningOf, heldToRecord, isOnRecord, runsForRecords } from './track-record/against-record.ts'

export interface VerdictContext {
  traits(criterion: Criterion): { lowerIsBetter?: true; caveat?: string }
  /** Calls one of the user's `custom_methods`. Rejects with a `FaultError`. */
  callMethod(code: UserFunction, runs: RunSummary[], seconds: number): Promise<number | null>
}

const NO_RUN: Fault = {
  cause: 'cancelled',
  message: 'A planned run did not take place.',
  remedy: 'Run the case again, and let it finish.',
}

export const verdictsOf = (evalCase: PlannedCase, stored: StoredRun[]): RunVerdict[] =>
  withAbstentionsUnscored(
    stored.map((run): RunVerdict => {
      const { status, scores, transcript } = decideRun(evalCase, run.read())
      return { status, scores, crash: transcript.crash }
    }),
  )

/** The stopping rule: a case gets the runs that are planned for it, whatever they show, and then those that its track record asks for. */
export function runsWanted(evalCase: PlannedCase, stored: StoredRun[], round = 1): number {
  const { runs: planned, maxCrashedRuns } = evalCase.repeats
  if (stored.length < planned || !isOnRecord(evalCase)) return Math.max(0, planned - stored.length)
  const runs = verdictsOf(evalCase, stored)
  return faultOfLostRuns(runs, maxCrashedRuns) ? 0 : runsForRecords(evalCase, runs, round)
}

/** Applies the rule to one case. Whatever the plan holds and `given` lacks is NOT_EVALUATED. */
export async function decideCase(
  evalCase: PlannedCase,
  given: StoredRun[],
  context: VerdictContext,
): Promise<StoredCase> {
  const { set, id, place, scenario, criteria, repeats, skipped } = evalCase
  const missing = Array.from({ length: runsWanted(evalCase, given) }, () =>
    storedRun(decideRun(evalCase, { transcript: lostTranscript(NO_RUN), scores: {} })),
  )
  const stored = [...given, ...missing]
  const runs = verdictsOf(evalCase, stored)
  const apply = ruleApplier(repeats, (code, summaries) =>
    context.callMethod(code, summaries, evalCase.timeoutSeconds),
  )

  // A record asks for runs because of how the earlier ones went, so they must not move a rule that counts runs in its favour.
  const planned = isOnRecord(evalCase) ? runs.slice(0, repeats.runs) : runs

  const metrics = await Promise.all(
    criteria.map(async (criterion): Promise<MetricResult> => {
      const { name } = criterion
      const { lowerIsBetter = false, caveat } = context.traits(criterion)
      const combining = { criterion, lowerIsBetter, ...combiningOf(evalCase, name) }
      const combine = (some: RunVerdict[]): ReturnType<typeof combineRuns> =>
        combineRuns({ ...combining, scores: some.map((run) => run.scores[name]!) }, apply)
      const countsRuns = combining.rule.threshold !== undefined
      const early = countsRuns && planned.length < runs.length ? await combine(planned) : undefined
      const combined = early && blocks(early.score) ? early : await combine(runs)
      return heldToRecord(evalCase, { name, caveat, place: criterion.place, ...combined }, runs)
    }),
  )
  const crossRun = await judgeWholeRuns(repeats, planned, apply)

  const own = faultOfLostRuns(runs, repeats.maxCrashedRuns) ?? faultOfIdleCase(evalCase, metrics)
  const scores = [...metrics, ...crossRun].map(({ score }) => score)
  const history = evalCase.session.events.map(({ actions: _actions, ...event }) => event)
  const isShown = scores.some((score) => score.status === 'NOT_EVALUATED' && score.fault === own?.fault)
  return {
    set,
    id,
    place,
    status: worstStatus(own ? [...scores, own] : scores),
    expected: evalCase.turns.map(({ invocation }) => invocation),
    scenario,
    history: history.length > 0 ? history : undefined,
    metrics,
    crossRun,
    runs: stored,
    maxCrashedRuns: repeats.maxCrashedRuns,
    skipped,
    ignoredContent: evalCase.ignoredContent,
    fault: isShown ? undefined : own?.fault,
  }
}

async function judgeWholeRuns(
  repeats: RepeatPolicy,
  runs: RunVerdict[],
  apply: ApplyRule,
): Promise<MetricResult[]> {
  const rules = [repeats.scoring, ...Object.values(repeats.scoringByMetric), ...repeats.criteria]
  // Statistics over a single run say nothing, so they are left out unless something depends on counting.
  if (runs.length === 1 && rules.every(({ threshold }) => threshold === undefined)) return []
  const summaries = runs.map(({ status }) => ({ status, score: null, invocationScores: [] }))
  return Promise.all(repeats.criteria.map((rule) => judgeByCount(rule, summaries, apply)))
}

/** A case that could not have failed has not passed. */
function faultOfIdleCase({ place }: PlannedCase, metrics: MetricResult[]): CaseFault | undefined {
  if (metrics.some(({ score }) => score.status === 'PASSED' || blocks(score))) return undefined
  const fault: Fault = {
    cause: 'missing evidence',
    message: 'No metric of this case can fail: each is skipped or only informs.',
    remedy: 'Add a metric with a threshold to criteria, or take one out of gate.skip.',
    place,
  }
  return { status: 'NOT_EVALUATED', fault }
}
