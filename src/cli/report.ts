import type { Command } from 'commander'
import { type Flags, readFlags, runAtTerminal } from './at-terminal.ts'
import { addFlags } from './flags.ts'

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
  addFlags(command, 'report').action(async (files: string[], flags: Flags) => {
    const { runReport } = await import('../commands/report.ts')
    await runAtTerminal(runReport, { ...readFlags('report', flags), files })
  })
}
