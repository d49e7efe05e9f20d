import { evaluate, type Evaluation, folderOf } from '../app/evaluate.ts'
import type { GateComparison } from '../core/comparisons.ts'
import { collectProblems, InputError } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { withEnvFile } from '../formats/env-file.ts'
import { readBaseline, withBaseline } from '../results/read-baseline.ts'
import { noteOrigin } from '../results/shards/origin.ts'
import type { OpenBase } from '../review/weakening/base-commit.ts'
import { beginComparison } from '../review/weakening/compare-with-base.ts'
import { openWithGit } from '../review/weakening/open-with-git.ts'
import { maskFor } from '../secrets/find.ts'

/** A whole commit id as git abbreviates it; any other ref as it was given. */
const shortRef = (ref: string): string => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, '$1')

export function withWeakening(
  results: Results,
  comparison: Omit<GateComparison, 'blocks'>,
  failOnWeakening = false,
): Results {
  const blocks = failOnWeakening && (comparison.findings.length > 0 || comparison.unreadable !== undefined)
  return { ...results, verdict: blocks ? 'failed' : results.verdict, weakening: { ...comparison, blocks } }
}

/** Evaluates, and adds what a reviewer wants to know: what changed, and whether the gate was weakened. */
export async function evaluateAndReview(
  evaluation: Evaluation,
  openBase: OpenBase = openWithGit,
): Promise<Results> {
  const { agent, base, failOnWeakening, shard, signal = new AbortController().signal } = evaluation
  if (failOnWeakening && !base)
    throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.')
  const agentFolder = folderOf(agent)
  const baseline = evaluation.baseline && readBaseline(evaluation.baseline)
  const comparison = base && {
    base: shortRef(base),
    finish: await beginComparison(openBase(base, signal), { ...evaluation, agentFolder }),
  }
  const withOrigin = shard && (await noteOrigin(evaluation, agentFolder))
  const evaluated = await evaluate(evaluation)
  const results = withOrigin?.(evaluated) ?? evaluated
  if (results.verdict === 'error') return results

  const mask = maskFor(process.env, collectProblems([], () => withEnvFile({}, agentFolder)) ?? {})
  const compared = baseline && !signal.aborted ? withBaseline(results, baseline, mask) : results
  if (!comparison) return compared
  return withWeakening(
    compared,
    mask({ base: comparison.base, ...comparison.finish(results) }),
    failOnWeakening,
  )
}
