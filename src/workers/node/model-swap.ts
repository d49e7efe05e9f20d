// Gives agents other models, where ADK asks an agent for its own. So all that prepares a request sees the new one.
import type * as Adk from '@google/adk'
import type { Inspection, ModelSwap } from '../protocol.ts'
import type { AdkModule } from './adk-module.ts'
import { type AssignedJob, currentJob } from './job.ts'
import { claims, ofSameProvider, renamed, resolved, watchSuperCalls } from './swapped-model.ts'

type Given = Adk.LlmAgent['model']

/** By job, since several share a process, and the models that a job has made are its own. */
const swapping = new WeakMap<
  AssignedJob,
  { swaps: ModelSwap[]; made: Map<Given, Map<string, Adk.BaseLlm>> }
>()
const replacements = new WeakMap<object, { was: string; keepsProvider: boolean }>()

export function swapModels(job: AssignedJob, swaps: ModelSwap[]): void {
  swapping.set(job, { swaps, made: new Map() })
}

/** Every agent that a job with swaps has made, in its tree or not. */
const created = new WeakMap<AssignedJob, Adk.LlmAgent[]>()

export function collectAgents(job: AssignedJob): void {
  created.set(job, [])
}

export function noteAgent(agent: Adk.LlmAgent): void {
  const job = currentJob.getStore()
  if (job) created.get(job)?.push(agent)
}

/** The agent, and those from which it inherits its model. */
function lineOf(adk: AdkModule, agent: Adk.BaseAgent | undefined): Adk.LlmAgent[] {
  if (!agent) return []
  if (!adk.isLlmAgent(agent)) return lineOf(adk, agent.parentAgent)
  return agent.model ? [agent] : [agent, ...lineOf(adk, agent.parentAgent)]
}

/** Unset if no swap covers the agent. */
export function swappedModelOf(adk: AdkModule, agent: Adk.LlmAgent): Adk.BaseLlm | undefined {
  const job = currentJob.getStore()
  const { swaps, made } = (job && swapping.get(job)) ?? {}
  if (!job || !swaps || !made) return undefined
  const line = lineOf(adk, agent)
  const [swap] = [...line.map(({ name }) => name), undefined].flatMap((name) =>
    swaps.filter((one) => one.agent === name),
  )
  if (!swap) return undefined
  const given = line.at(-1)?.model
  const byName = made.get(given) ?? new Map<string, Adk.BaseLlm>()
  const model = byName.get(swap.model) ?? replacementFor(adk, given, swap.model)
  made.set(given, byName.set(swap.model, model))
  job.tell('swapped', { agent: agent.name, model: model.model, was: replacements.get(model)!.was })
  return model
}

function replacementFor(adk: AdkModule, given: Given, name: string): Adk.BaseLlm {
  // An agent that is made at run time may be handed another's model.
  if (typeof given === 'object' && replacements.has(given)) return given
  const kept = typeof given === 'object' ? ofSameProvider(adk, given, name) : undefined
  if (kept) watchSuperCalls(adk)
  const model = kept ? renamed(kept, name) : resolved(adk, name)
  const was = (typeof given === 'object' ? given.model : given) ?? ''
  const keepsProvider = kept !== undefined || claims(model.constructor as typeof Adk.BaseLlm, was)
  replacements.set(model, { was, keepsProvider })
  return model
}

export function inspectSwaps(
  adk: AdkModule,
  parts: object[],
  job: AssignedJob,
): Pick<Inspection, 'swappable'> {
  // A graph's function may run any agent that it can see.
  const runsAny = parts.some((part) => adk.FunctionNode && part instanceof adk.FunctionNode)
  const callers = [...parts.filter(adk.isLlmAgent), ...((runsAny && created.get(job)) || [])]
  // A name that cannot be resolved is refused now.
  for (const agent of callers) swappedModelOf(adk, agent)
  return { swappable: callers.flatMap((agent) => lineOf(adk, agent)).map(({ name }) => name) }
}

/** A callback or a tool may have named a model in an agent's request, and its config may hold a provider's key. */
export function enforceSwap(model: Adk.BaseLlm, request: Adk.LlmRequest): void {
  const found = replacements.get(model)
  const { config } = request
  if (!found || !config?.labels?.adk_agent_name) return
  request.model = model.model
  if (!found.keepsProvider && config.httpOptions)
    request.config = { ...config, httpOptions: { timeout: config.httpOptions.timeout } }
}
