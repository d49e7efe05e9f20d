import type { CommandRequest } from '../../engine/caller.ts'
import type { OpenBase } from '../../review/weakening/base/base-commit.ts'
import type { VariantChoice } from './variants/choices.ts'

export interface LiveComparison extends CommandRequest {
  agent: string
  evalsets: string[]
  choices: VariantChoice[]
  /** How to read a commit. Default: with git. */
  openBase?: OpenBase
}

export interface SavedComparison extends CommandRequest {
  /** For each variant: a results.json, or a folder or glob that holds one or its shards. */
  saved: string[]
}

export type CompareRequest = LiveComparison | SavedComparison

/** For the action and the library, which take a list of each where the command line has one row of flags. */
export function compareRequest(
  options: CommandRequest,
  lists: Record<VariantChoice['kind'] | 'evalset' | 'results', string[]>,
): CompareRequest {
  const { agent: agents, evalset: evalsets, ref, model, results } = lists
  const refuse = (message: string): number => options.mistakes.push({ severity: 'error', message })
  if (results.length > 0) {
    if ([agents, evalsets, ref, model].flat().length > 0)
      refuse(
        'With "results" nothing is run, so an agent, eval set, model or ref would be ignored. Leave them out.',
      )
    return { ...options, saved: results }
  }
  const choices = [
    ...(agents.length > 1 ? agents : []).map((value) => ({ kind: 'agent' as const, value })),
    ...ref.map((value) => ({ kind: 'ref' as const, value })),
    ...model.map((value) => ({ kind: 'model' as const, value })),
  ]
  if (agents.length === 0) refuse('No agent is named. Set "agent" to its folder, file or URL.')
  else if (choices.length === 0)
    refuse('There is nothing to compare. Set "model" or "ref", or name a second "agent".')
  return { ...options, agent: agents[0] ?? '', evalsets, choices }
}
