import type { Command } from 'commander'
import { DEFAULT_CALIBRATE_OUTPUT_DIR } from '../options/options.ts'
import { type Flags, inquireAtTerminal, readFlags } from './at-terminal.ts'
import { addFlags, once } from './flags.ts'

const EXAMPLES = `
Examples:
  adk-gate calibrate evals/labels.json
  adk-gate calibrate labels.csv --config evals/test_config.json --min-agreement 0.9
  adk-gate calibrate evals/labels.json --judge-model gemini-3.5-flash --judge-model openai/gpt-5-mini
  adk-gate calibrate .adk-gate/results.json

Exit codes: 0 measured; 1 min-agreement is not shown to be met, or a judge could not be asked to the end;
2 could not start or finish; 130 interrupted.`

export function addCalibrateCommand(program: Command): void {
  const command = program
    .command('calibrate')
    .description('Measure how often a judge passes bad answers and fails good ones.')
    .argument('<file...>', 'Labels, as JSON or CSV. A results.json gives a first figure from spoilings.')
    .option(
      '--judge-model <model>',
      "A model to try as the judge. Repeat it to find the cheapest that is good enough. Default: that of the results, else the config's.",
      (model: string, earlier?: string[]) => [...(earlier ?? []), model],
    )
    .option(
      '--agent <agent>',
      'The agent whose .env file or code says where judges are reached. It runs no case. Default: that of the results, if any.',
      once,
    )
    .addHelpText('after', EXAMPLES)
  addFlags(command, 'calibrate').action(
    async (files: string[], flags: Flags & { judgeModel?: string[]; agent?: string }) => {
      const { runCalibrate } = await import('../commands/calibrate/calibrate.ts')
      const options = readFlags('calibrate', flags, DEFAULT_CALIBRATE_OUTPUT_DIR)
      await inquireAtTerminal(runCalibrate, {
        ...options,
        files,
        agent: flags.agent,
        judgeModels: flags.judgeModel,
      })
    },
  )
}
