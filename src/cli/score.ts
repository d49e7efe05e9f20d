import type { Command } from 'commander'
import { DEFAULT_SCORE_OUTPUT_DIR } from '../options/options.ts'
import { type Flags, readFlags, runAtTerminal } from './at-terminal.ts'
import { addFlags } from './flags.ts'

const EXAMPLES = `
Examples:
  adk-gate score .adk-gate/results.json --config evals/eval_config.json
  adk-gate score agents/home/.adk/eval_history/home_1767.evalset_result.json evals/home.evalset.json

Exit codes: 0 passed, 1 blocked, 2 could not start or finish, 130 interrupted.`

export function addScoreCommand(program: Command): void {
  const command = program
    .command('score')
    .description(
      'Score saved conversations again with the current config and metrics, without running the agent.',
    )
    .argument('<results>', "A results.json, or one of ADK's result files.")
    .argument(
      '[evalset...]',
      "Default: those that were planned, or for ADK's file the expectations saved in it.",
    )
    .addHelpText('after', EXAMPLES)
  addFlags(command, 'score').action(async (saved: string, evalsets: string[], flags: Flags) => {
    const { runScore } = await import('../commands/score.ts')
    await runAtTerminal(runScore, { ...readFlags('score', flags, DEFAULT_SCORE_OUTPUT_DIR), saved, evalsets })
  })
}
