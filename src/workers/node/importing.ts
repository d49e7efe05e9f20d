// Keeps what the user's modules start on import, such as a demo, apart from the case that imports them.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { OffLimits } from '../protocol.ts'
import { Refusal } from './errors.ts'
import { type AssignedJob, currentJob } from './job.ts'

/** It follows that work to its end, since nothing makes a module wait for what it starts. */
const begunOnImport = new AsyncLocalStorage<{ offLimits?: OffLimits }>()

export const importing = <T>(offLimits: OffLimits | undefined, load: () => Promise<T>): Promise<T> =>
  begunOnImport.run({ offLimits }, load)

/** The job whose conversation the running code is a part of. */
export function conversingJob(): (AssignedJob & Required<Pick<AssignedJob, 'adkRun'>>) | undefined {
  const job = begunOnImport.getStore() ? undefined : currentJob.getStore()
  return job?.adkRun && (job as AssignedJob & Required<Pick<AssignedJob, 'adkRun'>>)
}

function refuse(what: string, standIn: string): never {
  const refusal = new Refusal(
    `The code ${what} while it is being imported, where no ${standIn} can stand in. Run such code, as a demo, only when its file is the main module.`,
  )
  // ADK would turn the error into an event, and the demo would go on.
  currentJob.getStore()?.fail(refusal)
  throw refusal
}

export function checkModelCall(model: string): void {
  if (begunOnImport.getStore()?.offLimits?.models) refuse(`calls the model ${model}`, 'recording')
}

export function checkToolRun(name: string): void {
  const tools = begunOnImport.getStore()?.offLimits?.tools
  if (tools === 'all' || tools?.includes(name)) refuse(`runs the tool ${name}`, 'mock')
}
