import { join } from 'node:path'
import type { Command } from 'commander'
import { DEFAULT_OUTPUT_DIR, OPTIONS, parseOptions } from '../options/options.ts'
import { addFlags } from './flags.ts'
import { type JobFlags, runJob } from './run-job.ts'

/** Not the folder that `eval` writes to, since its results.json is what is being scored. */
const OUTPUT_DIR = join(DEFAULT_OUTPUT_DIR, 'rescored')

const { config, python, numRuns, timeout, judgeModel, recordings, mode, printDetailedResults } = OPTIONS
const outputDir = {
  ...OPTIONS.outputDir,
  description: `Where results and reports go. Default: ${DEFAULT_OUTPUT_DIR}/rescored.`,
}
const SCORE_OPTIONS = {
  config,
  python,
  outputDir,
  numRuns,
  timeout,
  judgeModel,
  recordings,
  mode,
  printDetailedResults,
}

const EXAMPLES = `
Examples:
  adk-gate score .adk-gate/results.json --config evals/eval_config.json
  adk-gate score agents/home/.adk/eval_history/home_1767.evalset_result.json evals/home.evalset.json

Exit codes: 0 passed, 1 blocked, 2 could not start, 130 interrupted.`

export function addScoreCommand(program: Command): void {
  const command = program
    .command('score')
    .description(
      'Score saved conversations again with the current config and metrics, without running the agent.',
    )
    .argument('<results>', "A results.json, or one of ADK's result files.")
    .argument('[evalset...]', "Default: those that were run, or for ADK's file the expectations saved in it.")
    .addHelpText('after', EXAMPLES)
  addFlags(command, SCORE_OPTIONS).action(async (saved: string, evalsets: string[], flags: JobFlags) => {
    const { rescore } = await import('../commands/score.ts')
    await runJob(
      {
        agent: '',
        outputDir: OUTPUT_DIR,
        produce: (watching) =>
          rescore({ ...parseOptions(SCORE_OPTIONS, (name) => flags[name]), ...watching, saved, evalsets }),
      },
      flags,
    )
  })
}
