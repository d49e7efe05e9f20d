import { ADK_STATUS } from '../core/adk-status.ts'
import type { Invocation } from '../core/invocation.ts'
import type { ConversationScenario } from '../core/scenario.ts'
import { exactMean } from '../lib/exact-arithmetic.ts'
import type { JsonObject } from '../lib/json.ts'

/** FAILED and NOT_EVALUATED block the merge. INFORMATIONAL reports a value and never blocks. */
export const EvalStatus = ADK_STATUS
export type EvalStatus = (typeof EvalStatus)[keyof typeof EvalStatus]

/** The metric's entry in the config's `criteria`. `Options` are its own keys there, spelt as in the file. */
export interface EvalMetric<Options = Record<string, unknown>> {
  metricName: string
  threshold: number
  criterion: Options & { threshold: number }
}

export interface PerInvocationResult {
  actualInvocation?: Invocation
  expectedInvocation?: Invocation
  score?: number
  evalStatus: EvalStatus
  /** Shown in reports beside the turn. */
  reason?: string
}

export interface EvaluationResult {
  overallScore?: number
  overallEvalStatus: EvalStatus
  /** One for each turn, unless the status is INFORMATIONAL. */
  perInvocationResults: PerInvocationResult[]
  reason?: string
}

export interface MetricSession {
  /** As it was when the conversation ended. Reading it throws if the agent cannot tell. */
  readonly state: JsonObject
}

/** `expectedInvocations` is set for a scripted case, and `conversationScenario` for a simulated one. */
export type CustomMetric<Options = Record<string, unknown>> = (
  evalMetric: EvalMetric<Options>,
  actualInvocations: Invocation[],
  expectedInvocations?: Invocation[],
  conversationScenario?: ConversationScenario,
  session?: MetricSession,
) => EvaluationResult | Promise<EvaluationResult>

/** `passed` alone scores 1 or 0. `score` alone is held against the threshold. With both, `passed` decides. */
export type MetricVerdict = ({ passed: boolean; score?: number } | { passed?: boolean; score: number }) & {
  reason?: string
}

/**
 * Builds a well-formed result from a verdict for each turn, or from one verdict on the whole conversation.
 *
 * The overall score is the mean over the turns, and must reach the threshold. Where a verdict has both
 * `passed` and `score`, the score need not be on the threshold's scale, so every turn must pass instead.
 */
export function evaluationResult(
  { threshold }: Pick<EvalMetric, 'threshold'>,
  actualInvocations: Invocation[],
  verdicts: MetricVerdict | MetricVerdict[],
): EvaluationResult {
  const perTurn = Array.isArray(verdicts) ? verdicts : actualInvocations.map(() => verdicts)
  const turns = perTurn.map((verdict, index) => {
    const { passed, score = Number(passed), reason } = checked(verdict)
    const evalStatus = statusOf(passed ?? score >= threshold)
    return { actualInvocation: actualInvocations[index], score, evalStatus, reason }
  })
  const overallScore = exactMean(turns.map(({ score }) => score))
  const decidesItself = perTurn.some(({ passed, score }) => passed !== undefined && score !== undefined)
  const passed =
    decidesItself || !Array.isArray(verdicts)
      ? turns.every(({ evalStatus }) => evalStatus === EvalStatus.PASSED)
      : overallScore >= threshold
  return { overallScore, overallEvalStatus: statusOf(passed), perInvocationResults: turns }
}

const statusOf = (passed: boolean): EvalStatus => (passed ? EvalStatus.PASSED : EvalStatus.FAILED)

const VERDICT_KEYS = ['passed', 'score', 'reason']

/** Metrics run without a type check: a promise in `passed` would count as true, and `pass: false` for nothing. */
function checked(verdict: MetricVerdict): MetricVerdict {
  const kinds = `${typeof verdict?.passed} ${typeof verdict?.score}`
  if (!['boolean undefined', 'boolean number', 'undefined number'].includes(kinds)) {
    throw new TypeError('A verdict needs `passed` (true or false), `score` (a number), or both.')
  }
  const unknown = Object.keys(verdict).find((key) => !VERDICT_KEYS.includes(key))
  if (unknown === undefined) return verdict
  throw new TypeError(`A verdict has no key \`${unknown}\`. Use \`passed\`, \`score\` and \`reason\`.`)
}
