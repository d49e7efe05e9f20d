import type { AgentTurn } from '../core/agent.ts'
import type { Content } from '../core/content.ts'
import type { Fault } from '../core/fault.ts'
import type { AgentDetails } from '../core/invocation.ts'
import type { AgentEvent, ModelCall } from '../workers/protocol.ts'
import { crashIn, toInvocation } from './events.ts'
import { Stopwatch } from './stopwatch.ts'
import { instructionOf } from './taped-request.ts'

/** Collects what is heard of a turn while it runs, so that a turn which is cut short still shows what it did. */
export class TurnLog {
  readonly stopwatch = new Stopwatch()
  readonly #message: Content
  readonly #startedAt = Date.now() / 1000
  readonly #events: AgentEvent[] = []
  readonly #agents = new Map<string, AgentDetails>()
  #modelCalls = 0
  #modelFault?: Fault
  #spoiled?: Fault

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

  noteModelCall(call: ModelCall): void {
    const { agent: name, tools } = call
    this.#modelCalls++
    if (!name || this.#agents.has(name)) return
    this.#agents.set(name, { name, instructions: instructionOf(call), toolDeclarations: tools })
  }

  /** An agent may recover from a model's error. But with no key or quota, its fallback is not what was to be tested. */
  noteModelFault(fault: Fault): void {
    if (fault.cause === 'model') this.#modelFault ??= fault
    else this.spoil(fault)
  }

  /** The turn cannot be scored, however the agent ends it. */
  spoil(fault: Fault): void {
    this.#spoiled ??= fault
  }

  /** `thrown` is what the agent raised, and `stopped` why the host ended it. */
  finish({ thrown, stopped }: { thrown?: Fault; stopped?: Fault } = {}): AgentTurn {
    const invocation = {
      ...toInvocation(this.#message, this.#events),
      appDetails: { agentDetails: Object.fromEntries(this.#agents) },
      creationTimestamp: this.#startedAt,
      ...this.stopwatch.read(),
    }
    const ending = thrown ?? crashIn(this.#events)
    return { invocation, crash: this.#spoiled ?? stopped ?? (ending && (this.#modelFault ?? ending)) }
  }
}
