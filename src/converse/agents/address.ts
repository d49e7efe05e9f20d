import type { AgentAddress } from '../../workers/protocol.ts'
import type { AgentSetup } from './kind.ts'

/** Splits `FILE:name`, and `FILE:name()` for a factory. */
export function splitExport(agent: string): Pick<AgentAddress, 'path' | 'export' | 'factory'> {
  const [, path, name, call] = /^(.+\.(?:py|[cm]?[jt]s)):([\w$]+)(\(\))?$/s.exec(agent) ?? []
  return path ? { path, export: name, factory: call !== undefined } : { path: agent }
}

export const addressOf = (location: string, { agentName, firstStateJson }: AgentSetup): AgentAddress => ({
  ...splitExport(location),
  agentName,
  stateJson: firstStateJson,
})
