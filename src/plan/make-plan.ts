// The first stage: files and options to a Plan.
import { dirname } from 'node:path'
import { PERSONAS } from '../converse/users/personas.ts'
import type { EvalCase, Plan, PlannedCase } from '../core/plan.ts'
import { collectProblems, type Problem } from '../core/problem.ts'
import { type EvalSet, readEvalSet } from '../formats/eval-sets/eval-set.ts'
import { suggestion } from '../lib/spelling.ts'
import { shareFalseAlarms } from '../verdict/track-record/against-record.ts'
import { configFor, type GatedConfig } from './configs.ts'
import { findEvalSets } from './find-eval-sets.ts'
import { planCase } from './plan-case.ts'
import { readPlanFile } from './read-file.ts'
import type { PlanSetup } from './setup.ts'

/** Reads every file and reports all that is wrong with them. If any of it is an error, the plan is not whole. */
export function makePlan(evalsets: string[], setup: PlanSetup, problems: Problem[]): Plan {
  const { root, options } = setup
  const configs = new Map<string, GatedConfig | undefined>()
  const sets = findEvalSets(evalsets, setup, problems)
  const cases = sets.flatMap(({ path, caseIds }): PlannedCase[] => {
    const set = collectProblems(problems, () =>
      readEvalSet(readPlanFile(root, path, problems, setup.amendedFiles), PERSONAS, problems),
    )
    const folder = dirname(path)
    if (!configs.has(folder) && (set || options.config))
      configs.set(folder, configFor(folder, setup, problems))
    const config = configs.get(folder)
    if (!set) return []
    return select(set, caseIds, problems).flatMap(({ gate, ...read }) =>
      config ? planCase({ ...read, set: { id: set.id, file: set.file } }, gate, config, options) : [],
    )
  })
  const asked = [...configs.values()].flatMap((config) => config?.parallelism ?? [])
  return {
    cases: shareFalseAlarms(cases),
    parallelism: asked.length > 0 ? Math.min(...asked) : undefined,
    selectedFrom: sets.flatMap(({ path, caseIds }) => (caseIds ? root.show(path) : [])),
  }
}

/** Plans cases that come from no eval set, as if they stood in one in `folder`. */
export function planLooseCases(
  cases: EvalCase[],
  folder: string,
  setup: PlanSetup,
  problems: Problem[],
): Plan {
  const config = configFor(folder, setup, problems)
  const planned = config ? cases.map((evalCase) => planCase(evalCase, undefined, config, setup.options)) : []
  return {
    cases: shareFalseAlarms(planned),
    parallelism: config?.parallelism,
    selectedFrom: [],
  }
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
