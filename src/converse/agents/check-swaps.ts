import { InputError } from '../../core/problem.ts'
import { suggestion } from '../../lib/spelling.ts'
import type { Inspection, ModelSwap } from '../../workers/protocol.ts'

const INSTEAD =
  'Compare it with another agent that has the other model, or evaluate the ADK agent from its source.'

export const cannotSwapIn = (kind: string): InputError =>
  InputError.of(`${kind} calls its model where adk-gate cannot replace it. ${INSTEAD}`)

/** Throws an `InputError` for a swap that would leave the agent as it is, in whole or in part. */
export function checkSwaps(swaps: ModelSwap[], inspection: Inspection): void {
  for (const swap of swaps) {
    if (!inspection.adkVersion) throw cannotSwapIn('A plain function')
    const why = whyIdle(swap, inspection)
    if (why) throw InputError.of(why)
  }
}

function whyIdle(
  { agent, model }: ModelSwap,
  { agents = [], nodes = [], remote = [], opaque = [], swappable = [] }: Inspection,
): string | undefined {
  const names = [...new Set(swappable)]
  const [beyond] = [...remote, ...opaque]
  if (names.length === 0)
    return `There is no model for "${model}" to replace, since "${agents[0]}" neither is nor holds an LlmAgent. Compare it with another agent that has the other model.`
  if (agent === undefined)
    return (
      beyond &&
      `"${model}" cannot be given to every agent, since "${beyond}" calls its model outside this ADK. Name the agent that is to have it, as in ${names[0]}=${model}.`
    )
  if (names.includes(agent)) return undefined
  return [...agents, ...nodes].includes(agent)
    ? `"${agent}" has no model of its own for "${model}" to replace. Name one of: ${names.join(', ')}.`
    : `There is no agent named "${agent}" to give "${model}" to. ${suggestion(agent, names)}`
}
