import type { RunResult } from '../core/case-result.ts'
import { type Fault, NOT_SAVED } from '../core/fault.ts'
import { type MetricScore, unscored } from '../core/score.ts'
import { worstStatus } from './decide-run.ts'

/** A run without its conversation. */
export type RunVerdict = Pick<RunResult, 'status' | 'scores'> & { crash?: Fault }

export interface CaseFault {
  status: 'FAILED' | 'NOT_EVALUATED'
  fault: Fault
}

/** Something planned that a run left unscored. */
interface Gap {
  run: RunVerdict
  /** Such as "Run 2, safety_v1". */
  where: string
  fault: Fault
}

/** A metric can fail with turns unscored. If repeats then outweigh the failure, those turns are still owed. */
function faultIn(score: MetricScore): Fault | undefined {
  if (score.status === 'NOT_EVALUATED') return score.fault
  if (score.status !== 'FAILED') return undefined
  return score.turns.find((turn) => turn.status === 'NOT_EVALUATED')?.fault
}

function firstGap(run: RunVerdict, index: number): Gap[] {
  const where = `Run ${index + 1}`
  if (run.crash) return [{ run, where, fault: run.crash }]
  const gaps = Object.entries(run.scores).flatMap(([metric, score]) => {
    const fault = faultIn(score)
    return fault ? [{ run, where: `${where}, ${metric}`, fault }] : []
  })
  return gaps.slice(0, 1)
}

/** A metric that was stopped, where another fault of its run comes first and may be tolerated. */
const stoppedIn = ({ scores }: RunVerdict): Fault[] =>
  Object.values(scores)
    .flatMap((score) => [score, ...score.turns])
    .flatMap((score) =>
      score.status === 'NOT_EVALUATED' && score.fault.cause === 'cancelled' ? score.fault : [],
    )

/** How runs that crashed or went unscored block their case, unless `max_crashed_runs` covers them. */
export function faultOfLostRuns(runs: RunVerdict[], maxCrashedRuns: number): CaseFault | undefined {
  const allGaps = runs.flatMap(firstGap)
  // An interruption or a spent budget is not the agent's doing, so it neither fails a case nor is excused as a crash.
  const cancelled = allGaps.find(({ fault }) => fault.cause === 'cancelled')
  const gaps = allGaps.filter(({ fault }) => fault.cause !== 'cancelled')

  const beyondTolerance = (
    status: CaseFault['status'],
    lost: Gap[],
    tolerated: number,
  ): CaseFault | undefined => {
    const [first] = lost
    if (!first || lost.length <= tolerated) return undefined
    // Where nothing got through, the fault stays as it is, so that reports group it with other cases'.
    if (lost.length === runs.length) return { status, fault: first.fault }
    const count = `${lost.length} of ${runs.length} runs crashed or went unscored`
    const message = `${count}, and max_crashed_runs is ${maxCrashedRuns}. ${first.where}: ${first.fault.message}`
    return { status, fault: { ...first.fault, message } }
  }

  if (runs.length === 1) {
    const crash = gaps[0]?.run.crash
    if (crash) return { status: 'FAILED', fault: crash }
    return allGaps[0] && { status: 'NOT_EVALUATED', fault: allGaps[0].fault }
  }
  const crashes = gaps.filter(({ run }) => run.status !== 'FAILED')
  const notMade =
    cancelled?.fault ??
    runs.flatMap(stoppedIn)[0] ??
    gaps.find(({ fault }) => fault.message === NOT_SAVED.message)?.fault
  return (
    beyondTolerance('FAILED', crashes, maxCrashedRuns) ??
    // However many may be lost, one run must be whole.
    beyondTolerance('NOT_EVALUATED', gaps, Math.min(maxCrashedRuns, runs.length - 1)) ??
    // No tolerance covers a run that did not take place.
    (notMade && { status: 'NOT_EVALUATED', fault: notMade })
  )
}

/** A metric that gives a verdict on one run owes one on each: the runs that it only informs about are unscored. */
export function withAbstentionsUnscored(runs: RunVerdict[]): RunVerdict[] {
  const decides = (metric: string): boolean =>
    runs.some(({ scores }) => scores[metric]?.status === 'PASSED' || scores[metric]?.status === 'FAILED')
  const owed = (metric: string): MetricScore => ({
    ...unscored({
      cause: 'metric',
      message: `${metric} gave a verdict on some runs, and returned INFORMATIONAL for others.`,
      remedy: 'Have it return PASSED or FAILED for every run.',
    }),
    turns: [],
  })
  return runs.map((run) => {
    const entries = Object.entries(run.scores).map(
      ([metric, score]) =>
        [metric, score.status === 'INFORMATIONAL' && decides(metric) ? owed(metric) : score] as const,
    )
    return {
      ...run,
      scores: Object.fromEntries(entries),
      status: worstStatus(entries.map(([, score]) => score)),
    }
  })
}
