import { parse } from 'lossless-json'
import type { PlannedCase } from '../core/plan.ts'
import type { GoogleLogin, Tape, TapedCall, TapeSlot } from '../core/tape.ts'
import { type JsonObject, stringifyExactly } from '../lib/json.ts'
import { conceal, learnSecretsBehind, reveal } from '../secrets/conceal.ts'
import type { RunSecrets } from '../secrets/run-secrets.ts'
import { canonical, keyOf, requestText } from './canonical.ts'
import { concealLate, concealRequest } from './concealed.ts'
import { addedSince, type AnswerPosition, comparePositions, mergeCalls } from './merge.ts'
import { missOfRequest, missOfSecret } from './miss.ts'
import { plainMatch } from './plain-match.ts'
import type { RecordedAnswer, RecordedCall } from './recorded-call.ts'
import { sealed } from './seal.ts'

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

/** The project is kept only where the request shows it anyway. */
const loginToKeep = ({ login, request }: TapedCall): GoogleLogin | undefined =>
  login?.missing || (login?.project && requestText(request).includes(login.project)) ? login : undefined

/** Format 1 does not tell, and its replays had no stand-in: an agent that can do without a login did. */
const loginOf = (calls: RecordedCall[]): GoogleLogin | undefined =>
  calls.find(({ login }) => login)?.login ??
  (calls.some(({ migrated }) => migrated) ? { missing: true } : undefined)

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
    const replayed = this.#settings.mode === 'replay' ? [...this.#earlier.values()] : []
    return {
      login: loginOf(replayed),
      find: ({ sample = 0, ...given }) => {
        const { request } = given
        take.secrets.noteShapes(request)
        take.secrets.noteData([request.settings, request.rest])
        const { call, recorded } = this.#lookUp(given, take.secrets)
        const asking = `${keyOf(call)} ${sample}`
        const position = { run, sample, repeat: asked.get(asking) ?? 0 }
        asked.set(asking, position.repeat + 1)
        const answer = recorded
          .flatMap(({ answers }) => answers)
          .find((one) => comparePositions(one, position) === 0)
        return this.#replay(call, answer, take.secrets) ?? this.#record(call, position, take)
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
    const added = takes.flatMap((take) => take.added.map((call) => sealed(concealLate(call, take.secrets))))
    const replaces =
      this.#settings.mode === 'record' && isScored && takes.every(({ unanswered }) => unanswered === 0)
    const secrets = takes[0]?.secrets
    const kept = (replaces && agentRan ? addedSince([...this.#earlier.values()], stored) : stored).map(
      (call) => (call.migrated && secrets ? concealLate(call, secrets) : call),
    )
    return mergeCalls(replaces ? [...added, ...kept] : [...kept, ...added])
  }

  /** The call as it would be stored, and the recorded ones that are the same. */
  #lookUp(given: TapedCall, secrets: RunSecrets): { call: TapedCall; recorded: RecordedCall[] } {
    const {
      mode,
      evalCase: { volatile },
    } = this.#settings
    const call = { ...given, request: canonical(concealRequest(given.request, secrets), volatile) }
    if (mode === 'record') return { call, recorded: [] }
    const exact = this.#earlier.get(keyOf(call))
    const others = this.#alike(call).filter((one) => one !== exact && (!exact || one.migrated))
    const recorded = [exact, plainMatch(given.request, others, secrets, volatile)].filter(
      (one) => one !== undefined,
    )
    if (recorded.length > 0) return { call, recorded }
    const text = requestText(call.request)
    const hasLearned = others.some(({ request }) => learnSecretsBehind(requestText(request), text, secrets))
    return hasLearned ? this.#lookUp(given, secrets) : { call, recorded }
  }

  /** The recorded calls that are as far into their conversation. */
  #alike({ role, request }: TapedCall): RecordedCall[] {
    const lengthOf = ({ contents, prompt }: JsonObject): number => [contents ?? prompt].flat().length
    return [...this.#earlier.values()].filter(
      (one) => one.role === role && lengthOf(one.request) === lengthOf(request),
    )
  }

  #replay(call: TapedCall, found: RecordedAnswer | undefined, secrets: RunSecrets): TapeSlot | undefined {
    const { mode, evalCase } = this.#settings
    const { revealed, unknown } = reveal(found?.answer, secrets)
    if (found && unknown.length === 0) {
      this.#settings.count('replayed')
      return { recorded: stringifyExactly(revealed), uses: found.uses }
    }
    if (mode !== 'replay') return undefined
    if (found) throw missOfSecret(unknown, evalCase.place)
    throw missOfRequest(
      call,
      [...this.#earlier.values()].map((one) => concealLate(one, secrets)),
      evalCase,
    )
  }

  #record(call: TapedCall, position: AnswerPosition, take: Take): TapeSlot {
    this.#settings.count('live')
    take.unanswered++
    return {
      record(answerJson, uses) {
        take.unanswered--
        const answer = parse(answerJson) as RecordedAnswer['answer']
        take.secrets.noteShapes(answer)
        take.added.push({
          ...call,
          login: loginToKeep(call),
          answers: [{ ...position, uses, answer: conceal(answer, take.secrets) }],
        })
      },
    }
  }
}
