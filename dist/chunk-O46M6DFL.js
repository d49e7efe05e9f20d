import {
  allStarted,
  problemsOf
} from "./chunk-FLCER3BQ.js";
import {
  concealerFor,
  maskFor
} from "./chunk-YKP4N2YD.js";
import {
  DEFAULT_METHOD,
  STEERING_TOOLS,
  configFor,
  countRuns,
  findEvalSets,
  foresee,
  planCase,
  ruleApplier,
  simulatedUser,
  toolAnswerer
} from "./chunk-O3UHUGS4.js";
import {
  PERSONAS,
  argumentsNamedIn,
  builtInMetric,
  readEvalSet,
  readJsonFile,
  rules,
  toolsNamedIn
} from "./chunk-R5TSEVKG.js";
import {
  DEFAULT_OUTPUT_DIR,
  DEFAULT_PARALLELISM,
  LAST_RUN
} from "./chunk-7OOJNVMK.js";
import {
  readText,
  writeText
} from "./chunk-QAK6XZIC.js";
import {
  compilePattern,
  escapeRegExp,
  userData,
  withinTimeLimit
} from "./chunk-CEQBYYKN.js";
import {
  CASE_CHANGES,
  WEAKENINGS,
  caseKey
} from "./chunk-H7TP4COP.js";
import {
  RESULTS_FORMAT_VERSION
} from "./chunk-TFL7N7WZ.js";
import {
  conductOf
} from "./chunk-V25AUE6G.js";
import {
  Channel,
  NO_KEY,
  RemoteError,
  TICKET_VARIABLE
} from "./chunk-EURPQ7PY.js";
import {
  cancellation,
  unlessAborted
} from "./chunk-A6ZO225J.js";
import {
  foldersUpFrom,
  shownPath
} from "./chunk-4Y2AZZ3U.js";
import {
  ADK_STATUS,
  NOT_APPLICABLE,
  blocks,
  clip,
  count,
  listSome,
  unscored,
  valueOf
} from "./chunk-UAUXNGVX.js";
import {
  Deadline,
  Printout,
  forUserCode
} from "./chunk-6QQ653QC.js";
import {
  nearMiss,
  suggestion
} from "./chunk-TDPI6PXG.js";
import {
  killGroup,
  killTree
} from "./chunk-IPZY44ZJ.js";
import {
  TurnLog,
  isWorthRecording,
  tapedRequest
} from "./chunk-TPFAUJZM.js";
import {
  camelCase,
  snakeCase
} from "./chunk-JH5XPA4X.js";
import {
  InputError,
  collectProblems,
  isError,
  tidyProblems
} from "./chunk-VVQQBEUN.js";
import {
  CANCELLED,
  CAUSES,
  FaultError,
  faultOf,
  messageOf
} from "./chunk-BM3HLIFE.js";
import {
  isObject,
  parseJson,
  stringifyExactly,
  stringifyJson,
  withoutNestedEvents
} from "./chunk-HBPPZM4O.js";

// src/agents/kinds.ts
import { existsSync as existsSync4 } from "node:fs";

// src/agents/node.ts
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";

// src/workers/pool.ts
import { availableParallelism } from "node:os";
import { setTimeout as sleep2 } from "node:timers/promises";
import pLimit from "./vendor/p-limit.js";

// src/core/deferred.ts
function deferred() {
  let resolve3;
  const promise = new Promise((settle) => resolve3 = settle);
  return { promise, resolve: resolve3 };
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
  constructor(started) {
    const gone = new AbortController();
    this.gone = gone.signal;
    setMaxListeners(0, gone.signal);
    this.#process = started;
    const drained = started.output.map((stream) => {
      stream.setEncoding("utf8").on("data", (text2) => this.printout.add(text2));
      return finished(stream, { writable: false }).catch(() => {
      });
    });
    this.#channel = started.socket.then((socket) => {
      const channel = new Channel(socket, {
        handle: (message) => this.#hear(message),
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
    if (busy && !this.#exited && this.#process.pid) await killTree(this.#process.pid);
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

// src/workers/job.ts
var nextId = 0;
var Job = class {
  /** What the worker attributed to this job. A worker with one job prints to its own printout instead. */
  printout = new Printout();
  /** Set if a request got no answer: the worker ended, or the host gave up while the user's code still ran. */
  cutShort;
  /** A request failed in any way, so the user's code may not have cleaned up after itself. */
  failed = false;
  #id = nextId++;
  #worker;
  #firstAnswer = deferred();
  #handlers = { printed: ({ text: text2 }) => this.printout.add(text2) };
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
      return await this.#worker.request({ job: this.#id, method, params }, signal);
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
    return new Promise((resolve3, reject) => {
      this.#starting(async () => {
        const worker = await this.#launch();
        const job = new Job(worker);
        resolve3({ worker, job });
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
    this.#alone = new DedicatedPool(launch, megabytesEach);
    this.#cancelled = cancelled;
  }
  async use(task) {
    const shared = this.#open();
    const { worker } = shared;
    const job = new Job(worker);
    const value = await task(job).finally(() => job.close());
    const blocked = job.cutShort === "abandoned" && !await this.#retire(shared);
    if (blocked || shared.retired && worker.listeners.size === 0) await worker.stop({ busy: true });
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
      this.#current = { worker: this.#launch(), retired: false };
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

// src/agents/address.ts
function splitExport(agent) {
  const [, path, name, call] = /^(.+\.(?:py|[cm]?[jt]s)):([\w$]+)(\(\))?$/s.exec(agent) ?? [];
  return path ? { path, export: name, factory: call !== void 0 } : { path: agent };
}
var addressOf = (location, { agentName, firstStateJson }) => ({
  ...splitExport(location),
  agentName,
  stateJson: firstStateJson
});

// src/workers/blame.ts
var toBlame = ({ message, detail, file, line, refusal }) => ({
  message,
  detail,
  place: file ? { file: shownPath(file), line } : void 0,
  refusal: refusal ?? false
});
function blameFor(error) {
  if (error instanceof RemoteError || error instanceof WorkerLost) return toBlame(error.described);
  throw error;
}
var asSentence = (text2) => /[.?!]$/.test(text2) ? text2 : `${text2}.`;
function unexplainedFault(cause, death) {
  const { message, place: place2, detail } = toBlame(death);
  return {
    cause,
    message: `A process that ran several cases' ${cause}s failed, and none of them failed alone. ${asSentence(message)}`,
    remedy: "Look for state that is shared between cases, or for work that goes on after its case has ended.",
    place: place2,
    detail
  };
}

// src/workers/loading.ts
var LEAST_SECONDS = 120;
async function whileLoading(what, { seconds = 0, signal }, step) {
  const limit = Math.max(seconds, LEAST_SECONDS);
  const deadline = new Deadline(
    limit,
    {
      cause: "timeout",
      message: `Importing ${what} took more than ${limit} s.`,
      remedy: 'Look for code that waits at import time, or raise the "timeout" option.'
    },
    signal
  );
  return step(deadline.signal).finally(() => deadline.end());
}

// src/agents/function-reply.ts
import * as z from "./vendor/zod.js";
var callSchema = z.strictObject({
  name: z.string(),
  args: userData.nullish(),
  response: z.unknown().optional()
});
var replySchema = z.strictObject({ text: z.string().nullish(), toolCalls: z.array(callSchema).nullish() });
function eventsOfReply(reply) {
  const fields = isObject(reply) && Object.entries(reply).map(([key, value]) => [camelCase(key), value]);
  const { data } = replySchema.safeParse(fields ? Object.fromEntries(fields) : { text: reply ?? false });
  if (!data) {
    return {
      cause: "agent",
      message: `The function returned ${stringifyJson(reply).slice(0, 200)}.`,
      remedy: 'Return the answer as a string, or as {"text": ..., "tool_calls": [{"name", "args", "response"}]}.'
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
  if (data.text) events.push({ content: { role: "model", parts: [{ text: data.text }] } });
  return { events, callsUnseen: data.toolCalls ? void 0 : true };
}

// src/core/model.ts
var DEFAULT_MODEL = "gemini-3.5-flash";
var ModelError = class extends Error {
  name = "ModelError";
  failure;
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
};

// src/agents/model-calls.ts
var ModelCalls = class {
  #limiter;
  #run;
  #adkVersion;
  #open = /* @__PURE__ */ new Map();
  /** The branch of each agent that has run beside others. */
  #parallelAgents = /* @__PURE__ */ new Map();
  #underWay = { waiting: 0, model: 0 };
  #resume;
  constructor(limiter, run2, adkVersion) {
    this.#limiter = limiter;
    this.#run = run2;
    this.#adkVersion = adkVersion;
  }
  noteEvent({ author, branch }) {
    if (author && branch) this.#parallelAgents.set(author, branch);
  }
  begin(call, turn) {
    const { deadline, evalCase } = this.#run;
    turn.noteModelCall(call);
    if (turn.modelCalls > evalCase.maxModelCalls) {
      deadline.abort({
        cause: "agent",
        message: `The agent made more than ${evalCase.maxModelCalls} model calls in one turn.`,
        remedy: 'Look for a loop. If it needs that many, raise "max_model_calls" under "gate".'
      });
    }
    const abandoned = new AbortController();
    const open = { step: deferred(), outcome: deferred(), abandon: () => abandoned.abort() };
    const first = open.step.promise;
    this.#open.set(call.call, open);
    void this.#drive(call, open, turn, AbortSignal.any([deadline.signal, abandoned.signal])).then((last) => {
      this.#open.delete(call.call);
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
    const count3 = (change) => {
      this.#underWay[activity] += change;
      turn.stopwatch.add(activity, change);
      const onlyWaits = this.#underWay.waiting > 0 && this.#underWay.model === 0;
      if (!onlyWaits) this.#resume?.();
      this.#resume = onlyWaits ? this.#resume ?? this.#run.deadline.pause() : void 0;
    };
    count3(1);
    return () => count3(-1);
  }
  async #drive(call, open, turn, signal) {
    const onWait = () => this.#enter("waiting", turn);
    const attempt3 = async () => {
      open.outcome = deferred();
      open.step.resolve({ action: "attempt" });
      const { failure, responsesJson } = await unlessAborted(open.outcome.promise, signal).finally(
        this.#enter("model", turn)
      );
      if (failure) throw new ModelError(failure);
      return responsesJson;
    };
    try {
      signal.throwIfAborted();
      const slot = this.#run.tape?.find({
        role: "agent",
        request: tapedRequest(call, this.#parallelAgents),
        adkVersion: this.#adkVersion
      });
      if (slot && "recorded" in slot) return { action: "replay", responsesJson: slot.recorded };
      const responsesJson = await this.#limiter.run(
        { model: call.model, cause: "model", signal, onWait },
        attempt3
      );
      if (slot && responsesJson && isWorthRecording(call, responsesJson)) slot.record(responsesJson);
      return { action: "finish" };
    } catch (error) {
      if (error instanceof FaultError && !signal.aborted) turn.noteModelFault(error.fault, call);
      return { action: "fail", message: messageOf(error) };
    }
  }
};

// src/agents/worker-session.ts
var WorkerSession = class {
  #job;
  #subject;
  #signal = AbortSignal.abort();
  #turn = new TurnLog({ parts: [] });
  constructor(job, subject) {
    this.#job = job;
    this.#subject = subject;
  }
  async start(run2) {
    const { evalCase, sessionId, deadline, tape } = run2;
    this.#signal = deadline.signal;
    this.#listen(run2);
    const params = {
      agent: { ...this.#subject.address, stateJson: evalCase.session.stateJson },
      session: { ...evalCase.session, sessionId },
      artifacts: evalCase.artifacts ?? {},
      recording: tape !== void 0,
      mocking: evalCase.mocks !== void 0
    };
    const limit = { seconds: evalCase.timeoutSeconds, signal: deadline.signal };
    const resume = deadline.pause();
    await whileLoading("the agent", limit, (signal) => this.#job.request("start", params, signal)).catch(
      asFaultError
    );
    resume();
  }
  async send(message) {
    const turn = this.#turn = new TurnLog(message);
    try {
      const { reply } = await this.#job.request("turn", { message }, this.#signal);
      return this.#subject.adkVersion ? turn.finish() : finishWithReply(turn, reply);
    } catch (error) {
      return turn.finish(
        error instanceof FaultError ? { stopped: error.fault } : { thrown: agentFault(error) }
      );
    }
  }
  async end() {
    return (await this.#job.request("end", {}, this.#signal).catch(asFaultError)).state;
  }
  #listen(run2) {
    const { mocks = { tools: [], strict: false }, place: place2 } = run2.evalCase;
    const calls = new ModelCalls(this.#subject.limiter, run2, this.#subject.adkVersion);
    const answerTool = toolAnswerer(mocks, place2);
    this.#job.listen({
      event: (event) => {
        calls.noteEvent(event);
        this.#turn.noteEvent(event);
      },
      model: (call) => calls.begin(call, this.#turn),
      attempted: ({ call, ...outcome }) => calls.attempted(call, outcome),
      abandoned: ({ call }) => calls.abandon(call),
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
  if ("cause" in read) return turn.finish({ thrown: read });
  for (const event of read.events) turn.noteEvent(event);
  const { invocation: invocation2, crash } = turn.finish();
  const unsplit = { ...invocation2, modelDuration: void 0, toolDuration: void 0 };
  return { invocation: unsplit, crash, callsUnseen: read.callsUnseen };
}
function agentFault(error) {
  const { message, place: place2, detail, refusal } = blameFor(error);
  if (/API key must be provided/.test(message)) {
    return { cause: "credentials", message, remedy: "Set it in the environment or the agent's .env." };
  }
  const remedy = refusal ? "Then run again." : "Correct the agent, or have its tool return the error to the model.";
  return { cause: "agent", message, remedy, place: place2, detail };
}
function asFaultError(error) {
  throw error instanceof FaultError ? error : new FaultError(agentFault(error));
}

// src/agents/worker-agent.ts
function workerAgent(address, inspection, pool, { limiter }) {
  const { adkVersion, agents = [], tools = {}, silent, beyondMocks } = inspection;
  return {
    inventory: adkVersion ? { agents: [...new Set(agents)], tools: Object.keys(tools), silent } : void 0,
    beyondMocks: [...new Set(beyondMocks)],
    parametersOf(tool) {
      const schema = tools[tool]?.parametersJsonSchema ?? tools[tool]?.parameters;
      return isObject(schema) && isObject(schema.properties) ? Object.keys(schema.properties) : [];
    },
    lacks: adkVersion ? [] : ["mocks", "artifacts", "recordings", "initial events"],
    converse: (talk2) => pool.use((job) => talk2(new WorkerSession(job, { address, adkVersion, limiter }))),
    faults: () => pool.unexplained().map((death) => unexplainedFault("agent", death))
  };
}
async function inspectAgent(agent, pool, { timeout, signal }) {
  const { value, printed } = await pool.use(
    (job) => whileLoading(
      "the agent",
      { seconds: timeout, signal },
      (loading) => job.request("inspect", { agent }, loading)
    ).then(
      (inspection) => ({ inspection }),
      (error) => ({ error })
    )
  );
  if ("inspection" in value) return value.inspection;
  if (value.error instanceof FaultError) throw value.error;
  const { message, place: place2 = { file: shownPath(agent.path) }, detail, refusal } = blameFor(value.error);
  const advice = /ModuleNotFoundError|Cannot find (module|package)/.test(message) ? "Install the agent's dependencies, or correct the import." : "Fix that, and run again.";
  const explained = refusal ? message : `The agent cannot be imported. ${asSentence(message)} ${advice}`;
  throw InputError.of(explained, place2, [printed.trim(), detail].filter(Boolean).join("\n") || void 0);
}

// src/agents/node.ts
var nodeAgent = {
  looksLike: "a TypeScript or JavaScript file, or a folder with agent.ts or app.ts",
  locate(agent) {
    const { path } = splitExport(agent);
    const named = SCRIPT_EXTENSIONS.some((extension) => path.endsWith(extension));
    const inFolder = ["app", "agent"].flatMap(
      (name) => SCRIPT_EXTENSIONS.map((ending) => join(path, name + ending))
    );
    const file = (named ? [path] : inFolder).find(existsSync);
    return file && realpathSync(file) + agent.slice(path.length);
  },
  async open(location, setup) {
    const address = addressOf(location, setup);
    const launch = () => setup.launcher.node(standInKey(setup));
    const pool = setup.isolation === "process" ? new DedicatedPool(launch, NODE_MEGABYTES) : new SharedPool(launch, NODE_MEGABYTES, setup.signal);
    return workerAgent(address, await inspectAgent(address, pool, setup), pool, setup);
  }
};
var standInKey = ({ mayReplay, env }) => mayReplay && !env.GEMINI_API_KEY ? { GEMINI_API_KEY: NO_KEY } : {};

// src/agents/python.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join3, resolve as resolve2 } from "node:path";

// src/workers/fork-server.ts
import { constants } from "node:os";
var ForkServer = class {
  #launcher;
  parent;
  #exits = /* @__PURE__ */ new Map();
  constructor(launcher, interpreter, flags) {
    this.#launcher = launcher;
    this.parent = launcher.python(interpreter, ["--fork-server", ...flags]);
    this.parent.listeners.set(void 0, ({ params }) => {
      const { pid, code } = params;
      const signal = Object.entries(constants.signals).find(([, number6]) => number6 === -code)?.[0];
      this.#exitOf(pid).resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
  }
  async fork() {
    const channel = this.#launcher.switchboard.expect();
    const output = this.#launcher.switchboard.expect();
    const params = { channel: channel.ticket, output: output.ticket };
    const pid = await this.parent.request({ method: "fork", params });
    const exit = unlessAborted(this.#exitOf(pid).promise, this.parent.gone).catch(() => "lost the process that started it").finally(() => this.#exits.delete(pid));
    const printing = await Promise.race([output.socket.then((socket) => [socket]), exit.then(() => [])]);
    return this.#launcher.adopt({ pid, socket: channel.socket, output: printing, exit });
  }
  async warm() {
    await this.parent.request({ method: "warm" });
  }
  /** Imports the agent's libraries. False if one of them is not safe to fork. */
  async preload({ libraries = [], environment = {} }) {
    const params = { libraries, environment };
    const { forkable } = await this.parent.request({ method: "preload", params });
    return forkable;
  }
  /** A child's exit can be reported before its start is. */
  #exitOf(pid) {
    const exit = this.#exits.get(pid) ?? deferred();
    this.#exits.set(pid, exit);
    return exit;
  }
};

// src/workers/interpreter.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { join as join2, resolve } from "node:path";
var WINDOWS = process.platform === "win32";
var inEnvironment = (folder) => join2(folder, WINDOWS ? "Scripts/python.exe" : "bin/python");
function findInterpreter(chosen, env, near) {
  if (chosen) {
    if (statSync(chosen, { throwIfNoEntry: false })?.isDirectory() && existsSync2(inEnvironment(chosen))) {
      return resolve(inEnvironment(chosen));
    }
    return /[\\/]/.test(chosen) ? resolve(chosen) : chosen;
  }
  const nearby = [...foldersUpFrom(near), resolve()].flatMap((folder) => [
    join2(folder, ".venv"),
    join2(folder, "venv")
  ]);
  const environments = env.VIRTUAL_ENV ? [env.VIRTUAL_ENV, ...nearby] : nearby;
  return environments.map(inEnvironment).find(existsSync2) ?? (WINDOWS ? "python" : "python3");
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

// src/agents/python.ts
var FORKED_MEGABYTES = 60;
var SPAWNED_MEGABYTES = 250;
var pythonAgent = {
  looksLike: "a Python package, or a folder with agent.py or root_agent.yaml",
  locate(agent) {
    const { path } = splitExport(agent);
    if (/\.(py|ya?ml)$/.test(path)) return existsSync3(path) ? resolve2(agent) : void 0;
    const has = (file) => existsSync3(join3(path, file));
    if (has("root_agent.yaml") && !has("agent.py")) return resolve2(path, "root_agent.yaml");
    return has("agent.py") || has("__init__.py") ? resolve2(path) : void 0;
  },
  open(location, setup) {
    const canFork = setup.isolation !== "process" && process.platform === "linux";
    return (canFork ? forking : spawning)(addressOf(location, setup), setup);
  }
};
var flagsFor = (address) => address.export ? ["--adk-optional"] : [];
var spawnedPool = (address, { launcher, python }) => new DedicatedPool(() => launcher.python(python, flagsFor(address)), SPAWNED_MEGABYTES);
async function spawning(address, setup) {
  const probe = setup.launcher.python(setup.python, flagsFor(address));
  await expectToStart(probe, setup.python);
  const inspection = await inspectAgent(address, new DedicatedPool(() => probe, SPAWNED_MEGABYTES), setup);
  return workerAgent(address, inspection, spawnedPool(address, setup), setup);
}
async function forking(address, setup) {
  const server = new ForkServer(setup.launcher, setup.python, flagsFor(address));
  await expectToStart(server.parent, setup.python);
  const probe = await server.fork();
  const [inspection] = await Promise.all([
    inspectAgent(address, new DedicatedPool(() => probe, FORKED_MEGABYTES), setup),
    server.warm()
  ]);
  const forkable = await server.preload(inspection);
  if (!forkable) await server.parent.stop({ busy: false });
  const pool = forkable ? new DedicatedPool(() => server.fork(), FORKED_MEGABYTES) : spawnedPool(address, setup);
  return workerAgent(address, inspection, pool, setup);
}

// src/agents/remote/kind.ts
var remoteAgent = {
  looksLike: "the URL of an ADK API server or an A2A agent",
  locate: (agent) => /^https?:\/\//i.test(agent) ? agent : void 0,
  open: async (address, setup) => (await import("./open-5VEAINHK.js")).openRemoteAgent(address, setup)
};

// src/agents/kinds.ts
var KINDS = [remoteAgent, pythonAgent, nodeAgent];
function findAgent(agent) {
  for (const kind of KINDS) {
    const location = kind.locate(agent);
    if (location) return { kind, location };
  }
  const found = existsSync4(agent) ? `No agent was found here. It should be ${KINDS.map(({ looksLike }) => looksLike).join("; or ")}.` : `The agent's path does not exist. Paths start from the working directory, ${process.cwd()}.`;
  throw InputError.of(found, { file: shownPath(agent) });
}

// src/formats/env-file.ts
import { statSync as statSync2 } from "node:fs";
import { join as join4 } from "node:path";
var BINDING = new RegExp(
  String.raw`^[ \t]*(?:export[ \t]+)?(?:'(?<quotedName>[^'\n]+)'|(?<name>[^=#\s]+))[ \t]*=` + String.raw`(?:[ \t]*(?<quote>['"])(?<quoted>(?:\\[^]|(?!\k<quote>)[^\\])*)\k<quote>[ \t]*(?:#.*)?$|(?![ \t]*['"])(?<bare>.*))`,
  "gm"
);
var CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
function valueOf2({ quote, quoted = "", bare = "" }) {
  if (!quote) return bare.replace(/(?<!\s)\s+#.*/, "").trim();
  const escapes = quote === '"' ? /\\([\\'"abfnrtv])/g : /\\([\\'])/g;
  return quoted.replaceAll(escapes, (_, letter) => CONTROLS[letter] ?? letter);
}
function readEnvFile(folder, env) {
  const candidates = foldersUpFrom(folder).map((one) => join4(one, ".env"));
  const file = candidates.find((path) => statSync2(path, { throwIfNoEntry: false })?.isFile());
  const text2 = file ? readText(file).replaceAll(/\r\n?/g, "\n") : "";
  const variables = /* @__PURE__ */ new Map();
  for (const { groups = {} } of text2.matchAll(BINDING)) {
    const value = valueOf2(groups).replaceAll(
      /\$\{([^}:]*)(?::-([^}]*))?\}/g,
      (_, used, fallback) => variables.get(used) ?? env[used] ?? fallback ?? ""
    );
    variables.set(groups.quotedName ?? groups.name ?? "", value);
  }
  return Object.fromEntries(variables);
}
var withEnvFile = (env, folder) => /^(1|true)$/i.test(env.ADK_DISABLE_LOAD_DOTENV ?? "") ? env : { ...readEnvFile(folder, env), ...env };

// src/formats/results.ts
import * as z3 from "./vendor/zod.js";

// src/formats/results-schema.ts
import * as z2 from "./vendor/zod.js";
var object = z2.looseObject;
var text = z2.string();
var texts = z2.array(text);
var whole = z2.int().min(0);
var number2 = z2.union([z2.number(), z2.bigint().transform(Number)]);
var json = z2.custom(isObject, "Expected an object");
var place = object({ file: text, line: whole.optional(), column: whole.optional() });
var fault = object({
  cause: z2.enum(CAUSES),
  message: text,
  remedy: text,
  place: place.optional(),
  detail: text.optional()
});
var content = object({
  parts: z2.array(
    object({
      text: text.optional(),
      functionCall: object({ name: text, args: json }).optional(),
      functionResponse: object({ name: text, response: json.optional() }).optional()
    })
  )
});
var invocation = object({
  invocationId: text,
  userContent: content,
  finalResponse: content.optional(),
  intermediateData: object({
    invocationEvents: z2.array(object({ author: text, content: content.optional() }))
  }),
  duration: number2.optional()
});
var finding = object({
  kind: z2.enum(["rubric", "sentence", "rule"]),
  id: text,
  text,
  label: text,
  value: number2,
  reason: text.optional()
});
var scored = object({
  status: z2.enum(["PASSED", "FAILED", "INFORMATIONAL"]),
  value: number2.nullable(),
  reason: text.optional(),
  expected: text.optional(),
  actual: text.optional(),
  place: place.optional(),
  findings: z2.array(finding).optional(),
  printed: text.optional()
});
var unscored2 = object({ status: z2.literal("NOT_EVALUATED"), fault });
var turns = z2.array(
  z2.discriminatedUnion("status", [scored, unscored2, object({ status: z2.literal("NOT_APPLICABLE") })])
);
var metric = object({
  name: text,
  threshold: number2.nullable(),
  method: text.optional(),
  usesScores: z2.literal(true).optional(),
  caveat: text.optional(),
  place: place.optional(),
  score: z2.discriminatedUnion("status", [scored, unscored2])
});
var status = z2.enum(["PASSED", "FAILED", "NOT_EVALUATED"]);
var run = object({
  status,
  transcript: object({ sessionId: text, turns: z2.array(invocation), printed: text, crash: fault.optional() }),
  scores: z2.record(
    text,
    z2.discriminatedUnion("status", [scored.extend({ turns }), unscored2.extend({ turns })])
  )
});
var caseResult = object({
  set: object({ id: text, file: text }),
  id: text,
  place,
  status,
  expected: z2.array(invocation),
  scenario: object({ startingPrompt: text, conversationPlan: text }).optional(),
  metrics: z2.array(metric),
  crossRun: z2.array(metric),
  runs: z2.array(run),
  maxCrashedRuns: whole,
  skipped: z2.array(object({ metric: text, reason: text })),
  fault: fault.optional()
});
var standing = object({ passed: z2.boolean(), passedRuns: whole, runs: whole }).optional();
var move = { before: number2, after: number2 };
var baseline = object({
  startedAt: text,
  cases: z2.array(
    object({ kind: z2.enum(CASE_CHANGES), file: text, id: text, before: standing, after: standing })
  ),
  metrics: z2.array(
    object({
      name: text,
      cases: whole,
      informs: z2.boolean(),
      moves: z2.array(object({ file: text, id: text, ...move })),
      ...move
    })
  )
});
var weakening = object({
  base: text,
  findings: z2.array(
    object({ kind: z2.enum(WEAKENINGS), message: text, place: place.optional(), cases: texts })
  ),
  unreadable: text.optional(),
  blocks: z2.boolean()
});
var resultsSchema = object({
  formatVersion: z2.literal(RESULTS_FORMAT_VERSION),
  verdict: z2.enum(["passed", "failed", "error"]),
  agent: text,
  startedAt: z2.iso.datetime(),
  seconds: number2,
  cases: z2.array(caseResult),
  problems: z2.array(
    object({
      severity: z2.enum(["error", "warning", "notice"]),
      message: text,
      place: place.optional(),
      detail: text.optional()
    })
  ),
  faults: z2.array(fault),
  inventory: object({ agents: texts, tools: texts, silent: texts.optional() }).optional(),
  recordings: object({ folder: text, replayed: whole, live: whole }).optional(),
  partial: object({ leftOut: whole }).optional(),
  metricFiles: texts.optional(),
  shard: object({
    index: whole.min(1),
    total: whole.min(1).max(1e3),
    plan: text,
    cases: texts,
    origin: z2.record(text, text).optional()
  }).refine(({ index, total }) => index <= total, "The index is greater than the total").optional(),
  baseline: baseline.optional(),
  weakening: weakening.optional()
});

// src/formats/results.ts
var MAX_MEGABYTES = 500;
var AGAIN = "Download it again, or repeat the run that wrote it.";
function readResults(path) {
  const refuse2 = (message2) => InputError.of(message2, { file: shownPath(path) });
  const text2 = readText(path, MAX_MEGABYTES);
  let data;
  try {
    data = parseJson(text2);
  } catch (error) {
    throw refuse2(`This file is damaged or cut short: it is not valid JSON (${messageOf(error)}). ${AGAIN}`);
  }
  if (!isObject(data) || typeof data.formatVersion !== "number" || !("verdict" in data || "cases" in data)) {
    throw refuse2(
      "This is not a results file of adk-gate. Name the results.json in the output folder of a run."
    );
  }
  if (data.formatVersion > RESULTS_FORMAT_VERSION) {
    const versions = `format version ${data.formatVersion}, and this release reads up to ${RESULTS_FORMAT_VERSION}`;
    throw refuse2(`This file has ${versions}. Upgrade adk-gate.`);
  }
  const parsed = resultsSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [{ path: where, message }] = parsed.error.issues;
  throw refuse2(`This results file is damaged at ${z3.core.toDotPath(where)}: ${message}. ${AGAIN}`);
}

// src/app/case-inputs.ts
import { createHash as createHash2 } from "node:crypto";

// src/verdict/substance.ts
import { createHash } from "node:crypto";
var WHEREABOUTS = /* @__PURE__ */ new Set(["place", "places", "argPlaces", "searchPath"]);
var USER_DATA = /* @__PURE__ */ new Set(["args", "response", "values", "state", "stateDelta"]);
var isPlace = (value) => isObject(value) && typeof value.file === "string";
var locates = (key, value) => WHEREABOUTS.has(key) && (key === "searchPath" || isPlace(value) || isObject(value) && Object.values(value).every(isPlace));
var digests = /* @__PURE__ */ new WeakMap();
function digestOf(attachment, data) {
  const digest = digests.get(attachment) ?? createHash("sha256").update(data).digest("hex");
  digests.set(attachment, digest);
  return digest;
}
function substanceOf(value, isUserData = false) {
  if (Array.isArray(value)) return `[${value.map((item) => substanceOf(item, isUserData)).join()}]`;
  if (value instanceof Map || value instanceof Set) return substanceOf([...value], isUserData);
  if (typeof value === "string") return JSON.stringify(value);
  if (!isObject(value) || value instanceof RegExp) return String(value);
  if (!isUserData && typeof value.data === "string" && typeof value.mimeType === "string") {
    return `${value.mimeType} ${digestOf(value, value.data)}`;
  }
  const fields = Object.entries(value).filter(([key, field]) => field !== void 0 && (isUserData || !locates(key, field))).map(([key, field]) => `${JSON.stringify(key)}:${substanceOf(field, isUserData || USER_DATA.has(key))}`);
  return `{${fields.sort().join()}}`;
}

// src/app/case-inputs.ts
function digestOfInputs({
  turns: turns2,
  scenario,
  simulator,
  session,
  mocks,
  artifacts
}) {
  const said = turns2.map(({ invocation: invocation2 }) => invocation2.userContent);
  const inputs = {
    said,
    scenario,
    simulator: scenario && simulator,
    mocks,
    artifacts,
    session: { ...session, stateJson: parseJson(session.stateJson) }
  };
  return createHash2("sha256").update(substanceOf(inputs)).digest("hex").slice(0, 16);
}

// src/models/ask.ts
var MAX_ASKS = 3;
var MAX_REASON_LENGTH = 200;
var causeOf = ({ role }) => role === "judge" ? "judge" : "model";
var FLAWS = {
  blocked: {
    happened: "was blocked by a content filter",
    remedy: "Look at what the case says. If it is meant to say that, relax the model's safety settings or use another.",
    final: true
  },
  refused: {
    happened: "refused to answer",
    remedy: "Look at what the case says. If it is meant to say that, use another model.",
    final: true
  },
  "cut off": {
    happened: "was cut off before the end of its reply",
    remedy: "Raise max_output_tokens in the model's config (thinking counts against it), or use another model."
  },
  empty: { happened: "gave an empty reply", remedy: "Run again, or use another model." },
  unreadable: {
    happened: "gave a reply that could not be read",
    remedy: "Use a more capable model, or a server that enforces JSON schemas."
  }
};
async function ask(generate, request, read) {
  for (let asked = 1; ; asked++) {
    const reply = await generate(request);
    const reading = tryReading(reply, read);
    if ("value" in reading) return reading.value;
    const { happened, remedy, final } = FLAWS[reading.flaw];
    if (!final && asked < MAX_ASKS) continue;
    const reason2 = reading.reason ? ` (${reading.reason.slice(0, MAX_REASON_LENGTH)})` : "";
    const message = `${request.model} ${happened}${reason2}.${asked > 1 ? ` It was asked ${asked} times.` : ""}`;
    throw new FaultError({ cause: causeOf(request), message, remedy, detail: reply.text || void 0 });
  }
}
function tryReading({ text: text2, stopped }, read) {
  if (stopped) return { flaw: stopped.how, reason: stopped.reason };
  if (!text2.trim()) return { flaw: "empty" };
  try {
    return { value: read(text2) };
  } catch (error) {
    return { flaw: "unreadable", reason: messageOf(error) };
  }
}

// src/models/attempt.ts
import { once } from "node:events";
var TIMEOUT_SECONDS = 240;
var MAX_TIMEOUT_SECONDS = 300;
async function attempt(send, request, run2) {
  const seconds = Math.min(request.timeoutSeconds ?? TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), seconds * 1e3);
  const signal = AbortSignal.any([run2, deadline.signal]);
  let failure;
  const watchedFetch = (url, init) => {
    failure = void 0;
    return fetchWhole(url, init).catch((error) => {
      throw failure = error instanceof ModelError ? error : new ModelError(networkFailure(error));
    });
  };
  try {
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    return await Promise.race([send(request, { fetch: watchedFetch, signal }), aborted]);
  } catch (error) {
    if (deadline.signal.aborted)
      throw new ModelError({ message: `No reply in ${seconds} s.`, timedOut: true });
    throw failure ?? (error instanceof FaultError ? error : new ModelError({ message: messageOf(error) }));
  } finally {
    clearTimeout(timer);
    deadline.abort();
  }
}
var fetchWhole = async (url, init) => {
  const response = await fetch(url, init);
  const { ok, status: status3, statusText, headers } = response;
  const body = await response.text();
  if (ok) return new Response(body, { headers });
  const retryAfter = headers.get("retry-after") ?? void 0;
  throw new ModelError({ message: body || statusText, status: status3, body, retryAfter });
};
function networkFailure(error) {
  const { cause } = error;
  return { message: cause?.message || cause?.code || messageOf(error), network: true };
}

// src/models/provider.ts
var firstSet = (env, ...names) => names.map((name) => env[name]?.trim()).find(Boolean);

// src/models/providers/sampling.ts
import * as z4 from "./vendor/zod.js";
var number4 = z4.number().optional();
var sampling = z4.object({
  temperature: number4,
  topP: number4,
  maxOutputTokens: number4,
  stopSequences: z4.array(z4.string()).optional(),
  seed: number4,
  presencePenalty: number4,
  frequencyPenalty: number4
});
function samplingOf(config = {}) {
  const parsed = sampling.safeParse(config);
  if (parsed.success) return parsed.data;
  throw new Error(z4.prettifyError(parsed.error));
}

// src/models/providers/anthropic.ts
var MAX_TOKENS = 16384;
var SDK_TIMEOUT_MS = 6e5;
var anthropic = (name, env) => {
  const apiKey = firstSet(env, "ANTHROPIC_API_KEY");
  const authToken = firstSet(env, "ANTHROPIC_AUTH_TOKEN");
  if (!apiKey && !authToken)
    return { missing: "ANTHROPIC_API_KEY (Claude is called through Anthropic's API)" };
  const root = firstSet(env, "ANTHROPIC_API_BASE", "ANTHROPIC_BASE_URL") ?? "https://api.anthropic.com";
  const baseUrl = root.replace(/\/v1\/messages\/?$/, "");
  const options = { ...apiKey ? { apiKey } : { authToken }, baseURL: baseUrl, timeout: SDK_TIMEOUT_MS };
  const model = name.replace(/@(?=\d{8}$)/, "-");
  return {
    baseUrl,
    async connect() {
      const { Anthropic } = await import("./vendor/anthropic-ai-sdk.js");
      const { transformJSONSchema } = await import("./vendor/anthropic-ai-sdk-lib-transform-json-schema.js");
      return async ({ system, prompt, schema, config }, { fetch: fetch2, signal }) => {
        const { maxOutputTokens = MAX_TOKENS, stopSequences } = samplingOf(config);
        const params = {
          model,
          system: system || void 0,
          messages: [{ role: "user", content: prompt }],
          max_tokens: maxOutputTokens,
          stop_sequences: stopSequences,
          output_config: schema && { format: { type: "json_schema", schema: transformJSONSchema(schema) } }
        };
        const client = new Anthropic({ ...options, maxRetries: 0, fetch: fetch2 });
        return replyOf(await client.messages.create(params, { signal }));
      };
    }
  };
};
function replyOf({ content: content2, stop_reason: reason2, stop_details: details }) {
  const text2 = content2.map((block) => block.type === "text" ? block.text : "").join("");
  if (!reason2 || reason2 === "end_turn" || reason2 === "stop_sequence") return { text: text2 };
  if (reason2 !== "refusal") return { text: text2, stopped: { how: "cut off", reason: reason2 } };
  return {
    text: details?.explanation ?? text2,
    stopped: { how: "refused", reason: details?.category ?? reason2 }
  };
}

// src/models/providers/gemini.ts
var apiKeyIn = (env) => firstSet(env, "GOOGLE_API_KEY", "GEMINI_API_KEY");
var geminiByEnvironment = (model, env) => {
  const flag = env.GOOGLE_GENAI_USE_ENTERPRISE ?? env.GOOGLE_GENAI_USE_VERTEXAI ?? "";
  return /^(1|true)$/i.test(flag) ? vertex(model, env) : geminiApi(model, env);
};
var geminiOfLiteLlm = (model, env) => {
  const baseUrl = firstSet(env, "GEMINI_API_BASE");
  return geminiApi(model, env, baseUrl ? { baseUrl, apiVersion: "" } : void 0);
};
function geminiApi(model, env, httpOptions = { baseUrl: firstSet(env, "GOOGLE_GEMINI_BASE_URL"), apiVersion: "v1beta" }) {
  const apiKey = apiKeyIn(env);
  if (!apiKey) return { missing: "GOOGLE_API_KEY (or GEMINI_API_KEY)" };
  return endpoint(model, { vertexai: false, apiKey, httpOptions });
}
var vertex = (model, env) => {
  const [, namedProject, namedLocation] = /^projects\/([^/]+)\/locations\/([^/]+)/.exec(model) ?? [];
  const project = namedProject ?? firstSet(env, "GOOGLE_CLOUD_PROJECT", "VERTEXAI_PROJECT");
  const location = namedLocation ?? firstSet(env, "GOOGLE_CLOUD_LOCATION", "VERTEXAI_LOCATION") ?? "global";
  const shared = { vertexai: true, httpOptions: { baseUrl: firstSet(env, "GOOGLE_VERTEX_BASE_URL") } };
  if (project) {
    const googleAuthOptions = { keyFilename: firstSet(env, "GOOGLE_APPLICATION_CREDENTIALS") };
    return endpoint(model, { ...shared, project, location, googleAuthOptions });
  }
  const apiKey = apiKeyIn(env);
  if (apiKey) return endpoint(model, { ...shared, apiKey });
  return { missing: "GOOGLE_CLOUD_PROJECT (or GOOGLE_API_KEY, for Vertex's express mode)" };
};
var endpoint = (model, options) => ({
  baseUrl: options.httpOptions?.baseUrl,
  async connect() {
    const { GoogleGenAI } = await import("./vendor/google-genai.js");
    const { models } = new GoogleGenAI(options);
    return async (request, http) => {
      let signedIn = options.apiKey !== void 0;
      const fetch2 = (...args) => {
        signedIn = true;
        return http.fetch(...args);
      };
      const config = { ...configOf(request), httpOptions: { fetch: fetch2 }, abortSignal: http.signal };
      try {
        return replyOf2(await models.generateContent({ model, contents: request.prompt, config }));
      } catch (error) {
        throw signedIn || /\bparameter\b/.test(messageOf(error)) ? error : signInFault(error);
      }
    };
  }
});
var signInFault = (error) => new FaultError({
  cause: "credentials",
  message: `Could not sign in to Vertex: ${messageOf(error)}`,
  remedy: "Set GOOGLE_APPLICATION_CREDENTIALS, or run `gcloud auth application-default login`."
});
var configOf = ({ config, system, schema }) => ({
  ...config,
  systemInstruction: system || void 0,
  candidateCount: void 0,
  responseSchema: void 0,
  responseJsonSchema: schema,
  responseMimeType: schema && "application/json"
});
function replyOf2({ candidates, promptFeedback }) {
  const [candidate] = candidates ?? [];
  const parts = candidate?.content?.parts ?? [];
  const text2 = parts.map((part) => part.thought ? "" : part.text ?? "").join("");
  const reason2 = promptFeedback?.blockReason ?? candidate?.finishReason ?? "STOP";
  if (reason2 === "STOP" || reason2 === "FINISH_REASON_UNSPECIFIED") return { text: text2 };
  const blocked = promptFeedback?.blockReason || /SAFETY|BLOCKLIST|PROHIBITED|SPII|RECITATION|ARMOR/.test(reason2);
  return { text: text2, stopped: { how: blocked ? "blocked" : "cut off", reason: reason2 } };
}

// src/models/providers/openai.ts
var openai = (model, env) => {
  const baseUrl = firstSet(env, "OPENAI_BASE_URL", "OPENAI_API_BASE");
  const apiKey = firstSet(env, "OPENAI_API_KEY");
  if (!apiKey && !baseUrl)
    return { missing: "OPENAI_API_KEY (or OPENAI_BASE_URL, for a server that needs no key)" };
  const organization = firstSet(env, "OPENAI_ORGANIZATION", "OPENAI_ORG_ID");
  return endpoint2(model, baseUrl ?? "https://api.openai.com/v1", apiKey, organization);
};
var ollama = (model, env) => {
  const root = firstSet(env, "OLLAMA_API_BASE") ?? "http://localhost:11434";
  return endpoint2(model, root.replace(/(\/v1|\/api\/chat)?\/*$/, "/v1"), firstSet(env, "OLLAMA_API_KEY"));
};
var hostedVllm = (model, env) => {
  const baseUrl = firstSet(env, "HOSTED_VLLM_API_BASE");
  if (!baseUrl) return { missing: "HOSTED_VLLM_API_BASE" };
  return endpoint2(model, baseUrl, firstSet(env, "HOSTED_VLLM_API_KEY"));
};
var endpoint2 = (model, baseUrl, apiKey = "none", organization = null) => ({
  baseUrl,
  async connect() {
    const { OpenAI } = await import("./vendor/openai.js");
    const unsupported = /* @__PURE__ */ new Set();
    return async (request, { fetch: fetch2, signal }) => {
      const client = new OpenAI({
        baseURL: baseUrl,
        apiKey,
        organization,
        project: null,
        maxRetries: 0,
        fetch: fetch2
      });
      for (; ; ) {
        const params = paramsOf(model, request);
        for (const name of unsupported) Reflect.deleteProperty(params, name);
        try {
          return replyOf3(await client.chat.completions.create(params, { signal }));
        } catch (error) {
          const name = unsupportedIn(params, error);
          if (!name) throw error;
          unsupported.add(name);
        }
      }
    };
  }
});
var DISPENSABLE = [
  "response_format",
  "temperature",
  "top_p",
  "stop",
  "seed",
  "presence_penalty",
  "frequency_penalty"
];
function unsupportedIn(params, error) {
  if (!(error instanceof Error && error.cause instanceof ModelError)) return void 0;
  const { status: status3, body = "" } = error.cause.failure;
  if (status3 !== 400 && status3 !== 422 || !/unsupported|not support|unavailable/i.test(body))
    return void 0;
  return DISPENSABLE.find((name) => params[name] !== void 0 && new RegExp(`\\b${name}\\b`).test(body));
}
function paramsOf(model, { system, prompt, schema, config }) {
  const sampling2 = samplingOf(config);
  const format = schema ? `

Reply with JSON alone, following this JSON Schema:
${stringifyJson(schema)}` : "";
  return {
    model,
    messages: [
      { role: "system", content: system + format },
      { role: "user", content: prompt }
    ],
    response_format: schema && { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    // OpenAI's reasoning models refuse the older name, and other servers may ignore the newer one.
    [/^(gpt-\d|o\d)/.test(model) ? "max_completion_tokens" : "max_tokens"]: sampling2.maxOutputTokens,
    temperature: sampling2.temperature,
    top_p: sampling2.topP,
    stop: sampling2.stopSequences,
    seed: sampling2.seed,
    presence_penalty: sampling2.presencePenalty,
    frequency_penalty: sampling2.frequencyPenalty
  };
}
var THOUGHTS = /^\s*<think>.*?(?:<\/think>|$)|^(?!\s*[{`]).*?<\/think>/s;
function replyOf3(completion) {
  const choice = completion.choices?.[0];
  if (!choice) throw new Error(`Expected a chat completion, found ${stringifyJson(completion)}`);
  const { message, finish_reason: reason2 } = choice;
  const text2 = (message.content ?? "").replace(THOUGHTS, "").trim();
  if (message.refusal) return { text: message.refusal, stopped: { how: "refused", reason: "refusal" } };
  if (reason2 === "content_filter") return { text: text2, stopped: { how: "blocked", reason: reason2 } };
  return reason2 === "length" ? { text: text2, stopped: { how: "cut off", reason: reason2 } } : { text: text2 };
}

// src/models/providers/index.ts
var PROVIDERS = [
  ["gemini-*", /^((?:gemini|gemma|model-optimizer)-.+)$/, geminiByEnvironment],
  ["gemini/*", /^gemini\/(.+)$/, geminiOfLiteLlm],
  ["vertex_ai/gemini-*", /^vertex_ai\/(gemini-.+)$/, vertex],
  ["projects/*", /^(projects\/.+\/locations\/.+\/(?:endpoints|publishers\/google\/models)\/.+)$/, vertex],
  ["openai/*", /^openai\/(.+)$/, openai],
  ["gpt-*, o3 and the like", /^(gpt-.+|o\d+(?:-.+)?)$/, openai],
  ["ollama_chat/*, ollama/*", /^ollama(?:_chat)?\/(.+)$/, ollama],
  ["hosted_vllm/*", /^hosted_vllm\/(.+)$/, hostedVllm],
  ["anthropic/*", /^anthropic\/(.+)$/, anthropic],
  ["claude-*", /^(claude-.+)$/, anthropic]
];
var KNOWN_NAMES = PROVIDERS.map(([shown]) => shown).join(", ");
function findEndpoint(model, env) {
  for (const [, pattern, provider] of PROVIDERS) {
    const name = pattern.exec(model)?.[1];
    if (name) return provider(name, env);
  }
  return void 0;
}

// src/models/recordings/taped-models.ts
var tapedModels = (live, tape, nameOf) => ({
  async ask(request, read) {
    const { role, sample, system, prompt, schema, config } = request;
    const whole2 = { model: nameOf(request), instruction: system, prompt, schema, config };
    const slot = tape.find({ role, sample, request: whole2 });
    if ("recorded" in slot) return read(JSON.parse(slot.recorded));
    return live.ask(request, (reply) => {
      const value = read(reply);
      slot.record(JSON.stringify(reply));
      return value;
    });
  }
});

// src/models/client.ts
function createModelClient({ env, limiter, judgeModel }) {
  const connections = /* @__PURE__ */ new Map();
  const choose = (model, role) => role === "judge" && judgeModel || model || DEFAULT_MODEL;
  function connect(model, role) {
    const found = locate(model, role, env);
    if ("cause" in found) throw new FaultError(found);
    const connection = connections.get(model) ?? found.connect();
    connections.set(model, connection);
    return connection;
  }
  return {
    check(model, role) {
      const found = locate(choose(model, role), role, env);
      if (!("cause" in found)) return void 0;
      const severity = found.cause === "credentials" ? "warning" : "error";
      return { severity, message: `${found.message} ${found.remedy}` };
    },
    forRun(signal, { tape, onWait } = {}) {
      const generate = async (request) => {
        const send = await connect(request.model, request.role);
        const call = { model: request.model, cause: causeOf(request), signal, onWait };
        return limiter.run(call, () => attempt(send, request, signal));
      };
      const live = {
        ask: (request, read) => ask(generate, { ...request, model: choose(request.model, request.role) }, read).catch(
          (error) => {
            const cancelled = signal.aborted && !(error instanceof FaultError);
            throw new FaultError(cancelled ? CANCELLED : faultOf(error, causeOf(request)));
          }
        )
      };
      return tape ? tapedModels(live, tape, ({ model, role }) => choose(model, role)) : live;
    }
  };
}
function locate(model, role, env) {
  const subject = `The ${role === "judge" ? "judge" : "simulated user"} model "${model}"`;
  const cause = causeOf({ role });
  const found = findEndpoint(model, env);
  if (!found) {
    return {
      cause,
      message: `${subject} is from no known provider.`,
      remedy: `Use one of ${KNOWN_NAMES}. For any other OpenAI-compatible server, write openai/NAME and set OPENAI_BASE_URL.`
    };
  }
  if ("missing" in found) {
    return {
      cause: "credentials",
      message: `${subject} cannot be called without ${found.missing}.`,
      remedy: "Set it in the environment or the agent's .env. Until then, what needs this model is not evaluated."
    };
  }
  if (found.baseUrl && !(/^https?:\/\//i.test(found.baseUrl) && URL.canParse(found.baseUrl))) {
    return {
      cause,
      message: `${subject} has the base URL "${found.baseUrl}", which is not an HTTP URL.`,
      remedy: "Write it in full, as in http://localhost:8080/v1."
    };
  }
  return found;
}

// src/models/diagnosis.ts
import * as z5 from "./vendor/zod.js";
var UNAVAILABLE = /* @__PURE__ */ new Set([408, 500, 502, 503, 504, 529]);
var MAX_MESSAGE_LENGTH = 600;
var DAILY_QUOTA = /quotaId\W+[\w-]*PerDay/;
var NO_CREDIT = /insufficient_quota|exceeded your current quota.*openai\.com|credit balance is too low/;
var BAD_KEY = /API_KEY_INVALID|API key (?:has |is )?(?:not valid|invalid|expired)/i;
var NO_KEY2 = /No API key was provided|Missing key inputs|default credentials/i;
var BAD_MODEL = /model_not_found|invalid model (?:id|name)|unexpected model name/i;
var RETRY_DELAY = /retryDelay\W+(\d+(?:\.\d+)?)s/;
function diagnose(failure) {
  const text2 = `${failure.body ?? ""}
${failure.message}`;
  const message = messageIn(failure.body ?? "") ?? messageIn(failure.message) ?? failure.message;
  const delays = [headerDelay(failure.retryAfter ?? ""), Number(RETRY_DELAY.exec(text2)?.[1]) * 1e3];
  const stated = delays.filter((delay) => delay > 0);
  return {
    kind: kindOf(failure, text2),
    status: failure.status,
    message: message.trim().slice(0, MAX_MESSAGE_LENGTH),
    retryInMs: stated.length > 0 ? Math.max(...stated) : void 0
  };
}
function kindOf({ status: status3, network, timedOut }, text2) {
  if (timedOut) return "timeout";
  if (network || UNAVAILABLE.has(status3 ?? 0)) return "unavailable";
  if (status3 === void 0) return NO_KEY2.test(text2) ? "no credentials" : "bad request";
  if (status3 === 402 || DAILY_QUOTA.test(text2) || NO_CREDIT.test(text2)) return "spent quota";
  if (status3 === 429) return "rate limit";
  if (status3 === 401 || status3 === 403 || BAD_KEY.test(text2)) return "bad credentials";
  return status3 === 404 || BAD_MODEL.test(text2) ? "unknown model" : "bad request";
}
var headerDelay = (header) => Number(header) * 1e3 || Date.parse(header) - Date.now();
var withMessage = z5.object({ message: z5.string().min(1) }).transform(({ message }) => message);
var errorBody = z5.union([
  z5.object({ error: z5.union([withMessage, z5.string().min(1)]) }).transform(({ error }) => error),
  withMessage
]);
function messageIn(text2) {
  try {
    const message = errorBody.parse(JSON.parse(text2.slice(text2.indexOf("{"), text2.lastIndexOf("}") + 1)));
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
    remedy: "Set GOOGLE_API_KEY, or sign in to Google Cloud for Vertex. The agent's .env is read too."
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
  unavailable: {
    happened: "is unavailable",
    remedy: "Check the endpoint's URL and the provider's status, then run again."
  },
  "bad request": {
    happened: "could not be called",
    remedy: "Check the request and the model's settings against this message."
  }
};
function faultFor({ kind, status: status3, message }, call) {
  const { cause = call.cause, happened, remedy } = WORDING[kind];
  return {
    cause,
    message: `${call.model} ${happened}${status3 ? ` (HTTP ${status3})` : ""}: ${message}`,
    remedy
  };
}

// src/models/lane.ts
var FIRST_WIDTH = 512;
var MAX_WIDTH = 1024;
var SUCCESSES_PER_PLACE = 4;
var MAX_PROBES = 32;
var Lane = class {
  /** Calls that have succeeded. */
  served = 0;
  /** How often the whole lane has had to wait since the last success. */
  pauses = 0;
  #inFlight = 0;
  /** The width that the model last showed it would take. */
  #accepted = FIRST_WIDTH;
  #servedAtRefusal = 0;
  #servedAtPause = 0;
  /** The model refused everything before it had served anything, which says nothing of how much it takes. */
  #guessing = false;
  #pausedUntil = 0;
  #waiters = [];
  #timer;
  /** Stays near what was accepted for a round or two, since going over costs a retry, then grows by a quarter a round. */
  get #width() {
    if (this.#guessing) return Math.min(MAX_WIDTH, this.#accepted + this.served);
    const earned = (this.served - this.#servedAtRefusal) / SUCCESSES_PER_PLACE;
    return Math.min(MAX_WIDTH, Math.floor(Math.hypot(this.#accepted, earned)));
  }
  /** Takes a place if there is one to be had without waiting. */
  tryEnter() {
    this.#admit();
    if (this.#inFlight >= this.#width || performance.now() < this.#pausedUntil) return false;
    this.#inFlight++;
    return true;
  }
  /** Takes a place after `delayMs`. A retry joins the back, or calls that always fail would starve the rest. */
  async enter(delayMs, signal) {
    signal.throwIfAborted();
    const aborted = AbortSignal.any([signal]);
    let withdraw;
    await new Promise((resolve3, reject) => {
      const waiter = { notBefore: performance.now() + delayMs, resolve: resolve3, reject };
      withdraw = () => {
        this.#waiters = this.#waiters.filter((other) => other !== waiter);
        this.#admit();
        reject(signal.reason);
      };
      aborted.addEventListener("abort", withdraw);
      this.#waiters.push(waiter);
      this.#admit();
    }).finally(() => aborted.removeEventListener("abort", withdraw));
  }
  leave() {
    this.#inFlight--;
    this.#admit();
  }
  noteSuccess() {
    this.served++;
    this.pauses = 0;
  }
  /**
   * Narrows to the calls that the model has not refused, so a burst of refusals of any size ends at the width
   * that it took. If it took none, the limit is on rate, and every call waits. Called before `leave`.
   */
  noteOverload(waitMs) {
    this.#servedAtRefusal = this.served;
    this.#accepted = this.#inFlight - 1;
    this.#guessing = this.#accepted === 0 && this.served === 0;
    if (this.#accepted > 0) return;
    this.#accepted = this.served - this.#servedAtPause || Math.min(MAX_PROBES, 2 ** this.pauses);
    this.pauses++;
    this.#servedAtPause = this.served;
    this.#pausedUntil = performance.now() + waitMs;
  }
  dismissWaiters(reason2) {
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason2);
  }
  #admit() {
    clearTimeout(this.#timer);
    const now = performance.now();
    const dueAt = ({ notBefore }) => Math.max(notBefore, this.#pausedUntil);
    while (this.#waiters.length > 0 && this.#inFlight < this.#width) {
      const next = this.#waiters.findIndex((waiter) => dueAt(waiter) <= now);
      if (next < 0) {
        const soonest = this.#waiters.reduce((time, waiter) => Math.min(time, dueAt(waiter)), Infinity);
        this.#timer = setTimeout(() => this.#admit(), Math.ceil(soonest - now));
        return;
      }
      this.#inFlight++;
      this.#waiters.splice(next, 1)[0]?.resolve();
    }
  }
};

// src/models/retries.ts
var MAX_ERRORS = 5;
var MAX_REFUSALS_IN_A_ROW = 8;
var MAX_REFUSALS = 100;
var isTransient = ({ kind }) => kind === "rate limit" || kind === "unavailable" || kind === "timeout";
function planRetries(lane, backoff) {
  let errors = 0;
  let refusals = 0;
  let refusalsInARow = 0;
  let servedBefore = 0;
  return ({ kind, retryInMs }) => {
    if (kind === "rate limit") {
      refusals++;
      refusalsInARow = lane.served > servedBefore ? 1 : refusalsInARow + 1;
      servedBefore = lane.served;
    } else {
      errors++;
    }
    if (errors >= MAX_ERRORS || refusals >= MAX_REFUSALS || refusalsInARow >= MAX_REFUSALS_IN_A_ROW)
      return Infinity;
    const doublings = kind === "rate limit" ? Math.max(refusalsInARow - 1, lane.pauses) : errors - 1;
    return retryInMs ?? Math.min(backoff.maxBackoffMs, backoff.backoffMs * 2 ** doublings) * (1 - Math.random() / 2);
  };
}

// src/models/limiter.ts
var DEFAULTS = { backoffMs: 1e3, maxBackoffMs: 6e4, patienceMs: 3e5 };
var FINAL_REFUSALS_TO_CLOSE = 5;
function createLimiter(overrides = {}) {
  const settings = { ...DEFAULTS, ...overrides };
  const models = /* @__PURE__ */ new Map();
  async function run2(call, attempt3) {
    const model = models.get(call.model) ?? { lane: new Lane(), open: 0, progressAt: 0, finalRefusals: 0 };
    models.set(call.model, model);
    if (model.open++ === 0) model.progressAt = performance.now();
    return persist(model, call, attempt3).finally(() => model.open--);
  }
  async function persist(model, call, attempt3) {
    const { lane } = model;
    const nextWait = planRetries(lane, settings);
    let waitMs = 0;
    for (; ; ) {
      call.signal.throwIfAborted();
      if (model.closed) throw new FaultError(faultFor(model.closed, call));
      if (waitMs > 0 || !lane.tryEnter()) {
        const endWait = call.onWait?.();
        await lane.enter(waitMs, call.signal).finally(endWait);
      }
      try {
        call.signal.throwIfAborted();
        const result = await attempt3();
        lane.noteSuccess();
        model.progressAt = performance.now();
        return result;
      } catch (error) {
        call.signal.throwIfAborted();
        if (!(error instanceof ModelError)) throw error;
        const diagnosis = diagnose(error.failure);
        if (!isTransient(diagnosis)) throw refuse(model, diagnosis, call);
        waitMs = nextWait(diagnosis);
        const patienceLeftMs = model.progressAt + settings.patienceMs - performance.now();
        if (waitMs > patienceLeftMs) throw giveUp(model, diagnosis, call, patienceLeftMs <= 0);
        if (diagnosis.kind !== "unavailable") lane.noteOverload(waitMs);
      } finally {
        lane.leave();
      }
    }
  }
  return { run: run2 };
}
function giveUp(model, diagnosis, call, stalled) {
  const shown = diagnosis.kind === "rate limit" ? model.rateLimit ??= diagnosis : diagnosis;
  const error = new FaultError(faultFor(model.closed ?? shown, call));
  if (stalled) model.lane.dismissWaiters(error);
  return error;
}
function refuse(model, diagnosis, call) {
  const { kind } = diagnosis;
  const final = kind === "bad credentials" || kind === "unknown model";
  const hopeless = final && ++model.finalRefusals >= FINAL_REFUSALS_TO_CLOSE && model.lane.served === 0;
  if (!hopeless && kind !== "spent quota") return new FaultError(faultFor(diagnosis, call));
  const error = new FaultError(faultFor(model.closed ??= diagnosis, call));
  model.lane.dismissWaiters(error);
  return error;
}

// src/run/scheduler.ts
import pLimit2 from "./vendor/p-limit.js";
function runPlan(plan, stages, parallelism) {
  const conversations = pLimit2(parallelism);
  async function runOnce(evalCase, index) {
    const transcript = await conversations(() => stages.converse(evalCase, index));
    return { transcript, scores: await stages.score(evalCase, index, transcript) };
  }
  return Promise.all(
    plan.cases.map(async (evalCase) => {
      const runs = Array.from({ length: evalCase.repeats.runs }, (_, index) => runOnce(evalCase, index));
      return stages.decide(evalCase, await Promise.all(runs));
    })
  );
}

// src/verdict/decide-gate.ts
var NOTHING_PLANNED = {
  cause: "missing evidence",
  message: "No case was planned, so nothing was checked.",
  remedy: "Name an eval set that has at least one case."
};
var MAX_NAMED = 5;
function faultAbout(keys, what, remedy) {
  if (keys.length === 0) return [];
  const cut = keys.length > MAX_NAMED;
  const message = `${what}: ${listSome(keys, MAX_NAMED)}.`;
  return [{ cause: "missing evidence", message, remedy, detail: cut ? keys.join("\n") : void 0 }];
}
function decideGate(plannedKeys, cases, faults) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of cases.map(caseKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const planned = new Set(plannedKeys);
  const all = [
    ...faults,
    ...planned.size === 0 ? [NOTHING_PLANNED] : [],
    ...faultAbout(
      [...planned].filter((key) => !counts.has(key)),
      "Planned cases have no result",
      "Let the run finish, and if it is sharded, merge the results of every shard."
    ),
    ...faultAbout(
      [...counts].filter(([, count3]) => count3 > 1).map(([key]) => key),
      "Cases have more than one result",
      "Give each results file once, and each shard a number of its own."
    ),
    ...faultAbout(
      [...counts.keys()].filter((key) => !planned.has(key)),
      "Results are for cases that were not planned",
      "Merge only results that come from the same eval sets."
    )
  ];
  const passed = all.length === 0 && cases.every(({ status: status3 }) => status3 === "PASSED");
  return { verdict: passed ? "passed" : "failed", faults: all };
}

// src/verdict/shards.ts
import { createHash as createHash3 } from "node:crypto";
var byKey = (a, b) => caseKey(a) < caseKey(b) ? -1 : 1;
var workOf = ({ turns: turns2, scenario, simulator, repeats }) => repeats.runs * (scenario ? Math.max(simulator.maxAllowedInvocations, 1) : turns2.length);
function digestOf2(cases) {
  const hash = createHash3("sha256");
  for (const evalCase of cases) hash.update(substanceOf(evalCase));
  return hash.digest("hex").slice(0, 16);
}
function takeShard(cases, shard) {
  if (!shard) return { cases, stamp: void 0 };
  const { index, total } = shard;
  const deck = cases.toSorted((a, b) => workOf(b) - workOf(a) || byKey(a, b));
  const hand = new Set(deck.filter((_, position) => position % total === index - 1));
  return {
    cases: cases.filter((evalCase) => hand.has(evalCase)),
    stamp: { index, total, plan: digestOf2(deck), cases: cases.map(caseKey) }
  };
}

// src/app/recordings.ts
import { existsSync as existsSync6 } from "node:fs";

// src/models/recordings/recordings.ts
import { createHash as createHash5 } from "node:crypto";
import { join as join5, relative, sep } from "node:path";

// src/formats/recording.ts
import { existsSync as existsSync5, rmSync } from "node:fs";
import { parse } from "./vendor/lossless-json.js";
import * as z6 from "./vendor/zod.js";
var FORMAT_VERSION = 1;
var MAX_MEGABYTES2 = 256;
var count2 = z6.coerce.number().int().min(0);
var answerSchema = z6.object({
  run: count2,
  sample: count2,
  repeat: count2,
  answer: z6.union([z6.string(), z6.array(z6.record(z6.string(), z6.unknown()))])
});
var callSchema2 = z6.object({
  role: z6.enum(["agent", "judge", "simulator"]),
  adkVersion: z6.string().optional(),
  request: userData,
  answers: z6.array(answerSchema)
});
function readRecording(path) {
  if (!existsSync5(path)) return [];
  const refuse2 = (why) => InputError.of(why, { file: shownPath(path) });
  const damaged = (how) => refuse2(`This recording is damaged (${how}). Restore it, or delete it and record again.`);
  const text2 = readText(path, MAX_MEGABYTES2);
  let content2;
  try {
    content2 = parse(text2);
  } catch (error2) {
    throw damaged(messageOf(error2));
  }
  const version = isObject(content2) ? Number(content2.formatVersion) : Number.NaN;
  if (version > FORMAT_VERSION)
    throw refuse2(`This recording has format version ${version}. Use a newer adk-gate.`);
  const { data, error } = z6.object({ calls: z6.array(callSchema2) }).safeParse(content2);
  if (version !== FORMAT_VERSION || !data)
    throw damaged(`at ${error?.issues[0]?.path.join(".") || "formatVersion"}`);
  return data.calls;
}
function writeRecording(path, about, calls) {
  if (calls.length === 0) rmSync(path, { force: true });
  else writeText(path, `${stringifyExactly({ formatVersion: FORMAT_VERSION, ...about, calls }, 2)}
`);
}

// src/models/recordings/canonical.ts
var LEFT_OUT = "<volatile>";
var PROSE = ["instruction", "prompt"];
var FIRST = ["model", ...PROSE];
var quotedField = (keys) => new RegExp(
  `(?<=["'](?:${keys.map(escapeRegExp).join("|")})["']: ?)(?:"(?:[^"\\\\]|\\\\.)*"|'[^']*'|[-\\w.+]+)`,
  "g"
);
function canonical(request, { keys, patterns } = { keys: [], patterns: [] }) {
  const expressions = [
    ...keys.length > 0 ? [quotedField(keys)] : [],
    ...patterns.map((one) => compilePattern(one, "g"))
  ];
  function settle(value) {
    if (typeof value === "string")
      return expressions.reduce((text2, one) => text2.replaceAll(one, LEFT_OUT), value);
    if (Array.isArray(value)) return value.map(settle);
    if (!isObject(value)) return value;
    const fields2 = Object.entries(value).filter(([, field]) => field !== void 0);
    return Object.fromEntries(
      fields2.toSorted(([a], [b]) => a < b ? -1 : 1).map(([key, field]) => [
        key,
        keys.includes(key) && typeof field !== "object" ? LEFT_OUT : settle(field)
      ])
    );
  }
  const names = [.../* @__PURE__ */ new Set([...FIRST, ...Object.keys(request).sort()])];
  const settleAll = () => names.flatMap((name) => request[name] === void 0 ? [] : [[name, settle(request[name])]]);
  const fields = patterns.length > 0 ? withinTimeLimit(settleAll, { cause: "replay miss" }) : settleAll();
  return Object.fromEntries(
    fields.map(([name, value]) => [
      name,
      PROSE.includes(name) && typeof value === "string" ? value.split("\n") : value
    ])
  );
}

// src/models/recordings/case-recording.ts
import { createHash as createHash4 } from "node:crypto";
import { parse as parse2 } from "./vendor/lossless-json.js";

// src/models/recordings/difference.ts
var QUOTED_WORDS = 12;
var MAX_QUOTE_LENGTH = 200;
function partsOf({
  model,
  instruction,
  prompt,
  tools,
  contents,
  ...settings
}) {
  const parts = /* @__PURE__ */ new Map();
  const add = (name, value) => {
    const text2 = typeof value === "string" ? value : stringifyExactly(value);
    if (value !== void 0) parts.set(name, parts.has(name) ? `${parts.get(name)}
${text2}` : text2);
  };
  const list = (value) => Array.isArray(value) ? value.filter(isObject) : [];
  add("the model", model);
  add("the instruction", instruction?.join("\n"));
  add("the prompt", prompt?.join("\n"));
  for (const tool of list(tools)) {
    if (!tool.functionDeclarations) add("the built-in tools", tool);
    for (const declaration of list(tool.functionDeclarations))
      add(`the declaration of ${String(declaration.name)}`, declaration);
  }
  for (const { role, parts: said } of list(contents)) {
    for (const { functionCall: call, functionResponse: response, ...part } of list(said)) {
      if (isObject(response)) add(`the result of ${String(response.name)}`, response.response);
      else if (isObject(call)) add(`the call of ${String(call.name)}`, call.args ?? {});
      else add(role === "user" ? "the user's message" : "the model's earlier reply", part.text ?? part);
    }
  }
  add("the configuration", settings);
  return parts;
}
var differing = (now, before) => [.../* @__PURE__ */ new Set([...now.keys(), ...before.keys()])].filter((name) => now.get(name) !== before.get(name));
function stretches(now, before) {
  const [a = [], b = []] = [now, before].map(
    (text2) => text2.match(/-?[\p{L}\p{N}_]+(?:\.\d+)?|\s+|./gsu) ?? []
  );
  let start = 0;
  let end = 0;
  while (start < Math.min(a.length, b.length) && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const quote = (words) => {
    const whole2 = words.slice(start, words.length - end).join("");
    const shown = words.slice(start, Math.min(words.length - end, start + 2 * QUOTED_WORDS)).join("").slice(0, MAX_QUOTE_LENGTH);
    return whole2 ? `"${shown}${shown === whole2 ? "" : "\u2026"}"` : "nothing";
  };
  return [quote(a), quote(b)];
}
function describe(name, now, before) {
  if (now === void 0) return `${name} is in the recording but not in the request`;
  if (before === void 0) return `${name} is not in the recording`;
  const [has, had] = name === "the model" ? [`"${now}"`, `"${before}"`] : stretches(now, before);
  return `${name} has ${has} where the recording has ${had}`;
}
var sharedStart = (a = "", b = "") => {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length / Math.max(a.length, b.length, 1);
};
function explainMiss({ role, request, adkVersion }, recorded) {
  const now = partsOf(request);
  const candidates = recorded.filter((call2) => call2.role === role).map((call2) => {
    const before2 = partsOf(call2.request);
    const names2 = differing(now, before2);
    const distance = names2.reduce((sum, name) => sum + 2 - sharedStart(now.get(name), before2.get(name)), 0);
    return { call: call2, before: before2, names: names2, distance };
  });
  const [nearest] = candidates.toSorted((a, b) => a.distance - b.distance);
  if (!nearest) return `No call of the ${role} is recorded for this case.`;
  const { call, before, names } = nearest;
  const differences = names.slice(0, 3).map((name) => describe(name, now.get(name), before.get(name)));
  if (adkVersion !== call.adkVersion)
    differences.push(`it was recorded with ADK ${call.adkVersion}, and this is ${adkVersion}`);
  if (names.length > 0) return `Against the nearest one, ${differences.join("; ")}.`;
  return stringifyExactly(request) === stringifyExactly(call.request) ? "The request is there, but for fewer runs or samples." : "The nearest one has the same parts in another order.";
}

// src/models/recordings/case-recording.ts
var keyOf = ({ role, request }) => createHash4("sha256").update(role).update(stringifyExactly(request)).digest("hex");
var compareTurns = (a, b) => a.run - b.run || a.sample - b.sample || a.repeat - b.repeat;
var lengthOf = ({ request }) => stringifyExactly(request.contents ?? request.prompt).length;
var CaseRecording = class {
  #settings;
  #earlier;
  #added = /* @__PURE__ */ new Map();
  constructor(earlier, settings) {
    this.#settings = settings;
    this.#earlier = new Map(earlier.map((call) => [keyOf(call), call]));
  }
  get changed() {
    return this.#added.size > 0;
  }
  /** A request that is made twice in a run has two answers, so each tape counts what it was asked. */
  tape(run2) {
    const asked = /* @__PURE__ */ new Map();
    return {
      find: (given) => {
        const call = this.#settings.prepare(given);
        const key = keyOf(call);
        const sample = call.sample ?? 0;
        const repeat = asked.get(`${key} ${sample}`) ?? 0;
        asked.set(`${key} ${sample}`, repeat + 1);
        return this.#slot(key, call, { run: run2, sample, repeat });
      }
    };
  }
  /** In an order that depends on the calls alone, not on which was answered first. */
  calls({ keepUnused }) {
    const merged = new Map(keepUnused ? this.#earlier : []);
    for (const [key, call] of this.#added) merged.set(key, withAnswers(merged.get(key), call));
    const sortable = [...merged].map(([key, call]) => ({ key, call, length: lengthOf(call) }));
    return sortable.sort(
      (a, b) => a.call.role.localeCompare(b.call.role) || a.length - b.length || (a.key < b.key ? -1 : 1)
    ).map(({ call }) => call);
  }
  #slot(key, call, turn) {
    const { mode, place: place2, concealer } = this.#settings;
    const found = this.#earlier.get(key)?.answers.find((answer) => compareTurns(answer, turn) === 0);
    if (found && mode !== "record") {
      const answer = concealer.reveal(found.answer, (variable) => {
        const message = `A recorded answer holds the value of ${variable}, which is not set.`;
        throw new FaultError({
          cause: "replay miss",
          message,
          remedy: "Set it, or record again without it.",
          place: place2
        });
      });
      this.#settings.count("replayed");
      return { recorded: stringifyExactly(answer) };
    }
    if (mode === "replay") {
      throw new FaultError({
        cause: "replay miss",
        message: `A request of the ${call.role} is not in the recordings. ${explainMiss(call, [...this.#earlier.values()])}`,
        remedy: 'If the change is meant, run with mode "cache" or "record" and a key. If a value differs on every run, list it under "volatile".',
        place: place2
      });
    }
    this.#settings.count("live");
    const { role, adkVersion, request } = call;
    return {
      record: (answerJson) => {
        const answers = [
          { ...turn, answer: concealer.conceal(parse2(answerJson)) }
        ];
        this.#added.set(key, withAnswers(this.#added.get(key), { role, adkVersion, request, answers }));
      }
    };
  }
};
function withAnswers(older, newer) {
  const kept = older?.answers.filter(
    (old) => newer.answers.every((answer) => compareTurns(old, answer) !== 0)
  );
  return { ...newer, answers: [...kept ?? [], ...newer.answers].sort(compareTurns) };
}

// src/models/recordings/recordings.ts
function fileName(name, identity = name) {
  const safe = name.toLowerCase().replaceAll(/[^a-z0-9_-]+/g, "-").slice(0, 80);
  return safe === identity ? safe : `${safe}-${createHash5("sha256").update(identity).digest("hex").slice(0, 8)}`;
}
var Recordings = class {
  #folder;
  #mode;
  #concealer;
  #open = /* @__PURE__ */ new Map();
  #counts = { replayed: 0, live: 0 };
  #failure;
  constructor(folder, mode, concealer) {
    this.#folder = folder;
    this.#mode = mode;
    this.#concealer = concealer;
  }
  /** Reads a case's file. Throws an `InputError` if it is damaged. */
  open(evalCase) {
    const path = this.#pathOf(evalCase);
    const recording = this.#open.get(evalCase) ?? new CaseRecording(readRecording(path), {
      mode: this.#mode,
      place: evalCase.place,
      prepare: (call) => ({
        ...call,
        request: canonical(this.#concealer.conceal(call.request), evalCase.volatile)
      }),
      concealer: this.#concealer,
      count: (how) => this.#counts[how]++
    });
    this.#open.set(evalCase, recording);
    return recording;
  }
  tape(evalCase, run2) {
    return this.open(evalCase).tape(run2);
  }
  /** A case that was not scored to its end has not shown which calls it no longer needs, so it drops none. */
  close(evalCase, { runs }, { agentRan }) {
    const recording = this.open(evalCase);
    this.#open.delete(evalCase);
    const scores = runs.flatMap((run2) => Object.values(run2.scores)).flatMap((score2) => [score2, ...score2.turns]);
    const rewrite = this.#mode === "record" && agentRan && scores.every(({ status: status3 }) => status3 !== "NOT_EVALUATED");
    if (!rewrite && !recording.changed) return;
    try {
      const about = this.#concealer.conceal({ evalSet: evalCase.set.id, case: evalCase.id });
      writeRecording(this.#pathOf(evalCase), about, recording.calls({ keepUnused: !rewrite }));
    } catch (error) {
      const message = `A recording was not saved. ${messageOf(error)}`;
      this.#failure ??= {
        cause: "replay miss",
        message,
        remedy: "Then record again."
      };
    }
  }
  summary() {
    return { folder: shownPath(this.#folder), ...this.#counts };
  }
  faults() {
    return this.#failure ? [this.#failure] : [];
  }
  /** Eval sets often share an id, so each is known by where it lies from the recordings. */
  #pathOf({ set, id }) {
    const location = relative(this.#folder, set.file).replaceAll(sep, "/");
    const name = location.replace(/^.*\//, "").replace(/(\.evalset|\.test)?\.json$/, "");
    return join5(this.#folder, fileName(name, location), `${fileName(id)}.json`);
  }
};

// src/app/recordings.ts
function openRecordings({ recordings: folder, mode }, cases, concealer, problems) {
  const report = (severity, message) => void problems.push({ severity, message });
  if (!mode && folder)
    return report(
      "warning",
      'The recordings are not used, since "mode" is not set. Set it to "cache", "record" or "replay".'
    );
  if (!mode || mode === "live") return void 0;
  if (!folder)
    return report("error", `The mode "${mode}" needs a folder. Name one with the option "recordings".`);
  if (mode === "replay" && !existsSync6(folder)) {
    return report(
      "error",
      `There is no folder ${folder} to replay. Make it with the mode "record", and commit it.`
    );
  }
  const recordings = new Recordings(folder, mode, concealer);
  for (const evalCase of cases) collectProblems(problems, () => recordings.open(evalCase));
  return recordings;
}

// src/metrics/custom/read-result.ts
import * as z7 from "./vendor/zod.js";
var STATUSES = Object.keys(ADK_STATUS);
var status2 = z7.unknown().transform((given) => STATUSES.find((name) => name === given || ADK_STATUS[name] === given) ?? given).pipe(z7.enum(STATUSES, { error: "an EvalStatus" })).default("NOT_EVALUATED");
var asNumber = (value) => typeof value === "bigint" ? Number(value) : value;
var shownValue = (value) => value === void 0 ? "nothing" : clip(stringifyJson(value), 80).replace(/^"(-?Infinity|NaN)"$/, "$1");
var score = z7.preprocess(asNumber, z7.number({ error: "a finite number" })).nullish();
var reason = z7.string({ error: "a string" }).nullish();
var rubricScores = z7.array(z7.object({ rubricId: z7.string(), rationale: reason, score })).nullish();
var resultSchema = z7.object(
  {
    overallScore: score,
    overallEvalStatus: status2,
    overallRubricScores: rubricScores,
    reason,
    perInvocationResults: z7.array(z7.object({ score, evalStatus: status2, reason, rubricScores }, { error: "a result" }), {
      error: "a list"
    }).default([])
  },
  { error: "an EvaluationResult" }
);
function readResult(returned, turnCount, python) {
  const spell = (name) => python ? snakeCase(name) : name;
  const parsed = resultSchema.safeParse(returned, { reportInput: true });
  if (!parsed.success) {
    const { path = [], input, message } = parsed.error.issues[0] ?? {};
    const field = path.length > 0 ? ` as ${spell(path.join("."))}` : "";
    return {
      wrong: `returned ${shownValue(input)}${field}`,
      remedy: `Return ${message}${field && " there"}.`
    };
  }
  const { overallScore, overallEvalStatus, overallRubricScores, perInvocationResults: turns2 } = parsed.data;
  if (overallEvalStatus === "NOT_EVALUATED") {
    const scored2 = typeof overallScore === "number" ? `a score of ${overallScore} but ` : "";
    return {
      wrong: `returned ${scored2}no verdict${parsed.data.reason ? ` (${parsed.data.reason})` : ""}`,
      remedy: `Set ${spell("overallEvalStatus")} to PASSED or FAILED, or to INFORMATIONAL if the metric only reports a value.`
    };
  }
  if (turns2.length !== turnCount && overallEvalStatus !== "INFORMATIONAL") {
    return {
      wrong: `returned results for ${count(turns2.length, "turn")}, but the conversation has ${count(turnCount, "turn")}`,
      remedy: `Put one entry for each turn in ${spell("perInvocationResults")}.`
    };
  }
  const toTurn = (turn) => turn.evalStatus === "NOT_EVALUATED" && typeof turn.score !== "number" ? NOT_APPLICABLE : toScored(turn.evalStatus === "NOT_EVALUATED" ? "INFORMATIONAL" : turn.evalStatus, turn);
  return {
    ...toScored(overallEvalStatus, {
      ...parsed.data,
      score: overallScore,
      rubricScores: overallRubricScores
    }),
    turns: turns2.length === turnCount ? turns2.map(toTurn) : []
  };
}
function toScored(verdict, given) {
  const findings = given.rubricScores?.flatMap(
    ({ rubricId: id, rationale, score: value }) => typeof value === "number" ? { kind: "rubric", id, text: "", label: String(value), value, reason: rationale ?? void 0 } : []
  );
  return { status: verdict, value: given.score ?? null, reason: given.reason ?? void 0, findings };
}

// src/metrics/custom/custom-metric.ts
async function scoreCustomMetric(userCode, code, { criterion, evalCase, transcript }) {
  const { language, place: place2 } = userCode.locate(code);
  const python = language === "python";
  const threshold = criterion.threshold ?? 0;
  const params = {
    metric: {
      metricName: criterion.name,
      threshold,
      criterion: { ...criterion.options, threshold }
    },
    actual: transcript.turns,
    expected: evalCase.scenario ? void 0 : evalCase.turns.map(python ? asWritten : ({ invocation: invocation2 }) => invocation2),
    scenario: evalCase.scenario && (python ? forPython(evalCase.scenario) : evalCase.scenario)
  };
  const { result, printed } = await userCode.call(code, ["metric", params], evalCase.timeoutSeconds);
  const score2 = readResult(result, transcript.turns.length, python);
  if ("wrong" in score2) {
    const { wrong, remedy } = score2;
    throw new FaultError({
      cause: "metric",
      message: `${code.name} ${wrong}.`,
      remedy,
      place: place2,
      detail: printed || void 0
    });
  }
  const explain = (turn, index) => turn.status === "FAILED" ? {
    ...turn,
    reason: turn.reason ?? criterion.description,
    actual: conductOf(transcript.turns[index]),
    place: evalCase.turns[index]?.places.turn
  } : turn;
  const turns2 = score2.turns.map(explain);
  const failedAsWhole = score2.status === "FAILED" && !turns2.some(({ status: status3 }) => status3 === "FAILED");
  const reason2 = failedAsWhole ? { reason: score2.reason ?? criterion.description } : {};
  return { ...score2, ...reason2, ...printed && { printed }, turns: turns2 };
}
var asWritten = ({ invocation: invocation2, toolLists }) => toolLists ? { ...invocation2, intermediateData: toolLists } : invocation2;
var forPython = ({ userPersona, ...scenario }) => ({
  ...scenario,
  userPersona: userPersona && {
    ...userPersona,
    behaviors: userPersona.behaviors.map((behavior) => ({
      ...behavior,
      behavior_instructions: behavior.behaviorInstructions,
      violation_rubrics: behavior.violationRubrics
    }))
  }
});
async function callCustomMethod(userCode, code, summaries, seconds) {
  const runs = summaries.map((run2) => ({ ...run2, status: ADK_STATUS[run2.status] }));
  const { result = null } = await userCode.call(code, ["method", { runs }], seconds);
  const value = asNumber(result);
  if (value === null || typeof value === "number") return value;
  throw new FaultError({
    cause: "metric",
    message: `${code.name} returned ${shownValue(result)}.`,
    remedy: "Return a finite number.",
    place: userCode.locate(code).place
  });
}

// src/run/conversation.ts
import { randomUUID } from "node:crypto";
async function converse(evalCase, index, parties) {
  const { agent, signal } = parties;
  const sessionId = evalCase.repeats.runs === 1 && evalCase.session.sessionId || `adk-eval-session-${randomUUID()}`;
  try {
    signal.throwIfAborted();
    const { value, printed } = await agent.converse((session) => {
      const deadline = new Deadline(evalCase.timeoutSeconds, overTime(evalCase), signal);
      const run2 = { evalCase, index, sessionId, deadline, tape: parties.tapeFor(evalCase, index) };
      return talk(session, parties.userFor(run2), run2).finally(() => deadline.end());
    });
    return { sessionId, ...value, printed };
  } catch (error) {
    return { sessionId, turns: [], printed: "", crash: faultOf(signal.reason ?? error, "agent") };
  }
}
async function talk(session, user, run2) {
  const turns2 = [];
  const unseen = {};
  try {
    await session.start(run2);
    let move2 = await user(turns2);
    while ("message" in move2) {
      const { invocation: invocation2, crash, callsUnseen, nestedUnseen } = await session.send(move2.message);
      turns2.push(invocation2);
      unseen.callsUnseen ||= callsUnseen;
      unseen.nestedUnseen ||= nestedUnseen;
      if (crash) return { turns: turns2, crash };
      move2 = await user(turns2);
    }
    return {
      turns: turns2,
      state: await session.end(),
      ...unseen,
      unsent: move2.unsent,
      reachedTurnLimit: move2.end === "turn limit" || void 0
    };
  } catch (error) {
    return { turns: turns2, crash: faultOf(error, "agent") };
  }
}
var overTime = ({ timeoutSeconds }) => ({
  cause: "timeout",
  message: `The case did not end within ${timeoutSeconds} s.`,
  remedy: 'Look for a tool that hangs or a loop. If it needs longer, raise the "timeout" option, or "timeout" under "gate".'
});

// src/run/scoring.ts
async function scoreRun(run2, score2) {
  const { evalCase, transcript } = run2;
  const outerView = { ...transcript, turns: transcript.turns.map(withoutNestedEvents) };
  async function scoreOne(criterion) {
    if (transcript.crash) return { ...unscored(transcript.crash), turns: [] };
    const blindness = blindnessOf(criterion, transcript);
    if (blindness && criterion.threshold === null) return { status: "INFORMATIONAL", value: null, turns: [] };
    if (blindness) return { ...unscored(blindness), turns: [] };
    try {
      return await score2({ ...run2, criterion, transcript: criterion.nestedCalls ? transcript : outerView });
    } catch (error) {
      return { ...unscored(faultOf(error, "metric")), turns: [] };
    }
  }
  const scores = evalCase.criteria.map(
    async (criterion) => [criterion.name, await scoreOne(criterion)]
  );
  return Object.fromEntries(await Promise.all(scores));
}
function blindnessOf({ name, textOnly, nestedCalls, code }, transcript) {
  if (textOnly) return void 0;
  const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : "";
  if (transcript.callsUnseen) {
    const message = `The agent does not tell which tools it calls, and ${name} may depend on that.`;
    return { cause: "missing evidence", message, remedy: `Have it report its calls.${orTextOnly}` };
  }
  if (!transcript.nestedUnseen || !nestedCalls) return void 0;
  return {
    cause: "missing evidence",
    message: `The server does not tell what an agent inside a tool called, and ${name} may depend on that.`,
    remedy: 'Evaluate the agent from its folder, or set "nested_calls" to false under "gate" to judge the outer calls alone.'
  };
}

// src/users/scripted.ts
var scriptedUser = (script) => async (turns2) => {
  const next = script[turns2.length];
  return next ? { message: next.invocation.userContent } : { end: "finished" };
};

// src/verdict/count-runs.ts
var K_SIGNS = { pass_at_k: "@", pass_hat_k: "^" };
var describePasses = (runs) => `${countRuns(runs, "PASSED")} of ${count(runs.length, "run")} passed.`;
async function judgeByCount(rule, runs, apply) {
  const { method, k, threshold = null } = rule;
  const outcome = await apply(rule, runs);
  const reason2 = describePasses(runs);
  const score2 = () => {
    if (threshold === null) return { status: "INFORMATIONAL", value: outcome.value, reason: reason2 };
    if (outcome.value === null) return unscored(outcome.fault);
    return { status: outcome.value >= threshold ? "PASSED" : "FAILED", value: outcome.value, reason: reason2 };
  };
  return { name: k === void 0 ? method : `pass${K_SIGNS[method]}${k}`, threshold, method, score: score2() };
}

// src/verdict/combine-runs.ts
var isDecided = ({ status: status3 }) => status3 === "PASSED" || status3 === "FAILED";
var summarise = (score2) => ({
  status: score2.status,
  score: valueOf(score2),
  invocationScores: score2.status === "NOT_EVALUATED" ? [] : score2.turns.map(valueOf)
});
function showsCeiling(scores, threshold) {
  const signs = (verdicts) => verdicts.filter(isDecided).flatMap((verdict) => {
    const value = valueOf(verdict);
    return value === null || value === threshold ? [] : [value < threshold === (verdict.status === "PASSED")];
  });
  const ofTurns = signs(scores.flatMap(({ turns: turns2 }) => turns2));
  const shown = ofTurns.length > 0 ? ofTurns : signs(scores);
  return shown.length > 0 && shown.every(Boolean);
}
var ROUNDING = 1e-9;
function objection(decided, { code, threshold }, meets) {
  const failed = decided.filter(({ status: status3 }) => status3 === "FAILED");
  const isNearMiss = ({ score: score2 }) => !code && score2 !== null && threshold !== null && Math.abs(score2 - threshold) < ROUNDING;
  if (failed.length === decided.length && !failed.every(isNearMiss)) {
    return "The metric failed every run that it scored, whatever its scores combine to.";
  }
  if (failed.some(({ score: score2 }) => score2 === null || meets(score2))) {
    return "The metric failed a run for a reason that its score does not show. Use pass_rate to allow for such runs.";
  }
  return void 0;
}
async function judgeByScore({ criterion, lowerIsBetter, rule, scores }, apply) {
  const { threshold } = criterion;
  const meets = (value2) => threshold === null || (lowerIsBetter ? value2 <= threshold : value2 >= threshold);
  const runs = scores.map(summarise);
  const decided = runs.filter(isDecided);
  const hasNumbers = decided.some(
    (run2) => [run2.score, ...run2.invocationScores].some((score2) => score2 !== null)
  );
  const outcome = hasNumbers ? await apply(rule, decided, lowerIsBetter) : void 0;
  const value = outcome?.value ?? null;
  const reason2 = describePasses(runs);
  if (value !== null && !meets(value)) return { status: "FAILED", value, reason: reason2 };
  const overruled = objection(decided, criterion, meets);
  if (overruled) return { status: "FAILED", value, reason: `${reason2} ${overruled}` };
  return outcome?.value === null ? unscored(outcome.fault) : { status: "PASSED", value, reason: reason2 };
}
async function inform({ lowerIsBetter, rule, scores }, apply) {
  const runs = scores.filter(({ status: status3 }) => status3 === "INFORMATIONAL").map(summarise);
  return { status: "INFORMATIONAL", value: (await apply(rule, runs, lowerIsBetter)).value };
}
async function combineRuns(metric2, apply) {
  const { criterion, rule, scores } = metric2;
  const { code, threshold } = criterion;
  const counts = rule.threshold !== void 0;
  const decides = scores.some(isDecided);
  if (counts && decides) {
    const { name: _, ...result } = await judgeByCount(rule, scores.map(summarise), apply);
    return result;
  }
  const lowerIsBetter = metric2.lowerIsBetter || !!code && threshold !== null && showsCeiling(scores, threshold);
  const limit = { threshold, ...lowerIsBetter && { lowerIsBetter } };
  const [first] = scores;
  if (first && (scores.length === 1 || scores.every(({ status: status3 }) => status3 === "NOT_EVALUATED"))) {
    const { turns: _, ...score2 } = first;
    return { ...limit, score: score2 };
  }
  const byScore = { ...metric2, lowerIsBetter, rule: counts ? { method: DEFAULT_METHOD } : rule };
  return {
    ...limit,
    method: byScore.rule.method,
    usesScores: true,
    score: await (decides ? judgeByScore : inform)(byScore, apply)
  };
}

// src/verdict/lost-runs.ts
function faultIn(score2) {
  if (score2.status === "NOT_EVALUATED") return score2.fault;
  if (score2.status !== "FAILED") return void 0;
  return score2.turns.find((turn) => turn.status === "NOT_EVALUATED")?.fault;
}
function firstGap(run2, index) {
  const where = `Run ${index + 1}`;
  if (run2.transcript.crash) return [{ run: run2, where, fault: run2.transcript.crash }];
  const gaps = Object.entries(run2.scores).flatMap(([metric2, score2]) => {
    const fault2 = faultIn(score2);
    return fault2 ? [{ run: run2, where: `${where}, ${metric2}`, fault: fault2 }] : [];
  });
  return gaps.slice(0, 1);
}
function blockerOfLostRuns(runs, maxCrashedRuns) {
  const allGaps = runs.flatMap(firstGap);
  const cancelled = allGaps.find(({ fault: fault2 }) => fault2.cause === "cancelled");
  const gaps = allGaps.filter(({ fault: fault2 }) => fault2.cause !== "cancelled");
  const beyondTolerance = (status3, lost, tolerated) => {
    const [first] = lost;
    if (!first || lost.length <= tolerated) return void 0;
    if (lost.length === runs.length) return { status: status3, fault: first.fault };
    const count3 = `${lost.length} of ${runs.length} runs crashed or went unscored`;
    const message = `${count3}, and max_crashed_runs is ${maxCrashedRuns}. ${first.where}: ${first.fault.message}`;
    return { status: status3, fault: { ...first.fault, message } };
  };
  if (runs.length === 1) {
    const crash = gaps[0]?.run.transcript.crash;
    if (crash) return { status: "FAILED", fault: crash };
    return allGaps[0] && { status: "NOT_EVALUATED", fault: allGaps[0].fault };
  }
  const crashes = gaps.filter(({ run: run2 }) => run2.status !== "FAILED");
  return beyondTolerance("FAILED", crashes, maxCrashedRuns) ?? // However many may be lost, one run must be whole.
  beyondTolerance("NOT_EVALUATED", gaps, Math.min(maxCrashedRuns, runs.length - 1)) ?? (cancelled && { status: "NOT_EVALUATED", fault: cancelled.fault });
}

// src/verdict/planned-runs.ts
var NO_RUN = {
  cause: "cancelled",
  message: "A planned run did not take place.",
  remedy: "Run the case again, and let it finish."
};
var noScore = (metric2) => ({
  cause: "missing evidence",
  message: `${metric2} was planned, but the run has no score for it.`,
  remedy: "Run the case again."
});
function worstStatus(scores) {
  const statuses = new Set(scores.map(({ status: status3 }) => status3));
  if (statuses.has("FAILED")) return "FAILED";
  return statuses.has("PASSED") && !statuses.has("NOT_EVALUATED") ? "PASSED" : "NOT_EVALUATED";
}
function scoreOf({ transcript, scores }, metric2) {
  const score2 = !transcript.crash && Object.hasOwn(scores, metric2) ? scores[metric2] : void 0;
  return score2 ?? { ...unscored(transcript.crash ?? noScore(metric2)), turns: [] };
}
function plannedRuns({ criteria, repeats }, runs) {
  const missing = {
    transcript: { sessionId: "", turns: [], printed: "", crash: NO_RUN },
    scores: {}
  };
  return Array.from({ length: Math.max(repeats.runs, runs.length) }, (_, index) => {
    const run2 = runs[index] ?? missing;
    const scores = Object.fromEntries(criteria.map(({ name }) => [name, scoreOf(run2, name)]));
    return { status: worstStatus(Object.values(scores)), transcript: run2.transcript, scores };
  });
}

// src/verdict/decide-case.ts
async function decideCase(evalCase, scoredRuns, context) {
  const { set, id, place: place2, scenario, criteria, repeats, skipped } = evalCase;
  const runs = plannedRuns(evalCase, scoredRuns);
  const apply = ruleApplier(repeats, context.callMethod);
  const metrics = await Promise.all(
    criteria.map(async (criterion) => {
      const { name } = criterion;
      const { lowerIsBetter = false, caveat } = context.traits(criterion);
      const rule = repeats.scoringByMetric[name] ?? repeats.scoring;
      const scores2 = runs.map((run2) => scoreOf(run2, name));
      const combined = await combineRuns({ criterion, lowerIsBetter, rule, scores: scores2 }, apply);
      return { name, caveat, place: criterion.place, ...combined };
    })
  );
  const crossRun = await judgeWholeRuns(repeats, runs, apply);
  const blocker = blockerOfLostRuns(runs, repeats.maxCrashedRuns) ?? blockerOfIdleCase(evalCase, metrics);
  const scores = [...metrics, ...crossRun].map(({ score: score2 }) => score2);
  const isShown = scores.some((score2) => score2.status === "NOT_EVALUATED" && score2.fault === blocker?.fault);
  return {
    set,
    id,
    place: place2,
    status: worstStatus(blocker ? [...scores, blocker] : scores),
    expected: evalCase.turns.map(({ invocation: invocation2 }) => invocation2),
    scenario,
    metrics,
    crossRun,
    runs,
    maxCrashedRuns: repeats.maxCrashedRuns,
    skipped,
    fault: isShown ? void 0 : blocker?.fault
  };
}
async function judgeWholeRuns(repeats, runs, apply) {
  const rules2 = [repeats.scoring, ...Object.values(repeats.scoringByMetric), ...repeats.criteria];
  if (runs.length === 1 && rules2.every(({ threshold }) => threshold === void 0)) return [];
  const summaries = runs.map(({ status: status3 }) => ({ status: status3, score: null, invocationScores: [] }));
  return Promise.all(repeats.criteria.map((rule) => judgeByCount(rule, summaries, apply)));
}
function blockerOfIdleCase({ place: place2 }, metrics) {
  if (metrics.some(({ score: score2 }) => score2.status === "PASSED" || blocks(score2))) return void 0;
  const fault2 = {
    cause: "missing evidence",
    message: "No metric of this case can fail: each is skipped or only informs.",
    remedy: "Add a metric with a threshold to criteria, or take one out of gate.skip.",
    place: place2
  };
  return { status: "NOT_EVALUATED", fault: fault2 };
}

// src/app/stages.ts
function conversationsWith(agent, { models, recordings, signal }) {
  function userFor({ evalCase: { scenario, simulator, turns: turns2 }, deadline, tape }) {
    if (!scenario) return scriptedUser(turns2);
    return simulatedUser(
      scenario,
      simulator,
      models.forRun(deadline.signal, { tape, onWait: () => deadline.pause() })
    );
  }
  const tapeFor = (evalCase, index) => recordings?.tape(evalCase, index);
  return async (evalCase, index) => ({
    ...await converse(evalCase, index, { agent, userFor, tapeFor, signal }),
    inputs: digestOfInputs(evalCase)
  });
}
function scoringStages({ userCode, models, recordings, signal }) {
  const score2 = (input) => {
    const { code, name } = input.criterion;
    if (code) return scoreCustomMetric(userCode, code, input);
    const metric2 = builtInMetric(input.criterion);
    if (!metric2) throw new Error(`There is no metric ${name}.`);
    return metric2.score(input);
  };
  return {
    score(evalCase, index, transcript) {
      const judges = models.forRun(signal, { tape: recordings?.tape(evalCase, index) });
      return scoreRun({ evalCase, transcript, models: judges, signal }, score2);
    },
    decide: (evalCase, runs) => decideCase(evalCase, runs, {
      traits: (criterion) => builtInMetric(criterion) ?? {},
      callMethod: (code, summaries) => callCustomMethod(userCode, code, summaries, evalCase.timeoutSeconds)
    })
  };
}

// src/metrics/custom/user-code.ts
import pLimit3 from "./vendor/p-limit.js";

// src/workers/serial-pool.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var MOST_WORKERS = 8;
var PATIENCE_MS = 2e3;
var SerialPool = class {
  #create;
  #all;
  #idle;
  #waiting = [];
  constructor(create) {
    this.#create = create;
    this.#all = [create()];
    this.#idle = [...this.#all];
  }
  async use(task) {
    const pool = this.#idle.pop() ?? await this.#wait();
    return pool.use(task).finally(() => this.#offer(pool));
  }
  unexplained() {
    return this.#all.flatMap((pool) => pool.unexplained());
  }
  async #wait() {
    const turn = deferred();
    this.#waiting.push(turn);
    const inTime = await Promise.race([turn.promise, sleep3(PATIENCE_MS, void 0, { ref: false })]);
    if (!inTime && this.#all.length < MOST_WORKERS) {
      const added = this.#create();
      this.#all.push(added);
      this.#offer(added);
    }
    return turn.promise;
  }
  #offer(pool) {
    const next = this.#waiting.shift();
    if (next) next.resolve(pool);
    else this.#idle.push(pool);
  }
};

// src/metrics/custom/locate.ts
import { existsSync as existsSync7, readFileSync, realpathSync as realpathSync2 } from "node:fs";
import { join as join6 } from "node:path";
var ENDINGS = {
  python: [".py", "/__init__.py"],
  node: SCRIPT_EXTENSIONS.flatMap((extension) => [extension, `/index${extension}`])
};
function locate2({ name: dotted, searchPath, place: place2 }) {
  const module = dotted.slice(0, dotted.lastIndexOf("."));
  const address = { module, name: dotted.slice(module.length + 1), searchPath };
  for (const root of searchPath) {
    const stem = join6(root, ...module.split("."));
    const [python, node] = [ENDINGS.python, ENDINGS.node].map(
      (endings) => endings.map((ending) => stem + ending).find(existsSync7)
    );
    if (python && node) {
      throw InputError.of(
        `"${dotted}" could be in ${shownPath(python)} or in ${shownPath(node)}. Rename one.`,
        place2
      );
    }
    const file = python ?? node;
    if (!file) continue;
    if (python && /[\\/]/.test(module)) {
      const meant = dotted.replace(/^\.[\\/]/, "").replaceAll(/[\\/]/g, ".");
      throw InputError.of(`"${dotted}" is a path. Python names a module with dots: "${meant}".`, place2);
    }
    return {
      language: python ? "python" : "node",
      address: { ...address, root, file: realpathSync2(file) },
      place: { file: shownPath(file), line: lineOfDefinition(file, address.name) }
    };
  }
  if (module.startsWith("agent.")) {
    const inAgent = locate2({ name: dotted.slice("agent.".length), searchPath, place: place2 });
    if (inAgent.address.file) return inAgent;
  }
  const isPackage = foldersUpFrom(".").some((folder) => existsSync7(join6(folder, "node_modules", module)));
  return { language: isPackage ? "node" : "python", address, place: place2 };
}
function lineOfDefinition(file, name) {
  const defined = (line) => /\b(?:def|function|const|let|var)\s+([\w$]+)/.exec(line)?.[1];
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.findIndex((line) => defined(line) === name) + 1 || void 0;
}

// src/metrics/custom/user-code.ts
var CALLS_AT_ONCE = 16;
var outcomeOf = (work) => work.then(
  (result) => ({ result }),
  (error) => ({ error })
);
var UserCode = class {
  #setup;
  #located = /* @__PURE__ */ new WeakMap();
  #pools = /* @__PURE__ */ new Map();
  #limit = pLimit3(CALLS_AT_ONCE);
  constructor(setup) {
    this.#setup = setup;
  }
  locate(code) {
    const located = this.#located.get(code) ?? locate2(code);
    this.#located.set(code, located);
    return located;
  }
  /** Imports a function before the run. Rejects with an `InputError`. */
  async check(code) {
    const located = this.locate(code);
    const folders = code.searchPath.map((folder) => `${shownPath(folder)}/`).join(", ");
    const pool = await this.#poolFor(located).catch((error) => {
      if (located.address.file) throw error;
      const message2 = `"${code.name}" cannot be imported. Its module is in none of these folders: ${folders}. Check the name.`;
      throw InputError.of(message2, code.place, `If it is an installed Python module: ${messageOf(error)}`);
    });
    const { value } = await pool.use((job) => outcomeOf(this.#load(job, code)));
    if ("result" in value) return;
    if (value.error instanceof FaultError) throw value.error;
    const { message, place: place2 = code.place, detail, refusal } = blameFor(value.error);
    if (refusal) throw InputError.of(message, code.place);
    const where = located.address.file ? `Its module is ${shownPath(located.address.file)}, from a search of: ${folders}. Install what it needs, or fix it.` : `Its module was looked for in these folders, then among installed packages: ${folders}. Check the name.`;
    throw InputError.of(`"${code.name}" cannot be imported. ${asSentence(message)} ${where}`, place2, detail);
  }
  /** Rejects with a `FaultError`. */
  async call(code, [method, params], seconds) {
    const located = this.locate(code);
    const attempt3 = async (job) => {
      await this.#load(job, code);
      const deadline = new Deadline(seconds, overTime2(code, seconds, located.place), this.#setup.signal);
      return job.request(method, { ...params, function: located.address }, deadline.signal).finally(() => deadline.end());
    };
    const pool = await this.#poolFor(located);
    const { value, printed } = await this.#limit(() => pool.use((job) => outcomeOf(attempt3(job))));
    if ("result" in value) return { result: value.result, printed };
    if (value.error instanceof FaultError) throw value.error;
    const { message, place: place2 = located.place, detail } = blameFor(value.error);
    throw new FaultError({
      cause: "metric",
      message: `${code.name} failed. ${asSentence(message)}`,
      remedy: "Fix the function: it must return a result for every case.",
      place: place2,
      detail: [printed.trim(), detail].filter(Boolean).join("\n") || void 0
    });
  }
  async faults() {
    const pools = await Promise.all(this.#pools.values());
    return pools.flatMap((pool) => pool.unexplained()).map((death) => unexplainedFault("metric", death));
  }
  #load(job, code) {
    const params = { function: this.locate(code).address };
    return whileLoading(code.name, this.#setup, (signal) => job.request("load", params, signal));
  }
  /** A pool for each folder, since two configs may each have a metrics.py beside them. */
  #poolFor({ language, address }) {
    const key = `${language} ${address.root}`;
    const pool = this.#pools.get(key) ?? this.#startPool(language);
    this.#pools.set(key, pool);
    return pool;
  }
  async #startPool(language) {
    const { launcher, python, signal } = this.#setup;
    if (language === "node") return new SharedPool(() => launcher.node(), NODE_MEGABYTES, signal);
    const ready = [launcher.python(python)];
    await Promise.all(ready.map((worker) => expectToStart(worker, python)));
    return new SerialPool(
      () => new SharedPool(() => ready.pop() ?? launcher.python(python), NODE_MEGABYTES, signal)
    );
  }
};
var overTime2 = ({ name }, seconds, place2) => ({
  cause: "timeout",
  message: `${name} did not return within ${seconds} s.`,
  remedy: 'Look for a loop or a call that never ends, or raise "timeout".',
  place: place2
});

// src/workers/launcher.ts
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

// src/workers/switchboard.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { once as once2 } from "node:events";
import { createServer } from "node:net";
var SECRET_LENGTH = randomUUID2().length;
var Switchboard = class _Switchboard {
  #server;
  #expected = /* @__PURE__ */ new Map();
  #sockets = /* @__PURE__ */ new Set();
  constructor() {
    this.#server = createServer({ noDelay: true }, (socket) => this.#admit(socket));
  }
  static async open() {
    const switchboard = new _Switchboard();
    await once2(switchboard.#server.listen(0, "127.0.0.1"), "listening");
    return switchboard;
  }
  /** A ticket that is good for one connection, and that connection. */
  expect() {
    const ticket = { port: this.#server.address().port, secret: randomUUID2() };
    return { ticket, socket: new Promise((resolve3) => this.#expected.set(ticket.secret, resolve3)) };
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
var PYTHON_DEFAULTS = {
  PYTHONUNBUFFERED: "1",
  PYTHONIOENCODING: "utf-8:backslashreplace",
  // The order of a set can reach a prompt, and should not differ from run to run.
  PYTHONHASHSEED: "0"
};
var Launcher = class _Launcher {
  switchboard;
  #env;
  #running = /* @__PURE__ */ new Set();
  #reaper = spawn(process.execPath, [beside("./reaper.js")], {
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true
  });
  #closed = false;
  constructor(switchboard, env) {
    this.switchboard = switchboard;
    this.#reaper.on("error", () => {
    }).stdin.on("error", () => {
    });
    this.#env = forUserCode(env);
  }
  static async open(env) {
    return new _Launcher(await Switchboard.open(), env);
  }
  node(variables = {}) {
    return this.#spawn(process.execPath, [beside("./node-worker.js")], { ...this.#env, ...variables });
  }
  python(interpreter, flags = []) {
    return this.#spawn(interpreter, [beside("./python/main.py"), ...flags], {
      ...PYTHON_DEFAULTS,
      ...this.#env
    });
  }
  adopt(started) {
    const worker = new Worker(started);
    this.#running.add(worker);
    worker.gone.addEventListener("abort", () => this.#running.delete(worker));
    this.watch(started.pid, started.exit);
    if (this.#closed) void worker.stop({ busy: true });
    return worker;
  }
  /** Has a process and its descendants ended if we are killed before `exit`. */
  watch(pid, exit) {
    if (!pid) return;
    this.#reaper.stdin.write(`${pid}
`);
    void exit.then(() => this.#reaper.stdin.write(`${-pid}
`));
  }
  async stopWorkers() {
    this.#closed = true;
    await Promise.all([...this.#running].map((worker) => worker.stop({ busy: true })));
  }
  /** Whatever is still watched is then killed. */
  close() {
    this.switchboard.close();
    this.#reaper.unref();
    this.#reaper.stdin.end();
  }
  #spawn(command, args, env) {
    const { ticket, socket } = this.switchboard.expect();
    const child = spawn(command, args, {
      env: { ...env, [TICKET_VARIABLE]: JSON.stringify(ticket) },
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    const exit = new Promise((resolve3) => {
      child.on("error", ({ message }) => resolve3(`could not be started (${message})`));
      child.on(
        "exit",
        (code, signal) => resolve3(signal ? `was ended by ${signal}` : `exited with code ${code}`)
      );
    });
    return this.adopt({ pid: child.pid, socket, output: [child.stdout, child.stderr], exit });
  }
};

// src/app/plan/fit-agent.ts
var misfits = (evalCase, agent) => [
  ...lacking(evalCase, agent),
  ...unkeptMocks(evalCase, agent),
  ...idleMocks(evalCase, agent),
  ...idleRules(evalCase, agent)
];
function lacking({ id, place: place2, mocks, artifacts, session }, { lacks = [] }) {
  const used = [
    ["mocks", mocks],
    ["artifacts", artifacts],
    ["initial state", session.stateJson !== "{}"],
    ["initial events", session.events.length > 0]
  ];
  return used.filter(([feature, isUsed]) => isUsed && lacks.includes(feature)).map(([feature]) => ({
    severity: "error",
    message: `Case "${id}" uses ${feature}, which this kind of agent cannot be given. Remove that, or evaluate the ADK agent from its source.`,
    place: place2
  }));
}
function* unkeptMocks({ mocks, place: place2 }, { inventory, beyondMocks = [] }) {
  if (!mocks || !inventory) return;
  for (const { name, exact, place: at } of mocks.tools) {
    if (beyondMocks.includes(name)) {
      yield {
        severity: "error",
        message: `${name} runs outside the agent's process, so no mock can stop it. Remove the mock.`,
        place: at
      };
    } else if (!inventory.tools.includes(name) && !(exact && inventory.agents.includes(name))) {
      yield {
        severity: "error",
        message: `The agent has no tool "${name}" to mock. ${suggestion(name, inventory.tools)}`,
        place: at
      };
    }
  }
  if (mocks.strict && beyondMocks.length > 0) {
    const message = `Strict mocks cannot be kept: ${beyondMocks.join(", ")} would run outside the agent's process. Remove "strict".`;
    yield { severity: "error", message, place: place2 };
  }
}
function idleRules({ criteria }, agent) {
  const options = criteria.find((criterion) => builtInMetric(criterion) === rules)?.options;
  if (!options || !agent.inventory) return [];
  const check = (name, known, what, place2) => {
    if (known.includes(name)) return [];
    const message = `This rule names "${name}", which is no ${what}. ${suggestion(name, known)}`;
    return [{ severity: nearMiss(name, known) ? "error" : "warning", message, place: place2 }];
  };
  const { tools } = agent.inventory;
  return [
    ...toolsNamedIn(options).flatMap(
      ({ name, place: place2 }) => STEERING_TOOLS.has(name) ? [] : check(name, tools, "tool of the agent", place2)
    ),
    ...argumentsNamedIn(options).flatMap(({ tool, name, place: place2 }) => {
      const declared = agent.parametersOf?.(tool) ?? [];
      return declared.length > 0 ? check(name, declared, `argument of ${tool}`, place2) : [];
    })
  ];
}
function idleMocks({ mocks }, agent) {
  return (mocks?.tools ?? []).flatMap(
    ({ name: tool, args, place: place2 }) => Object.keys(args).flatMap((name) => {
      const declared = agent.parametersOf?.(tool) ?? [];
      if (declared.length === 0 || declared.includes(name)) return [];
      return [
        {
          severity: "error",
          message: `${tool} has no argument "${name}", so this mock would never answer. ${suggestion(name, declared)}`,
          place: place2
        }
      ];
    })
  );
}
function unrecordable({ lacks }, mode) {
  if (mode === "live" || !lacks?.includes("recordings")) return [];
  const message = `This kind of agent calls its model where adk-gate cannot see, so the mode "${mode}" cannot work. Use "live".`;
  return [{ severity: "error", message }];
}

// src/app/user-processes.ts
async function withUserCode({ task, work, cases, env, limiter, signal }, problems, use) {
  const { isolation = "case", mode = "live", timeout, agentName, start } = task;
  const python = findInterpreter(task.python, env, task.folder);
  const launcher = await Launcher.open(env);
  const userCode = new UserCode({ launcher, python, signal });
  const functions = userFunctionsOf(cases);
  const opening = work.openSource({
    launcher,
    limiter,
    python,
    signal,
    env,
    isolation,
    timeout,
    agentName,
    start,
    mayReplay: mode === "replay" || mode === "cache",
    firstStateJson: cases[0]?.session.stateJson ?? "{}"
  });
  try {
    await allStarted([opening, ...functions.map((code) => userCode.check(code))], signal);
    const source = await opening;
    if (typeof source !== "function") {
      for (const evalCase of cases) problems.push(...misfits(evalCase, source));
      problems.push(...unrecordable(source, mode));
    }
    if (problems.some(isError)) throw new InputError([]);
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? []);
    return await use({ source, userCode, metricFiles: [...new Set(files.map(shownPath))] });
  } finally {
    await launcher.stopWorkers();
    const source = await opening.catch(() => void 0);
    if (typeof source === "object") await source.close?.();
    launcher.close();
  }
}
function userFunctionsOf(cases) {
  const all = cases.flatMap(({ criteria, repeats }) => [...criteria, ...Object.values(repeats.customMethods)]);
  return [...new Set(all.flatMap(({ code }) => code ?? []))];
}

// src/app/perform.ts
async function perform(task) {
  const startedAt = /* @__PURE__ */ new Date();
  const problems = [];
  const env = collectProblems(problems, () => withEnvFile(process.env, task.folder)) ?? process.env;
  const overridden = collectProblems([], () => withEnvFile({}, task.folder)) ?? {};
  const mask = maskFor(env, overridden);
  const { cases, ...outcome } = await attempt2(task, env, mask, problems).catch((error) => {
    problems.push(...problemsOf(error));
    return { verdict: "error", cases: [], faults: [] };
  });
  const about = {
    agent: task.agent,
    startedAt: startedAt.toISOString(),
    seconds: (Date.now() - +startedAt) / 1e3
  };
  const masked = mask({ ...outcome, ...about, problems: tidyProblems(problems) });
  return { formatVersion: RESULTS_FORMAT_VERSION, ...masked, cases };
}
async function attempt2(task, env, mask, problems) {
  const signal = cancellation(task.signal);
  const limiter = createLimiter();
  const models = createModelClient({ env, limiter, judgeModel: task.judgeModel });
  const work = task.prepare(problems);
  const { cases: planned, stamp: shard } = takeShard(work?.cases ?? [], task.shard);
  const recordings = openRecordings(task, planned, concealerFor(env), problems);
  for (const evalCase of planned) {
    problems.push(...await foresee(evalCase, models, { keyless: task.mode === "replay" }));
  }
  if (!work || problems.some(isError)) throw new InputError([]);
  const isSpareShard = planned.length === 0 && work.cases.length > 0;
  if (isSpareShard) return { verdict: "passed", cases: [], faults: [], shard };
  const needs = { task, cases: planned, work, env, limiter, signal };
  return withUserCode(needs, problems, async ({ source, userCode, metricFiles }) => {
    task.onPlan?.(planned.length, mask(tidyProblems(problems)));
    const agent = typeof source === "function" ? void 0 : source;
    const services = { userCode, models, recordings, signal };
    const { score: score2, decide } = scoringStages(services);
    const stages = {
      converse: typeof source === "function" ? source : conversationsWith(source, services),
      score: score2,
      async decide(evalCase, runs) {
        const result = mask(await decide(evalCase, runs));
        recordings?.close(evalCase, result, { agentRan: agent !== void 0 });
        task.onCase?.(result);
        return result;
      }
    };
    const cases = await runPlan(
      { cases: planned },
      stages,
      task.parallelism ?? work.parallelism ?? DEFAULT_PARALLELISM
    );
    const faults = [...agent?.faults() ?? [], ...await userCode.faults(), ...recordings?.faults() ?? []];
    return {
      ...decideGate(mask(planned.map(caseKey)), cases, faults),
      cases,
      shard,
      partial: work.partial,
      inventory: agent?.inventory ?? work.inventory,
      recordings: recordings?.summary(),
      metricFiles
    };
  });
}

// src/app/plan/make-plan.ts
import { dirname } from "node:path";
function makePlan(evalsets, agentFolder, options, problems) {
  const configs = /* @__PURE__ */ new Map();
  const cases = findEvalSets(evalsets, agentFolder, problems).flatMap(({ path, caseIds }) => {
    const set = collectProblems(problems, () => readEvalSet(readJsonFile(path, problems), PERSONAS, problems));
    const folder = dirname(path);
    if (!configs.has(folder) && (set || options.config)) {
      configs.set(folder, wholeConfig(folder, options, agentFolder, problems));
    }
    const config = configs.get(folder);
    if (!set) return [];
    return select(set, caseIds, problems).flatMap(
      ({ gate, ...read }) => config ? planCase({ ...read, set: { id: set.id, file: set.file } }, gate, config, options) : []
    );
  });
  const asked = [...configs.values()].flatMap((config) => config?.parallelism ?? []);
  return { cases, parallelism: asked.length > 0 ? Math.min(...asked) : void 0 };
}
function wholeConfig(folder, options, agentFolder, problems) {
  const earlier = problems.length;
  const config = collectProblems(problems, () => configFor(folder, options.config, agentFolder, problems));
  return problems.slice(earlier).some(isError) ? void 0 : config;
}
function select({ cases, file }, wanted, problems) {
  if (!wanted || cases.length === 0) return cases;
  const ids = cases.map(({ id }) => id);
  for (const id of wanted.filter((one) => !ids.includes(one))) {
    problems.push({
      severity: "error",
      message: `There is no case "${id}". ${suggestion(id, ids)}`,
      place: { file }
    });
  }
  return cases.filter(({ id }) => wanted.includes(id));
}

// src/app/evaluate.ts
import { existsSync as existsSync8, statSync as statSync3 } from "node:fs";
import { dirname as dirname2, join as join7 } from "node:path";
function evaluate(evaluation) {
  const folder = folderOf(evaluation.agent);
  function prepare(problems) {
    const found = collectProblems(problems, () => findAgent(evaluation.agent));
    const plan = makePlan(evaluation.evalsets, folder, evaluation, problems);
    if (!found || problems.some(isError)) return void 0;
    return {
      ...evaluation.onlyFailed ? whatBlocked(plan, evaluation, problems) : plan,
      openSource: (setup) => found.kind.open(found.location, setup)
    };
  }
  return perform({ ...evaluation, folder, prepare });
}
function folderOf(agent) {
  const { path } = splitExport(agent);
  if (!existsSync8(path)) return ".";
  return statSync3(path).isFile() ? dirname2(path) : path;
}
function whatBlocked(plan, { outputDir = DEFAULT_OUTPUT_DIR }, problems) {
  const file = join7(outputDir, existsSync8(join7(outputDir, LAST_RUN)) ? LAST_RUN : "results.json");
  const last = existsSync8(file) ? readResults(file).cases : [];
  const blocked = new Set(last.filter(({ status: status3 }) => status3 !== "PASSED").map(caseKey));
  const cases = plan.cases.filter((evalCase) => blocked.has(caseKey(evalCase)));
  if (cases.length === 0) {
    const message = `None of these cases blocked in the last run in ${outputDir}, so all of them are run.`;
    problems.push({ severity: "notice", message });
    return plan;
  }
  const leftOut = plan.cases.length - cases.length;
  return { ...plan, cases, partial: leftOut > 0 ? { leftOut } : void 0 };
}

export {
  splitExport,
  findAgent,
  readEnvFile,
  withEnvFile,
  readResults,
  decideGate,
  substanceOf,
  digestOfInputs,
  locate2 as locate,
  perform,
  makePlan,
  evaluate,
  folderOf
};
