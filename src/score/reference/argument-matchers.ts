import * as z from 'zod'
import type { Change } from '../../core/loosening.ts'
import type { Models } from '../../core/model.ts'
import { isObject, type Json, jsonEquals } from '../../lib/json.ts'
import { rose } from '../../text/changes.ts'
import { matchSemantically, semanticMatcherSchema } from '../judged/semantic-match.ts'

function describeUnknownMatcher(matcher: unknown): string {
  const remedy = 'Use exact, casefold, contains, numeric, ignore or semantic.'
  if (!isObject(matcher) || typeof matcher.type !== 'string') {
    return `A matcher is an object with a type, such as {"type": "casefold"}. ${remedy}`
  }
  return `There is no matcher of type "${matcher.type}", and matchers registered from Python are not supported. ${remedy}`
}

export const matcherSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('exact') }),
    z.strictObject({ type: z.literal('casefold') }),
    z.strictObject({ type: z.literal('contains') }),
    z.strictObject({ type: z.literal('numeric'), tolerance: z.number().min(0).default(0) }),
    z.strictObject({ type: z.literal('ignore') }),
    semanticMatcherSchema,
  ],
  { error: ({ input }) => describeUnknownMatcher(input) },
)

export type Matcher = z.infer<typeof matcherSchema>

export const judgesOf = (matchers: Matcher[]): (string | undefined)[] =>
  matchers.filter((matcher) => matcher.type === 'semantic').map(({ model }) => model)

export const narrowsTolerance = ({ path, before, after }: Change): boolean =>
  path.at(-1) === 'tolerance' && rose({ path, before: after, after: before })

export interface ArgumentMatch {
  /** From 0 to 1. */
  value: number
  /** What the matcher allowed for, or the judge's reason. */
  note?: string
}

interface ArgumentPair {
  matcher: Matcher
  tool: string
  arg: string
  expected: Json
  actual: Json
  models: Models
}

/** What Python's `strip` removes, which is not quite what `trim` does. */
const SPACE = String.raw`[\p{White_Space}\x1c-\x1f]`
const OUTER_SPACE = new RegExp(`^${SPACE}+|(?<!${SPACE})${SPACE}+$`, 'gu')

/** Equal where Python's `casefold` is: ß, ẞ and ss all meet in SS, while the dotless ı stays apart from i. */
const fold = (text: string): string =>
  text.replace(OUTER_SPACE, '').replace(/[^ı]+/g, (run) => run.toLowerCase().toUpperCase())

const isNumber = (value: Json): value is number | bigint =>
  typeof value === 'number' || typeof value === 'bigint'

const isWhole = (value: number | bigint): boolean => typeof value === 'bigint' || Number.isSafeInteger(value)

function isWithin(expected: Json, actual: Json, tolerance: number): boolean {
  if (!isNumber(expected) || !isNumber(actual)) return false
  const gap =
    isWhole(expected) && isWhole(actual)
      ? BigInt(expected) - BigInt(actual)
      : Number(expected) - Number(actual)
  return -tolerance <= gap && gap <= tolerance
}

/** Without its judge, a semantic matcher accepts only what is equal. */
export function matchUnjudged({
  matcher,
  expected,
  actual,
}: Pick<ArgumentPair, 'matcher' | 'expected' | 'actual'>): ArgumentMatch {
  const equality = { value: Number(jsonEquals(expected, actual)) }
  const areStrings = typeof expected === 'string' && typeof actual === 'string'
  switch (matcher.type) {
    case 'exact':
    case 'semantic':
      return equality
    case 'casefold':
      return areStrings ? { value: Number(fold(expected) === fold(actual)), note: 'in any case' } : equality
    case 'contains':
      return areStrings ? { value: Number(actual.includes(expected)), note: 'as part of the text' } : equality
    case 'numeric':
      return {
        value: Number(isWithin(expected, actual, matcher.tolerance)),
        note: `both must be numbers, at most ${matcher.tolerance} apart`,
      }
    case 'ignore':
      return { value: 1 }
  }
}

export async function matchArgument(pair: ArgumentPair): Promise<ArgumentMatch> {
  const { matcher } = pair
  if (matcher.type !== 'semantic') return matchUnjudged(pair)
  const { value, reason } = await matchSemantically({ ...pair, matcher })
  return { value, note: `the judge says: ${reason}` }
}
