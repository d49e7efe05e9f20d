import type { AgentTurn } from '../../core/agent.ts'
import type { Content } from '../../core/content.ts'
import type { Fault } from '../../core/fault.ts'
import type { AgentDetails } from '../../core/invocation.ts'
import type { SecretWatch } from '../../core/secret-watch.ts'
import type { ModelUse } from '../../core/usage.ts'
import type { AgentEvent, ModelCall, ToolError } from '../../workers/protocol.ts'
import { crashIn } from '../record/endings.ts'
import { recordTurn } from '../record/record-turn.ts'
import { toolFailuresIn } from '../record/tool-errors.ts'
import { watchEvent } from '../watching.ts'
import { Stopwatch } from './stopwatch.ts'
import type { SwapWatch } from './swap-watch.ts'
import { instructionOf } from './taped-request.ts'
import { UnansweredRequests } from './unanswered-requests.ts'

/** Collects what is heard of a turn while it runs, so that a turn which is cut short still shows what it did. */
export class TurnLog {
  readonly stopwatch = new Stopwatch()
  readonly #message: Content
  readonly #secrets?: SecretWatch
  readonly #swaps?: SwapWatch
  readonly #startedAt = Date.now() / 1000
  readonly #events: AgentEvent[] = []
  readonly #agents = new Map<string, AgentDetails>()
  readonly #toolErrors: ToolError[] = []
  readonly #modelUses: ModelUse[] = []
  readonly #underWay = new Set<ModelCall>()
  readonly #unanswered = new UnansweredRequests()
  /** By agent, the model whose answer had neither usage nor a version, and is about to become an event. */
  readonly #traceless = new Map<string, string>()
  #modelCalls = 0
  #spoiled?: Fault

  constructor(message: Content, secrets?: SecretWatch, swaps?: SwapWatch) {
    this.#message = message
    this.#secrets = secrets
    this.#swaps = swaps
    secrets?.noteMessage(message)
  }

  get modelCalls(): number {
    return this.#modelCalls
  }

  noteEvent(event: AgentEvent): void {
    if (this.#secrets) watchEvent(this.#secrets, event)
    this.#events.push(this.#withModel(event))
    this.#unanswered.noteEvent(event)
    this.#spoiled ??= this.#swaps?.noteEvent(event)
    for (const part of event.content?.parts ?? []) {
      if (part.functionCall && !event.partial && !event.announced) this.stopwatch.add('tool', 1)
      if (part.functionResponse) this.stopwatch.add('tool', -1)
    }
  }

  noteToolError(error: ToolError): void {
    this.#toolErrors.push(error)
  }

  noteModelCall(call: ModelCall): void {
    const { agent: name, tools, dynamicInstruction } = call
    this.#modelCalls++
    this.#underWay.add(call)
    this.#unanswered.noteCall(call)
    if (!name || this.#agents.has(name)) return
    const instructions = [instructionOf(call), dynamicInstruction].filter(Boolean).join('\n\n')
    this.#agents.set(name, { name, instructions, toolDeclarations: tools })
  }

  noteModelEnd(call: ModelCall): void {
    this.#underWay.delete(call)
  }

  noteModelUse(use: ModelUse): void {
    this.#modelUses.push(use)
  }

  noteModelAnswer(call: ModelCall, responses: AgentEvent[]): void {
    this.#unanswered.noteAnswer(call)
    this.#spoiled ??= this.#swaps?.noteAnswer(call, responses)
    const leavesTrace = responses.some(({ usageMetadata, modelVersion }) => usageMetadata ?? modelVersion)
    if (call.agent && !leavesTrace) this.#traceless.set(call.agent, call.model)
  }

  /** Another model may yet answer. But with no key or quota, the fallback is not what was to be tested. */
  noteModelFault(fault: Fault, call: ModelCall): void {
    if (fault.cause === 'model') this.#unanswered.noteFailure(call, fault)
    else this.spoil(fault)
  }

  /** The turn cannot be scored, however the agent ends it. */
  spoil(fault: Fault): void {
    this.#spoiled ??= fault
  }

  /** `thrown` is what the agent raised, and `stopped` why the host ended it. */
  finish({ thrown, stopped }: { thrown?: Fault; stopped?: Fault } = {}): AgentTurn {
    const agentDetails = Object.fromEntries(this.#agents)
    const invocation = {
      ...recordTurn(this.#message, this.#events, agentDetails),
      appDetails: { agentDetails },
      creationTimestamp: this.#startedAt,
      modelCalls: this.#modelCalls,
      // A call that goes on in the background has no usage yet.
      modelUses: [...this.#modelUses, ...[...this.#underWay].map(({ model }) => ({ model }))],
      ...this.stopwatch.read(),
    }
    return {
      invocation,
      crash:
        this.#spoiled ?? stopped ?? this.#unanswered.fault ?? thrown ?? crashIn(this.#events, invocation),
      toolFailures: toolFailuresIn(invocation, this.#toolErrors),
    }
  }

  /** Older releases of ADK drop the model's version. A call that left no trace would pass for one that cost nothing. */
  #withModel(event: AgentEvent): AgentEvent {
    const { author = '', implied } = event
    const modelVersion = implied ? undefined : this.#traceless.get(author)
    if (!modelVersion) return event
    this.#traceless.delete(author)
    return { ...event, modelVersion }
  }
}

/** Of an agent that calls its models where the host cannot see, neither their number nor their time is known. */
export const withoutModelCalls = (turn: AgentTurn): AgentTurn => ({
  ...turn,
  invocation: {
    ...turn.invocation,
    appDetails: undefined,
    modelCalls: undefined,
    modelUses: undefined,
    modelDuration: undefined,
    toolDuration: undefined,
  },
})
