// An agent's own code can get round a swap. Such a run must not count for the new model.
import type { Fault } from '../../core/fault.ts'
import {
  type AgentEvent,
  type ModelCall,
  type ModelSwap,
  swapFor,
  type SwappedAgent,
} from '../../workers/protocol.ts'

export const answeredInstead = (model: string, other: string): Fault => ({
  cause: 'agent',
  message: `The agent's model was replaced with ${model}, but ${other} was called in its place.`,
  remedy:
    'Look for a fallback, a router or a gateway that chooses the model. Switch it off, or compare two copies of the agent.',
})

/** What a name's ending may be, if it picks one release of the same model. */
const RELEASE = /^([-@:](\d[\d-]*|(preview|exp|latest)[\d-]*))?$/

const withoutProvider = (name: string): string => name.slice(name.lastIndexOf('/') + 1)

/** What was said or called. ADK gives a call its id only afterwards. */
const gistOf = ({ content }: AgentEvent): string =>
  (content?.parts ?? [])
    .map(({ text, functionCall: call }) => text ?? (call ? JSON.stringify([call.name, call.args]) : ''))
    .join('')

/** Follows one run. Each method that is told of an answer returns the fault, if it came from the wrong model. */
export class SwapWatch {
  readonly #swaps: ModelSwap[]
  /** By agent and model. Two agents may have one name. */
  readonly #swapped = new Map<string, Map<string, SwappedAgent>>()
  /** By its gist, the model that gave an answer in a call that belongs to no agent. */
  readonly #asides = new Map<string, string>()
  /** The agents whose model has answered since their last event. */
  readonly #answered = new Set<string>()

  constructor(swaps: ModelSwap[]) {
    this.#swaps = swaps
  }

  noteSwapped(swapped: SwappedAgent): void {
    const known = this.#swapped.get(swapped.agent) ?? new Map<string, SwappedAgent>()
    this.#swapped.set(swapped.agent, known.set(swapped.model, swapped))
  }

  noteAnswer({ agent, model }: ModelCall, responses: AgentEvent[]): Fault | undefined {
    if (agent) {
      this.#answered.add(agent)
      return this.#unlessMeant(agent, model) ?? this.#unlessChanged(agent, model, responses)
    }
    for (const gist of responses.map(gistOf).filter(Boolean)) this.#asides.set(gist, model)
    return undefined
  }

  /** The agent's code may have another model check or rewrite an answer, but not give one in the new model's place. */
  noteEvent(event: AgentEvent): Fault | undefined {
    const { author, partial } = event
    if (!author || partial || this.#answered.delete(author)) return undefined
    const model = this.#asides.get(gistOf(event))
    return model ? this.#unlessMeant(author, model) : undefined
  }

  #unlessMeant(agent: string, model: string): Fault | undefined {
    const told = this.#swapped.get(agent)
    const swap = swapFor(agent, this.#swaps)
    const meant = told ? [...told.keys()] : swap ? [swap.model] : [model]
    return meant.includes(model) ? undefined : answeredInstead(meant[0]!, model)
  }

  /** A client or a server may ignore the name. But the new name may also be an alias of the old model. */
  #unlessChanged(agent: string, model: string, responses: AgentEvent[]): Fault | undefined {
    const was = withoutProvider(this.#swapped.get(agent)?.get(model)?.was ?? '')
    const name = withoutProvider(model)
    const mayBeAlias =
      name.endsWith('latest') || (was.startsWith(name) && RELEASE.test(was.slice(name.length)))
    const isOld = responses.some(({ modelVersion }) => modelVersion && withoutProvider(modelVersion) === was)
    return isOld && !mayBeAlias ? answeredInstead(model, was) : undefined
  }
}
