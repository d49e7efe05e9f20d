import picocolors from 'picocolors'
import type { Problem } from '../core/problem.ts'
import { printable, withoutCommands } from '../lib/plain-text.ts'
import { usesColor } from '../reports/terminal/audience.ts'
import { renderProblems } from '../reports/terminal/terminal.ts'

/** Prints lines that may hold the user's or a model's text. */
export function print(...lines: string[]): void {
  process.stdout.write(withoutCommands(lines.map((line) => `${printable(line)}\n`).join('')))
}

export function printProblems(problems: Problem[]): void {
  process.stdout.write(renderProblems(problems, { color: usesColor }))
}

export function printDiff(diff: string): void {
  const { green, red, cyan } = picocolors.createColors(usesColor)
  const paints: Record<string, (text: string) => string> = { '+': green, '-': red, '@': cyan }
  const lines = withoutCommands(printable(diff)).split('\n')
  process.stdout.write(lines.map((line) => paints[line.charAt(0)]?.(line) ?? line).join('\n'))
}

/** A word as a shell needs it, for commands that the user will paste. */
export const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`
