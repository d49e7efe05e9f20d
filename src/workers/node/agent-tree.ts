import type * as Adk from '@google/adk'
import { SERVER_TOOLS } from '../../core/server-tools.ts'
import { unlessAborted } from '../../lib/abort.ts'
import { isObject, type JsonObject } from '../../lib/json.ts'
import type { Inspection } from '../protocol.ts'
import { adkCopies } from './adk.ts'
import type { AdkModule } from './adk-module.ts'
import { Refusal } from './errors.ts'
import { plain } from './plain.ts'

type AdkAgent = Adk.App['rootAgent']

const LISTING_MS = 20_000
const MAX_DISTANCE = 4

const isOf = <T>(kind: (abstract new (...args: never[]) => T) | undefined, value: unknown): value is T =>
  kind !== undefined && value instanceof kind

const isToolset = (adk: AdkModule, value: unknown): value is Adk.BaseToolset =>
  adk.isBaseToolset?.(value) ?? value instanceof adk.BaseToolset

/** Agents and tools, in whichever fields they are held: a custom agent has fields of its own. */
export function partsOf(adk: AdkModule, root: AdkAgent): object[] {
  const isPart = (value: object): boolean =>
    isOf(adk.FunctionNode, value) ||
    [adk.isBaseAgent, adk.isWorkflow, adk.isBaseTool].some((is) => is?.(value)) ||
    isToolset(adk, value)
  const seen = new Set<object>()
  const visit = (value: unknown, distance: number): void => {
    if (typeof value !== 'object' || value === null || seen.has(value)) return
    if (isPart(value)) seen.add(value)
    else if (distance > MAX_DISTANCE || adk.isBaseLlm(value) || ArrayBuffer.isView(value)) return
    const fields = value instanceof Map ? [...value] : Object.entries(value)
    for (const [name, field] of fields) {
      if (name !== 'parentAgent' && name !== 'rootAgent') visit(field, isPart(value) ? 1 : distance + 1)
    }
  }
  visit(root, 0)
  return [...seen]
}

const agentsUnder = (adk: AdkModule, root: AdkAgent): AdkAgent[] => [
  root,
  ...partsOf(adk, root)
    .filter((part) => part !== root)
    .filter(adk.isBaseAgent),
]

function copyThatMade(part: { name: string }): AdkModule {
  const copy = [...adkCopies].find((adk) =>
    [adk.BaseAgent, adk.AgentTool, adk.Workflow].some((kind) => isOf<unknown>(kind, part)),
  )
  if (copy) return copy
  throw new Refusal(
    `"${part.name}" is built on a copy of @google/adk in which model and tool calls cannot be followed, such as one inside a bundle. Evaluate the source, or keep @google/adk out of the bundle and list it as a dependency.`,
  )
}

/** The copy of ADK that made a root agent. A part that runs agents, on a copy without the seams, is refused. */
export function copyBehind(agent: AdkAgent): AdkModule {
  const adk = copyThatMade(agent)
  for (const part of partsOf(adk, agent))
    if (adk.isBaseAgent(part) || adk.isAgentTool(part)) copyThatMade(part)
  return adk
}

export function findAgent(adk: AdkModule, root: AdkAgent, name: string): AdkAgent {
  const agents = agentsUnder(adk, root)
  const found = agents.find((agent) => agent.name === name)
  if (found) return found
  throw new Refusal(
    `There is no agent named "${name}". Set "agent-name" to one of: ${agents.map((one) => one.name).join(', ')}.`,
  )
}

export async function describeAgent(adk: AdkModule, root: AdkAgent): Promise<Inspection> {
  const parts = partsOf(adk, root)
  const listed = await Promise.all(parts.filter((part) => isToolset(adk, part)).map(listToolset))
  const tools = [...parts.filter(adk.isBaseTool), ...listed.flat()]
  const agents = agentsUnder(adk, root)
  const directors = agents.filter((agent) => !adk.isLlmAgent(agent) && agentsUnder(adk, agent).length > 1)
  // A tool with no declaration is run by the model's own server, unless all that it does is edit the prompt.
  const undeclared = tools.filter((tool) => !tool._getDeclaration())
  const onServer = undeclared.filter(
    (tool) => !(isOf(adk.PreloadMemoryTool, tool) || isOf(adk.ExampleTool, tool)),
  )
  const executesCode = agents.some((agent) => adk.isLlmAgent(agent) && agent.codeExecutor)
  return {
    agents: namesOf(agents),
    tools: Object.fromEntries([
      ...tools.map((tool) => [tool.name, plain(tool._getDeclaration() ?? null)] as const),
      ...(executesCode ? [[SERVER_TOOLS.code, null] as const] : []),
    ]) as Record<string, JsonObject | null>,
    nodes: namesOf(parts.filter((part) => isOf(adk.FunctionNode, part))),
    models: agents.flatMap((agent) => {
      const model = adk.isLlmAgent(agent) && modelOf(adk, agent)
      return model ? { agent: agent.name, model } : []
    }),
    remote: namesOf(agents.filter(isRemote)),
    silent: namesOf([...directors, ...undeclared]),
    beyondMocks: [
      ...namesOf([...onServer, ...agents.filter(isRemote)]),
      ...(executesCode ? [SERVER_TOOLS.code] : []),
    ],
  }
}

const namesOf = (parts: { name: string }[]): string[] => parts.map(({ name }) => name)

/** An agent without a model has its parent's. Asking ADK would build the model, which may need a key. */
function modelOf(adk: AdkModule, agent: Adk.BaseAgent | undefined): string | undefined {
  const model = adk.isLlmAgent(agent) ? agent.model : undefined
  return (typeof model === 'string' ? model : model?.model) || (agent && modelOf(adk, agent.parentAgent))
}

const isRemote = (agent: unknown): boolean => isObject(agent) && 'a2aConfig' in agent

/** A toolset that cannot be listed, for want of a context or a server, is left out. */
async function listToolset(toolset: Adk.BaseToolset): Promise<Adk.BaseTool[]> {
  const listing = (async () => toolset.getTools().finally(() => toolset.close()))()
  return unlessAborted(listing, AbortSignal.timeout(LISTING_MS)).catch(() => [])
}
