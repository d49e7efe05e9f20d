import type { Command } from 'commander'
import type { FileReport } from '../commands/validate.ts'
import { isError } from '../core/problem.ts'
import { Root } from '../lib/root.ts'
import { count } from '../lib/wording.ts'
import { EXIT } from './exit-codes.ts'
import { once } from './flags.ts'
import { print, printProblems } from './print.ts'

const EXAMPLES = `
Examples:
  adk-gate validate evals
  adk-gate validate evals/home.evalset.json --config evals/eval_config.json
  adk-gate validate 'evals/**/*.json' --json

Exit codes: 0 no errors (there may be warnings), 2 errors.`

export function addValidateCommand(program: Command): void {
  program
    .command('validate')
    .description(
      'Check eval sets and configs. Reads files only: no agent is imported, and no model is called.',
    )
    .argument('<file...>', 'Eval sets, configs, folders or globs.')
    .option(
      '--config <file>',
      'The config to check the eval sets with. Default: test_config.json beside each.',
      once,
    )
    .option('--json', 'Print the report as JSON.')
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], { config, json }: { config?: string; json?: boolean }) => {
      const { validate } = await import('../commands/validate.ts')
      const files = await validate(new Root('.'), paths, config)
      if (json) process.stdout.write(`${JSON.stringify({ files: files.map(asJson) }, null, 2)}\n`)
      else files.forEach(printReport)
      process.exitCode = files.some(({ problems }) => problems.some(isError)) ? EXIT.error : EXIT.passed
    })
}

const asJson = ({ problems, ...report }: FileReport): object => ({
  ...report,
  problems: problems.map(({ severity, place, message }) => ({
    severity,
    line: place?.line ?? null,
    column: place?.column ?? null,
    message,
  })),
})

function printReport({ file, kind, cases, turns, toolCalls, problems }: FileReport): void {
  printProblems(problems)
  if (problems.some(isError)) return
  const counts = [count(cases, 'case'), count(turns, 'turn'), count(toolCalls, 'expected call')]
  print(`ok ${file}: ${[kind, ...(cases > 0 ? counts : [])].join(', ')}`)
}
