// What a command is given by whoever calls it: the command line, the action or the library.
import type { Problem } from '../core/problem.ts'
import type { StoredCase } from '../core/stored-case.ts'
import type { Root } from '../lib/root.ts'
import type { Spool } from '../lib/spool.ts'
import type { Options } from '../options/options.ts'
import type { StoredResults } from '../results/schema.ts'
import type { Lender } from '../workers/lender.ts'
import type { Standby } from '../workers/standby/standby.ts'

export interface Caller {
  root: Root
  /** Aborting it ends the work early. What is not scored by then is NOT_EVALUATED. */
  signal: AbortSignal
  /** Holds the runs of the results that the command returns, so the caller decides how long it lives. */
  spool: Spool
  audience: Audience
  /** Set under pytest. */
  lender?: Lender
  /** Set under `--watch`. */
  standby?: Standby
}

/** Hears of a command's progress. All that it is told is masked. */
export interface Audience {
  /** Everything has loaded, and the first case is about to start. */
  planned?(cases: number, warnings: Problem[]): void
  /** Why nothing seems to happen. It is no part of the results. */
  delayed?(notice: Problem): void
  /** The case is settled by itself, but the test of its suite may ask for more runs of it. */
  decidedForNow?(result: StoredCase): void
  /** So many of those cases get one more run. */
  anotherRound?(round: number, cases: number): void
  /** Called once for each case, and in a comparison for each variant, with its letter. */
  decided?(result: StoredCase, variant?: string): void
  /** Called once: at the end, or as soon as results.json is written if the run was interrupted. */
  concluded?(conclusion: Conclusion): void | Promise<void>
}

export interface Conclusion {
  results: StoredResults
  /** As the user named it. Set if results.json was written. */
  outputDir?: string
}

/** A command's arguments and options. */
export interface CommandRequest extends Options {
  /** What was wrong with them. They end the command as a bad file does, so that no earlier pass is left standing. */
  mistakes: Problem[]
}
