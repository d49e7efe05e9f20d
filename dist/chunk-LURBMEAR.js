import {
  DedicatedPool,
  ModelError,
  NODE_MEGABYTES,
  SCRIPT_EXTENSIONS,
  SharedPool,
  asSentence,
  blameFor,
  deferred,
  expectToStart,
  unexplainedFault,
  whileLoading
} from "./chunk-DBAYEIZN.js";
import {
  addressOf,
  splitExport
} from "./chunk-INQE5H6T.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  withKeyFile
} from "./chunk-JUX6V4AI.js";
import {
  userData
} from "./chunk-F3ZOQ7L6.js";
import {
  parametersIn
} from "./chunk-OYGVQFTK.js";
import {
  unlessAborted
} from "./chunk-K6MM2IKY.js";
import {
  LARGEST_ARTIFACT_BYTES,
  NO_KEY
} from "./chunk-H3RNBJ6V.js";
import {
  TurnLog,
  faultOfResponses,
  isWorthRecording,
  tapedRequest,
  withoutModelCalls
} from "./chunk-C6XTZ7RL.js";
import {
  FaultError,
  InputError,
  formatCall,
  withoutCredentials
} from "./chunk-SLMJW5CU.js";
import {
  camelCase
} from "./chunk-HX7IB6B4.js";
import {
  STEERING_TOOLS,
  isObject,
  jsonEquals,
  messageOf,
  settle,
  stringifyJson
} from "./chunk-ACCO7OKI.js";

// src/converse/agents/kinds.ts
import { existsSync as existsSync3 } from "node:fs";

// src/converse/agents/node.ts
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";

// src/converse/agents/function-reply.ts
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
      message: `The function returned ${stringifyJson(reply)}.`,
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
  async #drive(call, open, turn, signal) {
    const onWait = () => this.#enter("waiting", turn);
    const attempt = async () => {
      open.outcome = deferred();
      open.step.resolve({ action: "attempt" });
      const { failure, responsesJson = "[]" } = await unlessAborted(open.outcome.promise, signal).finally(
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
      const responsesJson = slot && "recorded" in slot ? slot.recorded : await this.#limiter.run({ model: call.model, cause: "model", signal, onWait }, attempt);
      const responses = JSON.parse(responsesJson);
      const flaw = faultOfResponses(responses, call.agent ?? call.model);
      if (flaw) turn.noteModelFault(flaw, call);
      else turn.noteModelAnswer(call);
      if (slot && "recorded" in slot) return { action: "replay", responsesJson };
      if (!flaw && isWorthRecording(call, responses)) slot?.record(responsesJson);
      return { action: "finish" };
    } catch (error) {
      if (error instanceof FaultError && !signal.aborted) turn.noteModelFault(error.fault, call);
      return { action: "fail", message: messageOf(error) };
    }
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
  #secrets;
  #signal = AbortSignal.abort();
  #turn = new TurnLog({ parts: [] });
  constructor(job, subject) {
    this.#job = job;
    this.#subject = subject;
  }
  async start(run) {
    const { evalCase, sessionId, deadline, tape } = run;
    this.#signal = deadline.signal;
    this.#secrets = run.secrets;
    this.#listen(run);
    const params = {
      agent: { ...this.#subject.address, stateJson: evalCase.session.stateJson },
      session: { ...evalCase.session, sessionId },
      artifacts: evalCase.artifacts ?? {},
      recording: tape !== void 0,
      mocking: evalCase.mocks !== void 0,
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
    const turn = this.#turn = new TurnLog(message, this.#secrets);
    try {
      const { reply } = await this.#job.request("turn", { message }, this.#signal);
      return this.#subject.adkVersion ? this.#finish(turn) : finishWithReply(turn, reply);
    } catch (error) {
      return turn.finish(
        error instanceof FaultError ? { stopped: error.fault } : { thrown: agentFault(this.#subject.root, error) }
      );
    }
  }
  async end() {
    return (await this.#job.request("end", {}, this.#signal).catch((error) => this.#rethrow(error))).state;
  }
  #finish(turn) {
    const finished = turn.finish();
    const authors = finished.invocation.intermediateData.invocationEvents.map(({ author }) => author);
    return {
      ...finished,
      nestedUnseen: this.#subject.remote?.some((name) => authors.includes(name)) || void 0
    };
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
  if ("cause" in read) return turn.finish({ thrown: read });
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
function workerAgent(address, inspection, pool, { root, limiter }) {
  const { adkVersion, agents = [], tools = {}, silent, beyondMocks, remote, nodes } = inspection;
  return {
    inventory: adkVersion ? { agents: [...new Set(agents)], tools: Object.keys(tools), silent } : void 0,
    beyondMocks: [...new Set(beyondMocks)],
    nodes,
    parametersOf: (tool) => parametersIn(tools[tool]),
    lacks: adkVersion ? [] : ["mocks", "artifacts", "recordings", "initial events"],
    converse: (talk) => pool.use((job) => talk(new WorkerSession(job, { root, address, adkVersion, remote, limiter }))),
    faults: () => pool.unexplained().map((death) => unexplainedFault(root, "agent", death))
  };
}
async function inspectAgent(agent, pool, { root, options, signal }) {
  const { value, printed } = await pool.use(
    (job) => settle(
      whileLoading(
        "the agent",
        { seconds: options.timeout, signal },
        (loading) => job.request("inspect", { agent }, loading)
      )
    )
  );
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
  locate(root, agent) {
    const { path } = splitExport(agent);
    const named = SCRIPT_EXTENSIONS.some((extension) => path.endsWith(extension));
    const inFolder = ["app", "agent"].flatMap(
      (name) => SCRIPT_EXTENSIONS.map((ending) => join(path, name + ending))
    );
    const file = (named ? [path] : inFolder).map((one) => root.resolve(one)).find(existsSync);
    return file && realpathSync(file) + agent.slice(path.length);
  },
  async open(location, setup, loading) {
    const address = addressOf(location, setup, loading);
    const launch = (how) => setup.launcher.node(standInKey(setup), how);
    const pool = setup.options.isolation === "process" ? new DedicatedPool(launch, NODE_MEGABYTES) : new SharedPool(launch, NODE_MEGABYTES, setup.signal);
    return workerAgent(address, await inspectAgent(address, pool, setup), pool, setup);
  }
};
var standInKey = ({ options: { mode }, env }) => (mode === "replay" || mode === "cache") && !env.GEMINI_API_KEY ? { GEMINI_API_KEY: NO_KEY } : {};

// src/converse/agents/python.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join2 } from "node:path";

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
      const signal = Object.entries(constants.signals).find(([, number]) => number === -code)?.[0];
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

// src/converse/agents/python.ts
var FORKED_MEGABYTES = 60;
var SPAWNED_MEGABYTES = 250;
var pythonAgent = {
  looksLike: "a Python package, or a folder with agent.py or root_agent.yaml",
  locate(root, agent) {
    const path = root.resolve(splitExport(agent).path);
    if (/\.(py|ya?ml)$/.test(path)) return existsSync2(path) ? root.resolve(agent) : void 0;
    const has = (file) => existsSync2(join2(path, file));
    if (has("root_agent.yaml") && !has("agent.py")) return join2(path, "root_agent.yaml");
    return has("agent.py") || has("__init__.py") ? path : void 0;
  },
  open(location, setup, loading) {
    const canFork = setup.options.isolation !== "process" && process.platform === "linux";
    return (canFork ? forking : spawning)(addressOf(location, setup, loading), setup);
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

// src/converse/agents/remote/kind.ts
var remoteAgent = {
  looksLike: "the URL of an ADK API server or an A2A agent",
  locate: (_, agent) => isHttpUrl(agent) ? agent : void 0,
  open: async (address, setup) => (await import("./open-IRKFYW3J.js")).openRemoteAgent(address, setup)
};

// src/converse/agents/kinds.ts
var KINDS = [remoteAgent, pythonAgent, nodeAgent];
function findAgent(root, agent) {
  for (const kind of KINDS) {
    const location = kind.locate(root, agent);
    if (location) return { kind, location };
  }
  const found = existsSync3(root.resolve(agent)) ? `No agent was found here. It should be ${KINDS.map(({ looksLike }) => looksLike).join("; or ")}.` : `The agent's path does not exist. Paths start from the working directory, ${root.path}.`;
  throw InputError.of(found, { file: root.show(agent) });
}

export {
  findAgent
};
