import type { AgentTurn } from '../core/agent.ts'
import { type Content, getText } from '../core/content.ts'
import type { Fault } from '../core/fault.ts'
import type { AgentDetails } from '../core/invocation.ts'
import type { AgentEvent, ModelCall } from '../workers/protocol.ts'
import { crashIn, toInvocation } from './events.ts'
import { Stopwatch } from './stopwatch.ts'

/** Collects what is heard of a turn while it runs, so that a turn which is cut short still shows what it did. */
export class TurnLog {
  readonly stopwatch = new Stopwatch()
  readonly #message: Content
  readonly #startedAt = Date.now() / 1000
  readonly #events: AgentEvent[] = []
  readonly #agents = new Map<string, AgentDetails>()
  #modelCalls = 0
  #modelFault?: Fault

  constructor(message: Content) {
    this.#message = message
  }

  get modelCalls(): number {
    return this.#modelCalls
  }

  noteEvent(event: AgentEvent): void {
    this.#events.push(event)
    for (const part of event.content?.parts ?? []) {
      if (part.functionCall && !event.partial) this.stopwatch.add('tool', 1)
      if (part.functionResponse) this.stopwatch.add('tool', -1)
    }
  }

  noteModelCall({ agent: name, instruction, tools }: ModelCall): void {
    this.#modelCalls++
    if (!name || this.#agents.has(name)) return
    const instructions =
      typeof instruction === 'string' ? instruction : getText({ parts: instruction?.parts ?? [] })
    this.#agents.set(name, { name, instructions, toolDeclarations: tools })
  }

  noteModelFault(fault: Fault): void {
    if (!this.#modelFault || this.#modelFault.cause === 'model') this.#modelFault = fault
  }

  /** `thrown` is what the agent raised, and `stopped` why the host ended it. */
  finish({ thrown, stopped }: { thrown?: Fault; stopped?: Fault } = {}): AgentTurn {
    const invocation = {
      ...toInvocation(this.#message, this.#events),
      appDetails: { agentDetails: Object.fromEntries(this.#agents) },
      creationTimestamp: this.#startedAt,
      ...this.stopwatch.read(),
    }
    const ending = stopped ?? thrown ?? crashIn(this.#events)
    // An agent may recover from a model's error. But with no key or quota, its fallback is not what was to be tested.
    const blamesModel = this.#modelFault && (this.#modelFault.cause !== 'model' || (ending && !stopped))
    return { invocation, crash: blamesModel ? this.#modelFault : ending }
  }
}
