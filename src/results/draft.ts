import { existsSync } from 'node:fs'
import type { ZodType } from 'zod'
import { type AnyCase, caseKey, refKey } from '../core/case-ref.ts'
import { caseResultSchema, type RunResult, runResultSchema } from '../core/case-result.ts'
import { problemsOf } from '../core/fault.ts'
import { InputError, isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type StoredCase, type StoredRun, storedRun } from '../core/stored-case.ts'
import type { Root } from '../lib/root.ts'
import type { Spool } from '../lib/spool.ts'
import { isHttpUrl } from '../lib/url.ts'
import type { Options } from '../options/options.ts'
import { Mask } from '../secrets/mask.ts'
import { Secrets } from '../secrets/secrets.ts'
import { conclude } from './conclude.ts'
import { type Header, headerSchema } from './fields.ts'
import type { Merged } from './merge.ts'
import { RESULTS_FILE } from './output-files.ts'
import { OutputFolder } from './output-folder.ts'
import type { StoredResults } from './schema.ts'

interface DraftedFor extends Pick<Options, 'shard'> {
  agent?: string
  mistakes: Problem[]
}

/**
 * Results in the making. Everything that a command finds goes through here to be masked and kept, so whatever ends
 * the command, the cases that it finished are in its results.
 */
export class Draft implements Disposable {
  /** The stages add to these. */
  readonly problems: Problem[]
  readonly #spool: Spool
  readonly #startedAt = new Date()
  readonly #cases = new Set<StoredCase>()
  readonly #secretsKnownTo = new WeakMap<StoredRun, number>()
  #header: Partial<Header>
  #due: string[] = []
  #secrets = new Secrets(process.env)
  #mask = new Mask(this.#secrets)
  #folder?: OutputFolder

  constructor(spool: Spool, { agent = '', shard, mistakes }: DraftedFor) {
    this.#spool = spool
    // A shard that cannot start must still be known for one, or an earlier merge would speak for it.
    this.#header = { agent, shard: shard && { ...shard, plan: '', cases: [] } }
    this.problems = [...mistakes]
  }

  get folder(): OutputFolder | undefined {
    return this.#folder
  }

  /** Without an output folder, nothing is written. */
  writeTo(root: Root, outputDir: string | undefined): void {
    if (outputDir) this.#folder = new OutputFolder(root, outputDir)
  }

  /** The same for a command that gives no verdict on the agent, and so must not take the place of one. */
  writeReportsTo(root: Root, outputDir: string | undefined): void {
    if (outputDir && existsSync(root.resolve(outputDir, RESULTS_FILE))) {
      const message =
        'This folder holds the results of a run, whose reports would be lost. Set "output-dir" to another.'
      throw InputError.of(message, { file: root.show(outputDir) })
    }
    this.writeTo(root, outputDir)
  }

  /** For findings that are no results. */
  masked<Found>(schema: ZodType, found: Found): Found {
    return this.#mask.freeTextIn(schema, found) as Found
  }

  hide(secrets: Secrets): void {
    this.#secrets = secrets
    this.#mask = new Mask(secrets)
    secrets.noteVariables({ agent: this.#header.agent })
  }

  /**
   * Fixes the plan and the part of it that is due, and returns the warnings so far. Only now does the folder's
   * earlier verdict go, since it may have been an input.
   */
  async begin(header: Partial<Header> & Pick<Header, 'plan'>, due: AnyCase[]): Promise<Problem[]> {
    this.#header = { ...this.#header, ...header }
    this.#due = due.map(caseKey)
    await this.#folder?.begin()
    return this.#maskedHeader().problems
  }

  keepRun(run: RunResult): StoredRun {
    this.#secrets.noteData(Object.values(run.scores).map((score) => 'fault' in score && score.fault))
    const masked = this.#mask.freeTextIn(runResultSchema, run)
    const stored = storedRun(masked, this.#spool.keep(masked))
    this.#secretsKnownTo.set(stored, this.#secrets.known.size)
    return stored
  }

  /** Its runs are those that `keepRun` returned. It takes the place of an `earlier` result of fewer runs. */
  keepCase({ runs, ...rest }: StoredCase, earlier?: StoredCase): StoredCase {
    const result = { ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }), runs }
    if (earlier) this.#cases.delete(earlier)
    this.#cases.add(result)
    this.#folder?.journal(result)
    return result
  }

  /** `found` is what only the end of the run can tell. */
  finish({ faults = [], ...found }: Partial<Header>): StoredResults {
    this.#header = { ...this.#header, ...found, faults: [...(this.#header.faults ?? []), ...faults] }
    const header = this.#maskedHeader()
    return conclude(
      header,
      Array.from(this.#cases, (result) => this.#maskedAgain(result)),
      {
        due: this.#due,
        isError: this.problems.some(isError),
      },
    )
  }

  /** For results that were masked when they were first saved. All the cases of their plan are due. */
  async adopt({ header, cases, hasNoVerdict }: Merged): Promise<StoredResults> {
    const own = this.#maskedHeader().problems
    await this.#folder?.begin()
    const problems = tidyProblems([...header.problems, ...own])
    return conclude({ ...header, problems }, cases, { due: header.plan.map(refKey), isError: hasNoVerdict })
  }

  cutShort(error: unknown): StoredResults {
    this.problems.push(...problemsOf(error))
    return this.finish({})
  }

  [Symbol.dispose](): void {
    this.#folder?.release()
  }

  /** A case may hold a value that only a later case showed to be a secret. */
  #maskedAgain({ runs, ...rest }: StoredCase): StoredCase {
    const isCurrent = (run: StoredRun): boolean => this.#secretsKnownTo.get(run) === this.#secrets.known.size
    if (runs.every(isCurrent)) return { ...rest, runs }
    return {
      ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }),
      runs: runs.map((run) => this.keepRun(run.read())),
    }
  }

  #maskedHeader(): Header {
    const { agent = '', ...known } = this.#header
    this.#secrets.noteData([this.problems, known.faults])
    return this.#mask.freeTextIn(headerSchema, {
      // A path names the agent, but a URL may also hold a key.
      agent: isHttpUrl(agent) ? this.#mask.all(agent) : agent,
      startedAt: this.#startedAt.toISOString(),
      seconds: (Date.now() - this.#startedAt.getTime()) / 1000,
      plan: [],
      problems: tidyProblems(this.problems),
      faults: [],
      ...known,
    })
  }
}
