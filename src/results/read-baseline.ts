import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { problemsOf } from '../core/fault.ts'
import type { Problem } from '../core/problem.ts'
import type { Root } from '../lib/root.ts'
import type { Spool } from '../lib/spool.ts'
import { RESULTS_FILE } from './output-files.ts'
import { readResults } from './read.ts'
import type { StoredResults } from './schema.ts'

const UNUSED = 'so the report cannot show what changed.'

/** A baseline explains and never decides, so nothing that is wrong with it is an error. */
export async function readBaseline(
  root: Root,
  given: string | undefined,
  spool: Spool,
  problems: Problem[],
): Promise<StoredResults | undefined> {
  if (!given) return undefined
  const tell = (severity: Problem['severity'], message: string): undefined =>
    void problems.push({ severity, message })
  const isFolder = statSync(root.resolve(given), { throwIfNoEntry: false })?.isDirectory()
  const file = isFolder ? join(given, RESULTS_FILE) : given
  if (!existsSync(root.resolve(file)))
    return tell('notice', `There is no baseline at ${file}, ${UNUSED} A run on the base branch makes one.`)
  try {
    const baseline = await readResults(root, file, spool)
    return baseline.cases.length > 0
      ? baseline
      : tell('notice', `The baseline ${file} has no cases, ${UNUSED}`)
  } catch (error) {
    return tell('warning', `The baseline ${file} cannot be read, ${UNUSED} ${problemsOf(error)[0]?.message}`)
  }
}
