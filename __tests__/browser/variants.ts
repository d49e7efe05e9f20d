// Saved results of variants, and the page that `adk-gate compare` makes of them.
import type { Spending } from '../../src/core/spending.ts'
import type { StoredResults } from '../../src/results/schema.ts'
import { call, turn } from '../support/cases.ts'
import { createProject, type ProjectFiles } from '../support/project.ts'
import { resultsText } from '../support/reports.ts'
import { caseResult, failed, ofOneTurn, passed, results, runResult } from '../support/results.ts'

export const METRIC = 'tool_trajectory_avg_score'

const warming = (temperature: number) =>
  turn({
    user: 'Warm the study.',
    calls: [call('get_temperature', {}), call('set_temperature', { temperature })],
    answer: 'Done.',
    duration: 2,
  })

interface VariantSketch {
  /** Runs are counted from 0. */
  passes: (room: number, run: number) => boolean
  /** Of one run. */
  dollars?: number
  rooms?: number
  runs?: number
}

/** Its cases are `room_0` and so on. A run that fails sets 30 degrees, and one more for each run before it. */
export function variant(
  model: string,
  { passes, dollars, rooms = 40, runs = 2 }: VariantSketch,
): StoredResults {
  const spent = (times: number): Spending[] => [
    { role: 'agent', model, calls: times, tokens: 1200 * times, dollars: dollars && dollars * times },
  ]
  function runOf(isPass: boolean, run: number) {
    const score = isPass ? passed() : failed(0, { reason: `${model} overheated it.` })
    return {
      ...runResult({ [METRIC]: ofOneTurn(score) }, [warming(isPass ? 21 : 30 + run)]),
      spent: spent(1),
    }
  }
  const cases = Array.from({ length: rooms }, (_, room) =>
    caseResult(
      `room_${room}`,
      Array.from({ length: runs }, (_, run) => runOf(passes(room, run), run)),
      { expected: [warming(21)] },
    ),
  )
  return results(cases, { variant: model, spent: spent(rooms * runs) })
}

/** `saved` holds the results by their folders. */
export async function compared(saved: Record<string, StoredResults>, files: ProjectFiles = {}, into = 'out') {
  const written = Object.entries(saved).map(([folder, one]) => [`${folder}/results.json`, resultsText(one)])
  const project = createProject({ ...Object.fromEntries(written), ...files }, { nodeModules: false })
  await project.run(['compare', ...Object.keys(saved), '--output-dir', into])
  return { project, outputDir: project.path(into) }
}
