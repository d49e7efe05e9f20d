import { paidRows, type Spending, totalOf } from '../core/spending.ts'
import { sum } from '../lib/exact-arithmetic.ts'
import { distinct } from '../lib/group-by.ts'
import { listSome } from '../lib/wording.ts'

/** To the cent, or to two digits where a cent would hide the amount. */
export const formatDollars = (dollars: number): string =>
  dollars.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    ...(dollars > 0 && dollars < 0.1 && { maximumSignificantDigits: 2 }),
  })

/** With all its digits, as the user wrote it. */
export const formatLimit = (dollars: number): string =>
  dollars.toLocaleString('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits: 12 })

/** The known part of a sum, which never passes for the whole. Undefined if no part is known. */
export function amountText(rows: Spending[]): string | undefined {
  const total = totalOf(rows, 'dollars')
  if (total !== undefined) return formatDollars(total)
  const known = sum(rows.map(({ dollars = 0 }) => dollars))
  return known > 0 ? `at least ${formatDollars(known)}` : undefined
}

const MOST_NAMED = 2

/** Why the cost of these rows is unknown. */
export function gapsIn(rows: Spending[]): string[] {
  const unknown = rows.filter(({ dollars }) => dollars === undefined)
  const about = (lack: string, has: (row: Spending) => boolean): string[] => {
    const names = distinct(unknown.filter(has).map(({ model }) => model || "the agent's model"))
    return names.length > 0 ? [`${lack} ${listSome(names, MOST_NAMED)}`] : []
  }
  return [
    ...about('no price for', ({ tokens }) => tokens !== undefined),
    ...about('no usage from', ({ calls, tokens }) => calls > 0 && tokens === undefined),
    ...(unknown.some(({ calls }) => calls === 0) ? ['the agent does not tell all its calls'] : []),
  ]
}

/** Such as "cost $0.12, replay saved $0.30". Undefined if no model call is known of. */
export function spendingText(rows: Spending[]): string | undefined {
  if (rows.every(({ calls }) => calls === 0)) return undefined
  const paid = paidRows(rows)
  const replayed = rows.filter((row) => row.replayed)
  const saved = replayed.length > 0 && amountText(replayed)
  const cost = [`cost ${amountText(paid) ?? 'unknown'}`, ...gapsIn(paid)].join('; ')
  return saved ? `${cost}, replay saved ${saved}` : cost
}

/** The same with the models' names, for a command that has no table of them. */
export function spendingLine(rows: Spending[]): string | undefined {
  const text = spendingText(rows)
  const models = distinct(rows.map(({ model }) => model).filter(Boolean)).join(', ')
  return text && `Model calls${models && ` to ${models}`}: ${text}.`
}
