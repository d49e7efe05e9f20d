import { InputError } from '../../../core/problem.ts'
import type { Caller } from '../../../engine/caller.ts'
import { settle } from '../../../lib/errors.ts'
import { readSavedRuns, type SavedRuns } from '../../saved/saved-runs.ts'

/** What cannot be read as results is taken for labels, whose reader says what is wrong with it. */
export async function sortFiles(
  files: string[],
  { root, spool }: Caller,
): Promise<{ labels: string[]; saved?: SavedRuns }> {
  const labels: string[] = []
  let saved: SavedRuns | undefined
  for (const file of files) {
    const read = await settle(readSavedRuns(root, file, spool))
    if ('error' in read) labels.push(file)
    else if (!saved) saved = read.result
    else
      throw InputError.of(
        'Only one results file can be spoiled. Merge shards with "adk-gate report" first.',
        { file: root.show(file) },
      )
  }
  return { labels, saved }
}
