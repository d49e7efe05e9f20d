import {
  Channel,
  RemoteError,
  unlessAborted
} from "./chunk-K6MM2IKY.js";
import {
  foldersUpFrom
} from "./chunk-BI7P5CXR.js";
import {
  Deadline,
  Printout
} from "./chunk-PLQ2SH7R.js";
import {
  killFamily,
  killGroup
} from "./chunk-HAWOVTXK.js";
import {
  FaultError,
  InputError
} from "./chunk-SLMJW5CU.js";
import {
  messageOf
} from "./chunk-ACCO7OKI.js";

// src/workers/worker.ts
import { setMaxListeners } from "node:events";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
var WorkerLost = class extends Error {
  name = "WorkerLost";
  described;
  constructor(described) {
    super(described.message);
    this.described = described;
  }
};
var LAST_WORDS_MS = 250;
var MAX_MESSAGE_MEGABYTES = 32;
var Worker = class {
  /** Aborts, with a `WorkerLost`, when the process has ended and all that it said has been read. */
  gone;
  printout = new Printout();
  /** Who hears what the worker says, by job. */
  listeners = /* @__PURE__ */ new Map();
  #process;
  #channel;
  #ended;
  #lastWords;
  #exited = false;
  constructor(started, overhear) {
    const gone = new AbortController();
    this.gone = gone.signal;
    setMaxListeners(0, gone.signal);
    this.#process = started;
    const drained = started.output.map((stream) => {
      stream.setEncoding("utf8").on("data", (text) => this.printout.add(text));
      return finished(stream, { writable: false }).catch(() => {
      });
    });
    this.#channel = started.socket.then((socket) => {
      const channel = new Channel(socket, {
        handle: (message) => {
          overhear(message);
          return this.#hear(message);
        },
        describe: (error) => ({ message: messageOf(error) })
      });
      this.#limitMessages(socket);
      drained.push(channel.closed.then(() => this.#killGroup()));
      return channel;
    });
    this.#ended = started.exit.then(async (how) => {
      this.#killGroup();
      this.#exited = true;
      await Promise.race([Promise.all(drained), sleep(LAST_WORDS_MS, void 0, { ref: false })]);
      for (const stream of started.output) stream.destroy();
      gone.abort(new WorkerLost(this.#lastWords ?? { message: `The process ${how}.` }));
    });
  }
  /** Rejects with a `RemoteError`, a `WorkerLost` or the signal's reason. */
  request(message, signal) {
    const reply = this.#channel.then((channel) => channel.request(message));
    return unlessAborted(signal ? unlessAborted(reply, signal) : reply, this.gone);
  }
  tell(message) {
    void this.#channel.then((channel) => channel.send(message));
  }
  /** `busy` says that the user's code was cut short, so that it has not stopped what it started. */
  async stop({ busy }) {
    if (busy && !this.#exited && this.#process.pid) await killFamily([this.#process.pid]);
    this.#killGroup();
    await this.#ended;
  }
  /** A tool that returns a whole database must not take the host down with it. */
  #limitMessages(socket) {
    let unfinished = 0;
    socket.on("data", (chunk) => {
      unfinished = chunk.includes("\n") ? 0 : unfinished + chunk.length;
      if (unfinished <= MAX_MESSAGE_MEGABYTES * 2 ** 20) return;
      this.#lastWords ??= {
        message: `A reply or a tool's result is larger than the limit of ${MAX_MESSAGE_MEGABYTES} MiB.`
      };
      socket.destroy();
    });
  }
  #killGroup() {
    if (!this.#exited && this.#process.pid) killGroup(this.#process.pid);
  }
  #hear(message) {
    if (message.method === "dying") return this.#lastWords ??= message.params;
    const listener = this.listeners.get(message.job);
    if (!listener && message.id !== void 0) throw new Error("The case has ended.");
    return listener?.(message);
  }
};

// src/workers/blame.ts
var toBlame = (root, { message, detail, file, line, refusal }) => ({
  message,
  detail,
  place: file ? { file: root.show(file), line } : void 0,
  refusal: refusal ?? false
});
function blameFor(root, error) {
  if (error instanceof RemoteError || error instanceof WorkerLost) return toBlame(root, error.described);
  throw error;
}
var asSentence = (text) => /[.?!]$/.test(text) ? text : `${text}.`;
function unexplainedFault(root, cause, death) {
  const { message, place, detail } = toBlame(root, death);
  return {
    cause,
    message: `A process that ran several cases' ${cause}s failed, and none of them failed alone. ${asSentence(message)}`,
    remedy: "Look for state that is shared between cases, or for work that goes on after its case has ended.",
    place,
    detail
  };
}
function lateErrorWarning(root, error) {
  const { message, place, detail } = toBlame(root, error);
  return {
    severity: "warning",
    message: `Work that a case left running failed after the case had ended. ${asSentence(message)} Await that work, or catch its errors.`,
    place,
    detail
  };
}

// src/workers/interpreter.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var WINDOWS = process.platform === "win32";
var inEnvironment = (folder) => join(folder, WINDOWS ? "Scripts/python.exe" : "bin/python");
function findInterpreter(root, chosen, env, near) {
  if (chosen) {
    const path = root.resolve(chosen);
    if (existsSync(inEnvironment(path))) return inEnvironment(path);
    return /[\\/]/.test(chosen) ? path : chosen;
  }
  const nearby = [...foldersUpFrom(near), root.path].flatMap((folder) => [
    join(folder, ".venv"),
    join(folder, "venv")
  ]);
  const environments = env.VIRTUAL_ENV ? [root.resolve(env.VIRTUAL_ENV), ...nearby] : nearby;
  return environments.map(inEnvironment).find(existsSync) ?? (WINDOWS ? "python" : "python3");
}
async function expectToStart(worker, interpreter) {
  try {
    await worker.request({ method: "ping" });
  } catch (error) {
    const printed = worker.printout.toString().trim();
    const why = printed.split("\n").at(-1) || error.message.replace(/^The process (.*)\.$/, "it $1");
    const fix = why.includes("google-adk") ? `Run \`${interpreter} -m pip install google-adk\`` : "Install Python 3.10 or later, with google-adk";
    throw InputError.of(
      `The Python interpreter ${interpreter} cannot run ADK: ${why}. ${fix}, or name another interpreter with the "python" option.`,
      void 0,
      printed.includes("\n") ? printed : void 0
    );
  }
}

// src/workers/pool.ts
import { availableParallelism } from "node:os";
import { setTimeout as sleep2 } from "node:timers/promises";
import pLimit from "./vendor/p-limit.js";

// src/lib/deferred.ts
function deferred() {
  let resolve;
  const promise = new Promise((settle) => resolve = settle);
  return { promise, resolve };
}

// src/workers/job.ts
var nextId = 0;
var Job = class {
  /** What the worker attributed to this job. A worker with one job prints to its own printout instead. */
  printout = new Printout();
  /**
   * Set if a request got no answer: the worker ended, the host gave up while the user's code still ran, or the job
   * needs a process of its own.
   */
  cutShort;
  /** A request failed in any way, so the user's code may not have cleaned up after itself. */
  failed = false;
  #id = nextId++;
  #worker;
  #firstAnswer = deferred();
  #turnedAway = new AbortController();
  #handlers = {
    printed: ({ text }) => this.printout.add(text),
    unshareable: () => {
      this.cutShort = "unshareable";
      this.#turnedAway.abort(new WorkerLost({ message: "The case needs a process of its own." }));
    }
  };
  constructor(worker) {
    this.#worker = worker;
    worker.listeners.set(
      this.#id,
      ({ method, params }) => this.#handlers[method]?.(params)
    );
  }
  /** Settles once the worker is up and has loaded the user's code, or has failed to. */
  get started() {
    return this.#firstAnswer.promise;
  }
  listen(handlers) {
    this.#handlers = { ...this.#handlers, ...handlers };
  }
  /** Rejects with a `RemoteError`, a `WorkerLost` or the signal's reason. */
  async request(method, params, signal) {
    try {
      const reply = this.#worker.request({ job: this.#id, method, params }, signal);
      return await unlessAborted(reply, this.#turnedAway.signal);
    } catch (error) {
      this.failed = true;
      if (!(error instanceof RemoteError))
        this.cutShort ??= error instanceof WorkerLost ? "lost" : "abandoned";
      throw error;
    } finally {
      this.#firstAnswer.resolve();
    }
  }
  close() {
    this.#worker.listeners.delete(this.#id);
    this.#worker.tell({ job: this.#id, method: "close" });
  }
};

// src/workers/pool.ts
var SLOW_START_MS = 1500;
var DedicatedPool = class {
  #launch;
  #running;
  #starting = pLimit(availableParallelism() + 1);
  constructor(launch, megabytesEach) {
    this.#launch = launch;
    this.#running = pLimit(Math.max(1, Math.floor(process.availableMemory() / 2 / (megabytesEach * 2 ** 20))));
  }
  use(task) {
    return this.#running(async () => {
      const { worker, job } = await this.#start();
      const value = await task(job).finally(() => worker.stop({ busy: job.failed }));
      return { value, printed: `${job.printout.toString()}${worker.printout.toString()}` };
    });
  }
  unexplained() {
    return [];
  }
  #start() {
    return new Promise((resolve, reject) => {
      this.#starting(async () => {
        const worker = await this.#launch();
        const job = new Job(worker);
        resolve({ worker, job });
        await Promise.race([job.started, sleep2(SLOW_START_MS, void 0, { ref: false })]);
      }).catch(reject);
    });
  }
};

// src/workers/scripts.ts
var SCRIPT_EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
var NODE_MEGABYTES = 300;

// src/workers/shared-pool.ts
var PING_MS = 5e3;
var SharedPool = class {
  #launch;
  #alone;
  #cancelled;
  #unexplained = /* @__PURE__ */ new Map();
  #current;
  constructor(launch, megabytesEach, cancelled) {
    this.#launch = launch;
    this.#alone = new DedicatedPool(() => launch({ isShared: false }), megabytesEach);
    this.#cancelled = cancelled;
  }
  async use(task) {
    const shared = this.#open();
    const { worker } = shared;
    const job = new Job(worker);
    const value = await task(job).finally(() => job.close());
    const blocked = job.cutShort === "abandoned" && !await this.#retire(shared);
    if (blocked || shared.retired && worker.listeners.size === 0) await worker.stop({ busy: true });
    if (job.cutShort === "unshareable" && !this.#cancelled.aborted) return this.#alone.use(task);
    if (this.#cancelled.aborted || !(blocked || job.cutShort === "lost"))
      return { value, printed: job.printout.toString() };
    if (!this.#unexplained.has(worker)) this.#unexplained.set(worker, deathOf(worker, blocked));
    return this.#alone.use(
      (again) => task(again).finally(() => again.cutShort && this.#unexplained.set(worker, "explained"))
    );
  }
  unexplained() {
    return [...this.#unexplained.values()].filter((death) => death !== "explained");
  }
  #open() {
    if (!this.#current || this.#current.retired || this.#current.worker.gone.aborted) {
      this.#current = { worker: this.#launch({ isShared: true }), retired: false };
    }
    return this.#current;
  }
  /** False if the worker no longer answers. Then the job that ran out of time may just have been held up. */
  async #retire(shared) {
    shared.retired = true;
    if (this.#cancelled.aborted) return true;
    shared.responsive ??= shared.worker.request({ method: "ping" }, AbortSignal.timeout(PING_MS)).then(
      () => true,
      () => false
    );
    return shared.responsive.finally(() => shared.responsive = void 0);
  }
};
function deathOf({ gone, printout }, blocked) {
  const death = !blocked && gone.reason instanceof WorkerLost ? gone.reason.described : void 0;
  return { message: "The process stopped answering.", detail: printout.toString() || void 0, ...death };
}

// src/workers/loading.ts
var LEAST_SECONDS = 120;
async function whileLoading(what, { seconds = 0, signal }, step) {
  const limit = Math.max(seconds, LEAST_SECONDS);
  const deadline = new Deadline(
    limit,
    new FaultError({
      cause: "timeout",
      message: `Importing ${what} took more than ${limit} s.`,
      remedy: 'Look for code that waits at import time, or raise the "timeout" option.'
    }),
    signal
  );
  return step(deadline.signal).finally(() => deadline.end());
}

// src/core/model.ts
var ModelError = class extends Error {
  name = "ModelError";
  failure;
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
};

export {
  deferred,
  Worker,
  DedicatedPool,
  SCRIPT_EXTENSIONS,
  NODE_MEGABYTES,
  SharedPool,
  blameFor,
  asSentence,
  unexplainedFault,
  lateErrorWarning,
  whileLoading,
  ModelError,
  findInterpreter,
  expectToStart
};
