import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { messageOf } from '../core/fault.ts'
import { stringifyJson } from '../core/json.ts'
import { InputError } from '../core/problem.ts'
import type { CaseResult, Results } from '../core/results.ts'
import { reportFiles } from '../reporters/files.ts'
import { DEFAULT_OUTPUT_DIR } from './options.ts'

/** Holds each case as it ends, so that a run which is killed outright still leaves what it had. */
const JOURNAL = 'unfinished-run.jsonl'

/** Where a run's files go. Opening it proves that it can be written, before any model is paid. */
export class OutputFolder {
  readonly path: string

  constructor(path = DEFAULT_OUTPUT_DIR) {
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

  /** No earlier file is touched until every new one is whole. */
  async save(results: Results): Promise<void> {
    const files = (await reportFiles(results)).map(({ name, content }) => {
      const path = join(this.path, name)
      return { path, draft: `${path}.${process.pid}.tmp`, content }
    })
    try {
      this.#writing(() => {
        for (const { draft, content } of files) writeFileSync(draft, content)
        for (const { draft, path } of files) renameSync(draft, path)
        rmSync(join(this.path, JOURNAL), { force: true })
      })
    } finally {
      for (const { draft } of files) rmSync(draft, { force: true })
    }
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
