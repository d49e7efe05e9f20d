// How a run pays for its model calls.
import type { Spending } from './spending.ts'
import type { ModelUse } from './usage.ts'

/** Is told of each reply that is paid for, also of one that is then thrown away. Its model is the called one by default. */
export type Bill = (reply: Partial<ModelUse>) => void

export interface PaidCall extends Pick<Spending, 'role' | 'model'> {
  signal: AbortSignal
  /** Called when the call starts to wait for the budget; the result is called when that ends. */
  onWait?: () => () => void
}

/** The account of one run. */
export interface Tab {
  /** Makes a live call. Rejects with a `FaultError` if a budget does not allow it. */
  pay<T>(call: PaidCall, make: (bill: Bill) => Promise<T>): Promise<T>
  /** For calls that were replayed, or were made where nothing could stop them. */
  note(how: Pick<Spending, 'role' | 'replayed'>, uses: ModelUse[]): Promise<void>
}

/** A limit on what may be paid. Whatever is admitted says when it has ended, and what it cost. */
export interface Budget {
  /** Waits until the run could be paid to its end, or until no other is under way. `paid` tells what it has cost so far. */
  admitRun(paid: () => number): Promise<() => void>
  /** Rejects with a `FaultError` once the budget is spent. */
  admitCall(call: PaidCall): Promise<(dollars: (number | undefined)[]) => void>
  /** Refuses all later calls of a model that has answered without a known cost, and throws that refusal. */
  refuse(model: string, lack: 'price' | 'usage', answerer?: string): never
}
