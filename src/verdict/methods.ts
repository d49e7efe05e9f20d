import { type Fault, faultOf } from '../core/fault.ts'
import type { CrossRunRule, RepeatPolicy, UserFunction } from '../core/plan.ts'
import type { Status } from '../core/score.ts'
import { choose, exactMean, ratio } from '../lib/exact-arithmetic.ts'

/** One run as a method sees it: ADK's `RunResult`. */
export interface RunSummary {
  status: Status
  score: number | null
  invocationScores: (number | null)[]
}

type CallMethod = (code: UserFunction, runs: RunSummary[]) => Promise<number | null>

interface MethodSettings {
  k: number
  lowerIsBetter: boolean
}

interface BuiltInMethod {
  /** The method combines scores; otherwise it counts the runs that passed. */
  usesScores: boolean
  takesK: boolean
  compute(runs: RunSummary[], settings: MethodSettings): number | null
}

export const countRuns = (runs: { status: Status }[], status: Status): number =>
  runs.filter((run) => run.status === status).length

const known = (scores: (number | null)[]): number[] => scores.filter((score) => score !== null)

const ownScore = ({ score }: RunSummary): number[] => known([score])

const turnScores = (run: RunSummary): number[] =>
  known(run.invocationScores).length > 0 ? known(run.invocationScores) : ownScore(run)

const worst = (scores: number[], { lowerIsBetter }: MethodSettings): number =>
  lowerIsBetter ? Math.max(...scores) : Math.min(...scores)

const scoreMethod = (
  scoresOf: (run: RunSummary) => number[],
  combine: (scores: number[], settings: MethodSettings) => number,
): BuiltInMethod => ({
  usesScores: true,
  takesK: false,
  compute(runs, settings) {
    const scores = runs.flatMap(scoresOf)
    return scores.length > 0 ? combine(scores, settings) : null
  },
})

const countMethod = (
  takesK: boolean,
  rate: (passed: number, decided: number, k: number) => number,
): BuiltInMethod => ({
  usesScores: false,
  takesK,
  compute(runs, { k }) {
    const passed = countRuns(runs, 'PASSED')
    const decided = passed + countRuns(runs, 'FAILED')
    return decided >= k ? rate(passed, decided, k) : null
  },
})

/** The chance that `k` runs drawn from `decided` all come from a group of `size`. */
const allFrom = (size: number, decided: number, k: number): number =>
  ratio(choose(size, k), choose(decided, k))

export const DEFAULT_METHOD = 'mean_over_invocations'

export const BUILT_IN_METHODS: Record<string, BuiltInMethod> = {
  [DEFAULT_METHOD]: scoreMethod(turnScores, exactMean),
  mean_of_runs: scoreMethod(ownScore, exactMean),
  min_over_runs: scoreMethod(ownScore, worst),
  pass_rate: countMethod(false, (passed, decided) => passed / decided),
  pass_at_k: countMethod(true, (passed, decided, k) => 1 - allFrom(decided - passed, decided, k)),
  pass_hat_k: countMethod(true, allFrom),
}

/** A rule's value, or why it has none. */
export type RuleValue = { value: number } | { value: null; fault: Fault }

export type ApplyRule = (
  rule: CrossRunRule,
  runs: RunSummary[],
  lowerIsBetter?: boolean,
) => Promise<RuleValue>

/** Computes the rules of one policy, built-in and custom alike. */
export const ruleApplier =
  ({ customMethods }: RepeatPolicy, callMethod: CallMethod): ApplyRule =>
  async ({ method, k = 1 }, runs, lowerIsBetter = false) => {
    const code = customMethods[method]?.code
    try {
      const value = code
        ? await callMethod(code, runs)
        : (BUILT_IN_METHODS[method]?.compute(runs, { k, lowerIsBetter }) ?? null)
      if (value !== null && Number.isFinite(value)) return { value }
      return { value: null, fault: code ? noNumber(method, code) : tooFewRuns(method, k) }
    } catch (error) {
      return { value: null, fault: faultOf(error, 'metric') }
    }
  }

const noNumber = (method: string, { place }: UserFunction): Fault => ({
  cause: 'metric',
  message: `The custom method ${method} returned no finite number.`,
  remedy: 'Return a number whenever a run has been scored.',
  place,
})

const tooFewRuns = (method: string, k: number): Fault => ({
  cause: 'missing evidence',
  message: `${method} needs ${k === 1 ? 'a scored run, and got none' : `${k} scored runs, and got fewer`}.`,
  remedy: 'Fix what kept the runs from being scored, or raise num_runs.',
})
