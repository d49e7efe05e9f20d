import { parse } from 'lossless-json'
import { FaultError } from '../core/fault.ts'
import type { Place } from '../core/problem.ts'
import type { Concealer, Tape, TapedCall, TapeSlot } from '../core/tape.ts'
import { digestOf } from '../lib/digest.ts'
import { stringifyExactly } from '../lib/json.ts'
import { explainMiss } from './difference.ts'
import type { RecordedAnswer, RecordedCall } from './recording-file.ts'

export type Mode = 'record' | 'replay' | 'cache'

type AnswerPosition = Omit<RecordedAnswer, 'answer'>

const keyOf = ({ role, request }: Pick<TapedCall, 'role' | 'request'>): string =>
  digestOf(role + stringifyExactly(request))

const compareTurns = (a: AnswerPosition, b: AnswerPosition): number =>
  a.run - b.run || a.sample - b.sample || a.repeat - b.repeat

const lengthOf = ({ request }: RecordedCall): number =>
  stringifyExactly(request.contents ?? request.prompt).length

interface RecordingSettings {
  mode: Mode
  place: Place
  /** Makes a call fit to be stored, and so to be compared with what is stored. */
  prepare(call: TapedCall): TapedCall
  concealer: Concealer
  count(how: 'replayed' | 'live'): void
}

/** One case's recorded calls: those that it starts with, and those that this run adds. */
export class CaseRecording {
  readonly #settings: RecordingSettings
  readonly #earlier: Map<string, RecordedCall>
  readonly #added = new Map<string, RecordedCall>()

  constructor(earlier: RecordedCall[], settings: RecordingSettings) {
    this.#settings = settings
    this.#earlier = new Map(earlier.map((call) => [keyOf(call), call]))
  }

  get changed(): boolean {
    return this.#added.size > 0
  }

  /** A request that is made twice in a run has two answers, so each tape counts what it was asked. */
  tape(run: number): Tape {
    const asked = new Map<string, number>()
    return {
      find: (given) => {
        const call = this.#settings.prepare(given)
        const key = keyOf(call)
        const sample = call.sample ?? 0
        const repeat = asked.get(`${key} ${sample}`) ?? 0
        asked.set(`${key} ${sample}`, repeat + 1)
        return this.#slot(key, call, { run, sample, repeat })
      },
    }
  }

  /** In an order that depends on the calls alone, not on which was answered first. */
  calls({ keepUnused }: { keepUnused: boolean }): RecordedCall[] {
    const merged = new Map(keepUnused ? this.#earlier : [])
    for (const [key, call] of this.#added) merged.set(key, withAnswers(merged.get(key), call))
    const sortable = [...merged].map(([key, call]) => ({ key, call, length: lengthOf(call) }))
    return sortable
      .sort(
        (a, b) => a.call.role.localeCompare(b.call.role) || a.length - b.length || (a.key < b.key ? -1 : 1),
      )
      .map(({ call }) => call)
  }

  #slot(key: string, call: TapedCall, turn: AnswerPosition): TapeSlot {
    const { mode, place, concealer } = this.#settings
    const found = this.#earlier.get(key)?.answers.find((answer) => compareTurns(answer, turn) === 0)
    if (found && mode !== 'record') {
      const answer = concealer.reveal(found.answer, (variable) => {
        const message = `A recorded answer holds the value of ${variable}, which is not set.`
        throw new FaultError({
          cause: 'replay miss',
          message,
          remedy: 'Set it, or record again without it.',
          place,
        })
      })
      this.#settings.count('replayed')
      return { recorded: stringifyExactly(answer) }
    }
    if (mode === 'replay') {
      throw new FaultError({
        cause: 'replay miss',
        message: `A request of the ${call.role} is not in the recordings. ${explainMiss(call, [...this.#earlier.values()])}`,
        remedy:
          'If the change is meant, run with mode "cache" or "record" and a key. If a value differs on every run, list it under "volatile".',
        place,
      })
    }
    this.#settings.count('live')
    const { role, adkVersion, request } = call
    return {
      record: (answerJson) => {
        const answers = [
          { ...turn, answer: concealer.conceal(parse(answerJson)) as RecordedAnswer['answer'] },
        ]
        this.#added.set(key, withAnswers(this.#added.get(key), { role, adkVersion, request, answers }))
      },
    }
  }
}

function withAnswers(older: RecordedCall | undefined, newer: RecordedCall): RecordedCall {
  const kept = older?.answers.filter((old) =>
    newer.answers.every((answer) => compareTurns(old, answer) !== 0),
  )
  return { ...newer, answers: [...(kept ?? []), ...newer.answers].sort(compareTurns) }
}
