import { parse } from 'lossless-json'
import type { PlannedCase } from '../core/plan.ts'
import type { Tape, TapedCall, TapeSlot } from '../core/tape.ts'
import { type JsonObject, stringifyExactly } from '../lib/json.ts'
import { conceal, reveal, secretsBehind } from '../secrets/conceal.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import { canonical, keyOf, requestText } from './canonical.ts'
import { concealCall, concealRequest } from './concealed.ts'
import { addedSince, type AnswerPosition, comparePositions, mergeCalls } from './merge.ts'
import { migratedMatch, withAllConcealed } from './migrated.ts'
import { missOfRequest, missOfSecret } from './miss.ts'
import type { RecordedAnswer, RecordedCall } from './recording-file.ts'

export type Mode = 'record' | 'replay' | 'cache'

interface RecordingSettings {
  mode: Mode
  evalCase: PlannedCase
  newSecrets(): RunSecrets
  count(how: 'replayed' | 'live'): void
}

/** What one run of the case has asked of live models. */
interface Take {
  secrets: RunSecrets
  added: RecordedCall[]
  /** The calls that gave nothing to record. */
  unanswered: number
}

/** One case's recorded calls: those that it starts with, and those that its runs add. */
export class CaseRecording {
  readonly #settings: RecordingSettings
  readonly #earlier: Map<string, RecordedCall>
  readonly #takes = new Map<number, Take>()

  constructor(earlier: RecordedCall[], settings: RecordingSettings) {
    this.#settings = settings
    this.#earlier = new Map(earlier.map((call) => [keyOf(call), call]))
  }

  get changed(): boolean {
    return [...this.#takes.values()].some(({ added }) => added.length > 0)
  }

  /** A conversation brings its `secrets`, and starts the run afresh. Its judges go on from there. */
  tape(run: number, secrets?: RunSecrets): Tape {
    const take = (!secrets && this.#takes.get(run)) || {
      secrets: secrets ?? this.#settings.newSecrets(),
      added: [],
      unanswered: 0,
    }
    this.#takes.set(run, take)
    // A request that is made twice in a run has two answers.
    const asked = new Map<string, number>()
    return {
      find: ({ request, sample = 0, ...about }) => {
        take.secrets.noteShapes(request)
        if (about.role === 'agent')
          take.secrets.noteData([request.instruction, request.settings, request.rest])
        const call = this.#prepare({ ...about, request }, take.secrets)
        const key = keyOf(call)
        const repeat = asked.get(`${key} ${sample}`) ?? 0
        asked.set(`${key} ${sample}`, repeat + 1)
        const position = { run, sample, repeat }
        return this.#replay(call, key, position, take.secrets) ?? this.#record(call, position, take)
      },
    }
  }

  /**
   * What the file should hold, given what it holds now. A new answer changes every request that follows it, so only
   * runs in which every call was answered may replace the old ones, and only whole runs show which are not needed.
   */
  mergedWith(
    stored: RecordedCall[],
    { isScored, agentRan }: { isScored: boolean; agentRan: boolean },
  ): RecordedCall[] {
    const takes = [...this.#takes.values()]
    // A value may turn out to be a secret only after it was first sent.
    const added = takes.flatMap((take) => take.added.map((call) => concealCall(call, take.secrets)))
    const replaces =
      this.#settings.mode === 'record' && isScored && takes.every(({ unanswered }) => unanswered === 0)
    const secrets = takes[0]?.secrets
    const kept = (replaces && agentRan ? addedSince([...this.#earlier.values()], stored) : stored).map(
      (call) => (secrets ? withAllConcealed(call, secrets) : call),
    )
    return mergeCalls(replaces ? [...added, ...kept] : [...kept, ...added])
  }

  /** The call as it is stored, and so as it is compared with what is stored. */
  #prepare(given: TapedCall, secrets: RunSecrets): TapedCall {
    const { mode, evalCase } = this.#settings
    const prepared = (): TapedCall => ({
      ...given,
      request: canonical(concealRequest(given.request, secrets), evalCase.volatile),
    })
    const call = prepared()
    if (mode === 'record' || this.#earlier.has(keyOf(call))) return call
    const text = requestText(call.request)
    const late = this.#alike(call).flatMap(({ request }) => secretsBehind(requestText(request), text))
    secrets.noteFound(late)
    return late.length > 0 ? prepared() : call
  }

  /** The recorded calls that are as far into their conversation. */
  #alike({ role, request }: TapedCall): RecordedCall[] {
    const lengthOf = ({ contents, prompt }: JsonObject): number => [contents ?? prompt].flat().length
    return [...this.#earlier.values()].filter(
      (one) => one.role === role && lengthOf(one.request) === lengthOf(request),
    )
  }

  #replay(call: TapedCall, key: string, position: AnswerPosition, secrets: RunSecrets): TapeSlot | undefined {
    const { mode, evalCase } = this.#settings
    if (mode === 'record') return undefined
    const answerIn = (recorded?: RecordedCall): RecordedAnswer | undefined =>
      recorded?.answers.find((answer) => comparePositions(answer, position) === 0)
    const found =
      answerIn(this.#earlier.get(key)) ?? answerIn(migratedMatch(call, this.#alike(call), secrets))
    const { revealed, unknown } = reveal(found?.answer, secrets)
    if (found && unknown.length === 0) {
      this.#settings.count('replayed')
      return { recorded: stringifyExactly(revealed) }
    }
    if (mode === 'cache') return undefined
    if (found) throw missOfSecret(unknown, evalCase.place)
    const recorded = [...this.#earlier.values()].map((one) => withAllConcealed(one, secrets))
    throw missOfRequest(call, recorded, evalCase.place)
  }

  #record(call: TapedCall, position: AnswerPosition, take: Take): TapeSlot {
    this.#settings.count('live')
    take.unanswered++
    return {
      record(answerJson) {
        take.unanswered--
        const answer = parse(answerJson) as RecordedAnswer['answer']
        take.secrets.noteShapes(answer)
        take.added.push({ ...call, answers: [{ ...position, answer: conceal(answer, take.secrets) }] })
      },
    }
  }
}
