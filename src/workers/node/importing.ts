// Keeps what the user's modules start on import, such as a demo, apart from the case that imports them.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { OffLimits } from '../protocol.ts'
import { Refusal } from './errors.ts'
import { type AssignedJob, currentJob } from './job.ts'

interface ImportWork {
  offLimits?: OffLimits
  /** It is part of an agent's run that began before the case did. */
  isDemo?: boolean
}

/** It follows that work to its end, since nothing makes a module wait for what it starts. */
const begunOnImport = new AsyncLocalStorage<ImportWork>()

export const importing = <T>(offLimits: OffLimits | undefined, load: () => Promise<T>): Promise<T> =>
  begunOnImport.run({ offLimits }, load)

/** Once the case has begun, a queue or a timer that a module has set up works for the case. */
function importWork(): ImportWork | undefined {
  const work = begunOnImport.getStore()
  return work?.isDemo || !currentJob.getStore()?.hasBegun ? work : undefined
}

/** Keeps a run that begins on import apart to its end, even if that comes in the middle of the case. */
export function apartIfOnImport<T>(events: AsyncGenerator<T>): AsyncIterable<T> {
  const work = importWork()
  if (!work) return events
  const next = (): Promise<IteratorResult<T>> =>
    begunOnImport.run({ ...work, isDemo: true }, () => events.next())
  return { [Symbol.asyncIterator]: () => ({ next, return: () => events.return(undefined) }) }
}

type ConversingJob = AssignedJob & Required<Pick<AssignedJob, 'adkRun'>>

/** The job whose conversation the running code is a part of. */
export function conversingJob(): ConversingJob | undefined {
  const job = importWork() ? undefined : currentJob.getStore()
  return job?.adkRun && (job as ConversingJob)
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
  if (importWork()?.offLimits?.models) refuse(`calls the model ${model}`, 'recording')
}

export function checkToolRun(name: string): void {
  const tools = importWork()?.offLimits?.tools
  if (tools === 'all' || tools?.includes(name)) refuse(`runs the tool ${name}`, 'mock')
}
