/** A fenced code block or a table, whose lines mean little apart. */
const BLOCK = /(^[ \t]*```[^]*?^[ \t]*```[ \t]*$|(?:^[ \t]*\|.*(?:\r?\n|$))+)/m

/** A full stop that ends no sentence: after a list's number, a title or a common abbreviation. */
const FALSE_ENDING = /(?:^[\s#*]*\d+|\b(?:Mrs?|Ms|Dr|Prof|St|vs|approx|e\.g|i\.e))\.[ \t]*$/

// A fixed locale, so that the machine's own does not change the prompt.
const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' })

function splitLine(line: string): string[] {
  const sentences: string[] = []
  for (const { segment } of segmenter.segment(line)) {
    const unfinished = FALSE_ENDING.test(sentences.at(-1) ?? '') ? sentences.pop() : ''
    sentences.push(unfinished + segment)
  }
  return sentences
}

/** Each sentence, list item, table and code block of a text. Bare Markdown, such as a rule, is dropped. */
export const splitSentences = (text: string): string[] =>
  text
    .split(BLOCK)
    .flatMap((piece, index) => (index % 2 === 1 ? [piece] : piece.split('\n').flatMap(splitLine)))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[^\s*_=#>`~-]/.test(sentence))
