// What stands between the values of a JSON file: space, commas and comments.

const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/[^\r\n]*|\/\*.*?\*\//gs
const GAP_TOKEN = /\/\/[^\r\n]*|\/\*.*?\*\/|,|\r\n|[\r\n]|[ \t]+/gs

/** Each token is a comment, a comma, a line break, or a run of spaces. */
export type JsonGap = string[]

export const gapOf = (text: string): JsonGap => text.match(GAP_TOKEN) ?? []

export const isComment = (token: string): boolean => token.startsWith('/')
export const isLineBreak = (token: string): boolean => /^[\r\n]/.test(token)
export const withoutComma = (gap: JsonGap): JsonGap => gap.filter((token) => token !== ',')

export const commentsIn = (text: string): string[] => (text.match(STRING_OR_COMMENT) ?? []).filter(isComment)

/** What belongs to the value before the gap, which is the rest of its line, and what leads up to the next. */
export function splitGap(gap: JsonGap, next: 'value' | 'bracket'): [trail: JsonGap, lead: JsonGap] {
  const lineEnd = gap.findIndex(isLineBreak)
  const inLine = next === 'value' ? gap.indexOf(',') : gap.findLastIndex((token) => token.trim())
  const cut = lineEnd < 0 ? inLine + 1 : lineEnd
  return [gap.slice(0, cut), gap.slice(cut)]
}

/** The space at the start of a gap, and the rest. */
export function splitSpace(gap: JsonGap): [space: JsonGap, rest: JsonGap] {
  const cut = gap.findIndex((token) => token.trim())
  return cut < 0 ? [gap, []] : [gap.slice(0, cut), gap.slice(cut)]
}

/** Starts a new line wherever a `//` comment would otherwise swallow what follows. */
export const joinGap = (gap: JsonGap, lineBreak: string): string =>
  gap
    .map((token, index) =>
      token.startsWith('//') && !isLineBreak(gap[index + 1] ?? '') ? token + lineBreak : token,
    )
    .join('')
