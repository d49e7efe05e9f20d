import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { addEvalCommand } from './eval.ts'
import { EXIT } from './exit-codes.ts'

const COMMANDS = [addEvalCommand]

export async function runCommand(argv: string[]): Promise<void> {
  const program = new Command('adk-gate')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()
  for (const add of COMMANDS) add(program)

  // A reader that leaves early, as `head` does, must not cut the run short.
  process.stdout.on('error', () => {})
  // Until a command says otherwise, nothing has passed.
  process.exitCode = EXIT.error
  try {
    await program.parseAsync(argv)
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) process.exitCode = 0
  }
}
