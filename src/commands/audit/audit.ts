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
import { openJudges } from '../score/judges.ts'
import { planSaved, type ScoreRequest } from '../score/plan-saved.ts'
import { readSavedRuns } from '../score/saved-runs.ts'
import { suggestChecks } from './checks/suggest.ts'
import { openOmissions } from './omissions/leave-out.ts'
import type { AuditResult } from './report/audit-result.ts'
import { findingsOf } from './report/findings.ts'
import { tellAudit } from './report/tell.ts'
import { Examiner } from './trials/examiner.ts'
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
  const scorer = await Scorer.open(cases, services)
  const examiner = new Examiner(scorer, saved.carried.inventory, services.signal)

  // Spoil what passes, and score it: first with all that costs nothing, and then a sample of the rest with the judges.
  const { specimens, unaudited } = await chooseSpecimens(planned, examiner)
  await using omissions = await openOmissions({ specimens, planned, services, problems }, caller)
  const { trials, allowed } = await tryWithoutJudges(specimens, examiner)
  const sample = sampleForJudges(trials, request.judgeSample)
  if (sample.length > 0) {
    const models = await openJudges(saved.carried, cases, services, problems)
    stopOnErrors(problems)
    await askJudges(sample, examiner, models, services)
  }

  // Find the checks that would close the holes.
  const suggested = await suggestChecks(trials, specimens, planned, examiner)
  const faults = [
    ...(await scorer.faults()),
    ...(await leaveAll(services)),
    ...(services.recordings?.faults() ?? []),
  ]
  problems.push(...faults.map(problemOfFault))
  services.signal.throwIfAborted()
  if (request.addChecks) for (const [path, text] of suggested.drafts) writeText(root, path, text)

  const prompt = await omissions.find()
  const spent = services.ledger.rows
  return {
    ...findingsOf({ specimens, unaudited, trials, allowed, sample, suggested, spent }, request, root),
    ...prompt,
  }
}
