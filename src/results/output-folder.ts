import { createHash, randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { InputError } from '../core/problem.ts'
import type { StoredCase } from '../core/stored-case.ts'
import { inBatches } from '../lib/batches.ts'
import { digestOfFile } from '../lib/digest.ts'
import { messageOf } from '../lib/errors.ts'
import { isObject } from '../lib/json.ts'
import { foldersUpFrom, type Root } from '../lib/root.ts'
import { DEFAULT_OUTPUT_DIR } from '../options/options.ts'
import { LAST_RUN, LEDGER, readLedger, RESULTS_FILE, SUMMARY_FILE } from './output-files.ts'
import type { StoredResults } from './schema.ts'
import { caseJsonLine, resultsJson } from './to-json.ts'
import { UnfinishedRun } from './unfinished.ts'

export interface ReportFile {
  name: string
  /** Made while it is written. */
  content: Iterable<string>
}

/** Where a run's files go. Opening it proves that it can be written, before any model is paid. */
export class OutputFolder {
  /** As the user named it. */
  readonly name: string
  readonly #path: string
  readonly #run: UnfinishedRun

  constructor(root: Root, name: string) {
    this.name = name
    this.#path = root.resolve(name)
    try {
      const created = mkdirSync(this.#path, { recursive: true })
      const ours =
        created && foldersUpFrom(this.#path).find((folder) => basename(folder) === DEFAULT_OUTPUT_DIR)
      if (ours && ours.length >= created.length) writeFileSync(join(ours, '.gitignore'), '*\n')
      this.#run = new UnfinishedRun(this.#path)
    } catch (error) {
      throw this.#explain(error)
    }
  }

  /** Takes the earlier verdict away, so that it cannot be read as this run's. */
  begin(): Promise<void> {
    return this.#writing(async () => {
      await this.#setAside()
      this.#run.openJournal()
    })
  }

  /** The same for a command that will write only reports here. */
  clear(): Promise<void> {
    return this.#writing(() => this.#setAside())
  }

  journal(result: StoredCase): void {
    this.#run.append(caseJsonLine(result))
  }

  /** Writes results.json and the summary. All other reports go, so the folder never tells of two runs. */
  saveVerdict(results: StoredResults, summary: Iterable<string>): Promise<void> {
    const hasStarted = results.plan.length > 0
    return this.#writing(async () => {
      await (hasStarted ? this.#removeReports() : this.#setAside())
      await this.#replace({ name: RESULTS_FILE, content: resultsJson(results) })
      this.#run.dropJournal()
      if (hasStarted) rmSync(this.#file(LAST_RUN), { force: true })
      await this.#replace({ name: SUMMARY_FILE, content: summary })
    })
  }

  saveReport(file: ReportFile): Promise<void> {
    return this.#writing(async () => {
      const digest = await this.#replace(file)
      appendFileSync(this.#file(LEDGER), `${digest}  ${file.name}\n`)
    })
  }

  /** The journal stays unless results.json was written. */
  release(): void {
    this.#run.release()
  }

  /** results.json is kept, since a slip in a path must not cost what `score` and `--only-failed` start from. */
  async #setAside(): Promise<void> {
    const [current, kept] = [this.#file(RESULTS_FILE), this.#file(LAST_RUN)]
    if (existsSync(current) && !existsSync(kept)) renameSync(current, kept)
    rmSync(current, { force: true })
    await this.#removeReports()
  }

  /** A file that has changed since we wrote it is no longer ours. */
  async #removeReports(): Promise<void> {
    for (const { digest, name } of readLedger(this.#path)) {
      const path = this.#file(name)
      const isFile = statSync(path, { throwIfNoEntry: false })?.isFile()
      if (isFile && (await digestOfFile(path).catch(() => undefined)) === digest)
        rmSync(path, { force: true })
    }
    for (const name of [LEDGER, SUMMARY_FILE]) rmSync(this.#file(name), { force: true })
  }

  /** The earlier file is not touched until the new one is whole. Returns the new one's digest. */
  async #replace({ name, content }: ReportFile): Promise<string> {
    const draft = this.#file(`${name}.${randomUUID()}.tmp`)
    const hash = createHash('sha256')
    function* hashed(): Generator<string> {
      for (const batch of inBatches(content)) {
        hash.update(batch)
        yield batch
      }
    }
    try {
      await writeFile(draft, hashed())
      renameSync(draft, this.#file(name))
    } finally {
      rmSync(draft, { force: true })
    }
    return hash.digest('hex')
  }

  #file(name: string): string {
    return join(this.#path, name)
  }

  #writing(step: () => Promise<void>): Promise<void> {
    return step().catch((error: unknown) => {
      throw this.#explain(error)
    })
  }

  /** An error that is not the file system's is a bug in a report, and more room would not mend it. */
  #explain(error: unknown): unknown {
    if (!isObject(error) || !('syscall' in error)) return error
    const remedy = 'Make room or allow writing there, or set "output-dir" to another folder.'
    return InputError.of(`Results cannot be written to ${this.name} (${messageOf(error)}). ${remedy}`)
  }
}
