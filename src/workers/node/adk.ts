import type * as Adk from '@google/adk'
import { Refusal } from './errors.ts'
import { installModelSeam } from './model-seam.ts'
import { resolveFrom } from './user-modules.ts'

export type AdkModule = typeof Adk

let loading: Promise<AdkModule> | undefined

/** The agent's own copy of ADK. A worker serves one agent, so there is one. */
export const loadAdk = (agentFile: string): Promise<AdkModule> => (loading ??= importAdk(agentFile))

async function importAdk(agentFile: string): Promise<AdkModule> {
  const adk = (await import(locate(agentFile))) as AdkModule
  adk.setLogger(null)
  installModelSeam(adk)
  return adk
}

function locate(agentFile: string): string {
  try {
    return resolveFrom(agentFile)('@google/adk')
  } catch {
    throw new Refusal('@google/adk is not installed for this agent. Run `npm install` in its project first.')
  }
}
