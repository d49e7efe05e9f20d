import type { PlannedCase } from '../core/plan.ts'
import type { Stretch } from '../core/secret-watch.ts'
import { type FoundSecret, secretsInData, secretsInVariables } from './find.ts'
import { KnownSecrets } from './known.ts'
import { RunSecrets } from './run-secrets.ts'
import { shapedSecretsIn } from './shapes.ts'

/** All the secrets that one command has met. They only ever grow. */
export class Secrets {
  readonly known = new KnownSecrets()
  readonly #atStart: FoundSecret[]
  readonly #variables: NodeJS.ProcessEnv

  /** Where two of the environments set one variable, the agent gets the later. */
  constructor(...environments: NodeJS.ProcessEnv[]) {
    this.#atStart = environments.flatMap(secretsInVariables)
    this.#variables = environments.at(-1) ?? {}
    this.#learn(this.#atStart)
  }

  noteVariables(variables: NodeJS.ProcessEnv): void {
    this.#learn(secretsInVariables(variables))
  }

  noteData(value: unknown): void {
    this.#learn(secretsInData(value))
  }

  noteShapes(value: unknown): void {
    this.#learn(shapedSecretsIn(value))
  }

  stretchesIn(text: string): Stretch[] {
    this.noteShapes(text)
    return this.known.sightingsIn(text)
  }

  /** What that run learns is masked everywhere, but what others learn does not change how it is recorded. */
  forRun(evalCase?: PlannedCase): RunSecrets {
    return new RunSecrets(this.known, this.#atStart, this.#variables, evalCase)
  }

  #learn(found: FoundSecret[]): void {
    for (const { value } of found) this.known.add(value)
  }
}
