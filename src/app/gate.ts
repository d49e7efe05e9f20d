import picocolors from 'picocolors'
import { isError, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { createProgress } from '../reporters/progress.ts'
import { renderProblems, renderTerminal } from '../reporters/terminal.ts'
import { type Evaluation, evaluate } from './evaluate.ts'
import { OutputFolder } from './output-folder.ts'
import type { OpenBase } from './review/base-commit.ts'
import { mergeSaved } from './review/merge.ts'
import type { Merge } from './review/merge-options.ts'
import { checkReviewOptions, withReview } from './review/review.ts'
import { notStarted, problemsOf } from './start-up.ts'

export interface GateRun {
  results: Results
  /** Set if the files were written. */
  outputDir?: string
  interrupted: boolean
}

/** What the place where the gate runs adds to it. */
export interface Surroundings {
  openBase?: OpenBase
  /** In place of running the agent. */
  carryOut?: typeof evaluate
  /** Called once: at the end, or as soon as results.json is written if the run is interrupted. */
  publish?: (run: GateRun, signal: AbortSignal) => Promise<void>
}

const color = picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env)

const printProblems = (problems: Problem[]): boolean =>
  process.stdout.write(renderProblems(problems, { color }))

const identityOf = ({ place, message }: Problem): string => JSON.stringify([place, message])

async function evaluateAndReview(
  evaluation: Evaluation,
  { openBase, carryOut = evaluate }: Surroundings,
  signal: AbortSignal,
): Promise<{ results: Results; folder: OutputFolder }> {
  checkReviewOptions(evaluation)
  const folder = new OutputFolder(evaluation.outputDir)
  const progress = createProgress(process.stdout, { color })
  const told = new Set<string>()
  const run = (): Promise<Results> =>
    carryOut({
      ...evaluation,
      signal,
      onPlan(cases, warnings) {
        printProblems(warnings)
        for (const warning of warnings) told.add(identityOf(warning))
        progress.start(cases)
      },
      onCase(result) {
        folder.keep(result)
        progress.finished(result)
      },
    }).finally(() => progress.stop())
  const results = await withReview({ ...evaluation, signal }, run, openBase)
  if (results.verdict !== 'error') printProblems(results.problems.filter((one) => !told.has(identityOf(one))))
  return { results, folder }
}

/** The folder is opened last, so that a file which cannot be read leaves saved results as they are. */
function merge(task: Merge): { results: Results; folder: OutputFolder } {
  const results = mergeSaved(task)
  printProblems(results.problems.filter((problem) => !isError(problem)))
  return { results, folder: new OutputFolder(task.outputDir) }
}

/** A whole run as the command and the action both make it: with progress, signals, files and a closing report. */
export async function runGate(
  agent: string,
  prepare: () => Evaluation | Merge,
  surroundings: Surroundings = {},
): Promise<GateRun> {
  const interruption = new AbortController()
  const { signal } = interruption
  const interrupt = (): void => interruption.abort()
  let run: Omit<GateRun, 'interrupted'> | undefined
  let detailed = false
  let passesListed = false
  let announcing: Promise<void> | undefined

  async function announce({ results, outputDir }: Omit<GateRun, 'interrupted'>): Promise<void> {
    process.stdout.write(
      renderTerminal(results, { color, detailed, passesListed, width: process.stdout.columns || 100 }),
    )
    await surroundings.publish?.({ results, outputDir, interrupted: signal.aborted }, signal)
  }

  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    const task = prepare()
    detailed = task.printDetailedResults ?? false
    passesListed = !('files' in task) && !process.stdout.isTTY
    const { results, folder } =
      'files' in task ? merge(task) : await evaluateAndReview(task, surroundings, signal)
    const saved = { results, outputDir: folder.path }
    run = saved
    await folder.save(results, async () => {
      if (signal.aborted) await (announcing ??= announce(saved))
    })
  } catch (error) {
    const results = run?.results
    run = {
      results: results
        ? { ...results, verdict: 'error', problems: [...problemsOf(error), ...results.problems] }
        : notStarted(agent, error),
    }
  }
  try {
    await (announcing ?? announce(run))
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
  return { ...run, interrupted: signal.aborted }
}
