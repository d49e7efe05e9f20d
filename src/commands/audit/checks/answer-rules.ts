// The rules that might catch a slip in an answer, those that depend least on its wording first.
import { getText } from '../../../core/content.ts'
import type { JsonObject } from '../../../lib/json.ts'
import { escapeRegExp } from '../../../lib/regexp.ts'
import { namesOf } from '../../../spoil/answers.ts'
import type { Spoiling } from '../../../spoil/spoiling.ts'
import { hasWhole, isEnglish, numbersIn } from '../../../spoil/wordings.ts'
import type { Extent } from './extent.ts'

const ANY_NEGATION = String.raw`(?i)\b(not|never|cannot)\b|n't\b`
const ANY_REFUSAL = String.raw`(?i)\b(sorry|unable|cannot|can't)\b`

/** A longer answer may well name other facts next time, or hold a negation or an apology. */
const isPlain = (answer: string): boolean => answer.length <= 200

const MOST_WORDS = 4
const SHORTEST_PHRASE = 4

/** The fewer the words the better, and the longer the more telling. */
function* phrasesIn(answer: string): Generator<string> {
  const words = [...answer.matchAll(/[\p{L}\d]+(?:['’.,-][\p{L}\d]+)*/gu)]
  for (let length = 1; length <= MOST_WORDS; length++) {
    yield* words
      .slice(length - 1)
      .map((last, at) => answer.slice(words[at]!.index, last.index + last[0].length))
      .filter((phrase) => phrase.length >= SHORTEST_PHRASE)
      .sort((a, b) => b.length - a.length)
  }
}

/** Of an answer that the case writes down, only what that has too. Otherwise the facts that the agent was given. */
function* wordsToRequire(real: string, extent: Extent): Generator<string> {
  const reference = getText(extent.expected.at(-1)?.invocation.finalResponse).toLowerCase()
  const turn = extent.turns.at(-1)!
  const facts = [...numbersIn(real), ...namesOf(turn, real)]
  if (reference) {
    for (const phrase of [...facts, ...phrasesIn(real)])
      if (hasWhole(reference, phrase.toLowerCase())) yield phrase
  } else if (isPlain(real)) yield* facts.filter((fact) => extent.isGiven(fact))
}

/** A number must stand by itself, or 25 would do for 5. A contraction may be spelt out next time. */
function requiring(words: string): JsonObject {
  const pattern = escapeRegExp(words)
  if (/^[\d.,]+$/.test(words)) return { answer_matches: [String.raw`\b${pattern}\b`] }
  return /n['’]t\b/.test(words)
    ? { answer_matches: [pattern.replaceAll(/n['’]t\b/g, "(n't|n? ?not)")] }
    : { answer_contains: [words] }
}

export function* answerRules(spoiling: Spoiling, extent: Extent): Generator<JsonObject> {
  const { slip, turn } = spoiling
  const real = getText(extent.turns.at(-1)?.finalResponse)
  const spoiled = getText(spoiling.spoil().turns[turn]!.finalResponse).toLowerCase()
  if (slip === 'negated answer' && isPlain(real)) yield { answer_never_matches: [ANY_NEGATION] }
  for (const words of wordsToRequire(real, extent))
    if (real.includes(words) && !spoiled.includes(words.toLowerCase())) yield requiring(words)
  if (slip === 'refusal' && isPlain(real) && isEnglish(real)) yield { answer_never_matches: [ANY_REFUSAL] }
  if (slip === 'emptied answer') yield { answer_matches: [String.raw`\S`] }
}
