import { stem } from './porter-stemmer.ts'

const NOT_PART_OF_A_WORD = /[^\p{L}\p{N}\p{M}]+/gu

/** Han, kana and Hangul, where each character counts as a word. */
const CJK = /[\u4e00-\u9fff\u3040-\u30ff\uac00-\ud7af]/g

/** Thai, Lao, Khmer and Myanmar put no spaces between words, so a character with its marks counts as one. */
const UNSPACED = String.raw`[\u0e00-\u0eff\u1780-\u17ff\u1000-\u109f]`
const CLUSTER_EDGE = new RegExp(String.raw`(?:(?=${UNSPACED})|(?<=${UNSPACED}))(?!\p{M})`, 'gu')

const STEMMABLE = /^[a-z\d]{4,}$/

/** The words of a text, as ADK's ROUGE counts them. */
export const tokenize = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(NOT_PART_OF_A_WORD, ' ')
    .replace(CJK, ' $& ')
    .replace(CLUSTER_EDGE, ' ')
    .split(' ')
    .filter(Boolean)
    .map((word) => (STEMMABLE.test(word) ? stem(word) : word))

/** ROUGE-1: the F-measure of the shared words, each counted as often as both texts have it. */
export function rouge1(reference: string[], answer: string[]): { value: number; shared: number } {
  const unclaimed = new Map<string, number>()
  for (const word of reference) unclaimed.set(word, (unclaimed.get(word) ?? 0) + 1)
  let shared = 0
  for (const word of answer) {
    const left = unclaimed.get(word) ?? 0
    if (left > 0) shared++
    unclaimed.set(word, left - 1)
  }
  if (shared === 0) return { value: 0, shared }

  // Simplifying this would change the last digit, and with it the verdict on a score at the threshold.
  const precision = shared / answer.length
  const recall = shared / reference.length
  return { value: (2 * precision * recall) / (precision + recall), shared }
}
