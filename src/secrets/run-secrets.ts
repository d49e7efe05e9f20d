import type { Content } from '../core/content.ts'
import type { PlannedCase } from '../core/plan.ts'
import { isFrameworkCall } from '../core/requests.ts'
import type { SecretWatch } from '../core/secret-watch.ts'
import { parseJson, stringifyJson } from '../lib/json.ts'
import { type FoundSecret, secretsInData, secretsInVariables } from './find.ts'
import type { KnownSecrets } from './known.ts'
import { shapedSecretsIn } from './shapes.ts'

/** A token that a service issues may be built around an id, which is no secret by itself. */
const SHORTEST_PIECE_OF_DATA = 12

/** A dot keeps the name of a field, or of a kind of key, apart from that of a variable. */
export const isOfData = (name: string): boolean => name.startsWith('.')

/** The secrets of one run, under names that come out the same when it is replayed with other values. */
export class RunSecrets implements SecretWatch {
  readonly known: KnownSecrets
  /** Also those that are no secret. */
  readonly variables: NodeJS.ProcessEnv
  /** By name. The value that a variable has now is its first. */
  readonly #ofVariables = new Map<string, string[]>()
  /** By name, in the order in which they were met. */
  readonly #ofData = new Map<string, Set<string>>()
  readonly #doubtful = new Map<string, boolean>()
  /** All text so far, in order, and whether the user or the model said it. */
  readonly #heard = new Map<string, boolean>()
  #values?: Map<string, string>

  constructor(
    known: KnownSecrets,
    atStart: FoundSecret[],
    variables: NodeJS.ProcessEnv,
    evalCase?: PlannedCase,
  ) {
    this.known = known
    this.variables = variables
    this.#setVariables(atStart)
    if (!evalCase) return
    this.noteData(parseJson(evalCase.session.stateJson))
    for (const { content } of evalCase.session.events)
      this.noteMessage(content as Partial<Content> | undefined)
    this.#hear([evalCase.mocks, evalCase.finalState, evalCase.turns.map(({ calls }) => calls)], {
      isSaid: true,
    })
  }

  noteVariables(variables: Record<string, string>): void {
    this.#setVariables(secretsInVariables(variables))
  }

  noteMessage(message: Partial<Content> | undefined): void {
    for (const { text, functionCall: call, functionResponse, codeExecutionResult } of message?.parts ?? []) {
      if (call && isFrameworkCall(call)) this.noteData(call)
      else if (call ?? text) this.#hear(call?.args ?? text, { isSaid: true })
      // A model that passes on what it was given as an `api_key` tells us what that is.
      if (call) this.#noteNamed(call.args)
      if (functionResponse ?? codeExecutionResult) this.noteData(functionResponse ?? codeExecutionResult)
    }
  }

  noteData(value: unknown): void {
    this.#noteNamed(value)
    this.#hear(value, { isSaid: false })
  }

  noteShapes(value: unknown): void {
    this.noteFound(shapedSecretsIn(value))
  }

  noteFound(found: FoundSecret[]): void {
    for (const { name, value, isDoubtful = false } of found) {
      this.#ofData.set(`.${name}`, (this.#ofData.get(`.${name}`) ?? new Set<string>()).add(value))
      if (!this.#doubtful.has(value)) this.#doubtful.set(value, isDoubtful)
      this.known.add(value, SHORTEST_PIECE_OF_DATA)
      this.#values = undefined
    }
  }

  isDoubtful(value: string): boolean {
    return this.#doubtful.get(value) ?? false
  }

  /** Each value, by name. Of several names for one value, the preferred comes first. */
  get values(): Map<string, string> {
    const isPart = (name: string): number => Number(/\.\d+$/.test(name))
    const numbered = ([name, values]: [string, Iterable<string>]): [string, string][] =>
      Array.from(values, (value, index) => [index === 0 ? name : `${name}#${index + 1}`, value])
    if (this.#values) return this.#values
    const variables = [...this.#ofVariables].sort(([a], [b]) => isPart(a) - isPart(b) || (a < b ? -1 : 1))
    return (this.#values = new Map([...variables, ...this.#ofData].flatMap(numbered)))
  }

  /** A password that a test makes up, or that a model invents, is no secret, whatever it is called later. */
  #noteNamed(value: unknown): void {
    const wasSaidFirst = (secret: string): boolean => {
      const written = stringifyJson(secret).slice(1, -1)
      return [...this.#heard].find(([text]) => text.includes(written))?.[1] ?? false
    }
    this.noteFound(secretsInData(value).filter((one) => one.isCertain || !wasSaidFirst(one.value)))
  }

  #hear(value: unknown, { isSaid }: { isSaid: boolean }): void {
    const text = stringifyJson(value)
    if (!this.#heard.has(text)) this.#heard.set(text, isSaid)
  }

  #setVariables(found: FoundSecret[]): void {
    for (const { name, value } of found) {
      this.#ofVariables.set(name, [...new Set([value, ...(this.#ofVariables.get(name) ?? [])])])
      this.known.add(value)
      this.#values = undefined
    }
  }
}
