// The action as `audit` or `calibrate`. They judge the gate and not the change, so they make no comment and no check run.
import type { AuditResult } from '../commands/audit/report/audit-result.ts'
import type { Calibration } from '../commands/calibrate/calibration.ts'
import type { Inquired } from '../commands/issue-bulletin.ts'
import type { Caller } from '../engine/caller.ts'
import type { Root } from '../lib/root.ts'
import { bulletinAnnotations } from '../reports/annotations.ts'
import { renderBulletinSummary } from '../reports/bulletin/summary.ts'
import { printBulletin } from '../reports/bulletin/terminal.ts'
import type { Hosting } from '../reports/markdown/phrases.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import { annotate } from './annotate.ts'
import { placeInRepository } from './hosting.ts'
import type { ActionJob } from './inputs.ts'
import { setExaminationOutputs } from './outputs.ts'
import { writeSummary } from './publish.ts'

type ExaminingJob = Extract<ActionJob, { name: 'audit' | 'calibrate' }>

/** Loaded on demand, since most steps are gates. */
async function examine(job: ExaminingJob, caller: Caller): Promise<Inquired<AuditResult | Calibration>> {
  if (job.name === 'audit') return (await import('../commands/audit/audit.ts')).runAudit(job.request, caller)
  return (await import('../commands/calibrate/calibrate.ts')).runCalibrate(job.request, caller)
}

/** True if it was made, and any floor is met. */
export async function examineInAction(
  job: ExaminingJob,
  caller: Omit<Caller, 'audience'>,
  { checkout, hosting }: { checkout: Root; hosting: Hosting },
): Promise<boolean> {
  const { root } = caller
  const audience = terminalAudience({ isMeasuring: true })
  const examined = await examine(job, { ...caller, audience })
  const { bulletin } = examined
  printBulletin(bulletin, audience)
  setExaminationOutputs(examined, root)
  annotate(
    bulletinAnnotations(bulletin).map((one) => ({
      ...one,
      place: one.place && placeInRepository(one.place, root, checkout),
    })),
  )
  await writeSummary(renderBulletinSummary(bulletin, hosting))
  return bulletin.verdict === 'passed'
}
