import type { CaseRef } from '../../core/case-ref.ts'
import type { Fault } from '../../core/fault.ts'
import type { Inventory } from '../../core/inventory.ts'
import { getAllToolCalls, type Invocation } from '../../core/invocation.ts'
import type { StoredCase } from '../../core/stored-case.ts'

/** ADK's own tool. The sub-agents that it leads to are what a case should reach. */
const TRANSFER = 'transfer_to_agent'

interface Evaluated {
  inventory?: Inventory
  plan: CaseRef[]
  cases: StoredCase[]
  faults: Fault[]
}

/** The tools and sub-agents that no case exercised. Unknown unless the whole plan ran and its calls were seen. */
export function untested({ inventory, plan, cases, faults }: Evaluated): Inventory | undefined {
  if (!inventory || cases.length < plan.length || faults.length > 0) return undefined
  const used = new Set([...(inventory.silent ?? []), TRANSFER])
  const ran = new Set<unknown>()
  let anyFinished = false
  for (const run of cases.flatMap(({ runs }) => runs)) {
    const { turns, crash, callsUnseen } = run.read().transcript
    if (callsUnseen) return undefined
    anyFinished ||= !crash
    for (const turn of turns) {
      for (const agent of agentsIn(turn)) ran.add(agent)
      for (const { name } of getAllToolCalls(turn.intermediateData)) used.add(name)
    }
  }
  if (!anyFinished) return undefined
  // An agent that serves as a tool has the tool's name, and is listed once.
  const agents = inventory.agents.slice(1).filter((name) => !ran.has(name) && !used.has(name))
  return { agents, tools: inventory.tools.filter((name) => !used.has(name) && !agents.includes(name)) }
}

const agentsIn = ({ intermediateData, appDetails }: Invocation): unknown[] => [
  ...intermediateData.invocationEvents.map(({ author }) => author),
  ...Object.keys(appDetails?.agentDetails ?? {}),
  ...getAllToolCalls(intermediateData).flatMap(({ name, args }) =>
    name === TRANSFER ? Object.values(args) : [],
  ),
]
