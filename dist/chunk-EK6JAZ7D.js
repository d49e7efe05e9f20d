import {
  DEFAULT_PARALLELISM
} from "./chunk-I6LUPWDT.js";

// src/engine/scheduler.ts
import pLimit from "./vendor/p-limit.js";

// src/lib/all-finished.ts
async function allFinished(work) {
  await Promise.allSettled(work);
  return Promise.all(work);
}

// src/engine/scheduler.ts
var MOST_BEING_SCORED = 64;
var Scheduler = class _Scheduler {
  #conversations;
  #inFlight;
  constructor(parallelism = DEFAULT_PARALLELISM, beingScored = MOST_BEING_SCORED) {
    this.#conversations = pLimit(parallelism);
    this.#inFlight = pLimit(parallelism + beingScored);
  }
  /** A run starts only when the one before it has been scored. */
  static oneAtATime() {
    return new _Scheduler(1, 0);
  }
  /** Returns the `earlier` runs of the case, followed by as many more as it wants. */
  async runCase(steps, earlier = []) {
    const runs = [...earlier];
    const runOnce = (index) => this.#inFlight(async () => steps.score(await this.converse(() => steps.transcript(index)), index));
    for (let length; (length = steps.wanted(runs)) > 0; ) {
      runs.push(...await allFinished(Array.from({ length }, (_, offset) => runOnce(runs.length + offset))));
    }
    return runs;
  }
  /** For a conversation that nothing will score. */
  converse(talk) {
    return this.#conversations(talk);
  }
};

export {
  allFinished,
  Scheduler
};
