import { addAbortListener } from 'node:events'

/** Settles as `work` does, or rejects with the signal's reason if that comes first. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason))
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]())
  })
}
