// From what the user asked to compare to the variants that are run.
import { InputError } from '../../../core/problem.ts'
import { groupBy } from '../../../lib/group-by.ts'
import type { VARIANT_OPTIONS } from '../../../options/variants.ts'
import type { ModelSwap } from '../../../workers/protocol.ts'
import { type Entrant, lettered } from './entrant.ts'

/** One `--model`, `--ref` or `--agent`. */
export interface VariantChoice {
  kind: keyof typeof VARIANT_OPTIONS
  value: string
}

export interface Variant extends Pick<Entrant, 'letter' | 'name'> {
  agent: string
  swaps?: ModelSwap[]
  ref?: string
}

/** A choice by itself is compared with the agent as it stands, which comes after a commit and before anything else. */
export function variantsOf(agent: string, choices: VariantChoice[]): Variant[] {
  const asItStands: VariantChoice = { kind: 'agent', value: agent }
  const pair = choices[0]?.kind === 'ref' ? [...choices, asItStands] : [asItStands, ...choices]
  return lettered((choices.length > 1 ? choices : pair).map((choice) => variantOf(agent, choice)))
}

function variantOf(agent: string, { kind, value: written }: VariantChoice): Omit<Variant, 'letter'> {
  const value = written.trim()
  if (!value) throw InputError.of(`A variant's ${kind} is empty. Name one, or leave the variant out.`)
  if (kind === 'agent') return { agent: value, name: value }
  if (kind === 'ref') return { agent, ref: value, name: `${agent} at ${value}` }
  return { agent, swaps: swapsIn(value), name: value }
}

/** `MODEL`, `AGENT=MODEL`, or several of these with commas between them. */
function swapsIn(written: string): ModelSwap[] {
  const refuse = (remedy: string): InputError =>
    InputError.of(`"${written}" cannot be read as a model. ${remedy}`)
  const swaps = written.split(',').map((part): ModelSwap => {
    const [, agent, model] = /^\s*(?:([^\s=]+)\s*=\s*)?([^\s=]+)\s*$/.exec(part) ?? []
    if (!model) throw refuse('Write its name, or AGENT=NAME to change one sub-agent.')
    return { agent, model }
  })
  if (groupBy(swaps, ({ agent = '' }) => agent).length < swaps.length)
    throw refuse('It gives one agent two models. To compare those, name each as a variant of its own.')
  return swaps
}
