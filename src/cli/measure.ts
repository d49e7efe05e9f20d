import type { Command } from 'commander'
import type { Measurement } from '../commands/measure/measure.ts'
import { catchInterruption } from '../lib/interruption.ts'
import { count } from '../lib/wording.ts'
import { DEFAULT_MEASURE_OUTPUT_DIR } from '../options/options.ts'
import { outlineOf } from '../reports/outline/outline.ts'
import { terminalAudience, terminalWidth, usesColor } from '../reports/terminal/audience.ts'
import { renderMeasured } from '../reports/terminal/terminal.ts'
import { callerWith, type Flags, readFlags } from './at-terminal.ts'
import { EXIT } from './exit-codes.ts'
import { addFlags } from './flags.ts'
import { print, printProblems } from './print.ts'

const EXAMPLES = `
Examples:
  adk-gate measure agents/home evals
  adk-gate measure agents/home evals/home.evalset.json:warm_bedroom --num-runs 30

Exit codes: 0 all was measured, however many runs failed; 1 some runs crashed or went unscored;
2 could not start or finish; 130 interrupted.`

export function addMeasureCommand(program: Command): void {
  const command = program
    .command('measure')
    .description(
      'Run each case many times, and write how often it passed to the file that gate.track_record names.',
    )
    .argument('<agent>', "The agent's folder, file or URL.")
    .argument('<evalset...>', 'Files, folders, globs or ids. FILE:case1,case2 selects cases.')
    .addHelpText('after', EXAMPLES)
  addFlags(command, 'measure').action(async (agent: string, evalsets: string[], flags: Flags) => {
    const { runMeasure } = await import('../commands/measure/measure.ts')
    const request = { ...readFlags('measure', flags, DEFAULT_MEASURE_OUTPUT_DIR), agent, evalsets }
    using interruption = catchInterruption()
    const { signal } = interruption
    const measurement = await runMeasure(request, callerWith(signal, terminalAudience({ isMeasuring: true })))
    printMeasurement(measurement)
    process.exitCode = EXIT[signal.aborted ? 'interrupted' : outcomeOf(measurement)]
  })
}

function outcomeOf({ results, errors, unmeasured }: Measurement): keyof typeof EXIT {
  if (results.verdict === 'error' || errors.length > 0) return 'error'
  return unmeasured.length > 0 || results.faults.length > 0 ? 'failed' : 'passed'
}

function printMeasurement(measurement: Measurement): void {
  const { results, unmeasured, files, errors, outputDir } = measurement
  const page = { color: usesColor, width: terminalWidth() }
  for (const block of renderMeasured(outlineOf(results), measurement, page)) process.stdout.write(block)
  printProblems(errors)
  const measured = count(results.cases.length - unmeasured.length, 'case')
  print(
    '',
    files.length > 0
      ? `Measured ${measured}. Review and commit ${files.join(' and ')}.`
      : 'Nothing was put on record.',
  )
  if (unmeasured.length > 0) print(`${count(unmeasured.length, 'case')} could not be measured.`)
  if (outputDir && results.cases.length > 0) print(`Reports of the runs are in ${outputDir}`)
}
