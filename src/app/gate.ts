import picocolors from 'picocolors'
import type { Results } from '../core/results.ts'
import { createProgress } from '../reporters/progress.ts'
import { renderProblems, renderTerminal } from '../reporters/terminal.ts'
import { type Evaluation, evaluate } from './evaluate.ts'
import { OutputFolder } from './output-folder.ts'
import { notStarted, problemsOf } from './start-up.ts'

export interface GateRun {
  results: Results
  /** Set if the files were written. */
  outputDir?: string
  interrupted: boolean
}

const color = picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env)

/** A whole run as the command and the action both make it: with progress, signals, files and a closing report. */
export async function runGate(agent: string, prepare: () => Evaluation): Promise<GateRun> {
  const interruption = new AbortController()
  const interrupt = (): void => interruption.abort()
  const progress = createProgress(process.stdout, { color })
  let run: Omit<GateRun, 'interrupted'> | undefined
  let detailed = false

  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    const evaluation = prepare()
    const folder = new OutputFolder(evaluation.outputDir)
    detailed = evaluation.printDetailedResults ?? false
    run = {
      results: await evaluate({
        ...evaluation,
        signal: interruption.signal,
        onPlan(cases, warnings) {
          process.stdout.write(renderProblems(warnings, { color }))
          progress.start(cases)
        },
        onCase(result) {
          folder.keep(result)
          progress.finished(result)
        },
      }),
    }
    await folder.save(run.results)
    run.outputDir = folder.path
  } catch (error) {
    const results = run?.results
    run = {
      results: results
        ? { ...results, verdict: 'error', problems: [...problemsOf(error), ...results.problems] }
        : notStarted(agent, error),
    }
  } finally {
    progress.stop()
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }

  process.stdout.write(renderTerminal(run.results, { color, detailed, width: process.stdout.columns || 100 }))
  return { ...run, interrupted: interruption.signal.aborted }
}
