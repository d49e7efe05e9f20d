import type { GateComparison } from '../../core/comparisons.ts'
import { collectProblems, InputError } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { withEnvFile } from '../../formats/env-file.ts'
import { type Evaluation, folderOf } from '../evaluate.ts'
import { maskFor } from '../secrets.ts'
import type { OpenBase } from './base-commit.ts'
import { withBaseline } from './baseline.ts'
import { openWithGit } from './git.ts'
import { beginComparison } from './weakening.ts'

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

/** Adds to the results of `run` what a reviewer wants to know: what changed, and whether the gate was weakened. */
export async function withReview(
  evaluation: Evaluation,
  run: () => Promise<Results>,
  openBase: OpenBase = openWithGit,
): Promise<Results> {
  const { agent, base, baseline, failOnWeakening, signal = new AbortController().signal } = evaluation
  const agentFolder = folderOf(agent)
  const gate = { ...evaluation, agentFolder, signal }
  const comparison = base && {
    base: shortRef(base),
    finish: await beginComparison(openBase(base, signal), gate),
  }
  const results = await run()
  if (results.verdict === 'error') return results

  const mask = maskFor(collectProblems([], () => withEnvFile(process.env, agentFolder)) ?? process.env)
  const compared = baseline && !signal.aborted ? withBaseline(results, baseline, mask) : results
  if (!comparison) return compared
  return withWeakening(
    compared,
    mask({ base: comparison.base, ...(await comparison.finish(results)) }),
    failOnWeakening,
  )
}
