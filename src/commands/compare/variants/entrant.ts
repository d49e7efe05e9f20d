import { InputError, type Problem } from '../../../core/problem.ts'
import type { StoredResults } from '../../../results/schema.ts'

/** A variant with its results, whether they were just made or saved before. */
export interface Entrant {
  letter: string
  name: string
  results: StoredResults
  /** Where its own reports are. */
  folder?: string
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

export const unusedLetters = (variants: number): string[] => LETTERS.slice(variants).split('')

/** Gives each variant a letter, and a name that no other has. */
export function lettered<Item extends { name: string }>(items: Item[]): (Item & { letter: string })[] {
  if (items.length > LETTERS.length)
    throw InputError.of(`At most ${LETTERS.length} variants can be compared at once, not ${items.length}.`)
  return items.map((item, position) => {
    const twins = items.slice(0, position).filter(({ name }) => name === item.name).length
    return {
      ...item,
      letter: LETTERS.charAt(position),
      name: twins ? `${item.name} (${twins + 1})` : item.name,
    }
  })
}

/** What all variants share is told once, and the rest under the letter and name of the one that has it. */
export function problemsOfVariants(all: { letter: string; name: string; problems: Problem[] }[]): Problem[] {
  const isShared = ({ message }: Problem): boolean =>
    all.every(({ problems }) => problems.some((other) => other.message === message))
  return all.flatMap(({ letter, name, problems }) =>
    problems.map((problem) =>
      isShared(problem) ? problem : { ...problem, message: `Variant ${letter}, ${name}: ${problem.message}` },
    ),
  )
}
