// `audit` and `calibrate` as the library calls them: with no output and no signal handlers.
import { runAudit } from '../commands/audit/audit.ts'
import type { AuditResult } from '../commands/audit/report/audit-result.ts'
import { runCalibrate } from '../commands/calibrate/calibrate.ts'
import type { Calibration } from '../commands/calibrate/calibration.ts'
import type { Inquired } from '../commands/issue-bulletin.ts'
import type { Caller } from '../engine/caller.ts'
import { Root } from '../lib/root.ts'
import { Spool } from '../lib/spool.ts'
import { optionsOf } from '../options/options.ts'
import type { AuditOptions, CalibrateOptions, Examination } from './options.ts'
import { listOf, readOptions } from './request.ts'

async function quietly<Found>(
  command: (caller: Caller) => Promise<Inquired<Found>>,
  signal = new AbortController().signal,
): Promise<Examination<Found>> {
  using spool = new Spool()
  const { found, bulletin } = await command({ root: new Root('.'), signal, spool, audience: {} })
  return { verdict: bulletin.verdict, problems: bulletin.problems, found }
}

export function auditQuietly({
  results,
  evalset,
  signal,
  ...rest
}: AuditOptions): Promise<Examination<AuditResult>> {
  const options = readOptions(optionsOf('audit'), rest, ['results', 'evalset', 'signal'])
  if (!results)
    options.mistakes.push({ severity: 'error', message: 'Set "results" to the results.json of a run.' })
  return quietly(
    (caller) => runAudit({ ...options, saved: results, evalsets: listOf(evalset) }, caller),
    signal,
  )
}

export function calibrateQuietly(given: CalibrateOptions): Promise<Examination<Calibration>> {
  const { labels, results, judgeModel, agent, signal, ...rest } = given
  const options = readOptions(optionsOf('calibrate'), rest, [
    'labels',
    'results',
    'judgeModel',
    'agent',
    'signal',
  ])
  const request = {
    ...options,
    files: [labels, results].flatMap(listOf),
    judgeModels: listOf(judgeModel),
    agent,
  }
  return quietly((caller) => runCalibrate(request, caller), signal)
}
