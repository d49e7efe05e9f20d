/** As `Promise.all`, but a rejection is passed on only when the rest have settled too. */
export async function allFinished<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
