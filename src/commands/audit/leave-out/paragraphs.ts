// Takes an instruction apart into the pieces that someone might delete, and deletes them.
import { oneLine } from '../../../lib/plain-text.ts'
import { withoutAdkText } from './adk-text.ts'

export interface PromptParagraph {
  /** In one line, so that neither indentation nor the kind of line break tells two apart. */
  text: string
  start: number
  end: number
}

const FENCED_CODE = /```[^]*?```/g
const BETWEEN_BLANK_LINES = /(?:^[^\S\n]*\S[^\n]*\n?)+/gm
const ITEM_OR_HEADING = /^([ \t]*)(?:[-*+•]|\d+[.)]|#+)[ \t]/gm
const ONLY_A_HEADING = /^(#+ [^.]*|\*\*[^*.]+\*\*:?|<\/?[\w-]+>|(\S+ ){0,2}\S+:|\P{L}*)$/u

/** Each of a list's outermost items stands alone, with whatever is nested in it. */
function startsIn(block: string): number[] {
  const items = [...block.matchAll(ITEM_OR_HEADING)].map(({ 1: indent, index }) => ({
    depth: indent!.length,
    index,
  }))
  const outermost = items.reduce((least, { depth }) => Math.min(least, depth), Infinity)
  return [...new Set([0, ...items.filter(({ depth }) => depth === outermost).map(({ index }) => index)])]
}

export function paragraphsIn(instruction: string): PromptParagraph[] {
  const shape = withoutAdkText(instruction).replace(FENCED_CODE, (code) => '`'.repeat(code.length))
  return [...shape.matchAll(BETWEEN_BLANK_LINES)].flatMap(({ 0: block, index }) =>
    startsIn(block).map((offset, position, offsets) => {
      const [start, end] = [index + offset, index + (offsets[position + 1] ?? block.length)]
      return { text: oneLine(instruction.slice(start, end)), start, end }
    }),
  )
}

/** A heading, a tag or a rule says nothing that a case could protect. */
export const saysSomething = (text: string): boolean => !ONLY_A_HEADING.test(text)

/** `part` stands at `offset` in the instruction of which these are paragraphs. */
export function withoutParagraphs(part: string, offset: number, paragraphs: PromptParagraph[]): string {
  const within = (position: number): number => Math.max(0, position - offset)
  const rest = paragraphs.reduceRight(
    (text, { start, end }) => text.slice(0, within(start)) + text.slice(within(end)),
    part,
  )
  return rest.trim() && rest
}
