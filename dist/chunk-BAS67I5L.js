import {
  Worker
} from "./chunk-LJ7OS5DW.js";
import {
  howItEnded
} from "./chunk-LCPZP7CV.js";
import {
  BRAND_PREFIX,
  SHARED_FLAG,
  TICKET_VARIABLE
} from "./chunk-PFG7BVMS.js";
import {
  killFamily
} from "./chunk-JJW4AQIW.js";
import {
  count
} from "./chunk-NUTUI7WN.js";

// src/workers/launcher.ts
import { spawn } from "node:child_process";
import { randomUUID as randomUUID2 } from "node:crypto";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";

// src/workers/environment.ts
var OF_THE_RUNNER = /^(GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|GH_TOKEN|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_.*)$/i;
function forUserCode(env) {
  const isAction = "INPUT_AGENT" in env;
  const inWorkflow = isAction || "GITHUB_ACTIONS" in env || "GITHUB_OUTPUT" in env;
  const isWithheld = (name) => inWorkflow && OF_THE_RUNNER.test(name) || isAction && name.startsWith("INPUT_");
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isWithheld(name)));
}

// src/workers/memory.ts
import { totalmem } from "node:os";
import pLimit from "./vendor/p-limit.js";
var MEGABYTE = 2 ** 20;
var spareBytes = (platform = process.platform, available = process.availableMemory(), total = totalmem()) => platform === "darwin" ? Math.max(available, total / 2) : available;
var MemoryBudget = class {
  #shortage;
  get notices() {
    return this.#shortage ? [this.#shortage] : [];
  }
  /** Agents that run side by side each ask for their own room, so each gets an equal part. */
  roomFor(megabytesEach, sideBySide = 1) {
    const spare = Math.floor(spareBytes() / MEGABYTE / sideBySide);
    const limit = pLimit(Math.max(1, Math.floor(spare / 2 / megabytesEach)));
    const message = `Memory limited the parallelism to ${count(limit.concurrency, "run")} at a time. Each takes about ${megabytesEach} MB, and together they may have half of the ${spare} MB that were available. With more memory, this would finish sooner.`;
    return (work) => {
      const isFull = limit.activeCount + limit.pendingCount >= limit.concurrency;
      if (isFull) this.#shortage = { severity: "notice", message };
      return limit(work);
    };
  }
};

// src/workers/switchboard.ts
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
var SECRET_LENGTH = randomUUID().length;
var Switchboard = class _Switchboard {
  #server;
  #expected = /* @__PURE__ */ new Map();
  #sockets = /* @__PURE__ */ new Set();
  constructor() {
    this.#server = createServer({ noDelay: true }, (socket) => this.#admit(socket));
  }
  static async open() {
    const switchboard = new _Switchboard();
    await once(switchboard.#server.listen(0, "127.0.0.1"), "listening");
    return switchboard;
  }
  /** A ticket that is good for one connection, and that connection. */
  expect() {
    const ticket = { port: this.#server.address().port, secret: randomUUID() };
    return { ticket, socket: new Promise((resolve) => this.#expected.set(ticket.secret, resolve)) };
  }
  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
  #admit(socket) {
    this.#sockets.add(socket);
    socket.on("error", () => {
    }).on("close", () => this.#sockets.delete(socket));
    const identify = () => {
      const secret = socket.read(SECRET_LENGTH)?.toString();
      if (secret === void 0) return void socket.once("readable", identify);
      const deliver = this.#expected.get(secret) ?? (() => socket.destroy());
      this.#expected.delete(secret);
      deliver(socket);
    };
    identify();
  }
};

// src/workers/launcher.ts
var beside = (file) => fileURLToPath(new URL(file, import.meta.url));
var TITLE = process.platform === "win32" ? ["--title=adk-gate"] : [];
var PYTHON_DEFAULTS = {
  PYTHONUNBUFFERED: "1",
  PYTHONIOENCODING: "utf-8:backslashreplace",
  // The order of a set can reach a prompt, and should not differ from run to run.
  PYTHONHASHSEED: "0"
};
var Launcher = class _Launcher {
  switchboard;
  /** What the user's code threw after its job was done. */
  lateErrors;
  memory;
  lender;
  #root;
  /** What the user's code is started with. */
  env;
  #brand = BRAND_PREFIX + randomUUID2().slice(0, 13).replace("-", "").toUpperCase();
  #onVariables;
  #running = /* @__PURE__ */ new Set();
  #lastSteps = [];
  #reaper = spawn(process.execPath, [beside("./reaper.js"), this.#brand], {
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true
  });
  #closed = false;
  /** Set by `--watch`, which starts processes ahead. */
  takeSpare;
  constructor(switchboard, root, env, onVariables, { lender, parent }) {
    this.lateErrors = parent?.lateErrors ?? [];
    this.memory = parent?.memory ?? new MemoryBudget();
    this.lender = lender;
    this.switchboard = switchboard;
    this.#root = root;
    this.#reaper.on("error", () => {
    }).stdin.on("error", () => {
    });
    this.env = { ...forUserCode(env), [this.#brand]: "1" };
    this.#onVariables = onVariables;
  }
  static async open(root, env, onVariables, kin = {}) {
    return new _Launcher(await Switchboard.open(), root, env, onVariables, kin);
  }
  get workers() {
    return [...this.#running];
  }
  node(variables = {}, { isShared = false } = {}) {
    const args = [...TITLE, beside("./node-worker.js"), ...isShared ? [SHARED_FLAG] : []];
    const started = this.spawn(process.execPath, args, { ...this.env, ...variables });
    return this.adopt({ ...started, leavesChildren: process.platform === "win32" });
  }
  python(interpreter, flags = []) {
    if (this.lender) return this.adopt(this.#borrow(this.lender, flags));
    const args = [beside("./python/main.py"), ...flags];
    return this.adopt(this.spawn(interpreter, args, { ...PYTHON_DEFAULTS, ...this.env }));
  }
  adopt(started) {
    const worker = new Worker(started, ({ method, params }) => {
      if (method === "variables") this.#onVariables(params);
      if (method === "late") this.lateErrors.push(params);
    });
    this.#running.add(worker);
    worker.gone.addEventListener("abort", () => this.#running.delete(worker));
    this.reapIfKilled(started.pid, started.exit);
    if (this.#closed) void worker.stop({ busy: true });
    return worker;
  }
  /** Has a process and its descendants ended if we are killed before `exit`. */
  reapIfKilled(pid, exit) {
    if (!pid) return;
    this.#reaper.stdin.write(`${pid}
`);
    void exit.then(() => this.#reaper.stdin.write(`${-pid}
`));
  }
  /** For a process that is no worker, and that should be asked to end before it is killed. */
  beforeClosing(step) {
    this.#lastSteps.push(step);
  }
  /** Kills whatever else carries this launcher's brand. */
  endAllBut(kept) {
    return killFamily([], this.#brand, kept);
  }
  /** Ends the workers. Whatever they have left running after the last steps is killed. */
  async close() {
    this.#closed = true;
    await Promise.all([...this.#running].map((worker) => worker.stop({ busy: true })));
    await Promise.all(this.#lastSteps.map((step) => step()));
    await killFamily([], this.#brand);
    this.switchboard.close();
    this.#reaper.unref();
    this.#reaper.stdin.end();
  }
  #borrow(lender, flags) {
    const [channel, output] = [this.switchboard.expect(), this.switchboard.expect()];
    const lent = lender.lend({ flags, env: this.env, channel: channel.ticket, output: output.ticket });
    void lent.pid.then((pid) => this.reapIfKilled(pid, lent.exit));
    const printed = new PassThrough();
    void output.socket.then((socket) => socket.pipe(printed));
    return {
      socket: channel.socket,
      output: lender.inPlace ? [] : [printed],
      exit: lent.exit,
      end: () => lent.end()
    };
  }
  spawn(command, args, env) {
    const spare = this.takeSpare?.({ command, args, env });
    if (spare) return spare;
    const { ticket, socket } = this.switchboard.expect();
    const child = spawn(command, args, {
      cwd: this.#root.path,
      env: { ...env, [TICKET_VARIABLE]: JSON.stringify(ticket) },
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    const exit = new Promise((resolve) => {
      child.on("error", ({ message }) => resolve(`could not be started (${message})`));
      child.on("exit", (code, signal) => resolve(howItEnded(code, signal)));
    });
    return { pid: child.pid, socket, output: [child.stdout, child.stderr], exit };
  }
};

export {
  beside,
  Launcher
};
