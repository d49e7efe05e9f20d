import type { Leeway } from '../../score/reference/leeway/leeway.ts'
import { pairWithLeeway } from '../../score/reference/leeway/pair-with-leeway.ts'
import { pairInAnyOrder, type Pairing } from '../../score/reference/pair-calls.ts'
import type { Mismatches } from './pair-with-made.ts'

/**
 * Pairs the calls of a turn in which some have leeway. Those in `standing` were made where the turn allows them.
 * An optional call takes only a call that it matches, since its absence is no reason to rewrite it.
 */
export function pairDespiteLeeway(
  table: Mismatches,
  calls: Leeway[],
  inOrder: boolean,
): { pairing: Pairing; standing: Pairing } {
  const size = calls.length + 1
  const fit = table.map((cells, row) =>
    cells.map((mismatches) => {
      if (!mismatches) return 0
      if (mismatches.length > 0) return calls[row]!.optional ? 0 : Math.ceil(size / mismatches.length)
      return size ** (calls[row]!.optional ? 2 : 3)
    }),
  )
  const free = pairInAnyOrder(fit)
  if (!inOrder) return { pairing: free, standing: free }

  // A call that has merely moved must not be rewritten into one that happens to stand in its old place.
  const matches = (row: number, column = -1): boolean => table[row]![column]?.length === 0
  const isSpokenFor = (row: number, column: number): boolean =>
    matches(row, free[row]) || (free.includes(column) && matches(free.indexOf(column), column))
  const standing = pairWithLeeway(
    calls,
    fit.map((cells, row) =>
      cells.map((cell, column) => (matches(row, column) || !isSpokenFor(row, column) ? cell : 0)),
    ),
  )
  const moved = pairInAnyOrder(
    fit.map((cells, row) =>
      cells.map((cell, column) => (standing[row] !== undefined || standing.includes(column) ? 0 : cell)),
    ),
  )
  return { pairing: standing.map((column, row) => column ?? moved[row]), standing }
}

/** Where each paired call goes. Groups keep the order of the list, unless the run has another call in the middle of one. */
export function ranksOf(pairing: Pairing, standing: Pairing): Pairing {
  const ranks = pairing.map((column, row) =>
    standing[row] === undefined ? column : Math.max(...standing.slice(0, row + 1).map((one = -1) => one)),
  )
  const passesOnlyStanding = pairing.every((column = 0, row) =>
    Array.from({ length: (ranks[row] ?? 0) - column }, (_, step) => column + step).every((one) =>
      standing.includes(one),
    ),
  )
  return passesOnlyStanding ? ranks : pairing
}
