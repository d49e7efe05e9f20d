import type { Command } from 'commander'
import type { CompareRequest } from '../commands/compare/request.ts'
import type { VariantChoice } from '../commands/compare/variants/choices.ts'
import { catchInterruption } from '../lib/interruption.ts'
import { DEFAULT_COMPARE_OUTPUT_DIR } from '../options/options.ts'
import { VARIANT_OPTIONS } from '../options/variants.ts'
import { terminalAudience } from '../reports/terminal/audience.ts'
import { callerWith, type Flags, readFlags } from './at-terminal.ts'
import { EXIT } from './exit-codes.ts'
import { addFlags } from './flags.ts'
import { print } from './print.ts'

const EXAMPLES = `
Examples:
  adk-gate compare agents/home evals --model gemini-3.5-flash
  adk-gate compare agents/home evals --model gemini-3.5-flash --model openai/gpt-5-mini --num-runs 3
  adk-gate compare agents/home evals --model heating_agent=gemini-3.5-flash
  adk-gate compare agents/home evals --ref main
  adk-gate compare monday/results.json friday/results.json

Each variant is compared with the first. One by itself is compared with the agent as it stands.

Exit codes: 0 all were compared, whichever is better; 1 a variant crashed or went unscored;
2 could not start or finish; 130 interrupted.`

const EXIT_OF = { compared: EXIT.passed, incomplete: EXIT.failed, error: EXIT.error }

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('Run variants of an agent on the same cases, and say which is better and what each costs.')
    .argument('<agent>', "The agent's folder, file or URL. With no variant named, the first saved results.")
    .argument('<evalset...>', 'Files, folders, globs or ids. With no variant named, the other saved results.')
    .addHelpText('after', EXAMPLES)
  // The variants keep the order of the command line, whatever their kinds.
  const choices: VariantChoice[] = []
  for (const [kind, { value, description }] of Object.entries(VARIANT_OPTIONS)) {
    command.option(`--${kind} <${value}>`, description)
    command.on(`option:${kind}`, (given: string) => choices.push({ kind, value: given } as VariantChoice))
  }
  addFlags(command, 'compare').action(async (agent: string, evalsets: string[], flags: Flags) => {
    const { runCompare } = await import('../commands/compare/compare.ts')
    const { printComparison } = await import('../commands/compare/reports/terminal.ts')
    const options = readFlags('compare', flags, DEFAULT_COMPARE_OUTPUT_DIR)
    const request: CompareRequest =
      choices.length > 0
        ? { ...options, agent, evalsets, choices }
        : { ...options, saved: [agent, ...evalsets] }
    using interruption = catchInterruption()
    const { signal } = interruption
    const audience = terminalAudience({ isMeasuring: true })
    const { outline, outputDir } = await runCompare(request, callerWith(signal, audience))
    printComparison(outline, audience)
    const { status } = outline.comparison
    if (outputDir && status !== 'error') print(`Reports are in ${outputDir}`)
    process.exitCode = signal.aborted ? EXIT.interrupted : EXIT_OF[status]
  })
}
