// A catch ends the search, so the cases that have most to do with an omission are run first.
import { getText } from '../../../core/content.ts'
import { callsIn } from '../../../core/invocation.ts'
import { sum } from '../../../lib/exact-arithmetic.ts'
import { stringifyJson } from '../../../lib/json.ts'
import { memoize } from '../../../lib/memoize.ts'
import type { Omission } from './omission.ts'
import type { ReachingCase } from './plan.ts'

/** A tool's name is one word. */
const wordsIn = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu))

const conversationOf = ({ transcript }: ReachingCase): string =>
  transcript.turns
    .flatMap((turn) => [
      getText(turn.userContent),
      getText(turn.finalResponse),
      ...callsIn(turn).map(({ name, args }) => stringifyJson([name, args])),
    ])
    .join('\n')

/** Orders cases by the words that their conversations share with an omission. A rare word counts for more. */
export function likeliestFirst(
  all: ReachingCase[],
): (omission: Omission, cases: ReachingCase[]) => ReachingCase[] {
  const wordsOf = memoize((one: ReachingCase) => wordsIn(conversationOf(one)))
  const weightOf = memoize((word) => 1 / all.filter((one) => wordsOf(one).has(word)).length)
  return ({ texts }, cases) => {
    const words = [...wordsIn(texts[0]!)]
    const likeness = memoize((one: ReachingCase) =>
      sum(words.filter((word) => wordsOf(one).has(word)).map(weightOf)),
    )
    return cases.toSorted((a, b) => likeness(b) - likeness(a))
  }
}
