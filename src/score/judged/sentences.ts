/** A fenced code block or a table, whose lines mean little apart. */
const BLOCK = /(^[ \t]*```[^]*?^[ \t]*```[ \t]*$|(?:^[ \t]*\|.*(?:\r?\n|$))+)/m

/** A full stop that ends no sentence: after a list's number, a title or a common abbreviation. */
const FALSE_ENDING =
  /(?:^[\s#*]*\d+|\b(?:Mrs?|Ms|Mx|Drs?|Prof|St|Mt|Ft|Rev|Hon|Gen|Col|Capt|Lt|Sgt|Gov|Sen|Rep|vs|approx|incl|excl|cf|e\.g|i\.e))\.[ \t]*$/

/** An initial, or an abbreviation that can stand at the end of a sentence as well as inside one. */
const DOUBTFUL_ENDING =
  /(?:(?<![\p{L}\d°'’])\p{Lu}|\b(?:\p{L}{1,2}\.)+\p{L}|\b(?:Inc|Ltd|Co|Corp|Bros|Jr|Sr|Ave|Blvd|Rd|Dept|Univ|Fig|Vol|Sec|Art|Ref|Tel|Apt|etc|al|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec))\.[ \t]*$/u

/** Words that start a sentence, and no name. */
const OPENING =
  /^(?:The|An?|This|That|These|Those|There|It|Its|I|You|Your|He|His|She|Her|We|Our|They|Their|If|But|And|However|Please|In|On|For|To|Do|Is|Are|Can|Would|Let)\b(?!\.)/

const goesOn = (sentence: string, next: string): boolean =>
  FALSE_ENDING.test(sentence) || (DOUBTFUL_ENDING.test(sentence) && !OPENING.test(next))

// A fixed locale, so that the machine's own does not change the prompt.
const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' })

function splitLine(line: string): string[] {
  const sentences: string[] = []
  for (const { segment } of segmenter.segment(line)) {
    const unfinished = goesOn(sentences.at(-1) ?? '', segment) ? sentences.pop() : ''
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
