import picocolors from 'picocolors'
import type { Problem } from '../../core/problem.ts'
import type { StoredCase } from '../../core/stored-case.ts'
import type { Audience } from '../../engine/caller.ts'
import { inBatches } from '../../lib/batches.ts'
import { count } from '../../lib/wording.ts'
import { outlineOf } from '../outline/outline.ts'
import { createProgress } from './progress.ts'
import { renderProblems, renderTerminal } from './terminal.ts'

export const usesColor = picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env)

const identityOf = ({ place, message }: Problem): string => JSON.stringify([place, message])

export const terminalWidth = (): number => process.stdout.columns || 100

export interface TerminalAudience extends Required<Audience> {
  stop(): void
  /** Prints those that it has not yet. */
  tell(problems: Problem[]): void
}

/** Prints a command's warnings, its progress and, unless it is only measuring, its closing report. */
export function terminalAudience({
  detailed = false,
  isMeasuring,
}: {
  detailed?: boolean
  isMeasuring?: boolean
}): TerminalAudience {
  const { stdout } = process
  const color = usesColor
  let progress = createProgress(stdout, { color, isMeasuring })
  const told = new Set<string>()
  const shownCases = new WeakSet<StoredCase>()
  let passesListed = false

  function tell(problems: Problem[]): void {
    const news = problems.filter((problem) => !told.has(identityOf(problem)))
    for (const problem of news) told.add(identityOf(problem))
    stdout.write(renderProblems(news, { color }))
  }

  function show(result: StoredCase, variant?: string): void {
    if (!shownCases.has(result)) progress.finished(result, variant)
    shownCases.add(result)
  }

  return {
    planned(cases, warnings) {
      tell(warnings)
      progress.start(cases)
      passesListed = !stdout.isTTY
    },
    delayed: (notice) => progress.interject(renderProblems([notice], { color })),
    decidedForNow: show,
    anotherRound(round, cases) {
      progress.stop()
      const message = `The suite may be doing worse than its track record. Round ${round} runs ${count(cases, 'case')} again.`
      tell([{ severity: 'notice', message }])
      progress = createProgress(stdout, { color })
      progress.start(cases)
    },
    decided: show,
    stop: () => progress.stop(),
    tell,
    concluded({ results, outputDir }) {
      progress.stop()
      // Errors are in the closing report, and notices would only distract from them.
      const shown = results.verdict === 'error' ? ['warning'] : ['warning', 'notice']
      tell(results.problems.filter(({ severity }) => shown.includes(severity)))
      if (isMeasuring) return
      const report = renderTerminal(outlineOf(results), {
        color,
        detailed,
        passesListed,
        outputDir,
        width: terminalWidth(),
      })
      for (const batch of inBatches(report)) stdout.write(batch)
    },
  }
}
