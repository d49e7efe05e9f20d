// src/lib/deadline.ts
import { addAbortListener, setMaxListeners } from "node:events";
var Deadline = class {
  #controller = new AbortController();
  #following;
  #whenOver;
  #leftMs;
  #running;
  #pauses = 0;
  constructor(seconds, whenOver, parent) {
    this.#leftMs = seconds * 1e3;
    this.#whenOver = whenOver;
    this.#following = addAbortListener(parent, () => this.#controller.abort(parent.reason));
    setMaxListeners(0, this.signal);
    this.#run();
  }
  get signal() {
    return this.#controller.signal;
  }
  abort(reason) {
    this.#controller.abort(reason);
  }
  /** Stops the clock until the function returned is called. Pauses may overlap. */
  pause() {
    this.#pauses++;
    this.#halt();
    return () => {
      if (--this.#pauses === 0) this.#run();
    };
  }
  /** Stops the clock for good, and aborts whatever still waits on the signal. */
  end() {
    this.pause();
    this.#following[Symbol.dispose]();
    this.#controller.abort();
  }
  #run() {
    this.#running = {
      timer: setTimeout(() => this.abort(this.#whenOver), this.#leftMs),
      since: performance.now()
    };
  }
  #halt() {
    if (!this.#running) return;
    clearTimeout(this.#running.timer);
    this.#leftMs = Math.max(0, this.#leftMs - (performance.now() - this.#running.since));
    this.#running = void 0;
  }
};

// src/workers/ending.ts
var howItEnded = (code, signal) => signal ? `was ended by ${signal}` : `exited with code ${code}`;

// src/workers/printout.ts
var KEPT_AT_EACH_END = 16e3;
var Printout = class {
  #head = "";
  #tail = "";
  #total = 0;
  add(text) {
    const room = KEPT_AT_EACH_END - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-KEPT_AT_EACH_END);
    this.#total += text.length;
  }
  toString() {
    if (this.#total === this.#head.length + this.#tail.length) return this.#head + this.#tail;
    const head = this.#head.replace(/\s\S{0,4000}$|$/, (lastWord) => lastWord ? "" : "\u2026");
    const tail = this.#tail.replace(/^\S{0,4000}\s|^/, (firstWord) => firstWord ? "" : "\u2026");
    return `${head}
[${this.#total - head.length - tail.length} characters left out]
${tail}`;
  }
};

export {
  howItEnded,
  Printout,
  Deadline
};
