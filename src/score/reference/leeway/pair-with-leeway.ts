// The best pairing of expected calls with actual ones that keeps the order of every two that share no group.
import { FaultError } from '../../../core/fault.ts'
import { type Fit, pairInAnyOrder, type Pairing } from '../pair-calls.ts'
import { type Leeway, mayChangePlaces } from './leeway.ts'

type Grouped = Pick<Leeway, 'groups'>

interface Paired {
  pairing: Pairing
  total: number
}

/** Groups that overlap can state any partial order, and no quick way is known to match every one of those. */
const MOST_RETRIES = 20_000

const tooManyOrders = (): FaultError =>
  new FaultError({
    cause: 'missing evidence',
    message: 'The unordered groups of this turn overlap in too many ways to compare it with these calls.',
    remedy: 'Join the groups that overlap into one, under "unordered_groups".',
  })

/** Cuts the list wherever no group reaches across. Every call of a stretch is due before all of the next. */
function stretchesOf(calls: Grouped[]): [start: number, end: number][] {
  const stretches: [number, number][] = []
  for (const [index, call] of calls.entries()) {
    const end =
      Math.max(
        index,
        calls.findLastIndex((other) => mayChangePlaces(call, other)),
      ) + 1
    const open = stretches.at(-1)
    if (open && index < open[1]) open[1] = Math.max(open[1], end)
    else stretches.push([index, end])
  }
  return stretches
}

export const totalFit = (fit: Fit, pairing: Pairing): number =>
  pairing.reduce<number>((total, column, row) => total + (column === undefined ? 0 : fit[row]![column]!), 0)

/** Among equally good pairings, one that keeps like calls in their order. The nudges add up to less than 1. */
function pairRegardlessOfOrder(fit: Fit): Paired {
  const scale = (fit.length + (fit[0]?.length ?? 0)) ** 3
  const pairing = pairInAnyOrder(
    fit.map((cells, row) => cells.map((cell, column) => cell && cell * scale - (row - column) ** 2)),
  )
  return { pairing, total: totalFit(fit, pairing) }
}

/** Two rows that are paired in an order that they may not have. */
function misordered(calls: Grouped[], pairing: Pairing): [number, number] | undefined {
  for (const [second, column] of pairing.entries()) {
    if (column === undefined) continue
    const first = pairing.findIndex(
      (other = -1, row) => row < second && other > column && !mayChangePlaces(calls[row]!, calls[second]!),
    )
    if (first >= 0) return [first, second]
  }
  return undefined
}

const only = (fit: Fit, isKept: (row: number, column: number) => boolean): Fit =>
  fit.map((cells, row) => cells.map((cell, column) => (isKept(row, column) ? cell : 0)))

/** Pairs the calls that are left with what is left for them, as far as the order allows. */
export function filledUp(calls: Grouped[], fit: Fit, pairing: Pairing): Pairing {
  const filled = [...pairing]
  for (const [row, cells] of fit.entries()) {
    if (filled[row] !== undefined) continue
    const column = cells.findIndex(
      (cell, one) => cell > 0 && !filled.includes(one) && !misordered(calls, filled.with(row, one)),
    )
    if (column >= 0) filled[row] = column
  }
  return filled
}

/** The best pairing of one stretch, if it is worth more than `toBeat`. A plain group needs no retry. */
function pairStretch(
  calls: Grouped[],
  fit: Fit,
  toBeat: number,
  mayRetry: () => boolean,
): Paired | undefined {
  const paired = pairRegardlessOfOrder(fit)
  if (paired.total <= toBeat) return undefined
  const [first, second] = misordered(calls, paired.pairing) ?? []
  if (first === undefined || second === undefined) return paired
  if (!mayRetry()) return undefined

  // In any pairing that is allowed, the first call is not after this column, or else the second is.
  const middle = Math.floor((paired.pairing[first]! + paired.pairing[second]!) / 2)
  const firstEarlier = only(fit, (row, column) => row !== first || column <= middle)
  const secondLater = only(fit, (row, column) => row !== second || column > middle)
  const found = pairStretch(calls, firstEarlier, toBeat, mayRetry)
  return pairStretch(calls, secondLater, found?.total ?? toBeat, mayRetry) ?? found
}

/** The best pairing, provided that its total reaches `goal`. A high goal rules out most attempts at once. */
function search(calls: Grouped[], fit: Fit, goal: number): Paired & { isCertain: boolean } {
  let retries = 0
  const mayRetry = (): boolean => ++retries <= MOST_RETRIES
  const width = fit[0]?.length ?? 0
  // For each number of actual calls, the best pairing of the stretches so far with that many.
  let best = Array.from({ length: width + 1 }, (): Paired => ({ pairing: [], total: 0 }))
  for (const [start, end] of stretchesOf(calls)) {
    const [stretch, rows] = [calls.slice(start, end), fit.slice(start, end)]
    const next: Paired[] = []
    for (const [upTo, without] of best.entries()) {
      const unpaired = { ...without, pairing: [...without.pairing, ...stretch.map(() => undefined)] }
      let winner = next.at(-1) && next.at(-1)!.total >= without.total ? next.at(-1)! : unpaired
      const isWorthTrying = end === calls.length ? upTo === width : rows.some((cells) => cells[upTo - 1])
      const atMostToCome = fit
        .slice(end)
        .reduce((total, cells) => total + Math.max(0, ...cells.slice(upTo)), 0)
      for (const [from, earlier] of isWorthTrying ? best.slice(0, upTo).entries() : []) {
        if (earlier.total === best[from - 1]?.total) continue
        const within = rows.map((cells) => cells.slice(from, upTo))
        const toBeat = Math.max(winner.total, goal - 1 - atMostToCome) - earlier.total
        const found = pairStretch(stretch, within, toBeat, mayRetry)
        if (!found) continue
        const pairing = found.pairing.map((column) => (column === undefined ? undefined : from + column))
        winner = { pairing: [...earlier.pairing, ...pairing], total: earlier.total + found.total }
      }
      next.push(winner)
    }
    best = next
  }
  return { ...best.at(-1)!, isCertain: retries <= MOST_RETRIES }
}

/**
 * The allowed pairing with the greatest total fit, where `fit` holds whole numbers. Whether the order costs anything
 * is always settled. How much it costs may be overstated where groups overlap in very many ways.
 */
export function pairWithLeeway(calls: Grouped[], fit: Fit): Pairing {
  const goal = pairRegardlessOfOrder(fit).total
  const flawless = search(calls, fit, goal)
  if (flawless.total === goal) return flawless.pairing
  if (!flawless.isCertain) throw tooManyOrders()
  return filledUp(calls, fit, search(calls, fit, 0).pairing)
}
