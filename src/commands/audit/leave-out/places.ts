// Looks for a paragraph or a tool in the text of the agent's files.
import { collectProblems, type Place } from '../../../core/problem.ts'
import { readText } from '../../../formats/text-file.ts'
import { expand } from '../../../lib/expand.ts'
import { escapeRegExp } from '../../../lib/regexp.ts'
import type { Root } from '../../../lib/root.ts'
import type { Omission } from './omission.ts'

const SOURCES = ['**/*.{py,ts,mts,cts,tsx,js,mjs,cjs,jsx,md,txt,yaml,yml,jinja,jinja2,j2,prompt}']

/** In source, words may be parted by quotes, operators and escaped line breaks too. */
const BETWEEN_WORDS = '(?:\\\\[nrt]|[^\\p{L}\\p{N}])+'

/** A template's values are not in the source, so fewer and fewer of the opening words are tried. */
const OPENING_WORDS = [40, 12, 6, 4, 3]

function patternsFor({ kind, texts: [text = ''] }: Omission): string[] {
  const name = escapeRegExp(text)
  if (kind === 'tool')
    return [`\\bdef ${name}\\(|\\bname\\s*[:=]\\s*["'\`]${name}["'\`]`, `\\bfunction ${name}\\(`]
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? []
  return words.length > 0 ? OPENING_WORDS.map((most) => words.slice(0, most).join(BETWEEN_WORDS)) : []
}

/** Gives a place only where there is just one that fits. */
export function placeFinder(root: Root, agentFolder: string): (omission: Omission) => Place | undefined {
  const sources = expand(root, agentFolder, SOURCES).map((file) => ({
    file: root.show(file),
    text: collectProblems([], () => readText(root, file)) ?? '',
  }))
  const placesOf = (pattern: string): Place[] =>
    sources.flatMap(({ file, text }) =>
      [...text.matchAll(new RegExp(pattern, 'gu'))].map(({ index }) => ({
        file,
        line: text.slice(0, index).split('\n').length,
      })),
    )
  return (omission) => {
    for (const pattern of patternsFor(omission)) {
      const places = placesOf(pattern)
      if (places.length > 0) return places.length === 1 ? places[0] : undefined
    }
    return undefined
  }
}
