// The plan of a command that starts from saved conversations: today's eval sets and config, for the cases that were run.
import { folderOfAgent } from '../../converse/agents/address.ts'
import type { Plan, PlannedCase } from '../../core/plan.ts'
import { type Problem, stopOnErrors } from '../../core/problem.ts'
import type { CommandRequest } from '../../engine/caller.ts'
import { secretsAround } from '../../engine/secret-sources.ts'
import type { Services } from '../../engine/services.ts'
import { readEnvironment } from '../../formats/env-file.ts'
import type { Root } from '../../lib/root.ts'
import { makePlan } from '../../plan/make-plan.ts'
import type { PlanSetup } from '../../plan/setup.ts'
import type { Draft } from '../../results/draft.ts'
import type { SavedRuns } from './saved-runs.ts'

export interface ScoreRequest extends CommandRequest {
  /** A results.json, or one of ADK's result files. */
  saved: string
  /** Default: those that were planned, or for ADK's file the expectations saved in it. */
  evalsets: string[]
}

export interface SavedPlan extends ReturnType<SavedRuns['scopeOf']>, Pick<Services, 'env' | 'secrets'> {
  saved: SavedRuns
  setup: PlanSetup
  /** All the cases of the eval sets, of which `cases` are in scope. */
  current: PlannedCase[]
  parallelism: Plan['parallelism']
  /** A `part` is a shard, or what `--only-failed` left. A `selection` is what its user named, as in `FILE:case1,case2`. */
  extent: 'whole' | 'selection' | 'part'
  /** The same again, with other text in some files. */
  planWith(amendedFiles: PlanSetup['amendedFiles'], problems: Problem[]): PlannedCase[]
}

export function planSaved(saved: SavedRuns, request: ScoreRequest, draft: Draft, root: Root): SavedPlan {
  const setup = { root, agentFolder: folderOfAgent(root, saved.carried.agent), options: request }
  const env = readEnvironment(root, setup.agentFolder)
  const secrets = secretsAround(root, setup.agentFolder, env)
  draft.hide(secrets)
  const areNamed = request.evalsets.length > 0
  const planOf = (amendedFiles: PlanSetup['amendedFiles'], problems: Problem[]): Plan =>
    areNamed
      ? makePlan(request.evalsets, { ...setup, amendedFiles }, problems)
      : saved.plan({ ...setup, amendedFiles }, problems)
  const planWith: SavedPlan['planWith'] = (amendedFiles, problems) => planOf(amendedFiles, problems).cases
  const { cases: current, parallelism } = planOf(undefined, draft.problems)
  stopOnErrors(draft.problems)
  const scope = saved.scopeOf(current, areNamed)
  const cases = scope.cases.map(({ repeats, ...evalCase }) => ({
    ...evalCase,
    repeats: { ...repeats, runs: Math.max(repeats.runs, saved.plannedRunsOf(evalCase)) },
  }))
  const { shard, partial, selectedFrom } = saved.carried
  const isSelection = Boolean(scope.partial ?? selectedFrom)
  const extent = (shard ?? partial) ? 'part' : isSelection ? 'selection' : 'whole'
  return { ...scope, extent, cases, saved, setup, env, secrets, current, parallelism, planWith }
}
