// A call's cost is known only when it has ended. So each call and each run that is under way holds back what the
// dearest one so far has cost, and others wait while that would use up the budget.
import { FaultError } from '../../core/fault.ts'
import { withoutNoise } from '../../core/spending.ts'
import type { Budget, PaidCall } from '../../core/tab.ts'
import { unlessAborted } from '../../lib/abort.ts'
import { deferred } from '../../lib/deferred.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { memoize } from '../../lib/memoize.ts'
import { formatLimit } from '../../text/money-text.ts'
import { howToPrice } from './prices.ts'

/** What a run is taken to need until one has ended. It is generous, so that only an ample budget starts many. */
const CALLS_IN_A_RUN = 30

/** Calls of one model in one role, or runs. */
interface Traffic {
  underWay: number
  ended: number
  dearest?: number
}

/** With no cost to go by, one goes first. Each that ends without giving one makes room for another. */
const mayProbe = ({ underWay, ended }: Traffic): boolean => underWay <= ended

/** No tolerance covers the cause "cancelled", and every release can read it. */
const stop = (message: string, remedy: string): FaultError =>
  new FaultError({ cause: 'cancelled', message, remedy })

export const refusalOf = (model: string, lack: 'price' | 'usage'): FaultError =>
  lack === 'price'
    ? stop(`"max-cost" cannot be kept, since ${model} has no known price.`, howToPrice(model))
    : stop(
        `"max-cost" cannot be kept, since ${model} answered without telling its token usage.`,
        'Leave out "max-cost". If the model is free, give it a price of 0 in "prices" under "gate".',
      )

export function createBudget(dollars: number): Budget {
  const calls: Traffic[] = []
  const trafficOf = memoize((_kind: string): Traffic => calls[calls.push({ underWay: 0, ended: 0 }) - 1]!)
  const runs: Traffic = { underWay: 0, ended: 0 }
  const paidByRuns = new Set<() => number>()
  const refused = new Map<string, FaultError>()
  let spent = 0
  let change = deferred()
  let nextRun = Promise.resolve()

  const hasLeft = (heldBack: number): boolean => withoutNoise(spent + heldBack) < dollars

  function announce(): void {
    change.resolve()
    change = deferred()
  }

  function mayCall(traffic: Traffic): boolean {
    const heldBack = sum(calls.map(({ underWay, dearest = 0 }) => underWay * dearest))
    return hasLeft(heldBack) && (traffic.dearest !== undefined || mayProbe(traffic))
  }

  /** Once nothing is left, all may start: a run that is replayed needs nothing, and any other ends at its first call. */
  function mayRun(): boolean {
    if (runs.underWay === 0 || !hasLeft(0)) return true
    const ofCalls = calls.flatMap(({ dearest }) => dearest ?? [])
    if (ofCalls.length === 0) return mayProbe(runs)
    const expected = runs.dearest ?? CALLS_IN_A_RUN * Math.max(...ofCalls)
    return hasLeft(expected + sum([...paidByRuns].map((paid) => Math.max(0, expected - paid()))))
  }

  function checkAllowed({ model }: PaidCall): void {
    const refusal = refused.get(model)
    if (refusal) throw refusal
    if (hasLeft(0)) return
    throw stop(
      `The budget of ${formatLimit(dollars)} was spent, so no more model calls were made.`,
      'Raise "max-cost", or run fewer cases.',
    )
  }

  return {
    async admitRun(paid) {
      await (nextRun = nextRun.then(async () => {
        while (!mayRun()) await change.promise
        runs.underWay++
        paidByRuns.add(paid)
      }))
      return () => {
        runs.underWay--
        runs.ended++
        paidByRuns.delete(paid)
        if (paid() > 0) runs.dearest = Math.max(runs.dearest ?? 0, paid())
        announce()
      }
    },

    async admitCall(call) {
      const traffic = trafficOf(`${call.role} ${call.model}`)
      for (checkAllowed(call); !mayCall(traffic); checkAllowed(call))
        await unlessAborted(change.promise, call.signal).finally(call.onWait?.())
      traffic.underWay++
      return (costs) => {
        traffic.underWay--
        traffic.ended++
        for (const cost of costs) {
          if (cost !== undefined) traffic.dearest = Math.max(traffic.dearest ?? 0, cost)
          // An attempt that was cut off may be charged for all the same.
          spent += cost ?? traffic.dearest ?? 0
        }
        announce()
      }
    },

    refuse(model, lack, answerer = model) {
      if (!refused.has(model)) refused.set(model, refusalOf(answerer, lack))
      announce()
      throw refused.get(model)
    },
  }
}
