/** Until it is disposed of, Ctrl-C and SIGTERM abort its signal instead of ending the process. */
export function catchInterruption(): Disposable & { signal: AbortSignal } {
  const interruption = new AbortController()
  const interrupt = (): void => interruption.abort()
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
  return {
    signal: interruption.signal,
    [Symbol.dispose]: () => void process.off('SIGINT', interrupt).off('SIGTERM', interrupt),
  }
}
