// `score`: applies the current eval sets, config and metrics to conversations that were saved.
import { folderOfAgent } from '../../converse/agents/address.ts'
import { savedTranscript } from '../../converse/saved.ts'
import { stopOnErrors } from '../../core/problem.ts'
import type { Caller, CommandRequest, Conclusion } from '../../engine/caller.ts'
import { Scheduler } from '../../engine/scheduler.ts'
import { openServices } from '../../engine/services.ts'
import { readEnvironment } from '../../formats/env-file.ts'
import { optionsToAgreeOn } from '../../options/options.ts'
import { checkCases } from '../../plan/check-case.ts'
import { checkModels } from '../../plan/check-models.ts'
import { makePlan } from '../../plan/make-plan.ts'
import { report } from '../../reports/report.ts'
import { Draft } from '../../results/draft.ts'
import type { StoredResults } from '../../results/schema.ts'
import { contentsOf } from '../../results/shards/origin.ts'
import { restampShard } from '../../results/shards/stamp.ts'
import { Scorer } from '../../score/scorer.ts'
import { decideCase, runsWanted } from '../../verdict/decide-case.ts'
import { decideRun } from '../../verdict/decide-run.ts'
import { readSavedRuns } from './saved-runs.ts'

export interface ScoreRequest extends CommandRequest {
  /** A results.json, or one of ADK's result files. */
  saved: string
  /** Default: those that were planned, or for ADK's file the expectations saved in it. */
  evalsets: string[]
}

/** Never rejects: whatever goes wrong is in the results. */
export async function runScore(request: ScoreRequest, caller: Caller): Promise<Conclusion> {
  using draft = new Draft(caller.spool, request)
  const results = await scoreAgain(request, draft, caller).catch((error: unknown) => draft.cutShort(error))
  return report(results, draft.folder, caller)
}

async function scoreAgain(request: ScoreRequest, draft: Draft, caller: Caller): Promise<StoredResults> {
  const { root, signal, spool, audience } = caller
  const { problems } = draft
  draft.writeTo(root, request.outputDir)
  stopOnErrors(problems)

  // Plan.
  const saved = await readSavedRuns(root, request.saved, spool)
  const planner = { root, agentFolder: folderOfAgent(root, saved.carried.agent), options: request }
  const environment = readEnvironment(root, planner.agentFolder)
  draft.hideSecretsOf(environment)
  const current =
    request.evalsets.length > 0
      ? makePlan(request.evalsets, planner, problems)
      : saved.plan(planner, problems)
  stopOnErrors(problems)
  const { cases, plan, partial } = saved.scopeOf(current.cases)
  await using services = await openServices(planner, environment.variables, signal, problems)
  const { models, recordings } = services
  problems.push(
    ...(await checkCases(cases)),
    ...checkModels(cases, models, request),
    ...(recordings?.check(cases) ?? []),
  )
  stopOnErrors(problems)

  // Load the user's metrics.
  const scorer = await Scorer.open(cases, services)
  const shard =
    saved.carried.shard &&
    restampShard(saved.carried.shard, current.cases, {
      ...optionsToAgreeOn('score', request),
      ...(await contentsOf(root, scorer.files)),
    })
  const warnings = await draft.begin(
    { ...saved.carried, plan, partial, shard, metricFiles: scorer.files },
    cases,
  )
  audience.planned?.(cases.length, warnings)

  // Score and decide. Saved runs are read one at a time, and every one counts, also where fewer are planned now.
  await new Scheduler(1).run(cases, {
    runsWanted: (evalCase, runs) =>
      Math.max(runsWanted(evalCase, runs), saved.runsOf(evalCase).length - runs.length),
    transcript: (evalCase, index) => savedTranscript(saved.runsOf(evalCase)[index]?.(), evalCase),
    score: async (evalCase, index, transcript) =>
      draft.keepRun(decideRun(evalCase, await scorer.score(evalCase, index, transcript))),
    async decide(evalCase, runs) {
      const result = draft.keepCase(await decideCase(evalCase, runs, scorer))
      recordings?.close(evalCase, result, { agentRan: false })
      audience.decided?.(result)
      return result
    },
  })

  return draft.finish({
    faults: [...(await scorer.faults()), ...(recordings?.faults() ?? [])],
    recordings: recordings?.summary(),
  })
}
