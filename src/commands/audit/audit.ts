// `audit`: spoils the conversations that passed, to show what the checks would let through.
import { join } from 'node:path'
import { problemOfFault } from '../../core/fault.ts'
import { stopOnErrors } from '../../core/problem.ts'
import type { Caller } from '../../engine/caller.ts'
import { checkMoney } from '../../engine/check-money.ts'
import { checkPlan } from '../../engine/check-plan.ts'
import { openLimits, openServices } from '../../engine/services.ts'
import { writeText } from '../../formats/text-file.ts'
import type { Draft } from '../../results/draft.ts'
import { Scorer } from '../../score/scorer.ts'
import { leaveAll } from '../../workers/setup/teardown.ts'
import { type Inquired, issueBulletin } from '../issue-bulletin.ts'
import { openJudges } from '../saved/judges.ts'
import { planSaved, type ScoreRequest } from '../saved/plan-saved.ts'
import { readSavedRuns } from '../saved/saved-runs.ts'
import { suggestChecks } from './checks/suggest.ts'
import { openOmissions } from './leave-out/leave-out.ts'
import { planOmissions } from './leave-out/plan.ts'
import type { AuditResult } from './report/audit-result.ts'
import { findingsOf } from './report/findings.ts'
import { AUDIT_IDENTIFIERS } from './report/identifiers.ts'
import { tellAudit } from './report/tell.ts'
import { TrialScorer } from './trials/trial-scorer.ts'
import { askJudges, sampleForJudges } from './trials/judge-sample.ts'
import { chooseSpecimens } from './trials/specimens.ts'
import { tryWithoutJudges } from './trials/trials.ts'

export interface AuditRequest extends ScoreRequest {
  /** Write the suggested checks into the user's files. */
  addChecks?: boolean
}

/** Never rejects: whatever goes wrong is among the bulletin's problems. */
export const runAudit = (request: AuditRequest, caller: Caller): Promise<Inquired<AuditResult>> =>
  issueBulletin(
    {
      subject: 'The audit',
      dataFile: 'audit.json',
      find: (draft) => audit(request, draft, caller),
      identifiers: AUDIT_IDENTIFIERS,
      tell: tellAudit,
    },
    request,
    caller,
  )

async function audit(request: AuditRequest, draft: Draft, caller: Caller): Promise<AuditResult> {
  const { root, signal, spool, audience } = caller
  const { problems } = draft

  // Plan the gate that gave these results, as it stands today, and load the user's metrics.
  const saved = await readSavedRuns(root, request.saved, spool)
  const planned = planSaved(saved, { ...saved.scoredWith, ...request }, draft, root)
  const { setup, env, secrets, cases } = planned
  const { recordings: gates } = request
  const recordingFolders = gates ? { folder: join(gates, 'audit'), borrowed: gates } : undefined
  const limits = openLimits(audience, secrets, request)
  await using services = await openServices(
    setup,
    { env, secrets, recordingFolders },
    signal,
    problems,
    limits,
  )
  problems.push(...(await checkPlan(cases, services)), ...(await checkMoney(undefined, cases, services)))
  stopOnErrors(problems)
  const metrics = await Scorer.open(cases, services)
  const scorer = new TrialScorer(metrics, saved.carried.inventory, services.signal)

  // Spoil what passes, and score it: first with all that costs nothing, and then a sample of the rest with the judges.
  const { specimens, unaudited } = await chooseSpecimens(planned, scorer)
  const omissions = planOmissions(specimens, ({ evalCase, index }) => saved.spentOn(evalCase, index))
  await using leavingOut = request.leaveOut
    ? await openOmissions(omissions, { planned, services, problems }, caller)
    : undefined
  const { trials, allowed } = await tryWithoutJudges(specimens, scorer)
  const sample = sampleForJudges(trials, request.judgeSample)
  if (sample.length > 0) {
    const models = await openJudges(saved.carried, cases, services, problems)
    stopOnErrors(problems)
    await askJudges(sample, scorer, models, services)
  }

  // Find the checks that would close the holes.
  const suggested = await suggestChecks(trials, specimens, planned, scorer)
  const faults = [
    ...(await metrics.faults()),
    ...(await leaveAll(services)),
    ...(services.recordings?.faults() ?? []),
  ]
  problems.push(...faults.map(problemOfFault))
  services.signal.throwIfAborted()
  if (request.addChecks) for (const [path, text] of suggested.amendedFiles) writeText(root, path, text)

  const leftOut = await leavingOut?.find()
  const { extent } = planned
  const spent = services.ledger.rows
  return {
    ...findingsOf({ specimens, unaudited, extent, trials, allowed, sample, suggested, spent }, request, root),
    leaveOutEstimate: omissions.estimate,
    leftOut,
  }
}
