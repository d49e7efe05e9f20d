import type { Command } from 'commander'
import { MERGE_OPTIONS } from '../app/merge-options.ts'
import { parseOptions } from '../options/options.ts'
import { addFlags } from './flags.ts'
import { type JobFlags, runJob } from './run-job.ts'

const EXAMPLES = `
Examples:
  adk-gate report shards/ --output-dir merged
  adk-gate report results.json --baseline main/results.json

Exit codes: 0 passed, 1 blocked, 2 a file cannot be read or no run started, 130 interrupted.`

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('Merge the results of shards into one verdict, or make the reports of saved results again.')
    .argument('<results...>', 'results.json files, folders that hold them, or globs.')
    .addHelpText('after', EXAMPLES)
  addFlags(command, MERGE_OPTIONS).action(async (files: string[], flags: JobFlags) => {
    const { mergeSaved } = await import('../commands/report.ts')
    const options = parseOptions(MERGE_OPTIONS, (name) => flags[name])
    await runJob({ agent: '', merges: true, produce: () => mergeSaved({ ...options, files }) }, flags)
  })
}
