import { dirname } from 'node:path'
import { PERSONAS } from '../converse/users/personas.ts'
import type { Plan, PlannedCase } from '../core/plan.ts'
import { collectProblems, isError, type Problem } from '../core/problem.ts'
import type { Config } from '../formats/config.ts'
import { type EvalSet, readEvalSet } from '../formats/eval-sets/eval-set.ts'
import { readJsonFile } from '../formats/json-file.ts'
import { suggestion } from '../lib/spelling.ts'
import type { Options } from '../options/options.ts'
import { configFor } from './configs.ts'
import { findEvalSets } from './find-eval-sets.ts'
import { planCase } from './plan-case.ts'

export interface Planned extends Plan {
  /** The least that any config asks for. */
  parallelism?: number
}

/** Reads every file and reports all that is wrong with them. If any of it is an error, the plan is not whole. */
export function makePlan(
  evalsets: string[],
  agentFolder: string,
  options: Options,
  problems: Problem[],
): Planned {
  const configs = new Map<string, Config | undefined>()
  const cases = findEvalSets(evalsets, agentFolder, problems).flatMap(({ path, caseIds }): PlannedCase[] => {
    const set = collectProblems(problems, () => readEvalSet(readJsonFile(path, problems), PERSONAS, problems))
    const folder = dirname(path)
    if (!configs.has(folder) && (set || options.config)) {
      configs.set(folder, wholeConfig(folder, options, agentFolder, problems))
    }
    const config = configs.get(folder)
    if (!set) return []
    return select(set, caseIds, problems).flatMap(({ gate, ...read }) =>
      config ? planCase({ ...read, set: { id: set.id, file: set.file } }, gate, config, options) : [],
    )
  })
  const asked = [...configs.values()].flatMap((config) => config?.parallelism ?? [])
  return { cases, parallelism: asked.length > 0 ? Math.min(...asked) : undefined }
}

/** Planning with half a config would only add errors that follow from the first. */
function wholeConfig(
  folder: string,
  options: Options,
  agentFolder: string,
  problems: Problem[],
): Config | undefined {
  const earlier = problems.length
  const config = collectProblems(problems, () => configFor(folder, options.config, agentFolder, problems))
  return problems.slice(earlier).some(isError) ? undefined : config
}

function select(
  { cases, file }: EvalSet,
  wanted: string[] | undefined,
  problems: Problem[],
): EvalSet['cases'] {
  if (!wanted || cases.length === 0) return cases
  const ids = cases.map(({ id }) => id)
  for (const id of wanted.filter((one) => !ids.includes(one))) {
    problems.push({
      severity: 'error',
      message: `There is no case "${id}". ${suggestion(id, ids)}`,
      place: { file },
    })
  }
  return cases.filter(({ id }) => wanted.includes(id))
}
