export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Turns a rejection into a value, for a caller that must not be thrown out of. */
export const settle = <T>(work: Promise<T>): Promise<{ result: T } | { error: unknown }> =>
  work.then(
    (result) => ({ result }),
    (error: unknown) => ({ error }),
  )
