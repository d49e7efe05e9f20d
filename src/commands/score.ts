// `score`: applies the current eval sets, config and metrics to conversations that were saved.
import { savedTranscript } from '../converse/saved.ts'
import { watchSaved } from '../converse/watching.ts'
import { allStarted } from '../core/all-started.ts'
import { stopOnErrors } from '../core/problem.ts'
import { addUp } from '../core/spending.ts'
import type { Caller, Conclusion } from '../engine/caller.ts'
import { checkMoney } from '../engine/check-money.ts'
import { checkPlan } from '../engine/check-plan.ts'
import { decideCases } from '../engine/decide-cases.ts'
import { Scheduler } from '../engine/scheduler.ts'
import { openLimits, openServices } from '../engine/services.ts'
import { allShards } from '../plan/shards.ts'
import { report } from '../reports/report.ts'
import { Draft } from '../results/draft.ts'
import type { StoredResults } from '../results/schema.ts'
import { restampShard } from '../results/shards/origin.ts'
import { reviewJudges } from '../review/calibration/review.ts'
import { Scorer } from '../score/scorer.ts'
import { decideRun } from '../verdict/decide-run.ts'
import { leaveAll } from '../workers/setup/teardown.ts'
import { openJudges } from './saved/judges.ts'
import { planSaved, type ScoreRequest } from './saved/plan-saved.ts'
import { readSavedRuns } from './saved/saved-runs.ts'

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
  const { setup, env, secrets, current, cases, plan, partial } = planSaved(saved, request, draft, root)
  const limits = openLimits(audience, secrets, request)
  await using services = await openServices(setup, { env, secrets }, signal, problems, limits)
  problems.push(...(await checkPlan(cases, services)), ...(await checkMoney(undefined, cases, services)))
  stopOnErrors(problems)

  // Load the user's metrics, and what their judges need.
  const { carried } = saved
  const [scorer, models] = await allStarted([
    Scorer.open(cases, services),
    openJudges(carried, cases, services, problems),
  ])
  stopOnErrors(problems)
  const shard = carried.shard && (await restampShard(carried.shard, setup, current, scorer.files))
  const calibration = reviewJudges(current, setup, problems)
  const warnings = await draft.begin(
    { ...carried, plan, partial, shard, calibration, metricFiles: scorer.files },
    cases,
  )
  audience.planned?.(cases.length, warnings)

  // Score and decide. Every saved run counts, also where fewer are planned now.
  const { recordings } = services
  const merged = carried.trackRecord?.shards
  await decideCases(cases, {
    scheduler: new Scheduler(1),
    context: scorer,
    draft,
    audience,
    shards: merged ? allShards(cases, merged) : shard && [cases],
    stepsOf(evalCase) {
      const transcripts = saved.runsOf(evalCase)
      return {
        atLeast: transcripts.length,
        transcript: (index) => savedTranscript(transcripts[index]?.(), evalCase, carried.inventory),
        async score(transcript, index) {
          watchSaved(secrets.forRun(evalCase), transcript)
          await using tab = await services.ledger.open(evalCase)
          const scored = await scorer.score(evalCase, index, transcript, {
            inventory: carried.inventory,
            models,
            tab,
          })
          const onConversation = saved.spentOn(evalCase, index).filter(({ role }) => role !== 'judge')
          const spent = addUp([...onConversation, ...tab.rows])
          return draft.keepRun({ ...decideRun(evalCase, scored), spent })
        },
      }
    },
    close: (evalCase, result) => recordings?.close(evalCase, result, { agentRan: false }),
  })

  problems.push(...services.launcher.memory.notices)
  return draft.finish({
    faults: [...(await scorer.faults()), ...(await leaveAll(services)), ...(recordings?.faults() ?? [])],
    recordings: recordings?.summary(),
    spent: services.ledger.rows,
  })
}
