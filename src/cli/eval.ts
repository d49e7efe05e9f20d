import { type Command, Option } from 'commander'
import { runGate } from '../app/gate.ts'
import { OPTIONS, parseOptions } from '../app/options.ts'
import { InputError } from '../core/problem.ts'
import { exitCodeOf } from './exit-codes.ts'
import { addFlags } from './flags.ts'

const EXAMPLES = `
Examples:
  adk-gate eval agents/home evals/home.evalset.json --config evals/eval_config.json
  adk-gate eval agents/home evals/home.evalset.json:warm_bedroom,read_kitchen
  adk-gate eval src/agent.ts 'evals/**/*.evalset.json' --num-runs 3

Exit codes: 0 passed, 1 blocked, 2 could not start, 130 interrupted.`

export function addEvalCommand(program: Command): void {
  const command = program
    .command('eval')
    .description('Run eval sets against an agent. Passes only if everything planned was scored, and passed.')
    .argument('<agent>', "The agent's folder or file.")
    .argument('<evalset...>', 'Files, folders, globs or ids. FILE:case1,case2 selects cases.')
    .addHelpText('after', EXAMPLES)
  addFlags(command, OPTIONS)
    // ADK's logs are never shown, so its flag for them has nothing to do.
    .addOption(new Option('--log_level <level>').hideHelp())
    .addOption(new Option('--eval_storage_uri <uri>').hideHelp())
    .action(async (agent: string, evalsets: string[], flags: Record<string, unknown>) => {
      const run = await runGate(agent, () => {
        if (flags.eval_storage_uri) {
          throw InputError.of(
            '--eval_storage_uri is not supported. Use local eval sets, and --output-dir for results.',
          )
        }
        return { agent, evalsets, ...parseOptions(OPTIONS, (name) => flags[name]) }
      })
      if (run.outputDir && run.results.cases.length > 0)
        process.stdout.write(`Reports are in ${run.outputDir}\n`)
      process.exitCode = exitCodeOf(run)
    })
}
