import type { GateComparison } from '../../core/comparisons.ts'
import { collectProblems, InputError } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { withEnvFile } from '../../formats/env-file.ts'
import { type Evaluation, folderOf } from '../evaluate.ts'
import { maskFor } from '../secrets.ts'
import type { OpenBase } from './base-commit.ts'
import { withBaseline } from './baseline.ts'
import { openWithGit } from './git.ts'
import { findWeakening } from './weakening.ts'

/** A whole commit id as git abbreviates it; any other ref as it was given. */
const shortRef = (ref: string): string => ref.replace(/^([\da-f]{7})[\da-f]{33,57}$/, '$1')

/** Call it before the run, which would otherwise be paid for in vain. */
export function checkReviewOptions({ base, failOnWeakening }: Evaluation): void {
  if (!failOnWeakening || base) return
  throw InputError.of('"fail-on-weakening" needs a commit to compare with. Set "base", say to origin/main.')
}

export function withWeakening(
  results: Results,
  comparison: Omit<GateComparison, 'blocks'>,
  failOnWeakening = false,
): Results {
  const blocks = failOnWeakening && (comparison.findings.length > 0 || comparison.unreadable !== undefined)
  return { ...results, verdict: blocks ? 'failed' : results.verdict, weakening: { ...comparison, blocks } }
}

/** Adds what a reviewer wants to know beyond the scores: what changed, and whether the gate was weakened. */
export async function review(
  results: Results,
  evaluation: Evaluation,
  openBase: OpenBase = openWithGit,
): Promise<Results> {
  if (results.verdict === 'error') return results
  const { agent, base, baseline, failOnWeakening, signal = new AbortController().signal } = evaluation
  const agentFolder = folderOf(agent)
  const mask = maskFor(collectProblems([], () => withEnvFile(process.env, agentFolder)) ?? process.env)

  const compared = baseline && !signal.aborted ? withBaseline(results, baseline, mask) : results
  if (!base) return compared
  const outcome = signal.aborted
    ? { findings: [], unreadable: 'The run was cancelled first.' }
    : await findWeakening(() => openBase(base, signal), { ...evaluation, agentFolder }, results)
  return withWeakening(compared, mask({ base: shortRef(base), ...outcome }), failOnWeakening)
}
