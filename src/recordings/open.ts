import { existsSync } from 'node:fs'
import type { PlannedCase } from '../core/plan.ts'
import { collectProblems, type Problem } from '../core/problem.ts'
import type { Concealer } from '../core/tape.ts'
import type { Options } from '../options/options.ts'
import { Recordings } from './recordings.ts'

/** Reads every planned case's recording, so that a damaged one stops the run before it costs anything. */
export function openRecordings(
  { recordings: folder, mode }: Options,
  cases: PlannedCase[],
  concealer: Concealer,
  problems: Problem[],
): Recordings | undefined {
  const report = (severity: Problem['severity'], message: string): undefined =>
    void problems.push({ severity, message })
  if (!mode && folder)
    return report(
      'warning',
      'The recordings are not used, since "mode" is not set. Set it to "cache", "record" or "replay".',
    )
  if (!mode || mode === 'live') return undefined
  if (!folder)
    return report('error', `The mode "${mode}" needs a folder. Name one with the option "recordings".`)
  if (mode === 'replay' && !existsSync(folder)) {
    return report(
      'error',
      `There is no folder ${folder} to replay. Make it with the mode "record", and commit it.`,
    )
  }
  const recordings = new Recordings(folder, mode, concealer)
  for (const evalCase of cases) collectProblems(problems, () => recordings.open(evalCase))
  return recordings
}
