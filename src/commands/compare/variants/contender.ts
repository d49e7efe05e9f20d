// Loads one variant, with processes, recordings and results of its own.
import { join } from 'node:path'
import { checkSupport } from '../../../converse/agents/check-support.ts'
import { findAgent } from '../../../converse/agents/kinds.ts'
import { openAgent } from '../../../converse/open-agent.ts'
import type { Agent } from '../../../core/agent.ts'
import { allStarted } from '../../../core/all-started.ts'
import type { PlannedCase } from '../../../core/plan.ts'
import { stopOnErrors } from '../../../core/problem.ts'
import { openAgentAtCommit } from '../../../engine/at-commit/open-at-commit.ts'
import { checkBudget } from '../../../engine/check-budget.ts'
import { checkPlan } from '../../../engine/check-plan.ts'
import type { Loaded } from '../../../engine/live-runs.ts'
import type { Services } from '../../../engine/services.ts'
import { isHttpUrl } from '../../../lib/url.ts'
import type { Options } from '../../../options/options.ts'
import { fileName } from '../../../recordings/recordings.ts'
import type { OpenBase } from '../../../review/weakening/base/base-commit.ts'
import { checkMetricsAgainst } from '../../../score/metrics.ts'
import { Scorer } from '../../../score/scorer.ts'
import type { LiveComparison } from '../request.ts'
import type { Variant } from './choices.ts'

export interface Contender extends Omit<Loaded, 'models'> {
  variant: Variant
  agent: Agent & { commit?: string }
}

/** A recording is one file for each case, so only the agent as it stands can use the gate's own. */
export function optionsFor(variant: Variant, all: Variant[], request: LiveComparison): Options {
  const { recordings, start } = request
  const { name } = variant
  return {
    ...request,
    recordings:
      recordings && name !== request.agent ? join(recordings, 'variants', fileName(name)) : recordings,
    // Run twice, the command would find its port taken.
    start: variant === (all.find(({ agent }) => isHttpUrl(agent)) ?? all[0]) ? start : undefined,
  }
}

async function openVariant(
  { agent, ref, swaps }: Variant,
  cases: PlannedCase[],
  services: Services,
  openBase?: OpenBase,
): Promise<Contender['agent']> {
  if (ref) return openAgentAtCommit({ agent, ref, openBase }, cases, services)
  return openAgent(findAgent(services.root, agent), cases, { ...services, swaps })
}

/** A branch moves on, so its name alone would not say what was run. */
export const fullNameOf = ({ variant: { name, ref = '' }, agent: { commit } }: Contender): string =>
  commit && !ref.startsWith(commit) ? `${name} (${commit})` : name

/** Rejects with an `InputError` if the variant cannot run these cases. */
export async function loadContender(
  { variant, services, draft }: Pick<Contender, 'variant' | 'services' | 'draft'>,
  cases: PlannedCase[],
  openBase?: OpenBase,
): Promise<Contender> {
  const { problems } = draft
  problems.push(...(await checkPlan(cases, services)))
  stopOnErrors(problems)
  const [agent, scorer] = await allStarted([
    openVariant(variant, cases, services, openBase),
    Scorer.open(cases, services),
  ])
  problems.push(...checkSupport(agent, cases, services.options), ...checkMetricsAgainst(agent, cases))
  problems.push(...(await checkBudget(agent, cases, { ...services, swaps: variant.swaps })))
  stopOnErrors(problems)
  return { variant, agent, scorer, services, draft }
}
