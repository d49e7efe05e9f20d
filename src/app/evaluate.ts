import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { splitExport } from '../converse/agents/address.ts'
import { findAgent } from '../converse/agents/kinds.ts'
import { caseKey } from '../core/plan.ts'
import { collectProblems, isError, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { DEFAULT_OUTPUT_DIR, LAST_RUN, type Options } from '../options/options.ts'
import { makePlan, type Planned } from '../plan/make-plan.ts'
import { readResults } from '../results/read.ts'
import { perform } from './perform.ts'
import type { Watching, Work } from './task.ts'

export interface Evaluation extends Options, Watching {
  agent: string
  evalsets: string[]
  /** Run only the cases that blocked in the output folder's last results. */
  onlyFailed?: boolean
}

/** Runs eval sets against an agent. A run that cannot start has the verdict `error`, and its problems say why. */
export function evaluate(evaluation: Evaluation): Promise<Results> {
  const folder = folderOf(evaluation.agent)

  function prepare(problems: Problem[]): Work | undefined {
    const found = collectProblems(problems, () => findAgent(evaluation.agent))
    const plan = makePlan(evaluation.evalsets, folder, evaluation, problems)
    if (!found || problems.some(isError)) return undefined
    return {
      ...(evaluation.onlyFailed ? whatBlocked(plan, evaluation, problems) : plan),
      openSource: (setup) => found.kind.open(found.location, setup),
    }
  }

  return perform({ ...evaluation, folder, prepare })
}

/** An agent at a URL has no folder, so the working directory stands in. */
export function folderOf(agent: string): string {
  const { path } = splitExport(agent)
  if (!existsSync(path)) return '.'
  return statSync(path).isFile() ? dirname(path) : path
}

/** With nothing left to fix, all is run, which gives the whole verdict that a partial one cannot. */
function whatBlocked(
  plan: Planned,
  { outputDir = DEFAULT_OUTPUT_DIR }: Options,
  problems: Problem[],
): Planned & Pick<Results, 'partial'> {
  const file = join(outputDir, existsSync(join(outputDir, LAST_RUN)) ? LAST_RUN : 'results.json')
  const last = existsSync(file) ? readResults(file).cases : []
  const blocked = new Set(last.filter(({ status }) => status !== 'PASSED').map(caseKey))
  const cases = plan.cases.filter((evalCase) => blocked.has(caseKey(evalCase)))
  if (cases.length === 0) {
    const message = `None of these cases blocked in the last run in ${outputDir}, so all of them are run.`
    problems.push({ severity: 'notice', message })
    return plan
  }
  const leftOut = plan.cases.length - cases.length
  return { ...plan, cases, partial: leftOut > 0 ? { leftOut } : undefined }
}
