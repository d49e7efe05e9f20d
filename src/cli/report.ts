import type { Command } from 'commander'
import { parseOptions } from '../app/options.ts'
import { MERGE_OPTIONS } from '../app/review/merge-options.ts'
import { exitCodeOf } from './exit-codes.ts'
import { addFlags } from './flags.ts'
import { print } from './print.ts'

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
  addFlags(command, MERGE_OPTIONS).action(async (files: string[], flags: Record<string, unknown>) => {
    const { runGate } = await import('../app/gate.ts')
    const run = await runGate('', () => ({ files, ...parseOptions(MERGE_OPTIONS, (name) => flags[name]) }))
    if (run.outputDir) print(`Reports are in ${run.outputDir}`)
    process.exitCode = exitCodeOf(run)
  })
}
