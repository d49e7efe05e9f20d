import { runInNewContext } from 'node:vm'
import { FaultError, messageOf } from '../../core/fault.ts'
import { isObject } from '../../core/json.ts'
import type { Place } from '../../core/problem.ts'

/** JavaScript has no inline flags at the start of a pattern, but that is how everyone else writes them. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? []
  return new RegExp(pattern.slice(prefix.length), `${flags}u`)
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

/** Runs something that applies a user's pattern, which may backtrack without end. Only `vm` can interrupt that. */
export function withinTimeLimit<T>(match: () => T, place: Place): T {
  try {
    return runInNewContext('match()', { match }, { timeout: LIMIT_SECONDS * 1000 }) as T
  } catch (error) {
    if (!isObject(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new FaultError({
      cause: 'metric',
      message: `A rule was stopped after ${LIMIT_SECONDS} s of matching.`,
      remedy: 'Rewrite its pattern without one repetition inside another, as in (a+)+.',
      place,
    })
  }
}
