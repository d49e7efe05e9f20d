// What an option is. The flags, the action's inputs, the library's options and their docs all follow from this.
import type * as z from 'zod'
import type { Problem } from '../core/problem.ts'
import { kebabCase } from '../lib/casing.ts'

export interface InputSpec {
  /** What the flag's value is called. An option without one is a switch. */
  value?: string
  description: string
  /** How `adk eval` spells it. */
  adkFlag?: string
  schema: z.ZodType
}

/** The action takes the options of `eval`, or those of the command that its inputs ask for. `measure` takes those of `eval`. */
export type OptionUser =
  'eval' | 'measure' | 'compare' | 'score' | 'audit' | 'calibrate' | 'capture' | 'report' | 'library'

export interface OptionSpec extends InputSpec {
  usedBy: Exclude<OptionUser, 'measure'>[]
  /** Where `description` would not be true. */
  describedFor?: Partial<Record<OptionUser, string>>
  /** An option that is `in the plan` changes the plan's digest, which shards must share anyway. */
  shards: 'must agree' | 'in the plan' | 'may differ'
  /** The value that leaving the option out stands for, where shards must agree. */
  whenUnset?: string
  /** It shapes how a case runs, so the command that reruns one repeats it. Of one that may hold a secret, only the flag. */
  inRerun?: 'with its value' | 'without its value'
}

export type ValuesOf<Specs extends Record<string, InputSpec>> = {
  [Name in keyof Specs]?: z.output<Specs[Name]['schema']>
}

/**
 * Checks values as typed, and adds those that are wrong to `mistakes`. An empty one counts as not given, since that
 * is how a workflow leaves an input out.
 */
export function parseOptions<Specs extends Record<string, InputSpec>>(
  specs: Partial<Specs>,
  given: (name: string) => unknown,
  mistakes: Problem[],
  spell = kebabCase,
): ValuesOf<Specs> {
  const values = Object.entries(specs as Specs).flatMap(([name, { schema }]) => {
    const value = given(name)
    if (value === undefined || value === '') return []
    const { data, error } = schema.safeParse(value)
    const message = `The option "${spell(name)}" must be ${error?.issues[0]?.message}, not ${JSON.stringify(value)}.`
    if (error) mistakes.push({ severity: 'error', message })
    return [[name, data]]
  })
  return Object.fromEntries(values)
}
