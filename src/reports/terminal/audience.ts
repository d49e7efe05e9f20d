import picocolors from 'picocolors'
import type { Problem } from '../../core/problem.ts'
import type { Audience } from '../../engine/caller.ts'
import { inBatches } from '../../lib/batches.ts'
import { outlineOf } from '../outline/outline.ts'
import { createProgress } from './progress.ts'
import { renderProblems, renderTerminal } from './terminal.ts'

export const usesColor = picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env)

const identityOf = ({ place, message }: Problem): string => JSON.stringify([place, message])

/** Prints a command's warnings, its progress and its closing report. */
export function terminalAudience({ detailed = false }: { detailed?: boolean }): Required<Audience> {
  const { stdout } = process
  const color = usesColor
  const progress = createProgress(stdout, { color })
  const told = new Set<string>()
  let passesListed = false

  function tell(problems: Problem[]): void {
    const news = problems.filter((problem) => !told.has(identityOf(problem)))
    for (const problem of news) told.add(identityOf(problem))
    stdout.write(renderProblems(news, { color }))
  }

  return {
    planned(cases, warnings) {
      tell(warnings)
      progress.start(cases)
      passesListed = !stdout.isTTY
    },
    delayed: (notice) => progress.interject(renderProblems([notice], { color })),
    decided: (result) => progress.finished(result),
    concluded({ results }) {
      progress.stop()
      // Errors are in the closing report, and notices would only distract from them.
      const shown = results.verdict === 'error' ? ['warning'] : ['warning', 'notice']
      tell(results.problems.filter(({ severity }) => shown.includes(severity)))
      const report = renderTerminal(outlineOf(results), {
        color,
        detailed,
        passesListed,
        width: stdout.columns || 100,
      })
      for (const batch of inBatches(report)) stdout.write(batch)
    },
  }
}
