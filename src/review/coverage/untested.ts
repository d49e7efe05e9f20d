import { getAllToolCalls } from '../../core/invocation.ts'
import type { Inventory, Results } from '../../core/results.ts'

/** ADK's own tool. The sub-agents that it leads to are what a case should reach. */
const TRANSFER = 'transfer_to_agent'

/** The tools and sub-agents that no case exercised. Unknown unless the whole plan ran and its calls were seen. */
export function untested({ inventory, cases, shard, partial, faults }: Results): Inventory | undefined {
  const transcripts = cases.flatMap(({ runs }) => runs.map(({ transcript }) => transcript))
  const incomplete = shard ?? partial ?? faults.length > 0
  const blind = transcripts.every(({ crash }) => crash) || transcripts.some(({ callsUnseen }) => callsUnseen)
  if (!inventory || incomplete || blind) return undefined

  const turns = transcripts.flatMap((transcript) => transcript.turns)
  const calls = turns.flatMap(({ intermediateData }) => getAllToolCalls(intermediateData))
  const used = new Set([...calls.map(({ name }) => name), ...(inventory.silent ?? []), TRANSFER])
  const ran = new Set([
    ...turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents.map(({ author }) => author)),
    ...turns.flatMap(({ appDetails }) => Object.keys(appDetails?.agentDetails ?? {})),
    ...calls.flatMap(({ name, args }) => (name === TRANSFER ? Object.values(args) : [])),
  ])
  // An agent that serves as a tool has the tool's name, and is listed once.
  const agents = inventory.agents.slice(1).filter((name) => !ran.has(name) && !used.has(name))
  return { agents, tools: inventory.tools.filter((name) => !used.has(name) && !agents.includes(name)) }
}
