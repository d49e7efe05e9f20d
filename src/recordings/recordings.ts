import { createHash } from 'node:crypto'
import { join, relative, sep } from 'node:path'
import { type Fault, messageOf } from '../core/fault.ts'
import type { PlannedCase } from '../core/plan.ts'
import type { CaseResult, Results } from '../core/results.ts'
import type { Concealer, Tape } from '../core/tape.ts'
import { shownPath } from '../lib/paths.ts'
import { canonical } from './canonical.ts'
import { CaseRecording, type Mode } from './case-recording.ts'
import { readRecording, writeRecording } from './recording-file.ts'

/** A name that is safe on any file system. Where that changes it, a hash keeps it apart from its look-alikes. */
function fileName(name: string, identity = name): string {
  const safe = name
    .toLowerCase()
    .replaceAll(/[^a-z0-9_-]+/g, '-')
    .slice(0, 80)
  return safe === identity
    ? safe
    : `${safe}-${createHash('sha256').update(identity).digest('hex').slice(0, 8)}`
}

/** A folder of recordings, with a file for each case, so that shards never write the same one. */
export class Recordings {
  readonly #folder: string
  readonly #mode: Mode
  readonly #concealer: Concealer
  readonly #open = new Map<PlannedCase, CaseRecording>()
  readonly #counts = { replayed: 0, live: 0 }
  #failure?: Fault

  constructor(folder: string, mode: Mode, concealer: Concealer) {
    this.#folder = folder
    this.#mode = mode
    this.#concealer = concealer
  }

  /** Reads a case's file. Throws an `InputError` if it is damaged. */
  open(evalCase: PlannedCase): CaseRecording {
    const path = this.#pathOf(evalCase)
    const recording =
      this.#open.get(evalCase) ??
      new CaseRecording(readRecording(path), {
        mode: this.#mode,
        place: evalCase.place,
        prepare: (call) => ({
          ...call,
          request: canonical(this.#concealer.conceal(call.request), evalCase.volatile),
        }),
        concealer: this.#concealer,
        count: (how) => this.#counts[how]++,
      })
    this.#open.set(evalCase, recording)
    return recording
  }

  tape(evalCase: PlannedCase, run: number): Tape {
    return this.open(evalCase).tape(run)
  }

  /** A case that was not scored to its end has not shown which calls it no longer needs, so it drops none. */
  close(evalCase: PlannedCase, { runs }: CaseResult, { agentRan }: { agentRan: boolean }): void {
    const recording = this.open(evalCase)
    this.#open.delete(evalCase)
    const scores = runs
      .flatMap((run) => Object.values(run.scores))
      .flatMap((score) => [score, ...score.turns])
    const rewrite =
      this.#mode === 'record' && agentRan && scores.every(({ status }) => status !== 'NOT_EVALUATED')
    if (!rewrite && !recording.changed) return
    try {
      const about = this.#concealer.conceal({ evalSet: evalCase.set.id, case: evalCase.id })
      writeRecording(this.#pathOf(evalCase), about, recording.calls({ keepUnused: !rewrite }))
    } catch (error) {
      const message = `A recording was not saved. ${messageOf(error)}`
      this.#failure ??= {
        cause: 'replay miss',
        message,
        remedy: 'Then record again.',
      }
    }
  }

  summary(): Results['recordings'] {
    return { folder: shownPath(this.#folder), ...this.#counts }
  }

  faults(): Fault[] {
    return this.#failure ? [this.#failure] : []
  }

  /** Eval sets often share an id, so each is known by where it lies from the recordings. */
  #pathOf({ set, id }: PlannedCase): string {
    const location = relative(this.#folder, set.file).replaceAll(sep, '/')
    const name = location.replace(/^.*\//, '').replace(/(\.evalset|\.test)?\.json$/, '')
    return join(this.#folder, fileName(name, location), `${fileName(id)}.json`)
  }
}
