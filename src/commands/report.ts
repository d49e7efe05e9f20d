import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Merge } from '../app/merge-options.ts'
import { collectProblems, InputError, type Problem } from '../core/problem.ts'
import type { Results } from '../core/results.ts'
import { expand } from '../lib/expand.ts'
import { shownPath } from '../lib/paths.ts'
import { DEFAULT_OUTPUT_DIR } from '../options/options.ts'
import { mergeShards, type SavedResults } from '../results/merge.ts'
import { JOURNAL } from '../results/output-folder.ts'
import { readResults } from '../results/read.ts'
import { readBaseline, withBaseline } from '../results/read-baseline.ts'
import { maskFor } from '../secrets/find.ts'
import { withWeakening } from './eval.ts'

const isShard = (file: string): boolean => Boolean(collectProblems([], () => readResults(file))?.shard)

/**
 * The folder of a whole run stands for that run, whatever else is below it, such as what `score` wrote. Above
 * shards, though, a results.json may be an earlier merge, which must not speak for them.
 */
function resultsIn(path: string): string[] {
  const all = expand(path, ['**/results.json'], { hidden: true })
  const own = all.filter((file) => resolve(file) === resolve(path, 'results.json'))
  return own.length > 0 && !all.some((file) => file !== own[0] && isShard(file)) ? own : all
}

function readFinished(path: string): SavedResults {
  const file = shownPath(path)
  if (!existsSync(join(dirname(path), JOURNAL))) return { file, results: readResults(path) }
  const message = `A later run in this folder has not finished, as ${JOURNAL} shows, so these results are out of date. Wait for it, or run it again.`
  throw InputError.of(message, { file })
}

function readAll(given: string[]): SavedResults[] {
  const problems: Problem[] = []
  const saved = given.flatMap((path) => {
    const files = resultsIn(path)
    if (files.length === 0) {
      const message = `"${path}" holds no results.json. Check that the shards ran, and that their results were uploaded and downloaded.`
      problems.push({ severity: 'error', message })
    }
    return files.flatMap((file) => collectProblems(problems, () => readFinished(file)) ?? [])
  })
  if (problems.length > 0) throw new InputError(problems)
  return saved
}

function refuseToOverwrite(saved: SavedResults[], folder: string): void {
  const target = saved.find(({ file }) => resolve(file) === resolve(join(folder, 'results.json')))
  if (!target || (saved.length === 1 && !target.results.shard)) return
  const message = 'The merged results would replace this file. Set "output-dir" to another folder.'
  throw InputError.of(message, { file: target.file })
}

/** Reads saved results, and makes one verdict of them. */
export function mergeSaved(merge: Merge): Results {
  const saved = readAll(merge.files)
  refuseToOverwrite(saved, merge.outputDir ?? DEFAULT_OUTPUT_DIR)
  const { results, planned } = mergeShards(saved)
  if (results.verdict === 'error') return results
  const compared = merge.baseline
    ? withBaseline(results, readBaseline(merge.baseline), maskFor(process.env), planned)
    : results
  if (!merge.failOnWeakening) return compared
  const unreadable = 'These results were not compared with a base. Set "base" on the runs that make them.'
  return withWeakening(compared, compared.weakening ?? { base: 'the base', findings: [], unreadable }, true)
}
