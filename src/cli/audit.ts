import type { Command } from 'commander'
import { DEFAULT_AUDIT_OUTPUT_DIR } from '../options/options.ts'
import { type Flags, inquireAtTerminal, readFlags } from './at-terminal.ts'
import { addFlags } from './flags.ts'

const EXAMPLES = `
Examples:
  adk-gate audit .adk-gate/results.json
  adk-gate audit .adk-gate/results.json --config evals/eval_config.json --min-caught 0.9
  adk-gate audit .adk-gate/results.json --add-checks

Exit codes: 0 done, 1 below --min-caught, 2 could not start or finish, 130 interrupted.`

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('Spoil the passing conversations of a run, and show which slips the checks would miss.')
    .argument('<results>', "A results.json, or one of ADK's result files.")
    .argument(
      '[evalset...]',
      "Default: those that were planned, or for ADK's file the expectations saved in it.",
    )
    .option('--add-checks', 'Write the suggested checks into the eval sets and the config.')
    .addHelpText('after', EXAMPLES)
  addFlags(command, 'audit').action(async (saved: string, evalsets: string[], flags: Flags) => {
    const { runAudit } = await import('../commands/audit/audit.ts')
    const options = readFlags('audit', flags, DEFAULT_AUDIT_OUTPUT_DIR)
    await inquireAtTerminal(runAudit, { ...options, saved, evalsets, addChecks: flags.addChecks === true })
  })
}
