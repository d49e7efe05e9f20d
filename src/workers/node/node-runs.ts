import type * as Adk from '@google/adk'
import type { AdkModule } from './adk-module.ts'
import { conversingJob } from './importing.ts'

type RunImpl = (this: Adk.FunctionNode, ...args: unknown[]) => unknown

/** Tells the host of each function that a graph runs. One that returns nothing leaves no event. */
export function installNodeRuns({ FunctionNode }: AdkModule): void {
  if (!FunctionNode) return
  const run = Reflect.get(FunctionNode.prototype, 'runImpl') as RunImpl
  const told: RunImpl = function (...args) {
    const { name } = this
    conversingJob()?.tell('event', { author: name, implied: true, node: { name } })
    return run.apply(this, args)
  }
  Reflect.set(FunctionNode.prototype, 'runImpl', told)
}
