import { getAllToolCalls } from '../core/invocation.ts'
import type { Inventory, Results } from '../core/results.ts'

/** The tools and sub-agents that no case exercised. Unknown unless the whole plan ran and its calls were seen. */
export function untested({ inventory, cases, shard, partial, faults }: Results): Inventory | undefined {
  const transcripts = cases.flatMap(({ runs }) => runs.map(({ transcript }) => transcript))
  const incomplete = shard ?? partial ?? faults.length > 0
  const blind = transcripts.every(({ crash }) => crash) || transcripts.some(({ callsUnseen }) => callsUnseen)
  if (!inventory || incomplete || blind) return undefined

  const turns = transcripts.flatMap((transcript) => transcript.turns)
  const calls = turns.flatMap(({ intermediateData }) => getAllToolCalls(intermediateData))
  const called = new Set(calls.map(({ name }) => name))
  const ran = new Set([
    ...turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents.map(({ author }) => author)),
    ...turns.flatMap(({ appDetails }) => Object.keys(appDetails?.agentDetails ?? {})),
    // An agent that only directs others writes no event, but it is named by the call that reaches it.
    ...called,
    ...calls.flatMap(({ name, args }) => (name === 'transfer_to_agent' ? Object.values(args) : [])),
  ])
  const agents = inventory.agents.slice(1).filter((name) => !ran.has(name))
  return { agents, tools: inventory.tools.filter((name) => !called.has(name) && !agents.includes(name)) }
}
