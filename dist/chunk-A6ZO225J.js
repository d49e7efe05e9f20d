import {
  CANCELLED,
  FaultError
} from "./chunk-BM3HLIFE.js";

// src/core/abort.ts
import { addAbortListener, setMaxListeners } from "node:events";
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason));
    void work.then(resolve, reject).finally(() => listening[Symbol.dispose]());
  });
}
function cancellation(signal) {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (signal) addAbortListener(signal, () => controller.abort(new FaultError(CANCELLED)));
  return controller.signal;
}

export {
  unlessAborted,
  cancellation
};
