import type { GateRun } from '../app/gate.ts'
import type { Job } from '../app/job.ts'
import { DEFAULT_OUTPUT_DIR } from '../options/options.ts'
import { exitCodeOf } from './exit-codes.ts'
import { print } from './print.ts'

export type JobFlags = Record<string, unknown> & { outputDir?: string; printDetailedResults?: boolean }

/** Does a command's job, says where its reports are, and sets the exit code. */
export async function runJob(job: Job, flags: JobFlags): Promise<GateRun> {
  const { runGate } = await import('../app/gate.ts')
  const outputDir = flags.outputDir || (job.outputDir ?? DEFAULT_OUTPUT_DIR)
  const run = await runGate({ ...job, outputDir }, { detailed: flags.printDetailedResults })
  if (run.outputDir && run.results.cases.length > 0) print(`Reports are in ${run.outputDir}`)
  process.exitCode = exitCodeOf(run)
  return run
}
