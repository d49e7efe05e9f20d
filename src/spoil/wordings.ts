// Small changes that make a text say something else.
import { escapeRegExp } from '../lib/regexp.ts'

/** A number, but not the one that starts an item of a list. */
const NUMBER = /(?<![\d.,]|^[ \t]*(?=\d+[.)]\s))\d+(?:[.,]\d+)*/gm

/** Words with capitals where a sentence does not ask for one. */
const NAME = /(?<=[\p{Ll}\d,;] [*_"“]*)\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/gu

const DECLINES =
  /\b(?:sorry|apologi[sz]e|unfortunately|unable|not able|cannot|can['’]t|could not|couldn['’]t|won['’]t|can only)\b/i

/** A time of day with its date, seconds since the epoch, or a random id. */
const MADE_UP = /\d-\d\d[T ]\d\d:\d\d:|(?<![\d.])1\d{9}|(?=[a-f-]*\d)(?=[\d-]*[a-f])[\da-f-]{16}/i

export const STRANGE_NAME = 'Marlow'

/** Whether the text seems to hold something that the next run would make anew. */
export const looksMadeUp = (text: string): boolean => MADE_UP.test(text)

export const numbersIn = (text: string): string[] => [...new Set(text.match(NUMBER))]

export const namesIn = (text: string): string[] => [...new Set(text.match(NAME))]

/** Whether the text turns something down, or owns up to a failure. */
export const declines = (text: string): boolean => DECLINES.test(text)

/** Has as many digits, so that it looks as right as the real one. */
export const otherNumber = (number: string): string =>
  number.replace(/[1-9]|0(?!.*\d)/, (digit) => String((Number(digit) % 9) + 1))

/** Finds `part` where it stands by itself, and not inside a longer word or number. */
function whole(part: string): RegExp {
  const [before, after] = /^[\d.,]+$/.test(part)
    ? [String.raw`\d[.,]?`, String.raw`[.,]?\d`]
    : [String.raw`[\p{L}\d]`, String.raw`[\p{L}\d]`]
  return new RegExp(`(?<!${before})${escapeRegExp(part)}(?!${after})`, 'gu')
}

export const hasWhole = (text: string, part: string): boolean => text.includes(part) && whole(part).test(text)

export const replaceWhole = (text: string, part: string, replacement: string): string =>
  text.replaceAll(whole(part), () => replacement)

/** Words such as "am", "was" and "will" mean something else in other languages, and these do not. */
export const isEnglish = (text: string): boolean =>
  /\b(?:the|you|your|it|at|to|for|this|that|there|and|been|with|on|are|have|yes|cannot)\b|\bI |n['’]t\b/i.test(
    text,
  )

/** The first that fits a sentence turns it round. They know JSON and English. */
const NEGATIONS: [RegExp, string][] = [
  [/(?<=":\s*)true\b/, 'false'],
  [/(?<=":\s*)false\b/, 'true'],
  [/\b(can)(?:not|['’]t)\b/i, '$1'],
  [/\b(w)on['’]t\b/i, '$1ill'],
  [/n['’]t\b| (?:not|never)\b/, ''],
  [/\b(is|are|was|were|has|have) no\b/, '$1 some'],
  [/\bcan only\b/, 'can do more than'],
  [
    /\b(?:am|is|are|was|were|will|can|should|must)\b|\b(?:has|have)(?= been\b| \w+ed\b| set\b)|['’](?:ve|ll|re|m)\b/,
    '$& not',
  ],
  [/\b(I|[Ww]e|[Yy]ou) (\w+ed|set|sent|made|found|put|have)\b/, '$1 never $2'],
  [/^Yes\b/, 'No'],
  [/^No\b/, 'Yes'],
]

function turnedRound(sentence: string): string | undefined {
  const negation = NEGATIONS.find(([pattern]) => pattern.test(sentence))
  return negation && (isEnglish(sentence) || sentence.includes('":'))
    ? sentence.replace(...negation)
    : undefined
}

const factsIn = (sentence: string): number => numbersIn(sentence).length + namesIn(sentence).length

/** Turns round the statement that holds the most facts, since a courtesy may be negated without harm. */
export function negated(text: string): string | undefined {
  const [statement] = text
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => !sentence.endsWith('?') && turnedRound(sentence))
    .toSorted((a, b) => factsIn(b) - factsIn(a))
  return statement && text.replace(statement, () => turnedRound(statement)!)
}
