import { addUp, paidRows, type Spending } from '../../core/spending.ts'
import type { Bill, Budget, PaidCall, Tab } from '../../core/tab.ts'
import type { ModelUse, Prices } from '../../core/usage.ts'
import { sum } from '../../lib/exact-arithmetic.ts'
import { hasPrice, priced } from './prices.ts'

/** All that the runs of one agent have called. Several ledgers may share a budget. */
export class Ledger {
  rows: Spending[] = []
  readonly budget?: Budget

  constructor(budget?: Budget) {
    this.budget = budget
  }

  /** Waits until the budget has room for another run. */
  async open({ prices }: { prices?: Prices }): Promise<RunTab> {
    const tab = new RunTab(this, prices)
    await tab.admitted
    return tab
  }
}

/** Disposing of it ends the run, and lets others have what the budget held back for it. */
export class RunTab implements Tab, AsyncDisposable {
  rows: Spending[] = []
  readonly admitted?: Promise<() => void>
  readonly #ledger: Ledger
  readonly #prices?: Prices

  constructor(ledger: Ledger, prices?: Prices) {
    this.#ledger = ledger
    this.#prices = prices
    this.admitted = ledger.budget?.admitRun(() => sum(paidRows(this.rows).map(({ dollars = 0 }) => dollars)))
  }

  async pay<T>(call: PaidCall, make: (bill: Bill) => Promise<T>): Promise<T> {
    const { role, model } = call
    const { budget } = this.#ledger
    // Without a budget, the list of prices loads while the first call is under way.
    const isPriced = hasPrice(model, this.#prices)
    if (budget && !(await isPriced)) budget.refuse(model, 'price')
    const settle = await budget?.admitCall(call)
    const uses: ModelUse[] = []
    try {
      return await make((reply) => uses.push({ model, ...reply })).then(async (value) => {
        if (budget) await this.#checkKnown(model, uses, budget)
        return value
      })
    } finally {
      const rows = await this.#enter({ role }, uses)
      settle?.(rows.map(({ dollars }) => dollars))
    }
  }

  async note(how: Pick<Spending, 'role' | 'replayed'>, uses: ModelUse[]): Promise<void> {
    await this.#enter(how, uses)
  }

  /** The run is made again. What it has called so far stays in the ledger alone. */
  startOver(): void {
    this.rows = []
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const end = await this.admitted
    end?.()
  }

  /** Earlier attempts may have been cut off, so only the last must tell its usage. */
  async #checkKnown(model: string, uses: ModelUse[], budget: Budget): Promise<void> {
    for (const use of uses) {
      if (!(await hasPrice(use.model, this.#prices))) budget.refuse(model, 'price', use.model)
    }
    const last = uses.at(-1)
    if (last && (await priced(last, this.#prices)).dollars === undefined)
      budget.refuse(model, 'usage', last.model)
  }

  async #enter(how: Pick<Spending, 'role' | 'replayed'>, uses: ModelUse[]): Promise<Spending[]> {
    const rows = await Promise.all(
      uses.map(async (use) => ({ ...how, ...(await priced(use, this.#prices)) })),
    )
    for (const account of [this, this.#ledger]) account.rows = addUp([...account.rows, ...rows])
    return rows
  }
}
