import type { EvalRequest } from '../commands/eval.ts'
import type { Problem } from '../core/problem.ts'
import type { CommandRequest } from '../engine/caller.ts'
import { suggestion } from '../lib/spelling.ts'
import { parseOptions } from '../options/option.ts'
import { type OPTIONS, optionsOf } from '../options/options.ts'
import type { TestCasesOptions } from './options.ts'

/** A caller in JavaScript has no type check, and a misspelt `config` would leave the defaults to decide. */
export function readOptions(
  specs: Partial<typeof OPTIONS>,
  options: object,
  alsoTaken: string[],
): CommandRequest {
  const given = new Map<string, unknown>(Object.entries(options))
  const known = [...alsoTaken, ...Object.keys(specs)]
  const mistakes = [...given.keys()]
    .filter((name) => !known.includes(name))
    .map((name): Problem => ({
      severity: 'error',
      message: `There is no option "${name}". ${suggestion(name, known)}`,
    }))
  return { ...parseOptions(specs, (name) => given.get(name), mistakes, String), mistakes }
}

export const listOf = (given: string | string[] = []): string[] => [given].flat()

export function toRequest(
  { agent, evalset, ...rest }: TestCasesOptions,
  alsoTaken: string[] = [],
): EvalRequest {
  const request = readOptions(optionsOf('library'), rest, ['agent', 'evalset', ...alsoTaken])
  if (!agent)
    request.mistakes.push({
      severity: 'error',
      message: 'No agent is named. Set "agent" to its folder, file or URL.',
    })
  return { ...request, agent: agent ?? '', evalsets: [evalset ?? []].flat() }
}
