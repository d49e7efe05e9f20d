import type { Content } from '../core/content.ts'
import type { PlannedCase } from '../core/plan.ts'
import { isFrameworkCall } from '../core/requests.ts'
import type { SecretWatch } from '../core/secret-watch.ts'
import { parseJson, stringifyJson } from '../lib/json.ts'
import { type FoundSecret, secretsInData, secretsInVariables } from './find.ts'
import type { KnownSecrets } from './known.ts'
import { shapedSecretsIn } from './shapes.ts'

/** The secrets of one run, under names that come out the same when it is replayed with other values. */
export class RunSecrets implements SecretWatch {
  readonly known: KnownSecrets
  /** By name. The value that a variable has now is its first. */
  readonly #ofVariables = new Map<string, string[]>()
  /** By name, in the order in which they were met. */
  readonly #ofData = new Map<string, string[]>()
  /** A password that a test makes up, or an id that a model invents, is no secret, whatever a tool calls it later. */
  readonly #said = new Set<string>()
  #values?: Map<string, string>

  constructor(known: KnownSecrets, atStart: FoundSecret[], evalCase?: PlannedCase) {
    this.known = known
    this.#setVariables(atStart)
    if (!evalCase) return
    this.noteData(parseJson(evalCase.session.stateJson))
    for (const { content } of evalCase.session.events)
      this.noteMessage(content as Partial<Content> | undefined)
    this.#said.add(
      stringifyJson([evalCase.mocks, evalCase.finalState, evalCase.turns.map(({ calls }) => calls)]),
    )
  }

  noteVariables(variables: Record<string, string>): void {
    this.#setVariables(secretsInVariables(variables))
  }

  noteMessage(message: Partial<Content> | undefined): void {
    for (const { text, functionCall: call, functionResponse, codeExecutionResult } of message?.parts ?? []) {
      if (text) this.#said.add(text)
      if (call && isFrameworkCall(call)) this.noteData(call.args)
      else if (call) this.#said.add(stringifyJson(call.args))
      this.noteData([functionResponse?.response, codeExecutionResult])
    }
  }

  noteData(value: unknown): void {
    const wasSaid = (secret: string): boolean => [...this.#said].some((text) => text.includes(secret))
    this.noteFound(
      secretsInData(value).filter(({ value: secret, isCertain }) => isCertain || !wasSaid(secret)),
    )
  }

  noteShapes(value: unknown): void {
    this.noteFound(shapedSecretsIn(value))
  }

  noteFound(found: FoundSecret[]): void {
    for (const { name: field, value } of found) {
      // The dot keeps a field apart from a variable of the same name.
      const name = `.${field}`
      this.#ofData.set(name, [...new Set([...(this.#ofData.get(name) ?? []), value])])
      this.#learn(value)
    }
  }

  /** Each value, by name. Of several names for one value, the preferred comes first. */
  get values(): Map<string, string> {
    const isPart = (name: string): number => Number(/\.\d+$/.test(name))
    const numbered = ([name, values]: [string, string[]]): [string, string][] =>
      values.map((value, index) => [index === 0 ? name : `${name}#${index + 1}`, value])
    if (this.#values) return this.#values
    const variables = [...this.#ofVariables].sort(([a], [b]) => isPart(a) - isPart(b) || (a < b ? -1 : 1))
    return (this.#values = new Map([...variables, ...this.#ofData].flatMap(numbered)))
  }

  #setVariables(found: FoundSecret[]): void {
    for (const { name, value } of found) {
      this.#ofVariables.set(name, [...new Set([value, ...(this.#ofVariables.get(name) ?? [])])])
      this.#learn(value)
    }
  }

  #learn(value: string): void {
    this.known.add(value)
    this.#values = undefined
  }
}
