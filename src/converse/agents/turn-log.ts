import type { AgentTurn } from '../../core/agent.ts'
import type { Content } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import type { AgentDetails } from '../../core/invocation.ts'
import type { AgentEvent, ModelCall } from '../../workers/protocol.ts'
import { crashIn, showsSomething, toInvocation } from './events.ts'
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
  /** By agent: a model's refusal, until that agent says or does something all the same. */
  readonly #refusals = new Map<string, Fault>()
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
    if (event.author && showsSomething(event)) this.#refusals.delete(event.author)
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
  noteModelFault(fault: Fault, { agent }: ModelCall): void {
    if (fault.cause !== 'model') return this.spoil(fault)
    this.#modelFault ??= fault
    if (agent) this.#refusals.set(agent, fault)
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
    // ADK swallows the failure of an agent inside a tool, which would leave it untested and the case green.
    const [unrecovered] = this.#refusals.values()
    const ending = unrecovered ?? thrown ?? crashIn(this.#events)
    return { invocation, crash: this.#spoiled ?? stopped ?? (ending && (this.#modelFault ?? ending)) }
  }
}
