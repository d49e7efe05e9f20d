import { type AnyCase, caseKey } from '../core/case-ref.ts'
import { caseResultSchema, type RunResult, runResultSchema } from '../core/case-result.ts'
import { problemsOf } from '../core/fault.ts'
import { isError, type Problem, tidyProblems } from '../core/problem.ts'
import { type StoredCase, type StoredRun, storedRun } from '../core/stored-case.ts'
import type { AgentEnvironment } from '../formats/env-file.ts'
import { Root } from '../lib/root.ts'
import { Spool } from '../lib/spool.ts'
import { isHttpUrl } from '../lib/url.ts'
import { Mask } from '../secrets/mask.ts'
import { conclude } from './conclude.ts'
import { type Account, accountSchema } from './fields.ts'
import { OutputFolder } from './output-folder.ts'
import type { StoredResults } from './schema.ts'

/**
 * Results in the making. Everything that a command finds goes through here to be masked and kept, so whatever ends
 * the command, the cases that it finished are in its results.
 */
export class Draft implements Disposable {
  /** The stages add to these. */
  readonly problems: Problem[]
  readonly #spool: Spool
  readonly #startedAt = new Date()
  readonly #cases: StoredCase[] = []
  #account: Partial<Account>
  #due: string[] = []
  #mask = new Mask(process.env)
  #folder?: OutputFolder

  constructor(spool: Spool, { agent = '', mistakes }: { agent?: string; mistakes: Problem[] }) {
    this.#spool = spool
    this.#account = { agent }
    this.problems = [...mistakes]
  }

  get folder(): OutputFolder | undefined {
    return this.#folder
  }

  /** Without an output folder, nothing is written. */
  writeTo(root: Root, outputDir: string | undefined): void {
    if (outputDir) this.#folder = new OutputFolder(root, outputDir)
  }

  hideSecretsOf({ variables, ofFile }: AgentEnvironment): void {
    this.#mask = new Mask(variables, ofFile)
  }

  /**
   * Fixes the plan and the part of it that is due, and returns the warnings so far. Only now does the folder's
   * earlier verdict go, since it may have been an input.
   */
  async begin(account: Partial<Account> & Pick<Account, 'plan'>, due: AnyCase[]): Promise<Problem[]> {
    this.#account = { ...this.#account, ...account }
    this.#due = due.map(caseKey)
    await this.#folder?.begin()
    return this.#maskedAccount().problems
  }

  keepRun(run: RunResult): StoredRun {
    const masked = this.#mask.freeTextIn(runResultSchema, run)
    return storedRun(masked, this.#spool.keep(masked))
  }

  /** Its runs are those that `keepRun` returned. */
  keepCase({ runs, ...rest }: StoredCase): StoredCase {
    const result = { ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }), runs }
    this.#cases.push(result)
    this.#folder?.journal(result)
    return result
  }

  /** `found` is what only the end of the run can tell. */
  finish({ faults = [], ...found }: Partial<Account>): StoredResults {
    this.#account = { ...this.#account, ...found, faults: [...(this.#account.faults ?? []), ...faults] }
    return conclude(this.#maskedAccount(), this.#cases, {
      due: this.#due,
      isError: this.problems.some(isError),
    })
  }

  cutShort(error: unknown): StoredResults {
    this.problems.push(...problemsOf(error))
    return this.finish({})
  }

  [Symbol.dispose](): void {
    this.#folder?.release()
  }

  #maskedAccount(): Account {
    const { agent = '', ...known } = this.#account
    return this.#mask.freeTextIn(accountSchema, {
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
