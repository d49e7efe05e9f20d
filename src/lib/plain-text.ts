/** Controls, direction overrides, lone surrogates and the two code points that XML forbids. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu

/** Text with one kind of line break, in which whatever could steer a display is spelt out. */
export const printable = (text: string): string =>
  text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim()

/** A GitHub runner obeys `::name::` at the start of a log line, and `##[name]` anywhere in one. */
export const withoutCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')

/** Puts a label before the first line, and lines the others up under it. */
export const hang = (label: string, text: string): string =>
  label + text.replaceAll('\n', `\n${' '.repeat(label.length)}`)

/** Fills lines with words. A word too long for a line stays whole, so that paths and ids can be copied. */
export function fill(words: string[], width: number): string {
  const lines: string[] = []
  for (const word of words) {
    const last = lines.at(-1)
    if (last === undefined || last.length + 1 + word.length > width) lines.push(word)
    else lines[lines.length - 1] = `${last} ${word}`
  }
  return lines.join('\n')
}

export const wrap = (text: string, width: number): string =>
  text
    .split('\n')
    .map((line) => fill(line.split(' '), width))
    .join('\n')
