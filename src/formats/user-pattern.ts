import { createContext, Script } from 'node:vm'
import { type Fault, FaultError } from '../core/fault.ts'
import { messageOf } from '../lib/errors.ts'
import { isObject } from '../lib/json.ts'

/** JavaScript has no inline flags at the start of a pattern, but that is how everyone else writes them. */
export function compilePattern(pattern: string, moreFlags = ''): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? []
  return new RegExp(pattern.slice(prefix.length), `${flags}${moreFlags}u`)
}

export function patternProblem(pattern: string): string | undefined {
  try {
    compilePattern(pattern)
    return undefined
  } catch (error) {
    return `${messageOf(error)}. Write the pattern as a JavaScript regular expression, without slashes around it.`
  }
}

const LIMIT_SECONDS = 2
const script = new Script('match()')
let context: Record<string, unknown> | undefined

/** Runs something that applies a user's pattern, which may backtrack without end. Only `vm` can interrupt that. */
export function withinTimeLimit<T>(match: () => T, blame: Pick<Fault, 'cause' | 'place'>): T {
  context ??= createContext()
  context.match = match
  try {
    return script.runInContext(context, { timeout: LIMIT_SECONDS * 1000 }) as T
  } catch (error) {
    if (!isObject(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new FaultError({
      ...blame,
      message: `A pattern was stopped after ${LIMIT_SECONDS} s of matching.`,
      remedy: 'Rewrite it without one repetition inside another, as in (a+)+.',
    })
  }
}
