const BATCH_LENGTH = 2 ** 16

/** Joins small pieces of text, so that writing them takes few system calls. */
export function* inBatches(pieces: Iterable<string>): Generator<string> {
  let batch = ''
  for (const piece of pieces) {
    batch += piece
    if (batch.length < BATCH_LENGTH) continue
    yield batch
    batch = ''
  }
  yield batch
}
