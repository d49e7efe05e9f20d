// src/lib/batches.ts
var BATCH_LENGTH = 2 ** 16;
function* inBatches(pieces) {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

export {
  inBatches
};
