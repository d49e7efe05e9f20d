// Loads one variant, with processes, recordings and results of its own.
import { join } from 'node:path'
import { findAgent } from '../../../converse/agents/kinds.ts'
import { openAgent } from '../../../converse/open-agent.ts'
import type { Agent } from '../../../core/agent.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { stopOnErrors } from '../../../core/problem.ts'
import { openAgentAtCommit } from '../../../engine/at-commit/open-at-commit.ts'
import { checkPlan } from '../../../engine/check-plan.ts'
import type { LiveAgent } from '../../../engine/live-runs.ts'
import { loadAgent } from '../../../engine/load-agent.ts'
import type { Services } from '../../../engine/services.ts'
import { isHttpUrl } from '../../../lib/url.ts'
import type { Options } from '../../../options/options.ts'
import { fileName, type TapeFolders } from '../../../recordings/recordings.ts'
import type { OpenBase } from '../../../review/weakening/base/base-commit.ts'
import type { LiveComparison } from '../request.ts'
import type { Variant } from './choices.ts'

export interface Contender extends Omit<LiveAgent, 'models'> {
  variant: Variant
  agent: Agent & { commit?: string }
}

/** Variants would overwrite each other's recordings, so only the agent as it stands writes the gate's own. */
export function recordingFoldersOf(
  { name, agent }: Variant,
  { recordings, agent: standing }: LiveComparison,
): TapeFolders | undefined {
  if (!recordings || name === standing) return undefined
  // Another agent may send the same request to another server.
  return {
    folder: join(recordings, 'variants', fileName(name)),
    borrowed: agent === standing ? recordings : undefined,
  }
}

/** Run twice, the command that starts a server would find its port taken. */
export const optionsFor = (variant: Variant, all: Variant[], request: LiveComparison): Options => ({
  ...request,
  start: variant === (all.find(({ agent }) => isHttpUrl(agent)) ?? all[0]) ? request.start : undefined,
})

async function openVariant(
  { agent, ref }: Variant,
  cases: PlannedCase[],
  services: Services,
  openBase?: OpenBase,
): Promise<Contender['agent']> {
  if (ref) return openAgentAtCommit({ agent, ref, openBase }, cases, services)
  return openAgent(findAgent(services.root, agent), cases, services)
}

/** A branch moves on, so its name alone would not say what was run. Beside a commit, nor would a model's. */
export function fullNameOf(
  { variant: { name, ref = '', swaps }, agent: { commit } }: Contender,
  all: Contender[],
): string {
  if (commit && !ref.startsWith(commit)) return `${name} (${commit})`
  return swaps && all.some(({ variant }) => variant.ref) ? `the working tree on ${name}` : name
}

/** Rejects with an `InputError` if the variant cannot run these cases. */
export async function loadContender(
  { variant, services, draft }: Pick<Contender, 'variant' | 'services' | 'draft'>,
  cases: PlannedCase[],
  openBase?: OpenBase,
): Promise<Contender> {
  const { problems } = draft
  problems.push(...(await checkPlan(cases, services)))
  stopOnErrors(problems)
  const { agent, scorer } = await loadAgent(
    openVariant(variant, cases, services, openBase),
    cases,
    services,
    problems,
  )
  stopOnErrors(problems)
  return { variant, agent, scorer, services, draft }
}
