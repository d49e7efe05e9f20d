import type { Stretch } from '../../core/secret-watch.ts'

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

/** As inside a URL or a token. Scripts that use no spaces have stops of their own. */
const isMidWord = (sentence: string, next: string): boolean => /[!-~]$/.test(sentence) && /^[!-~]/.test(next)

const goesOn = (sentence: string, next: string): boolean =>
  isMidWord(sentence, next) ||
  FALSE_ENDING.test(sentence) ||
  (DOUBTFUL_ENDING.test(sentence) && !OPENING.test(next))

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

const piecesOf = (text: string): string[] =>
  text
    .split(BLOCK)
    .flatMap((piece, index) => (index % 2 === 1 ? [piece] : piece.split('\n').flatMap(splitLine)))
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[^\s*_=#>`~-]/.test(sentence))

/** Each sentence, list item, table and code block of a text, with no cut in `whole`. Bare Markdown, such as a rule, is dropped. */
export function splitSentences(text: string, whole: Stretch[] = []): string[] {
  const glued = whole.reduce(
    (all, { start, end }) => all.slice(0, start) + 'X'.repeat(end - start) + all.slice(end),
    text,
  )
  let end = 0
  return piecesOf(glued).map((piece) => {
    const start = glued.indexOf(piece, end)
    end = start + piece.length
    return text.slice(start, end)
  })
}
