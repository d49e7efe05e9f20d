import type { Content } from '../../core/content.ts'
import type { JsonObject } from '../../lib/json.ts'
import type { AgentAddress, Inspected, StartParams, TurnResult } from '../protocol.ts'
import { adkConversation } from './adk-conversation.ts'
import { modelSetup } from './adk-models.ts'
import { loadEntry } from './agent-loader.ts'
import { functionConversation } from './function-conversation.ts'
import type { AssignedJob, Conversation } from './job.ts'
import { collectAgents } from './model-swap.ts'
import { plain } from './plain.ts'
import type { CaseOfSetup } from './setups.ts'

async function open(address: AgentAddress, job: AssignedJob, evalCase?: CaseOfSetup): Promise<Conversation> {
  if (address.swaps) collectAgents(job)
  const entry = await loadEntry(address, evalCase)
  return 'play' in entry ? functionConversation(entry.play) : adkConversation(entry, address, job)
}

export const inspect = async ({ agent }: { agent: AgentAddress }, job: AssignedJob): Promise<Inspected> => ({
  ...(await (await open(agent, job)).inspect()),
  modelSetup: modelSetup(),
})

export async function start(params: StartParams, job: AssignedJob): Promise<void> {
  const state = JSON.parse(params.agent.stateJson) as JsonObject
  job.conversation = await open(params.agent, job, { ...params.case, state })
  await job.conversation.start(params)
}

export async function turn({ message }: { message: Content }, job: AssignedJob): Promise<TurnResult> {
  job.hasBegun = true
  return (await job.conversation?.turn(message)) ?? {}
}

export const end = async (_params: object, job: AssignedJob): Promise<{ state: JsonObject }> => ({
  state: plain((await job.conversation?.finalState()) ?? {}) as JsonObject,
})
