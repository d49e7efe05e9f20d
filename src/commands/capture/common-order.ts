// The order in which to list calls, and the groups that allow every order that was seen and as few others as they can.
import { mean } from '../../lib/exact-arithmetic.ts'
import { everPrecedes, type RecurringCall } from './line-up.ts'

export const isInEveryRun = ({ made, positions }: RecurringCall): boolean => made.length === positions.length

const alwaysPrecedes = (one: RecurringCall, other: RecurringCall): boolean =>
  everPrecedes(one, other) && !everPrecedes(other, one)

const usualPosition = ({ positions }: RecurringCall): number =>
  mean(positions.filter((one) => one !== undefined))

/** Each call comes after those that always preceded it. Optional calls can make that impossible, and then give way. */
export function inCommonOrder(calls: RecurringCall[]): RecurringCall[] {
  const waiting = calls.toSorted((a, b) => usualPosition(a) - usualPosition(b))
  const listed: RecurringCall[] = []
  while (waiting.length > 0) {
    const overtaken = waiting.map((call) => {
      const earlier = waiting.filter((other) => alwaysPrecedes(other, call))
      return isInEveryRun(call) && earlier.some(isInEveryRun) ? Infinity : earlier.length
    })
    listed.push(...waiting.splice(overtaken.indexOf(Math.min(...overtaken)), 1))
  }
  return listed
}

/** Two calls share a group only if some run made them in another order than the list's. */
export function unorderedGroups(listed: RecurringCall[]): RecurringCall[][] {
  const swapped = (one: RecurringCall, other: RecurringCall): boolean =>
    listed.indexOf(one) < listed.indexOf(other) ? everPrecedes(other, one) : everPrecedes(one, other)
  const groups: RecurringCall[][] = []
  for (const [index, first] of listed.entries()) {
    for (const second of listed.slice(index + 1)) {
      if (!swapped(first, second) || groups.some((group) => group.includes(first) && group.includes(second)))
        continue
      const group = [first, second]
      for (const call of listed) if (group.every((member) => swapped(member, call))) group.push(call)
      groups.push(listed.filter((call) => group.includes(call)))
    }
  }
  return groups
}
