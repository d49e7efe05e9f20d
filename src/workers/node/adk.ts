import type * as Adk from '@google/adk'
import { installModelSeam } from './model-seam.ts'
import { installNestedRuns } from './nested-runs.ts'
import { installNodeRuns } from './node-runs.ts'
import { installStateWrites } from './state-writes.ts'
import { installToolSeam } from './tool-seam.ts'
import { resolveFrom } from './user-modules.ts'

export type AdkModule = typeof Adk

export type RootAgentOrApp = Adk.App | Adk.App['rootAgent']

let loading: Promise<AdkModule | undefined> | undefined

/** The agent's own copy of ADK, if it has one. A worker serves one agent. */
export const loadAdk = (agentFile: string): Promise<AdkModule | undefined> =>
  (loading ??= importAdk(agentFile))

async function importAdk(agentFile: string): Promise<AdkModule | undefined> {
  const url = locate(agentFile)
  if (!url) return undefined
  const adk = (await import(url)) as AdkModule
  adk.setLogger(null)
  installModelSeam(adk)
  installToolSeam(adk)
  installNestedRuns(adk)
  installNodeRuns(adk)
  installStateWrites(adk)
  return adk
}

function locate(agentFile: string): string | undefined {
  try {
    return resolveFrom(agentFile)('@google/adk')
  } catch {
    return undefined
  }
}
