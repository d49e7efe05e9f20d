import { munkres } from 'munkres'

/** For each expected call, the index of the actual call that answers it, if any does. */
export type Pairing = (number | undefined)[]

/** How well each actual call (a column) fits each expected call (a row); 0 where it does not. */
export type Fit = number[][]

export const pairByPosition = (fit: Fit): Pairing => fit.map((row, index) => (row[index] ? index : undefined))

/** Each expected call takes the next call that fits. One that finds none uses up nothing. */
export function pairInOrder(fit: Fit): Pairing {
  let next = 0
  return fit.map((row) => {
    const found = row.findIndex((value, index) => index >= next && value > 0)
    if (found < 0) return undefined
    next = found + 1
    return found
  })
}

/** The pairing with the greatest total fit. Taking the best call for each in turn can starve a later one. */
export function pairInAnyOrder(fit: Fit): Pairing {
  const columns = new Map(munkres(fit.map((row) => row.map((value) => -value))))
  return fit.map((row, index) => {
    const column = columns.get(index)
    return column !== undefined && row[column] ? column : undefined
  })
}

/** The most pairs that keep both lists in order: the length of their longest common subsequence. */
export function countInOrder(fit: Fit): number {
  let above: number[] = []
  for (const row of fit) {
    let left = 0
    above = row.map((value, column) => {
      left = Math.max(left, above[column] ?? 0, value ? (above[column - 1] ?? 0) + 1 : 0)
      return left
    })
  }
  return above.at(-1) ?? 0
}
