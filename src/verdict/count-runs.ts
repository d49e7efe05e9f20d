import type { MetricResult } from '../core/case-result.ts'
import type { CrossRunRule } from '../core/plan.ts'
import { type Score, unscored } from '../core/score.ts'
import { count } from '../lib/wording.ts'
import { type ApplyRule, countRuns, type RunSummary } from './methods.ts'

const K_SIGNS: Record<string, string> = { pass_at_k: '@', pass_hat_k: '^' }

export const describePasses = (runs: RunSummary[]): string =>
  `${countRuns(runs, 'PASSED')} of ${count(runs.length, 'run')} passed.`

/** A rule that counts passing runs, held against its own threshold. Without one it only informs. */
export async function judgeByCount(
  rule: CrossRunRule,
  runs: RunSummary[],
  apply: ApplyRule,
): Promise<MetricResult> {
  const { method, k, threshold = null } = rule
  const outcome = await apply(rule, runs)
  const reason = describePasses(runs)

  const score = (): Score => {
    if (threshold === null) return { status: 'INFORMATIONAL', value: outcome.value, reason }
    if (outcome.value === null) return unscored(outcome.fault)
    return { status: outcome.value >= threshold ? 'PASSED' : 'FAILED', value: outcome.value, reason }
  }
  return { name: k === undefined ? method : `pass${K_SIGNS[method]}${k}`, threshold, method, score: score() }
}
