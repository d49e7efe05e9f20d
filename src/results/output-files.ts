// Which files of an output folder are ours.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { IS_UNFINISHED } from './unfinished.ts'

export const RESULTS_FILE = 'results.json'

export const SUMMARY_FILE = 'summary.md'

/** The earlier results.json, from when a run begins until one ends that could start. */
export const LAST_RUN = 'last-run.json'

/** The reports that the last run wrote besides its verdict's, each on a line as `sha256sum` prints it. */
export const LEDGER = '.reports.sha256'

export function readLedger(folder: string): { digest: string; name: string }[] {
  const ledger = join(folder, LEDGER)
  const lines = existsSync(ledger) ? readFileSync(ledger, 'utf8') : ''
  return [...lines.matchAll(/^(\w{64}) {2}([^/\\\n]+)$/gm)].map(([, digest = '', name = '']) => ({
    digest,
    name,
  }))
}

/** It goes by the file and not by its folder, which may also hold the agent. */
export function isOutputFile(path: string): boolean {
  const [folder, name] = [dirname(path), basename(path)]
  if ([RESULTS_FILE, LAST_RUN].includes(name) || IS_UNFINISHED.test(name)) return true
  if (name === SUMMARY_FILE) return existsSync(join(folder, RESULTS_FILE))
  return readLedger(folder).some((report) => report.name === name)
}
