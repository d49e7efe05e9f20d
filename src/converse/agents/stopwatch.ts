import type { Invocation } from '../../core/invocation.ts'

type Activity = 'model' | 'waiting' | 'tool'

/** Where activities overlap, the time counts for the first of these. A wait for quota is not the agent's time. */
const PRECEDENCE: Activity[] = ['model', 'waiting', 'tool']

/** Splits a turn's time by what the agent was doing. */
export class Stopwatch {
  readonly #underWay = { model: 0, waiting: 0, tool: 0 }
  readonly #spentMs = { model: 0, waiting: 0, tool: 0, other: 0 }
  #since = performance.now()

  add(activity: Activity, count: number): void {
    this.#book()
    this.#underWay[activity] = Math.max(0, this.#underWay[activity] + count)
  }

  read(): Pick<Invocation, 'duration' | 'modelDuration' | 'toolDuration'> {
    this.#book()
    const { model, tool, other } = this.#spentMs
    // Rounded up, so that a model time of 0 always means that no model was called.
    const seconds = (ms: number): number => Math.ceil(ms) / 1000
    return {
      duration: seconds(model + tool + other),
      modelDuration: seconds(model),
      toolDuration: seconds(tool),
    }
  }

  #book(): void {
    const now = performance.now()
    this.#spentMs[PRECEDENCE.find((activity) => this.#underWay[activity] > 0) ?? 'other'] += now - this.#since
    this.#since = now
  }
}
