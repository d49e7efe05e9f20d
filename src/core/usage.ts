// What one model call used, in the terms in which it is priced, and who is told of it.
import * as z from 'zod'
import { identifier, openObject, wholeNumber } from '../lib/schema-fields.ts'
import type { Spending } from './spending.ts'

const part = wholeNumber.optional()

const usageSchema = openObject({
  input: wholeNumber.describe("All that the model read, its cache and its own tools' results included."),
  output: wholeNumber.describe('All that it wrote, its reasoning included.'),
  cacheRead: part,
  cacheWrite: part,
  audioInput: part,
  audioCacheRead: part,
  audioOutput: part,
  imageOutput: part,
}).meta({
  title: 'Usage',
  description: 'The tokens of one call. Each other count is a part of the first two.',
})

export const modelUseSchema = openObject({
  model: identifier.describe('The name by which it was called. Empty if the agent does not tell.'),
  version: identifier.optional().describe('The name under which it answered.'),
  usage: usageSchema.optional(),
}).meta({ title: 'ModelUse', description: 'One call of a model.' })

export type Usage = z.infer<typeof usageSchema>
export type ModelUse = z.infer<typeof modelUseSchema>

/** Stands for any calls that an agent may have made without telling of them. */
export const UNTOLD_USE: ModelUse = { model: '' }

/** A config's own prices by model, in dollars for a million tokens. */
export type Prices = Record<string, { input: number; output: number; cacheRead: number; cacheWrite: number }>

/** Is told of each reply that is paid for, also of one that is then thrown away. */
export type Bill = (reply: Omit<ModelUse, 'model'>) => void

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
  readonly dollars: number
  /** Waits until the run could be paid to its end, or until no other is under way. `paid` tells what it has cost so far. */
  admitRun(paid: () => number): Promise<() => void>
  /** Rejects with a `FaultError` once the budget is spent. */
  admitCall(call: PaidCall): Promise<(dollars: (number | undefined)[]) => void>
  /** Refuses all later calls of a model that has answered without a known cost, and throws that refusal. */
  refuse(model: string, lack: 'price' | 'usage'): never
}
