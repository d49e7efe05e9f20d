import { addAbortListener, setMaxListeners } from 'node:events'
import { CANCELLED, FaultError } from '../core/fault.ts'

/** Settles as `work` does, or rejects with the signal's reason if that comes first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason))
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]())
  })
}

/** The caller's signal, with a reason that says in results what happened. */
export function cancellation(signal: AbortSignal | undefined): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  if (signal) addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)))
  return controller.signal
}
