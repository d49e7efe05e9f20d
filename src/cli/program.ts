import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { InputError } from '../core/problem.ts'
import { addAuditCommand } from './audit.ts'
import { addCalibrateCommand } from './calibrate.ts'
import { addCaptureCommand } from './capture.ts'
import { addCompareCommand } from './compare.ts'
import { addEvalCommand } from './eval.ts'
import { EXIT } from './exit-codes.ts'
import { addInitCommand } from './init.ts'
import { addMeasureCommand } from './measure.ts'
import { printProblems } from './print.ts'
import { addReportCommand } from './report.ts'
import { addScoreCommand } from './score.ts'
import { addValidateCommand } from './validate.ts'

const COMMANDS = [
  addInitCommand,
  addEvalCommand,
  addMeasureCommand,
  addCompareCommand,
  addCaptureCommand,
  addValidateCommand,
  addReportCommand,
  addScoreCommand,
  addAuditCommand,
  addCalibrateCommand,
]

const EXAMPLES = `
Examples:
  adk-gate init my_agent
  adk-gate eval my_agent evals/my_agent
  adk-gate eval --help`

export function createProgram(): Command {
  const program = new Command('adk-gate')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', EXAMPLES)
    .exitOverride()
  for (const add of COMMANDS) add(program)
  return program
}

export async function runCommand(argv: string[]): Promise<void> {
  // A reader that leaves early, as `head` does, must not cut the run short.
  process.stdout.on('error', () => {})
  // Until a command says otherwise, nothing has passed.
  process.exitCode = EXIT.error
  try {
    await createProgram().parseAsync(argv)
  } catch (error) {
    if (error instanceof InputError) return printProblems(error.problems)
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) process.exitCode = 0
  }
}
