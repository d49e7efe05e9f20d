import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { globSync, isDynamicPattern } from 'tinyglobby'
import { shownPath } from '../../core/paths.ts'
import { collectProblems, InputError, type Problem } from '../../core/problem.ts'
import type { Results } from '../../core/results.ts'
import { readResults } from '../../formats/results.ts'
import { mergeShards, type SavedResults } from '../../verdict/merge-shards.ts'
import { DEFAULT_OUTPUT_DIR } from '../options.ts'
import { maskFor } from '../secrets.ts'
import { withBaseline } from './baseline.ts'
import type { Merge } from './merge-options.ts'
import { withWeakening } from './review.ts'

function expand(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false })
  const settings = { dot: true, absolute: true, ignore: ['**/node_modules'] }
  if (stats?.isDirectory()) return globSync('**/results.json', { ...settings, cwd: path }).sort()
  if (stats || !isDynamicPattern(path)) return [path]
  const matches = globSync(path, { ...settings, onlyFiles: false, expandDirectories: false })
  return [...new Set(matches.sort().flatMap(expand))]
}

function readAll(given: string[]): SavedResults[] {
  const problems: Problem[] = []
  const saved = given.flatMap((path) => {
    const files = expand(path)
    if (files.length === 0) {
      const message = `"${path}" holds no results.json. Check that the shards ran, and that their results were uploaded and downloaded.`
      problems.push({ severity: 'error', message })
    }
    return files.flatMap(
      (file) =>
        collectProblems(problems, () => ({ file: shownPath(file), results: readResults(file) })) ?? [],
    )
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
    ? withBaseline(results, merge.baseline, maskFor(process.env), planned)
    : results
  if (!merge.failOnWeakening) return compared
  const unreadable = 'These results were not compared with a base. Set "base" on the runs that make them.'
  return withWeakening(compared, compared.weakening ?? { base: 'the base', findings: [], unreadable }, true)
}
