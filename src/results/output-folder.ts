import { createHash } from 'node:crypto'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { messageOf } from '../core/fault.ts'
import { InputError } from '../core/problem.ts'
import type { CaseResult, Results } from '../core/results.ts'
import { stringifyJson } from '../lib/json.ts'
import { DEFAULT_OUTPUT_DIR, LAST_RUN } from '../options/options.ts'
import { OTHER_REPORTERS, type ReportFile, reportFiles, URGENT_REPORTERS } from '../reports/report.ts'

/** Holds each case as it ends, so that a run which is killed outright still leaves what it had. */
export const JOURNAL = 'unfinished-run.jsonl'

/** The reports that the last run wrote besides the urgent ones, each on a line as `sha256sum` prints it. */
const LEDGER = '.reports.sha256'

const digestOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex')

/** Where a run's files go. Opening it proves that it can be written, before any model is paid. */
export class OutputFolder {
  readonly path: string

  constructor(path: string) {
    this.path = path
    this.#writing(() => {
      const created = mkdirSync(path, { recursive: true })
      if (created && basename(path) === DEFAULT_OUTPUT_DIR) writeFileSync(join(path, '.gitignore'), '*\n')
      writeFileSync(join(path, JOURNAL), '')
    })
  }

  keep(result: CaseResult): void {
    try {
      appendFileSync(join(this.path, JOURNAL), `${stringifyJson(result)}\n`)
    } catch {
      // The result is still in memory. If the disk stays full, `save` says so.
    }
  }

  /**
   * Takes the earlier verdict away, so that it cannot be read as this run's. Its results.json is kept, since a slip
   * in a path must not cost the conversations that `score` and `--only-failed` start from.
   */
  setAside(): void {
    const [current, kept] = [join(this.path, 'results.json'), join(this.path, LAST_RUN)]
    this.#writing(() => {
      if (existsSync(current) && !existsSync(kept)) renameSync(current, kept)
      for (const path of [current, join(this.path, 'summary.md')]) rmSync(path, { force: true })
      this.#removeEarlierReports()
    })
  }

  /** Writes results.json and the summary. All other reports go, so the folder never tells of two runs. */
  async saveVerdict(results: Results): Promise<void> {
    const isError = results.verdict === 'error'
    if (isError) this.setAside()
    this.#write(await reportFiles(results, URGENT_REPORTERS))
    this.#writing(() => {
      for (const name of isError ? [JOURNAL] : [JOURNAL, LAST_RUN])
        rmSync(join(this.path, name), { force: true })
      this.#removeEarlierReports()
    })
  }

  /** `between` is awaited before each slower report, when any signal that has arrived is known. */
  async save(results: Results, between?: () => Promise<void>): Promise<void> {
    await this.saveVerdict(results)
    for (const reporter of OTHER_REPORTERS) {
      await setImmediate()
      await between?.()
      const files = await reportFiles(results, [reporter])
      const entries = files.map(({ name, content }) => `${digestOf(content)}  ${name}\n`)
      this.#writing(() => appendFileSync(join(this.path, LEDGER), entries.join('')))
      this.#write(files)
    }
  }

  /** No earlier file is touched until every new one is whole. */
  #write(files: ReportFile[]): void {
    const drafts = files.map(({ name, content }) => {
      const path = join(this.path, name)
      return { path, draft: `${path}.${process.pid}.tmp`, content }
    })
    try {
      this.#writing(() => {
        for (const { draft, content } of drafts) writeFileSync(draft, content)
        for (const { draft, path } of drafts) renameSync(draft, path)
      })
    } finally {
      for (const { draft } of drafts) rmSync(draft, { force: true })
    }
  }

  /** A file that has changed since we wrote it is no longer ours. */
  #removeEarlierReports(): void {
    const ledger = join(this.path, LEDGER)
    const entries = existsSync(ledger) ? readFileSync(ledger, 'utf8') : ''
    for (const [, digest, name = ''] of entries.matchAll(/^(\w{64}) {2}([^/\\\n]+)$/gm)) {
      const path = join(this.path, name)
      if (statSync(path, { throwIfNoEntry: false })?.isFile() && digestOf(readFileSync(path)) === digest)
        rmSync(path)
    }
    rmSync(ledger, { force: true })
  }

  #writing(step: () => void): void {
    try {
      step()
    } catch (error) {
      const remedy = 'Make room or allow writing there, or set "output-dir" to another folder.'
      throw InputError.of(`Results cannot be written to ${this.path} (${messageOf(error)}). ${remedy}`)
    }
  }
}
