import { existsSync } from 'node:fs'
import { relative, sep } from 'node:path'
import type { Fault } from '../core/fault.ts'
import type { PlannedCase } from '../core/plan.ts'
import { collectProblems, type Problem } from '../core/problem.ts'
import type { StoredCase, StoredRun } from '../core/stored-case.ts'
import type { Tape } from '../core/tape.ts'
import { digestOf } from '../lib/digest.ts'
import { messageOf } from '../lib/errors.ts'
import { whileLocked } from '../lib/file-lock.ts'
import type { Root } from '../lib/root.ts'
import { DEFAULT_PARALLELISM } from '../options/options.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { CaseRecording, type Mode } from './case-recording.ts'
import { mergeCalls } from './merge.ts'
import type { RecordedCall } from './recorded-call.ts'
import { readRecording, writeRecording } from './recording-file.ts'
import type { RecordingsSummary } from './summary.ts'

/** These cases start at once. The files of the others are read again in their turn, and take no memory until then. */
const KEPT_FROM_CHECK = DEFAULT_PARALLELISM

/** A name that is safe on any file system. Where that changes it, a hash keeps it apart from its look-alikes. */
export function fileName(name: string, identity = name): string {
  const safe = name
    .toLowerCase()
    .replaceAll(/[^a-z0-9_-]+/g, '-')
    .slice(0, 80)
  return safe === identity ? safe : `${safe}-${digestOf(identity).slice(0, 8)}`
}

/** Eval sets often share an id, so each is known by where it lies from the recordings. */
export function recordingPath(root: Root, folder: string, { set, id }: PlannedCase): string {
  const location = relative(root.resolve(folder), root.resolve(set.file)).replaceAll(sep, '/')
  const name = location.replace(/^.*\//, '').replace(/(\.evalset|\.test)?\.json$/, '')
  return root.resolve(folder, fileName(name, location), `${fileName(id)}.json`)
}

export interface TapeFolders {
  folder: string
  /** Its calls are replayed too, and it is never written. */
  borrowed?: string
}

/** A folder of recordings, with a file for each case, so that shards never write the same one. */
export class Recordings {
  readonly #root: Root
  readonly #folder: string
  readonly #borrowed?: string
  readonly #mode: Mode
  readonly #secrets: Secrets
  readonly #open = new Map<PlannedCase, CaseRecording>()
  readonly #counts = { replayed: 0, live: 0 }
  #failure?: Fault

  constructor(root: Root, { folder, borrowed }: TapeFolders, mode: Mode, secrets: Secrets) {
    this.#root = root
    this.#folder = root.resolve(folder)
    this.#borrowed = mode === 'record' ? undefined : borrowed
    this.#mode = mode
    this.#secrets = secrets
  }

  /** Reads every case's file, so that a damaged one stops the run before it costs anything. */
  check(cases: PlannedCase[]): Problem[] {
    const problems: Problem[] = []
    for (const [index, evalCase] of cases.entries()) {
      collectProblems(problems, () => this.#recordingOf(evalCase))
      if (index >= KEPT_FROM_CHECK) this.#open.delete(evalCase)
    }
    return problems
  }

  /** Throws an `InputError` if the case's file is damaged. */
  #recordingOf(evalCase: PlannedCase): CaseRecording {
    const recording =
      this.#open.get(evalCase) ??
      new CaseRecording(this.#callsOf(evalCase), {
        mode: this.#mode,
        evalCase,
        newSecrets: () => this.#secrets.forRun(evalCase),
        count: (how) => this.#counts[how]++,
      })
    this.#open.set(evalCase, recording)
    return recording
  }

  #callsOf(evalCase: PlannedCase): RecordedCall[] {
    const read = (folder: string): RecordedCall[] =>
      readRecording(this.#root, recordingPath(this.#root, folder, evalCase))
    return this.#borrowed ? mergeCalls([...read(this.#folder), ...read(this.#borrowed)]) : read(this.#folder)
  }

  tape(evalCase: PlannedCase, run: number, secrets?: RunSecrets): Tape {
    return this.#recordingOf(evalCase).tape(run, secrets)
  }

  /** The file is read again, since another command may have added to it. */
  async close(
    evalCase: PlannedCase,
    { runs }: Pick<StoredCase, 'runs'>,
    { agentRan }: { agentRan: boolean },
  ): Promise<void> {
    const recording = this.#recordingOf(evalCase)
    this.#open.delete(evalCase)
    const hasAllScores = (run: StoredRun): boolean =>
      Object.values(run.read().scores)
        .flatMap((score) => [score, ...score.turns])
        .every(({ status }) => status !== 'NOT_EVALUATED')
    const path = recordingPath(this.#root, this.#folder, evalCase)
    if (!recording.changed && !(this.#mode === 'record' && existsSync(path))) return
    const outcome = { isScored: runs.length > 0 && runs.every(hasAllScores), agentRan }
    try {
      await whileLocked(path, () => {
        const calls = recording.mergedWith(readRecording(this.#root, path), outcome)
        writeRecording(this.#root, path, { evalSet: evalCase.set.id, case: evalCase.id }, calls)
      })
    } catch (error) {
      const message = `A recording was not saved. ${messageOf(error)}`
      this.#failure ??= {
        cause: 'replay miss',
        message,
        remedy: 'Then record again.',
      }
    }
  }

  summary(): RecordingsSummary {
    return { folder: this.#root.show(this.#folder), ...this.#counts }
  }

  faults(): Fault[] {
    return this.#failure ? [this.#failure] : []
  }
}
