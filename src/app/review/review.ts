import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { GateComparison } from '../../core/comparisons.ts'
import { collectProblems } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { withEnvFile } from '../../formats/env-file.ts'
import type { Evaluation } from '../evaluate.ts'
import { maskFor } from '../secrets.ts'
import type { OpenBase } from './base-commit.ts'
import { withBaseline } from './baseline.ts'
import { findWeakening } from './weakening.ts'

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

/** Adds what a reviewer wants to know beyond the scores: what changed, and whether the gate was weakened. */
export async function review(
  results: Results,
  evaluation: Evaluation,
  openBase: OpenBase,
  signal: AbortSignal,
): Promise<Results> {
  if (results.verdict === 'error') return results
  const { agent, base, baseline, failOnWeakening } = evaluation
  const agentFolder = statSync(agent, { throwIfNoEntry: false })?.isFile() ? dirname(agent) : agent
  const mask = maskFor(collectProblems([], () => withEnvFile(process.env, agentFolder)) ?? process.env)

  const compared = baseline && !signal.aborted ? withBaseline(results, baseline, mask) : results
  if (!base) return compared
  const outcome = signal.aborted
    ? { findings: [], unreadable: 'The run was cancelled first.' }
    : await findWeakening(() => openBase(base, signal), { ...evaluation, agentFolder }, results)
  return withWeakening(compared, mask({ base: shortRef(base), ...outcome }), failOnWeakening)
}
