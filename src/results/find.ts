// The saved results that the arguments of `report` stand for.
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { problemsOf } from '../core/fault.ts'
import { InputError, type Problem, stopOnErrors } from '../core/problem.ts'
import { expand } from '../lib/expand.ts'
import type { Root } from '../lib/root.ts'
import type { Spool } from '../lib/spool.ts'
import { RESULTS_FILE } from './output-files.ts'
import { readResults } from './read.ts'
import type { StoredResults } from './schema.ts'
import { UNFINISHED } from './unfinished.ts'

export interface SavedResults {
  file: string
  results: StoredResults
}

/** Rejects with an `InputError` that names every file which cannot be used. */
export async function findResults(root: Root, given: string[], spool: Spool): Promise<SavedResults[]> {
  const problems: Problem[] = []
  const saved: SavedResults[] = []
  for (const path of given) {
    await resultsAt(root, path, spool).then(
      (found) => saved.push(...found),
      (error: unknown) => problems.push(...problemsOf(error)),
    )
  }
  stopOnErrors(problems)
  return saved
}

/**
 * The folder of a whole run stands for that run, whatever else is below it, such as what `score` wrote. Above
 * shards, though, a results.json may be an earlier merge, which must not speak for them.
 */
async function resultsAt(root: Root, path: string, spool: Spool): Promise<SavedResults[]> {
  const files = expand(root, path, [`**/${RESULTS_FILE}`], { hidden: true })
  refuseUnfinished(root, path, files)
  if (files.length === 0) {
    throw InputError.of(
      `"${path}" holds no results.json. Check that the shards ran, and that their results were uploaded and downloaded.`,
    )
  }
  const read: { file: string; results?: StoredResults; problems?: Problem[] }[] = []
  for (const file of files.map((one) => root.show(one))) {
    await readResults(root, file, spool).then(
      (results) => read.push({ file, results }),
      (error: unknown) => read.push({ file, problems: problemsOf(error) }),
    )
  }
  const own = read.find(({ file }) => file === root.show(join(path, RESULTS_FILE)))
  const mayBeShard = (one: (typeof read)[number]): boolean =>
    one !== own && (!one.results || !!one.results.shard)
  const meant = own && !read.some(mayBeShard) ? [own] : read
  stopOnErrors(meant.flatMap(({ problems = [] }) => problems))
  return meant.flatMap(({ file, results }) => (results ? { file, results } : []))
}

/** Beside the files, and anywhere in a named folder: a run that has begun has no results.json to be found by. */
function refuseUnfinished(root: Root, path: string, files: string[]): void {
  const below = UNFINISHED.map((glob) => `**/${glob}`)
  const [trace] = [
    ...expand(root, path, below, { hidden: true }).filter((file) => !files.includes(file)),
    ...files.flatMap((file) => globSync(UNFINISHED, { cwd: dirname(file), dot: true, absolute: true })),
  ]
  if (!trace) return
  throw InputError.of(
    'A run in this folder has not finished, as this file shows, so the results there are out of date. Wait for it, or if it was killed, run it again.',
    { file: root.show(trace) },
  )
}
