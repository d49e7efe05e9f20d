import {
  NODE_MEGABYTES,
  SCRIPT_EXTENSIONS,
  locateFunction
} from "./chunk-KAOP32HT.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  Deadline,
  Printout,
  howItEnded
} from "./chunk-LCPZP7CV.js";
import {
  Channel,
  RemoteError
} from "./chunk-FRMWQSL5.js";
import {
  LARGEST_ARTIFACT_BYTES,
  NO_KEY,
  swapFor
} from "./chunk-PFG7BVMS.js";
import {
  killFamily,
  killGroup
} from "./chunk-JJW4AQIW.js";
import {
  addressOf,
  folderOfAgent,
  splitExport
} from "./chunk-Q33AQPDE.js";
import {
  withKeyFile
} from "./chunk-JS5V4P5G.js";
import {
  parametersIn
} from "./chunk-VMPHYUWP.js";
import {
  userData
} from "./chunk-D63WZJWD.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  TRUST_REMEDY,
  TurnLog,
  faultOfResponses,
  instructionOf,
  isWorthRecording,
  tapedRequest,
  withoutModelCalls
} from "./chunk-PIUKKHBM.js";
import {
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  FaultError,
  UNTOLD_USE,
  formatCall,
  useOfResponses,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  STEERING_TOOLS
} from "./chunk-TVEOR53E.js";
import {
  asSentence,
  camelCase,
  isObject,
  jsonEquals,
  messageOf,
  settle,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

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
  if (env.ADK_GATE_PYTHON) return env.ADK_GATE_PYTHON;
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
    const fix = why.includes("google-adk") ? `Run \`${interpreter} -m pip install --upgrade google-adk\`` : "Install Python 3.10 or later, with google-adk";
    throw InputError.of(
      `The Python interpreter ${interpreter} cannot run ADK: ${why}. ${fix}, or name another interpreter with the "python" option.`,
      void 0,
      printed.includes("\n") ? printed : void 0
    );
  }
}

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
var EXIT_MS = 2e3;
var LAST_TEARDOWN_MS = 3e3;
var NO_JOB = -1;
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
  #hasEntered = false;
  #left;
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
      const hasHadTime = channel.closed.then(
        () => Promise.race([started.exit, sleep(EXIT_MS, void 0, { ref: false })])
      );
      drained.push(hasHadTime.then(() => this.#killGroup()));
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
  get pid() {
    return this.#process.pid;
  }
  /** Rejects with a `RemoteError`, a `WorkerLost` or the signal's reason. */
  request(message, signal) {
    const reply = this.#channel.then((channel) => channel.request(message));
    return unlessAborted(signal ? unlessAborted(reply, signal) : reply, this.gone);
  }
  tell(message) {
    void this.#channel.then((channel) => channel.send(message));
  }
  /** What it had put in force is undone, so it must run no more of the user's code. */
  get hasLeft() {
    return this.#left !== void 0;
  }
  /** Has the worker undo what it put in force, if anything, and drop any request under way. Rejects as `request` does. */
  async leave(signal) {
    if (!this.#hasEntered) return;
    await unlessAborted(this.#left ??= this.request({ job: NO_JOB, method: "leave", params: {} }), signal);
  }
  /** `busy` says that the user's code was cut short, so that it has not stopped what it started. */
  async stop({ busy }) {
    if (this.#hasEntered) await this.leave(AbortSignal.timeout(LAST_TEARDOWN_MS)).catch(() => {
    });
    const { pid, leavesChildren, whenDone } = this.#process;
    if (whenDone && !busy) await whenDone();
    if ((busy || leavesChildren) && !this.#exited && pid) await killFamily([pid]);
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
      this.#killGroup();
    });
  }
  #killGroup() {
    if (this.#exited) return;
    if (this.#process.end) this.#process.end();
    else if (this.#process.pid) killGroup(this.#process.pid);
  }
  #hear(message) {
    if (message.method === "dying") return this.#lastWords ??= message.params;
    if (message.method === "entered") return this.#hasEntered = true;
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

// src/workers/setup/teardown.ts
var SECONDS = 120;
var OVER_TIME = {
  cause: "timeout",
  message: `The teardown took more than ${SECONDS} s.`,
  remedy: "Look for a call in it that never ends."
};
async function leave(worker, { root, signal }) {
  const deadline = new Deadline(SECONDS, new FaultError(OVER_TIME), signal);
  try {
    await worker.leave(deadline.signal);
    return void 0;
  } catch (error) {
    if (error instanceof FaultError) return error.fault;
    const { message, place, detail } = blameFor(root, error);
    const remedy = "Fix the teardown. It also runs where the agent is only imported.";
    return { cause: "agent", message: `The teardown failed. ${asSentence(message)}`, remedy, place, detail };
  } finally {
    deadline.end();
  }
}
async function leaveAll(setup) {
  if (setup.signal.aborted) return [];
  const faults = await Promise.all(setup.launcher.workers.map((worker) => leave(worker, setup)));
  return faults.filter((fault) => fault !== void 0);
}

// src/converse/agents/kinds.ts
import { existsSync as existsSync4 } from "node:fs";

// src/converse/agents/node.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { join as join2 } from "node:path";

// src/workers/pool.ts
import { availableParallelism } from "node:os";
import { setTimeout as sleep2 } from "node:timers/promises";
import pLimit from "./vendor/p-limit.js";

// src/lib/deferred.ts
function deferred() {
  let resolve;
  const promise = new Promise((settle2) => resolve = settle2);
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
  /** For a job that has its worker to itself. If it was cut short, the worker is asked as it is stopped. */
  async leave(signal) {
    if (!this.cutShort) await this.#worker.leave(signal);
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
  constructor(launch, whenRoom) {
    this.#launch = launch;
    this.#running = whenRoom;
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

// src/workers/shared-pool.ts
var PING_MS = 5e3;
var SharedPool = class {
  #launch;
  #alone;
  #cancelled;
  #unexplained = /* @__PURE__ */ new Map();
  #current;
  constructor(launch, whenRoom, cancelled) {
    this.#launch = launch;
    this.#alone = new DedicatedPool(() => launch({ isShared: false }), whenRoom);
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
    const current = this.#current;
    if (current && !current.retired && !current.worker.gone.aborted && !current.worker.hasLeft) return current;
    return this.#current = { worker: this.#launch({ isShared: true }), retired: false };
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

// src/models/diagnosis.ts
import * as z from "./vendor/zod.js";
var OVERLOADED = /* @__PURE__ */ new Set([408, 502, 503, 504, 529]);
var DAILY_QUOTA = /quotaId\W+[\w-]*PerDay/;
var NO_CREDIT = /insufficient_quota|exceeded your current quota.*openai\.com|credit balance is too low|credits are depleted|exceeded its (?:monthly )?spending cap/i;
var BAD_KEY = /API_KEY_INVALID|invalid_api_key|Incorrect API key|API key (?:has |is )?(?:not valid|invalid|expired)/i;
var NO_KEY2 = /No API key was provided|Missing key inputs|default credentials|Missing credentials|api_key client option must be set/i;
var BAD_MODEL = /model_not_found|invalid model (?:id|name)|unexpected model name/i;
var UNTRUSTED = /certificate/i;
var OF_PROXY = /^Proxy response \(4|HTTPS?_PROXY is not|SSL_CERT_FILE names/m;
var BUSY = /overloaded|high demand/i;
var REGION = /\/locations\/(?!global\b)([a-z][a-z\d-]*)\//;
var CODE_IN_BODY = /"(?:code|status)"\s*:\s*"?([45]\d\d)\b/;
var RETRY_DELAY = /retryDelay\W+(\d+(?:\.\d+)?)s/;
var isWebPage = (body) => /^\s*<(!doctype html|html)/i.test(body);
function diagnose(failure) {
  const text = `${failure.body ?? ""}
${failure.message}`;
  const message = titleOf(failure.body ?? "") ?? messageIn(failure.body ?? "") ?? messageIn(failure.message) ?? failure.message;
  const delays = [headerDelay(failure.retryAfter ?? ""), Number(RETRY_DELAY.exec(text)?.[1]) * 1e3];
  const stated = delays.filter((delay) => delay > 0);
  return {
    kind: kindOf(failure, text),
    status: failure.status,
    message: message.trim(),
    retryInMs: stated.length > 0 ? Math.max(...stated) : void 0,
    region: REGION.exec(`${failure.url} ${text}`)?.[1]
  };
}
function kindOf({ status: sent, body = "", network, timedOut }, text) {
  if (timedOut) return "timeout";
  if (OF_PROXY.test(text) || sent === 407 || (sent === 200 || sent === 403) && isWebPage(body))
    return "intercepted";
  if (network) return UNTRUSTED.test(text) ? "untrusted" : "unreachable";
  if ((sent ?? 500) === 500 && NO_KEY2.test(text)) return "no credentials";
  if (sent === void 0) return "bad request";
  const status = sent === 200 ? Number(CODE_IN_BODY.exec(text)?.[1] ?? 500) : sent;
  if (status === 402 || DAILY_QUOTA.test(text) || NO_CREDIT.test(text)) return "spent quota";
  if (status === 429) return "rate limit";
  if (status === 401 || status === 403 || BAD_KEY.test(text)) return "bad credentials";
  if (OVERLOADED.has(status)) return "overloaded";
  if (status >= 500) return BUSY.test(text) ? "overloaded" : "server error";
  return status === 404 || BAD_MODEL.test(text) ? "unknown model" : "bad request";
}
var headerDelay = (header) => Number(header) * 1e3 || Date.parse(header) - Date.now();
var withMessage = z.object({ message: z.string().min(1) }).transform(({ message }) => message);
var errorBody = z.union([
  z.object({ error: z.union([withMessage, z.string().min(1)]) }).transform(({ error }) => error),
  withMessage
]);
var titleOf = (body) => isWebPage(body) ? `It answered with a web page. ${/<(?:title|h1)[^>]*>([^<]*)/i.exec(body)?.[1] ?? ""}` : void 0;
function messageIn(text) {
  try {
    const message = errorBody.parse(JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)));
    return messageIn(message) ?? message;
  } catch {
    return void 0;
  }
}
var WORDING = {
  "rate limit": {
    cause: "quota",
    happened: "stayed over its rate limit",
    remedy: "Run again when less else is using this quota, or raise the quota with the provider."
  },
  "spent quota": {
    cause: "quota",
    happened: "has no quota left",
    remedy: "Wait until the quota is renewed, raise it or add credit with the provider, or use another model."
  },
  "no credentials": {
    cause: "credentials",
    happened: "cannot be called without credentials",
    remedy: "Set the provider's key, such as GOOGLE_API_KEY, or sign in to Google Cloud for Vertex. The agent's .env is read too."
  },
  "bad credentials": {
    cause: "credentials",
    happened: "refused the credentials",
    remedy: "Check that the key or account given to this run is current and may use this model."
  },
  "unknown model": {
    happened: "was not found",
    remedy: "Check the model's name and the endpoint's URL, and that the provider still serves this model."
  },
  timeout: {
    cause: "timeout",
    happened: "did not answer in time",
    remedy: "Run again. If the model is just slow, allow it more time or use a faster one."
  },
  overloaded: { happened: "is unavailable", remedy: "Check the provider's status, then run again." },
  "server error": {
    happened: "is unavailable",
    remedy: "Check the provider's status, and the request against this message, then run again."
  },
  unreachable: {
    happened: "is unavailable",
    remedy: "Check the endpoint's URL and the provider's status. Behind a proxy, set HTTPS_PROXY, and for a TypeScript agent NODE_USE_ENV_PROXY=1 too."
  },
  intercepted: {
    happened: "was not reached",
    remedy: "Check the endpoint's URL, HTTP_PROXY and HTTPS_PROXY with any login that the proxy wants, NO_PROXY and SSL_CERT_FILE."
  },
  untrusted: {
    happened: "could not be trusted",
    remedy: TRUST_REMEDY
  },
  "bad request": {
    happened: "could not be called",
    remedy: "Check the request and the model's settings against this message."
  }
};
function faultFor({ kind, status, message, region }, call) {
  const { cause = call.cause, happened, remedy } = WORDING[kind];
  return {
    cause,
    message: `${call.model} ${happened}${status ? ` (HTTP ${status})` : ""}: ${message}`,
    remedy: kind === "unknown model" && region ? `It was asked for in the location ${region}, and Vertex serves many models only in "global". Check GOOGLE_CLOUD_LOCATION and the model's name.` : remedy
  };
}
var STATUS_NAMED = {
  RESOURCE_EXHAUSTED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
  DEADLINE_EXCEEDED: 504
};
function failureIn(responses) {
  const { errorCode = "", errorMessage: message = errorCode, usageMetadata } = responses.at(-1) ?? {};
  if (errorCode === "UNKNOWN_ERROR" && !usageMetadata) return { message, status: 200 };
  const status = /^[45]\d\d$/.test(errorCode) ? Number(errorCode) : STATUS_NAMED[errorCode];
  return status ? { message, status } : void 0;
}

// src/converse/agents/adk-models.ts
var MEGABYTES = 400;
function adkModels(launch, agent, setup) {
  const pool = new SharedPool(() => launch(), setup.launcher.memory.roomFor(MEGABYTES), setup.signal);
  async function inWorker(ask) {
    const { value, printed } = await pool.use((job) => settle(ask(job)));
    if ("result" in value) return value.result;
    const { message, place, detail } = blameFor(setup.root, value.error);
    throw new FaultError({
      cause: "model",
      message: `ADK could not be asked for a judge's or a simulated user's model. ${asSentence(message)}`,
      remedy: "Fix that, and run again.",
      place,
      detail: [printed.trim(), detail].filter(Boolean).join("\n") || void 0
    });
  }
  const limit = { seconds: setup.options.timeout, signal: setup.signal };
  return {
    route: (model) => inWorker(
      (job) => whileLoading(model, limit, (signal) => job.request("route", { agent, model }, signal))
    ),
    async generate(request, signal) {
      const outcome = await inWorker((job) => job.request("generate", { agent, request }, signal));
      if ("failure" in outcome) throw new ModelError(outcome.failure);
      const failure = failureIn(outcome.responses);
      if (failure) throw new ModelError(failure);
      return outcome.responses;
    }
  };
}
function modelsOfPythonAdk(setup) {
  const models = adkModels(() => setup.launcher.python(setup.python, ["--adk-optional"]), void 0, setup);
  return {
    ...models,
    route: (model) => models.route(model).catch((error) => {
      if (!(error instanceof FaultError) || error.fault.cause !== "model") throw error;
      return { unknown: `It was looked for with ${setup.python}. ${error.fault.message}` };
    })
  };
}

// src/converse/agents/check-swaps.ts
var INSTEAD = "Compare it with another agent that has the other model, or evaluate the ADK agent from its source.";
var cannotSwapIn = (kind) => InputError.of(`${kind} calls its model where adk-gate cannot replace it. ${INSTEAD}`);
function checkSwaps(swaps, inspection) {
  for (const swap of swaps) {
    if (!inspection.adkVersion) throw cannotSwapIn("A plain function");
    const why = whyIdle(swap, inspection);
    if (why) throw InputError.of(why);
  }
}
function whyIdle({ agent, model }, { agents = [], nodes = [], remote = [], opaque = [], swappable = [] }) {
  const names = [...new Set(swappable)];
  const [beyond] = [...remote, ...opaque];
  if (names.length === 0)
    return `There is no model for "${model}" to replace, since "${agents[0]}" neither is nor holds an LlmAgent. Compare it with another agent that has the other model.`;
  if (agent === void 0)
    return beyond && `"${model}" cannot be given to every agent, since "${beyond}" calls its model outside this ADK. Name the agent that is to have it, as in ${names[0]}=${model}.`;
  if (names.includes(agent)) return void 0;
  return [...agents, ...nodes].includes(agent) ? `"${agent}" has no model of its own for "${model}" to replace. Name one of: ${names.join(", ")}.` : `There is no agent named "${agent}" to give "${model}" to. ${suggestion(agent, names)}`;
}

// src/workers/setup/find.ts
var LANGUAGE_NAMES = { python: "Python", node: "TypeScript or JavaScript" };
var setupsForImport = (cases) => cases.find(({ setup }) => setup)?.setup;
var addressesOf = (root, setups) => setups?.map((code) => ({
  ...locateFunction(root, code).address,
  namedAt: { file: root.resolve(code.place.file), line: code.place.line }
}));
function checkSetups(root, cases, language) {
  for (const code of cases.flatMap(({ setup = [] }) => setup)) {
    const why = whyNotInForce(root, code, language);
    if (why) throw InputError.of(`The setup ${code.name} ${why}`, code.place);
  }
}
function whyNotInForce(root, code, language) {
  if (!language)
    return "cannot be in force in an agent at a URL. Evaluate the agent from its source, or have its server do the setup's work.";
  const located = locateFunction(root, code);
  if (located.language === language) return void 0;
  if (!located.address.file && located.language === "python") {
    const folders = code.searchPath.map((folder) => `${root.show(folder)}/`).join(", ");
    return `was not found. Its module is in none of these folders: ${folders}. Check the name.`;
  }
  return `is in ${LANGUAGE_NAMES[located.language]}, so it cannot be in force in the agent's process. Write it in ${LANGUAGE_NAMES[language]}.`;
}

// src/converse/agents/function-reply.ts
import * as z2 from "./vendor/zod.js";

// src/converse/agents/function-usage.ts
var NAMES = {
  input: ["promptTokenCount", "promptTokens", "inputTokens"],
  output: ["candidatesTokenCount", "completionTokens", "outputTokens"],
  total: ["totalTokenCount", "totalTokens"],
  toolUse: ["toolUsePromptTokenCount"],
  reasoningBesideOutput: ["thoughtsTokenCount"],
  reasoningInOutput: ["completionTokensDetails.reasoningTokens", "outputTokensDetails.reasoningTokens"],
  cachedInInput: [
    "cachedContentTokenCount",
    "promptTokensDetails.cachedTokens",
    "inputTokensDetails.cachedTokens"
  ],
  cacheRead: ["cacheReadInputTokens"],
  cacheWrite: ["cacheCreationInputTokens", "cacheWriteInputTokens"]
};
var valueAt = (holder, path) => path.split(".").reduce(
  (value, key) => isObject(value) ? Object.entries(value).find(([name]) => camelCase(name) === key)?.[1] : void 0,
  holder
) ?? void 0;
function countsIn(usage) {
  const counts = {};
  for (const [kind, names] of Object.entries(NAMES)) {
    for (const name of names) {
      const count = valueAt(usage, name);
      if (count === void 0) continue;
      if (typeof count !== "number" || !Number.isInteger(count) || count < 0)
        return `${snakeCase(name)} is not a count`;
      if ((counts[kind] ??= count) !== count) return `${snakeCase(name)} contradicts another count`;
    }
  }
  return counts;
}
function readUsage(usage) {
  const counts = countsIn(usage);
  if (typeof counts === "string") return counts;
  const { input, output, total, toolUse, reasoningBesideOutput, cacheRead, cacheWrite = 0 } = counts;
  if (input === void 0) return "it has no count of input tokens";
  if (output === void 0 && total === void 0) return "it has no count of output tokens";
  const cache = valueAt(usage, "promptTokens") === void 0 ? (cacheRead ?? 0) + cacheWrite : 0;
  const listed = sum([input, cache, output ?? 0, toolUse ?? 0, reasoningBesideOutput ?? 0]);
  if (total !== void 0 && total < listed) return `its counts add up to ${listed}, more than its total`;
  const allOutput = (total ?? listed) - input - cache - (toolUse ?? 0);
  const reasoning = reasoningBesideOutput ?? counts.reasoningInOutput;
  if (reasoning !== void 0 && reasoning > allOutput) return "it has more reasoning than output";
  return {
    promptTokenCount: input + cache,
    cachedContentTokenCount: counts.cachedInInput ?? cacheRead,
    cacheCreationTokenCount: cacheWrite || void 0,
    toolUsePromptTokenCount: toolUse,
    candidatesTokenCount: allOutput - (reasoning ?? 0),
    thoughtsTokenCount: reasoning
  };
}

// src/converse/agents/function-reply.ts
var callSchema = z2.strictObject({
  name: z2.string(),
  args: userData.nullish(),
  response: z2.unknown().optional()
});
var replySchema = z2.strictObject({
  text: z2.string().nullish(),
  toolCalls: z2.array(callSchema).nullish(),
  usage: z2.unknown().optional()
});
function eventsOfReply(reply) {
  const fields = isObject(reply) && Object.entries(reply).map(([key, value]) => [camelCase(key), value]);
  const { data } = replySchema.safeParse(fields ? Object.fromEntries(fields) : { text: reply ?? false });
  if (!data) {
    return {
      cause: "agent",
      message: `The function returned ${stringifyJson(reply)}.`,
      remedy: 'Return the answer as a string, or as {"text": ..., "tool_calls": [{"name", "args", "response"}], "usage": ...}.'
    };
  }
  const events = (data.toolCalls ?? []).flatMap(({ name, args, response }, index) => {
    const id = `call-${index + 1}`;
    const result = isObject(response) ? response : { result: response };
    const called = { content: { role: "model", parts: [{ functionCall: { id, name, args: args ?? {} } }] } };
    const answered = {
      content: { role: "user", parts: [{ functionResponse: { id, name, response: result } }] }
    };
    return response === void 0 ? [called] : [called, answered];
  });
  for (const usage of [data.usage ?? []].flat()) {
    const usageMetadata = readUsage(usage);
    if (typeof usageMetadata === "string") return unreadable(usage, usageMetadata);
    const { model } = usage;
    events.push({ usageMetadata, modelVersion: typeof model === "string" ? model : void 0, implied: true });
  }
  if (data.text) events.push({ content: { role: "model", parts: [{ text: data.text }] } });
  return { events, callsUnseen: data.toolCalls ? void 0 : true };
}
var unreadable = (usage, why) => ({
  cause: "agent",
  message: `The function's usage cannot be counted, as ${why}: ${stringifyJson(usage)}.`,
  remedy: 'Return it as {"input_tokens": 30, "output_tokens": 20}, or leave it out where it is not known.'
});

// src/converse/agents/model-calls.ts
var ModelCalls = class {
  #limiter;
  #run;
  #adkVersion;
  #open = /* @__PURE__ */ new Map();
  /** The branch of each agent that has run beside others. */
  #parallelAgents = /* @__PURE__ */ new Map();
  #underWay = { waiting: 0, model: 0 };
  #resume;
  constructor(limiter, run, adkVersion) {
    this.#limiter = limiter;
    this.#run = run;
    this.#adkVersion = adkVersion;
  }
  noteEvent({ author, branch }) {
    if (author && branch) this.#parallelAgents.set(author, branch);
  }
  begin(call, turn) {
    const { deadline, evalCase, secrets } = this.#run;
    secrets.noteData([call.instruction, call.dynamicInstruction]);
    turn.noteModelCall(call);
    if (turn.modelCalls > evalCase.maxModelCalls) {
      deadline.abort(
        new FaultError({
          cause: "agent",
          message: `The agent made more than ${evalCase.maxModelCalls} model calls in one turn.`,
          remedy: 'Look for a loop. If it needs that many, raise "max_model_calls" under "gate".'
        })
      );
    }
    const abandoned = new AbortController();
    const open = { step: deferred(), outcome: deferred(), abandon: () => abandoned.abort() };
    const first = open.step.promise;
    this.#open.set(call.call, open);
    void this.#drive(call, open, turn, AbortSignal.any([deadline.signal, abandoned.signal])).then((last) => {
      this.#open.delete(call.call);
      turn.noteModelEnd(call);
      open.step.resolve(last);
    });
    return first;
  }
  attempted(id, outcome) {
    const open = this.#open.get(id);
    if (!open) return { action: "fail", message: "The case has ended." };
    open.step = deferred();
    open.outcome.resolve(outcome);
    return open.step.promise;
  }
  abandon(id) {
    this.#open.get(id)?.abandon();
  }
  /** Returns what ends the activity. The clock stops only while calls wait and none is in flight, since that may hang. */
  #enter(activity, turn) {
    const count = (change) => {
      this.#underWay[activity] += change;
      turn.stopwatch.add(activity, change);
      const onlyWaits = this.#underWay.waiting > 0 && this.#underWay.model === 0;
      if (!onlyWaits) this.#resume?.();
      this.#resume = onlyWaits ? this.#resume ?? this.#run.deadline.pause() : void 0;
    };
    count(1);
    return () => count(-1);
  }
  #callLive({ model }, open, turn, signal) {
    const onWait = () => this.#enter("waiting", turn);
    const attempt = async (bill) => {
      open.outcome = deferred();
      open.step.resolve({ action: "attempt" });
      const outcome = await unlessAborted(open.outcome.promise, signal).catch((error) => {
        bill({});
        throw error;
      }).finally(this.#enter("model", turn));
      const { responsesJson = "[]" } = outcome;
      const responses = JSON.parse(responsesJson);
      const failure = outcome.failure ?? failureIn(responses);
      const uses = outcome.served?.map((one) => ({ model: one.model, ...useOfResponses(one.responses) }));
      for (const use of uses ?? [useOfResponses(responses)]) if (!failure || use.usage) bill(use);
      if (failure) throw new ModelError(failure);
      return { responsesJson, uses };
    };
    return this.#run.tab.pay(
      { role: "agent", model, signal, onWait },
      (bill) => this.#limiter.run(
        { model, cause: "model", signal, onWait },
        () => attempt((reply) => {
          bill(reply);
          turn.noteModelUse({ model, ...reply });
        })
      )
    );
  }
  async #drive(call, open, turn, signal) {
    try {
      signal.throwIfAborted();
      const slot = this.#run.tape?.find({
        role: "agent",
        request: tapedRequest(call, this.#parallelAgents),
        adkVersion: this.#adkVersion,
        login: call.login
      });
      const { responsesJson, uses } = slot && "recorded" in slot ? { responsesJson: slot.recorded, uses: slot.uses } : await this.#callLive(call, open, turn, signal);
      const responses = JSON.parse(responsesJson);
      if (slot && "recorded" in slot) {
        const replayed = uses ?? [{ model: call.model, ...useOfResponses(responses) }];
        for (const use of replayed) turn.noteModelUse(use);
        await this.#run.tab.note({ role: "agent", replayed: true }, replayed);
      }
      const flaw = faultOfResponses(responses, call.agent ?? call.model);
      if (flaw) turn.noteModelFault(flaw, call);
      else turn.noteModelAnswer(call, responses);
      if (slot && "recorded" in slot) return { action: "replay", responsesJson };
      if (!flaw && isWorthRecording(call, responses)) slot?.record(responsesJson, uses);
      return { action: "finish" };
    } catch (error) {
      if (error instanceof FaultError && !signal.aborted) turn.noteModelFault(error.fault, call);
      return { action: "fail", message: messageOf(error) };
    }
  }
};

// src/converse/agents/swap-watch.ts
var answeredInstead = (model, other) => ({
  cause: "agent",
  message: `The agent's model was replaced with ${model}, but ${other} was called in its place.`,
  remedy: "Look for a fallback, a router or a gateway that chooses the model. Switch it off, or compare two copies of the agent."
});
var RELEASE = /^([-@:](\d[\d-]*|(preview|exp|latest)[\d-]*))?$/;
var withoutProvider = (name) => name.slice(name.lastIndexOf("/") + 1);
var gistOf = ({ content }) => (content?.parts ?? []).map(({ text, functionCall: call }) => text ?? (call ? JSON.stringify([call.name, call.args]) : "")).join("");
var SwapWatch = class {
  #swaps;
  /** By agent and model. Two agents may have one name. */
  #swapped = /* @__PURE__ */ new Map();
  /** By its gist, the model that gave an answer in a call that belongs to no agent. */
  #asides = /* @__PURE__ */ new Map();
  /** The agents whose model has answered since their last event. */
  #answered = /* @__PURE__ */ new Set();
  constructor(swaps) {
    this.#swaps = swaps;
  }
  noteSwapped(swapped) {
    const known = this.#swapped.get(swapped.agent) ?? /* @__PURE__ */ new Map();
    this.#swapped.set(swapped.agent, known.set(swapped.model, swapped));
  }
  noteAnswer({ agent, model }, responses) {
    if (agent) {
      this.#answered.add(agent);
      return this.#unlessMeant(agent, model) ?? this.#unlessChanged(agent, model, responses);
    }
    for (const gist of responses.map(gistOf).filter(Boolean)) this.#asides.set(gist, model);
    return void 0;
  }
  /** The agent's code may have another model check or rewrite an answer, but not give one in the new model's place. */
  noteEvent(event) {
    const { author, partial } = event;
    if (!author || partial || this.#answered.delete(author)) return void 0;
    const model = this.#asides.get(gistOf(event));
    return model ? this.#unlessMeant(author, model) : void 0;
  }
  #unlessMeant(agent, model) {
    const told = this.#swapped.get(agent);
    const swap = swapFor(agent, this.#swaps);
    const meant = told ? [...told.keys()] : swap ? [swap.model] : [model];
    return meant.includes(model) ? void 0 : answeredInstead(meant[0], model);
  }
  /** A client or a server may ignore the name. But the new name may also be an alias of the old model. */
  #unlessChanged(agent, model, responses) {
    const was = withoutProvider(this.#swapped.get(agent)?.get(model)?.was ?? "");
    const name = withoutProvider(model);
    const mayBeAlias = name.endsWith("latest") || was.startsWith(name) && RELEASE.test(was.slice(name.length));
    const isOld = responses.some(({ modelVersion }) => modelVersion && withoutProvider(modelVersion) === was);
    return isOld && !mayBeAlias ? answeredInstead(model, was) : void 0;
  }
};

// src/converse/agents/tool-mocks.ts
function fits({ args, exact }, call) {
  const given = withoutCredentials(call.args);
  return exact ? jsonEquals(args, given) : Object.entries(args).every(([key, value]) => jsonEquals(value, given[key]));
}
function toolAnswerer({ tools, strict }, place) {
  const used = /* @__PURE__ */ new Map();
  return (call) => {
    const candidates = tools.filter(({ name }) => name === call.name);
    const mock = candidates.find((candidate) => fits(candidate, call));
    const times = (mock && used.get(mock)) ?? 0;
    const outcome = mock?.outcomes[times] ?? mock?.outcomes.at(-1);
    if (mock && outcome) {
      used.set(mock, times + 1);
      return "error" in outcome ? { action: "throw", message: outcome.error } : { action: "return", ...outcome };
    }
    if (candidates.length === 0 && (!strict || call.delegates || STEERING_TOOLS.has(call.name)))
      return { action: "run" };
    return {
      cause: "agent",
      message: `No mock covers ${formatCall(call)}, so the tool was not run.`,
      remedy: 'If the call is right, add a mock for it. One without "args" covers every call of its tool.',
      place: candidates[0]?.place ?? place
    };
  };
}

// src/converse/agents/worker-session.ts
var WorkerSession = class {
  #job;
  #subject;
  #swaps;
  #secrets;
  #tab;
  #signal = AbortSignal.abort();
  #turn = new TurnLog({ parts: [] });
  constructor(job, subject) {
    this.#job = job;
    this.#subject = subject;
    this.#swaps = subject.address.swaps && new SwapWatch(subject.address.swaps);
  }
  async start(run) {
    const { evalCase, sessionId, deadline, tape } = run;
    this.#signal = deadline.signal;
    this.#secrets = run.secrets;
    this.#tab = run.tab;
    this.#listen(run);
    const params = {
      agent: {
        ...this.#subject.address,
        stateJson: evalCase.session.stateJson,
        setups: addressesOf(this.#subject.root, evalCase.setup)
      },
      case: { file: evalCase.set.file, id: evalCase.id },
      session: { ...evalCase.session, sessionId },
      artifacts: evalCase.artifacts ?? {},
      recording: tape !== void 0,
      login: tape?.login,
      mocking: evalCase.mocks !== void 0,
      revising: run.revise !== void 0,
      largestArtifact: LARGEST_ARTIFACT_BYTES
    };
    const limit = { seconds: evalCase.timeoutSeconds, signal: deadline.signal };
    const resume = deadline.pause();
    await whileLoading("the agent", limit, (signal) => this.#job.request("start", params, signal)).catch(
      (error) => this.#rethrow(error)
    );
    resume();
  }
  async send(message) {
    const turn = this.#turn = new TurnLog(message, this.#secrets, this.#swaps);
    try {
      const { reply } = await this.#job.request("turn", { message }, this.#signal);
      return this.#subject.adkVersion ? await this.#finish(turn) : finishWithReply(turn, reply);
    } catch (error) {
      const ended = turn.finish(
        error instanceof FaultError ? { stopped: error.fault } : { thrown: agentFault(this.#subject.root, error) }
      );
      return this.#subject.adkVersion ? ended : withoutModelCalls(ended);
    }
  }
  async end() {
    return (await this.#job.request("end", {}, this.#signal).catch((error) => this.#rethrow(error))).state;
  }
  leave() {
    return leave(this.#job, this.#subject);
  }
  async #finish(turn) {
    const finished2 = turn.finish();
    const authors = finished2.invocation.intermediateData.invocationEvents.map(({ author }) => author);
    if (!this.#subject.remote?.some((name) => authors.includes(name))) return finished2;
    finished2.invocation.modelUses?.push(UNTOLD_USE);
    await this.#tab?.note({ role: "agent" }, [UNTOLD_USE]);
    return { ...finished2, nestedUnseen: true };
  }
  #rethrow(error) {
    throw error instanceof FaultError ? error : new FaultError(agentFault(this.#subject.root, error));
  }
  #listen(run) {
    const { mocks = { tools: [], strict: false }, place } = run.evalCase;
    const calls = new ModelCalls(this.#subject.limiter, run, this.#subject.adkVersion);
    const answerTool = toolAnswerer(mocks, place);
    this.#job.listen({
      variables: (variables) => run.secrets.noteVariables(withKeyFile(this.#subject.root, variables)),
      stored: (values) => run.secrets.noteData(values),
      event: (event) => {
        calls.noteEvent(event);
        this.#turn.noteEvent(event);
      },
      swapped: (agent) => this.#swaps?.noteSwapped(agent),
      strayed: ({ model, to }) => this.#turn.spoil(answeredInstead(model, to)),
      revise: (call) => run.revise(
        {
          instruction: instructionOf(call),
          dynamicInstruction: call.dynamicInstruction ?? "",
          tools: call.tools
        },
        { agent: call.agent, run: run.index }
      ),
      model: (call) => calls.begin(call, this.#turn),
      attempted: ({ call, ...outcome }) => calls.attempted(call, outcome),
      abandoned: ({ call }) => calls.abandon(call),
      threw: (error) => this.#turn.noteToolError(error),
      tool: (call) => {
        const answer = answerTool(call);
        if ("action" in answer) return answer;
        this.#turn.spoil(answer);
        return { action: "throw", message: answer.message };
      }
    });
  }
};
function finishWithReply(turn, reply) {
  const read = eventsOfReply(reply);
  if ("cause" in read) return withoutModelCalls(turn.finish({ thrown: read }));
  for (const event of read.events) turn.noteEvent(event);
  return { ...withoutModelCalls(turn.finish()), callsUnseen: read.callsUnseen };
}
function agentFault(root, error) {
  const { message, place, detail, refusal } = blameFor(root, error);
  if (/API key must be provided/.test(message)) {
    return { cause: "credentials", message, remedy: "Set it in the environment or the agent's .env." };
  }
  const remedy = refusal ? "Then run again." : "Correct the agent, or have its tool return the error to the model.";
  return { cause: "agent", message, remedy, place, detail };
}

// src/converse/agents/worker-agent.ts
function workerAgent(address, inspection, { pool, launch }, setup) {
  checkSwaps(address.swaps ?? [], inspection);
  const { root, limiter, signal } = setup;
  const { adkVersion, agents = [], tools = {}, silent, beyondMocks, remote, nodes, models } = inspection;
  return {
    inventory: adkVersion ? { agents: [...new Set(agents)], tools: Object.keys(tools), silent } : void 0,
    beyondMocks: [...new Set(beyondMocks)],
    nodes,
    modelsByAgent: models,
    remote,
    models: { ...inspection.modelSetup, ...adkModels(launch, address, setup) },
    parametersOf: (tool) => parametersIn(tools[tool]),
    lacks: adkVersion ? [] : ["mocks", "artifacts", "recordings", "initial events"],
    converse: (talk) => pool.use((job) => talk(new WorkerSession(job, { root, address, adkVersion, remote, limiter, signal }))),
    faults: () => pool.unexplained().map((death) => unexplainedFault(root, "agent", death))
  };
}
async function inspectAgent(agent, pool, { root, options, signal }) {
  const { value, printed } = await pool.use(async (job) => ({
    ...await settle(
      whileLoading(
        "the agent",
        { seconds: options.timeout, signal },
        (loading) => job.request("inspect", { agent }, loading)
      )
    ),
    teardown: await leave(job, { root, signal })
  }));
  if ("result" in value && value.teardown) throw new FaultError(value.teardown);
  if ("result" in value) return value.result;
  if (value.error instanceof FaultError) throw value.error;
  const { message, place = { file: root.show(agent.path) }, detail, refusal } = blameFor(root, value.error);
  const advice = /ModuleNotFoundError|Cannot find (module|package)/.test(message) ? "Install the agent's dependencies, or correct the import." : "Fix that, and run again.";
  const explained = refusal ? message : `The agent cannot be imported. ${asSentence(message)} ${advice}`;
  throw InputError.of(explained, place, [printed.trim(), detail].filter(Boolean).join("\n") || void 0);
}

// src/converse/agents/node.ts
var nodeAgent = {
  looksLike: "a TypeScript or JavaScript file, or a folder with agent.ts or app.ts",
  language: "node",
  locate(root, agent) {
    const { path } = splitExport(agent);
    const named = [...SCRIPT_EXTENSIONS, ".tsx", ".jsx"].some((extension) => path.endsWith(extension));
    const inFolder = ["app", "agent"].flatMap(
      (name) => SCRIPT_EXTENSIONS.map((ending) => join2(path, name + ending))
    );
    const file = (named ? [path] : inFolder).map((one) => root.resolve(one)).find(existsSync2);
    return file && realpathSync(file) + agent.slice(path.length);
  },
  async open(location, setup, loading) {
    const address = addressOf(location, setup, loading);
    const launch = (how) => setup.launcher.node(standInKey(setup), how);
    const whenRoom = setup.launcher.memory.roomFor(NODE_MEGABYTES, setup.sideBySide);
    const pool = setup.options.isolation === "process" || address.setups ? new DedicatedPool(launch, whenRoom) : new SharedPool(launch, whenRoom, setup.signal);
    return workerAgent(address, await inspectAgent(address, pool, setup), { pool, launch }, setup);
  }
};
var standInKey = ({ options: { mode }, env }) => (mode === "replay" || mode === "cache") && !env.GEMINI_API_KEY ? { GEMINI_API_KEY: NO_KEY } : {};

// src/converse/agents/python.ts
import { existsSync as existsSync3 } from "node:fs";
import { dirname, join as join3 } from "node:path";

// src/workers/fork-server.ts
import { constants } from "node:os";
var MANY_RUNS = 50;
var CHILDREN_STUDIED = 3;
var ForkServer = class {
  parent;
  #exits = /* @__PURE__ */ new Map();
  #warming;
  #done = 0;
  constructor(launcher, interpreter, flags) {
    this.parent = launcher.python(interpreter, ["--fork-server", ...flags]);
    this.parent.listeners.set(void 0, ({ params }) => {
      const { pid, code } = params;
      const signal = Object.entries(constants.signals).find(([, number]) => number === -code)?.[0];
      this.#exitOf(pid).resolve(howItEnded(code, signal));
    });
  }
  /** The worker belongs to `launcher`, which under `--watch` is not the server's own. */
  async fork(launcher) {
    const channel = launcher.switchboard.expect();
    const output = launcher.switchboard.expect();
    const params = { channel: channel.ticket, output: output.ticket };
    const pid = await this.parent.request({ method: "fork", params });
    const exit = unlessAborted(this.#exitOf(pid).promise, this.parent.gone).catch(() => "lost the process that started it").finally(() => this.#exits.delete(pid));
    const printing = await Promise.race([output.socket.then((socket) => [socket]), exit.then(() => [])]);
    const whenDone = () => this.#study(pid);
    return launcher.adopt({ pid, socket: channel.socket, output: printing, exit, whenDone });
  }
  /** `runs` is how many are planned, since a longer warm-up only pays over many. */
  async warm(runs = 1) {
    const params = { thoroughly: runs >= MANY_RUNS };
    await (this.#warming ??= this.parent.request({ method: "warm", params }));
  }
  /** Imports the agent's libraries. False if one of them is not safe to fork. */
  async preload({ libraries = [], environment = {}, sources = {} }, offLimits) {
    const params = { libraries, environment, sources, offLimits };
    const { forkable } = await this.parent.request({ method: "preload", params });
    return forkable;
  }
  /** Shows the parent a few children that are done, so that it learns which of its pages the next ones will need. */
  async #study(pid) {
    const nth = ++this.#done - MANY_RUNS;
    if (nth < 1 || nth > CHILDREN_STUDIED) return;
    const params = { pid, isLast: nth === CHILDREN_STUDIED };
    await this.parent.request({ method: "study", params }).catch(() => {
    });
  }
  /** A child's exit can be reported before its start is. */
  #exitOf(pid) {
    const exit = this.#exits.get(pid) ?? deferred();
    this.#exits.set(pid, exit);
    return exit;
  }
};

// src/converse/agents/python.ts
var FORKED_MEGABYTES = 60;
var SPAWNED_MEGABYTES = 250;
var pythonAgent = {
  looksLike: "a Python package, or a folder with agent.py or root_agent.yaml",
  language: "python",
  locate(root, agent) {
    const path = root.resolve(splitExport(agent).path);
    if (/\.(py|ya?ml)$/.test(path)) return existsSync3(path) ? root.resolve(agent) : void 0;
    const has = (file) => existsSync3(join3(path, file));
    if (has("root_agent.yaml") && !has("agent.py")) return join3(path, "root_agent.yaml");
    return has("agent.py") || has("__init__.py") ? path : void 0;
  },
  open(location, setup, loading, runs) {
    const canFork = setup.options.isolation !== "process" && process.platform === "linux" && !setup.launcher.lender?.inPlace;
    return (canFork ? forking : spawning)(addressOf(location, setup, loading), setup, runs);
  }
};
var flagsFor = (address) => address.export ? ["--adk-optional"] : [];
var spawner = (address, { launcher, python }) => () => launcher.python(python, flagsFor(address));
var poolOf = (launch, megabytesEach, { launcher, sideBySide }) => new DedicatedPool(launch, launcher.memory.roomFor(megabytesEach, sideBySide));
async function spawning(address, setup) {
  const launch = spawner(address, setup);
  const probe = launch();
  await expectToStart(probe, setup.python);
  const probing = poolOf(() => probe, SPAWNED_MEGABYTES, setup);
  const inspection = await inspectAgent(address, probing, setup);
  return workerAgent(address, inspection, { pool: poolOf(launch, SPAWNED_MEGABYTES, setup), launch }, setup);
}
async function forking(address, setup, runs) {
  const purpose = address.setups?.length ? "agent with a setup" : "agent";
  const kept = setup.standby?.forkServer(purpose, setup.python, flagsFor(address));
  const server = kept ?? new ForkServer(setup.launcher, setup.python, flagsFor(address));
  await expectToStart(server.parent, setup.python);
  const probe = await server.fork(setup.launcher);
  const probing = poolOf(() => probe, FORKED_MEGABYTES, setup);
  const [inspection] = await Promise.all([inspectAgent(address, probing, setup), server.warm(runs)]);
  if (kept && !kept.suits(inspection, [dirname(folderOfAgent(setup.root, address.path)), setup.root.path])) {
    await kept.parent.stop({ busy: false });
    return forking(address, setup, runs);
  }
  const forkable = await server.preload(inspection, address.offLimits);
  if (!forkable) await server.parent.stop({ busy: false });
  const launch = spawner(address, setup);
  const pool = forkable ? poolOf(() => server.fork(setup.launcher), FORKED_MEGABYTES, setup) : poolOf(launch, SPAWNED_MEGABYTES, setup);
  return workerAgent(address, inspection, { pool, launch }, setup);
}

// src/converse/agents/remote/kind.ts
var remoteAgent = {
  looksLike: "the URL of an ADK API server or an A2A agent",
  locate: (_, agent) => isHttpUrl(agent) ? agent : void 0,
  async open(address, setup) {
    if (setup.swaps?.length) throw cannotSwapIn("An agent at a URL");
    return (await import("./open-QR3JCESG.js")).openRemoteAgent(address, setup);
  }
};

// src/converse/agents/kinds.ts
var KINDS = [remoteAgent, pythonAgent, nodeAgent];
function findAgent(root, agent) {
  for (const kind of KINDS) {
    const location = kind.locate(root, agent);
    if (location) return { kind, location };
  }
  const found = existsSync4(root.resolve(agent)) ? `No agent was found here. It should be ${KINDS.map(({ looksLike }) => looksLike).join("; or ")}.` : `The agent's path does not exist. Paths start from the working directory, ${root.path}.`;
  throw InputError.of(found, { file: root.show(agent) });
}

export {
  ModelError,
  isWebPage,
  diagnose,
  faultFor,
  deferred,
  findInterpreter,
  expectToStart,
  Worker,
  setupsForImport,
  addressesOf,
  checkSetups,
  blameFor,
  unexplainedFault,
  lateErrorWarning,
  whileLoading,
  SharedPool,
  leaveAll,
  modelsOfPythonAdk,
  ForkServer,
  pythonAgent,
  findAgent
};
