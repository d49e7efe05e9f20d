import type { Command } from 'commander'
import { Root } from '../lib/root.ts'
import { EXIT } from './exit-codes.ts'
import { print, quoted } from './print.ts'

const EXAMPLES = `
Examples:
  adk-gate init my_agent
  adk-gate init src/agent.ts

Exit codes: 0 done, 2 no agent was found or a file cannot be written.`

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Write a config, a starter eval set, an example metric and a workflow. Overwrites nothing.')
    .argument('<agent>', "The agent's folder, file or URL.")
    .addHelpText('after', EXAMPLES)
    .action(async (agent: string) => {
      const { init } = await import('../commands/init/init.ts')
      const { files, evals, toDo } = init(new Root('.'), agent)
      print(
        ...files.map(({ file, written }) =>
          written ? `Wrote ${file}` : `Kept  ${file}, which was already there`,
        ),
        ...(toDo.length > 0 ? ['', 'Before you push:', ...toDo.map((step) => `  - ${step}`)] : []),
        '',
        'Next, run:',
        `  adk-gate eval ${quoted(agent)} ${quoted(evals)}`,
      )
      process.exitCode = EXIT.passed
    })
}
