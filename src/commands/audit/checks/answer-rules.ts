// The rules that might catch a slip in an answer, those that depend least on its wording first.
import { getText } from '../../../core/content.ts'
import type { JsonObject } from '../../../lib/json.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import { namesIn, numbersIn } from '../../../spoil/wordings.ts'
import type { Extent } from './extent.ts'

const ANY_NEGATION = String.raw`(?i)\b(not|never|cannot)\b|n't\b`

/** A longer answer may well hold a negation next time. */
const LONGEST_PLAIN_STATEMENT = 200

const MOST_WORDS = 4
const SHORTEST_PHRASE = 4

/** Numbers and names, and then runs of words: the fewer the better, and the longer the more telling. */
function* phrasesIn(answer: string): Generator<string> {
  yield* [...numbersIn(answer), ...namesIn(answer)]
  const words = [...answer.matchAll(/[\p{L}\d]+(?:['’.,-][\p{L}\d]+)*/gu)]
  for (let length = 1; length <= MOST_WORDS; length++) {
    yield* words
      .slice(length - 1)
      .map((last, at) => answer.slice(words[at]!.index, last.index + last[0].length))
      .filter((phrase) => phrase.length >= SHORTEST_PHRASE)
      .sort((a, b) => b.length - a.length)
  }
}

export function* answerRules({ slip, turn, spoil }: Spoiling, extent: Extent): Generator<JsonObject> {
  const real = getText(extent.turns.at(-1)?.finalResponse)
  const spoiled = getText(spoil().turns[turn]!.finalResponse).toLowerCase()
  if (slip === 'negated answer' && real.length <= LONGEST_PLAIN_STATEMENT)
    yield { answer_never_matches: [ANY_NEGATION] }
  for (const phrase of phrasesIn(real)) {
    if (!spoiled.includes(phrase.toLowerCase()) && extent.isGiven(phrase)) yield { answer_contains: [phrase] }
  }
  if (slip === 'emptied answer') yield { answer_matches: [String.raw`\S`] }
}
