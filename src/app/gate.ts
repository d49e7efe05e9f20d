import picocolors from 'picocolors'
import { isError, type Problem } from '../core/problem.ts'
import { createProgress } from '../reports/terminal/progress.ts'
import { renderProblems, renderTerminal } from '../reports/terminal/terminal.ts'
import { doJob, type Done, type Job } from './job.ts'

export interface GateRun extends Done {
  interrupted: boolean
}

/** What the place where the gate runs adds to it. */
export interface Surroundings {
  /** Print every metric of every case. */
  detailed?: boolean
  /** Called once: at the end, or as soon as results.json is written if the run is interrupted. */
  publish?: (run: GateRun, signal: AbortSignal) => Promise<void>
}

const color = picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env)

const identityOf = ({ place, message }: Problem): string => JSON.stringify([place, message])

/** A job as the command and the action both do it: with progress, signals and a closing report. */
export async function runGate(job: Job, { detailed = false, publish }: Surroundings = {}): Promise<GateRun> {
  const { stdout } = process
  const interruption = new AbortController()
  const { signal } = interruption
  const interrupt = (): void => interruption.abort()
  const progress = createProgress(stdout, { color })
  const told = new Set<string>()
  let announcing: Promise<void> | undefined

  function tell(problems: Problem[]): void {
    const news = problems.filter((problem) => !told.has(identityOf(problem)))
    for (const problem of news) told.add(identityOf(problem))
    stdout.write(renderProblems(news, { color }))
  }

  async function announce(done: Done): Promise<void> {
    const { results } = done
    const passesListed = !job.merges && !stdout.isTTY
    progress.stop()
    if (results.verdict !== 'error') tell(results.problems.filter((problem) => !isError(problem)))
    stdout.write(renderTerminal(results, { color, detailed, passesListed, width: stdout.columns || 100 }))
    await publish?.({ ...done, interrupted: signal.aborted }, signal)
  }

  function onPlan(cases: number, warnings: Problem[]): void {
    tell(warnings)
    progress.start(cases)
  }

  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  try {
    const done = await doJob(
      job,
      { signal, onPlan, onCase: (result) => progress.finished(result) },
      async (saved) => {
        if (signal.aborted) await (announcing ??= announce(saved))
      },
    )
    await (announcing ?? announce(done))
    return { ...done, interrupted: signal.aborted }
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  }
}
