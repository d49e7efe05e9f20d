import { diffArrays } from 'diff'
import type { FunctionCall } from '../../core/content.ts'
import { pairInAnyOrder, type Pairing } from '../../score/reference/pair-calls.ts'
import type { Mismatch } from './call-checks.ts'

/** By listed call and then by made call. Unset where the two are of different tools. */
export type Mismatches = (Mismatch[] | undefined)[][]

/** Calls that are each other's best match are paired first, in order. Each of the rest gets the call most like it. */
export function pairWithMade(table: Mismatches, made: FunctionCall[], inOrder: boolean): Pairing {
  const standing = new Map<number, number>()
  const fewest = (cells: Mismatches[number]): number =>
    Math.min(...cells.map((cell) => cell?.length ?? Infinity))
  const [ofRow, ofColumn] = [
    table.map(fewest),
    made.map((_, column) => fewest(table.map((row) => row[column]))),
  ]
  const comparator = (row: number, column: number): boolean =>
    inOrder && table[row]![column]?.length === Math.min(ofRow[row]!, ofColumn[column]!)
  let row = 0
  for (const { added, removed, value } of diffArrays([...table.keys()], [...made.keys()], { comparator })) {
    if (!added && !removed) value.forEach((column, step) => standing.set(row + step, column))
    if (!added) row += value.length
  }
  const taken = new Set(standing.values())
  const size = table.length + made.length
  // A full match outweighs any number of near ones. Among equals, the nearest position wins.
  const fit = table.map((cells, index) =>
    cells.map((mismatches, column) => {
      if (!mismatches || standing.has(index) || taken.has(column)) return 0
      const distance = ((index - column) / size) ** 2
      return (mismatches.length === 0 ? size : 0) + 1 + 1 / (1 + mismatches.length + distance)
    }),
  )
  return pairInAnyOrder(fit).map((column, index) => standing.get(index) ?? column)
}
