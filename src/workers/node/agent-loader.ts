import { basename } from 'node:path'
import type { AgentAddress } from '../protocol.ts'
import { type AdkModule, loadAdk, type RootAgentOrApp } from './adk.ts'
import { loading } from './environment.ts'
import { Refusal } from './errors.ts'
import { importing } from './importing.ts'
import { UserModules } from './user-modules.ts'

export type LoadedAgent = { adk: AdkModule; root: RootAgentOrApp } | { play: (turn: unknown) => unknown }

/** Evaluates the user's modules afresh, and picks the export that was named or that `adk run` would. */
export async function loadEntry({
  path,
  export: name,
  factory,
  stateJson,
  offLimits,
}: AgentAddress): Promise<LoadedAgent> {
  const adk = await loadAdk(path)
  if (!adk && !name)
    throw new Refusal('@google/adk is not installed for this agent. Run `npm install` in its project first.')
  const exported = await importing(offLimits, () =>
    loading('own modules', () => new UserModules(adk ? { '@google/adk': adk } : {}).import(path, path)),
  )
  if (adk && !name) return { adk, root: conventionalRoot(adk, exported, basename(path)) }

  const named = exported[name ?? '']
  if (named === undefined)
    throw new Refusal(`${basename(path)} exports no \`${name}\`. Correct the name after the colon.`)
  const entry: unknown =
    factory && typeof named === 'function'
      ? await importing(offLimits, async () => named(JSON.parse(stateJson)))
      : named
  if (adk && isRoot(adk, entry)) return { adk, root: entry }
  if (typeof entry === 'function') return { play: entry as (turn: unknown) => unknown }
  throw new Refusal(`\`${name}\` gives neither an ADK agent, an App nor a function.`)
}

const isRoot = (adk: AdkModule, value: unknown): value is RootAgentOrApp =>
  adk.isApp(value) || adk.isBaseAgent(value) || adk.isWorkflow(value)

function conventionalRoot(adk: AdkModule, exported: Record<string, unknown>, file: string): RootAgentOrApp {
  const named = [exported.app, exported.rootApp, exported.rootAgent, exported.default, exported].filter(
    (one) => isRoot(adk, one),
  )
  const all = [...new Set([...named, ...Object.values(exported).filter((one) => isRoot(adk, one))])]
  const root = all.find(adk.isApp) ?? named[0] ?? (all.length === 1 ? all[0] : undefined)
  if (root) return root
  const found = all.length > 0 ? 'exports several agents' : 'exports no ADK agent'
  throw new Refusal(`${file} ${found}. Export the one to evaluate as \`rootAgent\`, or an App as \`app\`.`)
}
