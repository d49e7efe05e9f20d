import { statSync } from 'node:fs'
import { join } from 'node:path'
import { caseKey } from '../core/plan.ts'
import { collectProblems, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { compareWithBaseline } from '../review/baseline/compare.ts'
import type { Mask } from '../secrets/find.ts'
import { readResults } from './read.ts'

const UNUSED = 'so the report cannot show what changed.'

/** The results to compare with, or why there are none. */
type Baseline = Results | Problem

/** A baseline explains and never decides, so nothing that is wrong with it is an error. */
export function readBaseline(path: string): Baseline {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const file = isFolder ? join(path, 'results.json') : path
  if (!statSync(file, { throwIfNoEntry: false })) {
    const message = `There is no baseline at ${file}, ${UNUSED} A run on the base branch makes one.`
    return { severity: 'notice', message }
  }
  const errors: Problem[] = []
  const baseline = collectProblems(errors, () => readResults(file))
  if (!baseline)
    return {
      severity: 'warning',
      message: `The baseline ${file} cannot be read, ${UNUSED} ${errors[0]?.message}`,
    }
  if (baseline.cases.length > 0) return baseline
  return { severity: 'notice', message: `The baseline ${file} has no cases, ${UNUSED}` }
}

export function withBaseline(
  results: Results,
  baseline: Baseline,
  mask: Mask,
  planned = results.shard?.cases ?? results.cases.map(caseKey),
): Results {
  if (!('cases' in baseline)) return { ...results, problems: [...results.problems, mask(baseline)] }
  return { ...results, baseline: mask(compareWithBaseline(results, planned, baseline)) }
}
