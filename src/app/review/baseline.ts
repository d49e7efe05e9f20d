import { statSync } from 'node:fs'
import { join } from 'node:path'
import { caseKey } from '../../core/plan.ts'
import { collectProblems, type Problem } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { readResults } from '../../formats/results.ts'
import { compareWithBaseline } from '../../verdict/baseline.ts'
import type { Mask } from '../secrets.ts'

const UNUSED = 'so the report cannot show what changed.'

/** A baseline explains and never decides, so nothing that is wrong with it is an error. */
export function withBaseline(
  results: Results,
  path: string,
  mask: Mask,
  planned = results.shard?.cases ?? results.cases.map(caseKey),
): Results {
  const noting = (severity: Problem['severity'], message: string): Results => ({
    ...results,
    problems: [...results.problems, { severity, message: mask(message) }],
  })
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const file = isFolder ? join(path, 'results.json') : path
  if (!statSync(file, { throwIfNoEntry: false })) {
    return noting('notice', `There is no baseline at ${file}, ${UNUSED} A run on the base branch makes one.`)
  }
  const errors: Problem[] = []
  const baseline = collectProblems(errors, () => readResults(file))
  if (!baseline)
    return noting('warning', `The baseline ${file} cannot be read, ${UNUSED} ${errors[0]?.message}`)
  if (baseline.cases.length === 0) return noting('notice', `The baseline ${file} has no cases, ${UNUSED}`)
  return { ...results, baseline: mask(compareWithBaseline(results, planned, baseline)) }
}
