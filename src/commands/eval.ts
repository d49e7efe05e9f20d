// `eval`: runs eval sets against an agent, and decides.
import { folderOfAgent } from '../converse/agents/address.ts'
import { findAgent } from '../converse/agents/kinds.ts'
import { openAgent } from '../converse/open-agent.ts'
import { type CaseRef, caseKey, refKey } from '../core/case-ref.ts'
import type { Plan, PlannedCase } from '../core/plan.ts'
import { collectProblems, InputError, stopOnErrors } from '../core/problem.ts'
import type { Caller, CommandRequest, Conclusion } from '../engine/caller.ts'
import { checkPlan } from '../engine/check-plan.ts'
import { decideCases } from '../engine/decide-cases.ts'
import { endLiveRuns, liveRuns } from '../engine/live-runs.ts'
import { headerOf, loadAgent } from '../engine/load-agent.ts'
import { openModels } from '../engine/open-models.ts'
import { Scheduler } from '../engine/scheduler.ts'
import { secretsAround } from '../engine/secret-sources.ts'
import { openLimits, openServices } from '../engine/services.ts'
import { readEnvironment } from '../formats/env-file.ts'
import { flagsToRerun } from '../options/options.ts'
import { plannedModels } from '../plan/check-models.ts'
import { makePlan } from '../plan/make-plan.ts'
import { takeShard } from '../plan/shards.ts'
import { report } from '../reports/report.ts'
import { Draft } from '../results/draft.ts'
import type { Header } from '../results/fields.ts'
import { readBaseline } from '../results/read-baseline.ts'
import type { StoredResults } from '../results/schema.ts'
import { openShard } from '../results/shards/origin.ts'
import { compareWithBaseline } from '../review/baseline/compare.ts'
import { reviewJudges } from '../review/calibration/review.ts'
import type { OpenBase } from '../review/weakening/base/base-commit.ts'
import { checkWeakening } from '../review/weakening/compare-with-base.ts'
import type { WorkflowEvent } from '../review/weakening/gate-call.ts'
import { openWithGit } from '../review/weakening/open-with-git.ts'
import { blockedLastTime } from './only-failed.ts'
import { runOnBase } from './run-on-base/run-on-base.ts'

export interface EvalRequest extends CommandRequest {
  agent: string
  evalsets: string[]
  /** Run only the cases that blocked in the output folder's last results. */
  onlyFailed?: boolean
  /** Run only these cases, as a test runner has selected them. */
  chosen?: CaseRef[]
  /** Start these cases before the others. */
  first?: CaseRef[]
  /** How to read the commit that `base` names. Default: with git. */
  openBase?: OpenBase
  event?: WorkflowEvent
}

/** Never rejects: whatever goes wrong is in the results, together with the cases that had finished by then. */
export async function runEval(request: EvalRequest, caller: Caller): Promise<Conclusion> {
  using draft = new Draft(caller.spool, request)
  const chosen = request.chosen && new Set(request.chosen.map(refKey))
  const choose: Choice = (ours) =>
    request.onlyFailed
      ? blockedLastTime(ours, request, caller, draft.problems)
      : ours.filter((evalCase) => chosen?.has(caseKey(evalCase)) ?? true)
  const results = await evaluateAgent(request, draft, caller, choose).catch((error: unknown) =>
    draft.cutShort(error),
  )
  return report(results, draft.folder, caller)
}

/** Which of a shard's cases, or of all, are run, and how. If any is left out, the verdict is partial. */
type Choice = (ours: PlannedCase[], whole: Plan) => PlannedCase[] | Promise<PlannedCase[]>

export async function evaluateAgent(
  request: EvalRequest,
  draft: Draft,
  caller: Caller,
  choose: Choice,
): Promise<StoredResults> {
  const { root, signal, spool, audience, lender, standby } = caller
  const { evalsets, openBase = openWithGit, event } = request
  const { problems } = draft
  draft.writeTo(root, request.outputDir)
  stopOnErrors(problems)
  if (request.runOnBase && !request.base)
    throw InputError.of('"run-on-base" needs a commit to run. Set "base", say to origin/main.')

  // Plan. What is wrong with the files themselves is told at once, before any of the user's code runs.
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request }
  const env = readEnvironment(root, setup.agentFolder)
  const secrets = secretsAround(root, setup.agentFolder, env)
  draft.hide(secrets)
  const found = collectProblems(problems, () => findAgent(root, request.agent))
  const whole = makePlan(evalsets, setup, problems)
  stopOnErrors(problems)
  const ours = request.shard ? takeShard(whole.cases, request.shard) : whole.cases
  const cases = await choose(ours, whole)
  const limits = openLimits(audience, secrets, request)
  await using services = await openServices(
    setup,
    { env, secrets, lender, standby },
    signal,
    problems,
    limits,
  )
  problems.push(...(await checkPlan(cases, services)))
  stopOnErrors(problems)

  // What the review compares with is read now, since the run may change it.
  const baseline = await readBaseline(root, request.baseline, spool, problems)
  const weakening = await checkWeakening({ ...setup, evalsets, cases: whole.cases, event }, openBase, signal)
  const shard = await openShard(setup, whole.cases)

  // Load the user's code.
  const { agent, scorer } = await loadAgent(
    openAgent(found!, whole.cases, services),
    cases,
    services,
    problems,
  )
  const models = await openModels(agent, plannedModels(cases), services, problems)
  stopOnErrors(problems)
  const loaded = { agent, scorer, models, services, draft }
  const scope = {
    // The command would run without the test's fixtures.
    rerunFlags: lender ? undefined : flagsToRerun(request),
    ...headerOf(whole, loaded),
    partial: cases.length < ours.length ? { leftOut: ours.length - cases.length } : undefined,
    calibration: reviewJudges(whole.cases, setup, problems),
    shard: await shard?.stampAtStart(scorer.files),
  } satisfies Partial<Header>
  const warnings = await draft.begin(scope, cases)
  audience.planned?.(cases.length, warnings)

  // Converse, score and decide.
  const first = new Set(request.first?.map(refKey))
  const inOrder = cases.toSorted((a, b) => Number(first.has(caseKey(b))) - Number(first.has(caseKey(a))))
  const scheduler = lender?.inPlace
    ? Scheduler.oneAtATime()
    : new Scheduler(request.parallelism ?? whole.parallelism)
  const decided = await decideCases(inOrder, {
    scheduler,
    audience,
    shards: request.shard && [cases],
    ...liveRuns(loaded),
  })

  // Review.
  const reviewed = {
    ...(await endLiveRuns(loaded)),
    shard: await shard?.stampAtEnd(),
    baseline:
      baseline && !signal.aborted ? compareWithBaseline({ ...scope, cases: decided }, baseline) : undefined,
    weakening: weakening?.afterRun(decided),
  }
  const run = { ...setup, ...loaded, agent: request.agent, evalsets, openBase, scheduler, cases, decided }
  return draft.finish({ ...reviewed, ...(await runOnBase({ ...run, spent: reviewed.spent }, caller)) })
}
