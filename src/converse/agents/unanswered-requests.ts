import type { Fault } from '../../core/fault.ts'
import type { AgentEvent, ModelCall } from '../../workers/protocol.ts'

interface FailedRequest {
  call: ModelCall
  fault: Fault
  /** Each call that began after the failure, and whether it got an answer. */
  later: Map<ModelCall, boolean>
  /** The agent went on as if it had an answer. */
  isCoveredUp: boolean
}

function standsIn(later: ModelCall, { call, fault, isCoveredUp }: FailedRequest): boolean {
  const isSameAgent = later.agent === call.agent
  // ADK's plugin for malformed calls asks again with a remark added.
  if (later.question !== call.question) return isSameAgent && fault.message.includes('MALFORMED')
  // A call that a callback puts together names no agent. Another agent takes over only from one that has given up.
  return isSameAgent || !later.agent || (later.model !== call.model && !isCoveredUp)
}

/** The requests of a turn on which a model failed, until one answers them. */
export class UnansweredRequests {
  readonly #failed: FailedRequest[] = []

  get fault(): Fault | undefined {
    const isAnswered = (failed: FailedRequest): boolean =>
      [...failed.later].some(([call, answered]) => answered && standsIn(call, failed))
    return this.#failed.find((failed) => !isAnswered(failed))?.fault
  }

  noteFailure(call: ModelCall, fault: Fault): void {
    this.#failed.push({ call, fault, later: new Map(), isCoveredUp: false })
  }

  noteCall(call: ModelCall): void {
    for (const { later } of this.#failed) later.set(call, false)
  }

  noteAnswer(call: ModelCall): void {
    for (const { later } of this.#failed) if (later.has(call)) later.set(call, true)
  }

  noteEvent({ author, errorCode }: AgentEvent): void {
    for (const failed of this.#failed) failed.isCoveredUp ||= author === failed.call.agent && !errorCode
  }
}
