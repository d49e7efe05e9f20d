import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Root } from '../../lib/root.ts'
import type { AgentAddress } from '../../workers/protocol.ts'
import type { AgentSetup, Loading } from './kind.ts'

/** Splits `FILE:name`, and `FILE:name()` for a factory. */
export function splitExport(agent: string): Pick<AgentAddress, 'path' | 'export' | 'factory'> {
  const [, path, name, call] = /^(.+\.(?:py|[cm]?[jt]sx?)):([\w$]+)(\(\))?$/s.exec(agent) ?? []
  return path ? { path, export: name, factory: call !== undefined } : { path: agent }
}

export const addressOf = (
  location: string,
  { options, swaps }: AgentSetup,
  loading: Loading,
): AgentAddress => ({
  ...splitExport(location),
  agentName: options.agentName,
  swaps: swaps?.length ? swaps : undefined,
  ...loading,
})

/** As an absolute path. An agent at a URL has no folder, so the root stands in. */
export function folderOfAgent(root: Root, agent: string): string {
  const path = root.resolve(splitExport(agent).path)
  if (!existsSync(path)) return root.path
  return statSync(path).isFile() ? dirname(path) : path
}
