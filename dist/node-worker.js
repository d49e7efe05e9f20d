import {
  metric_api_exports
} from "./chunk-LQJ3F7C2.js";
import "./chunk-S4KMDDEY.js";
import {
  Channel,
  unlessAborted
} from "./chunk-K6MM2IKY.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import {
  foldersUpFrom
} from "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import {
  BRAND_PREFIX,
  NO_KEY,
  PRINTED_PIECE,
  SHARED_FLAG,
  TICKET_VARIABLE,
  isSmallEnough
} from "./chunk-H3RNBJ6V.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  killGroup
} from "./chunk-HAWOVTXK.js";
import {
  KNOWN_FIELDS
} from "./chunk-DMTCWR2K.js";
import {
  SERVER_TOOLS
} from "./chunk-BHQH4KYL.js";
import {
  camelCase
} from "./chunk-HX7IB6B4.js";
import {
  getText,
  isObject,
  messageOf,
  stringifyJson
} from "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";

// src/workers/node/main.ts
import { syncBuiltinESMExports } from "node:module";
import { connect } from "node:net";

// src/workers/node/children.ts
import { ChildProcess } from "node:child_process";
function brandChildren() {
  const brands = Object.keys(process.env).filter((name) => name.startsWith(BRAND_PREFIX)).map((name) => `${name}=1`);
  const spawn = Reflect.get(ChildProcess.prototype, "spawn");
  const branded = function(options) {
    return spawn.call(this, {
      ...options,
      envPairs: options.envPairs && [.../* @__PURE__ */ new Set([...options.envPairs, ...brands])]
    });
  };
  Reflect.set(ChildProcess.prototype, "spawn", branded);
}

// src/workers/node/errors.ts
import { dirname, isAbsolute, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
var OUR_FOLDER = dirname(fileURLToPath(import.meta.url)) + sep;
var Refusal = class extends Error {
};
var Exit = class extends Error {
};
var isInstalled = (file) => file.split(/[\\/]/).includes("node_modules");
function describe(error) {
  if (error instanceof Refusal) return { message: error.message, refusal: true };
  if (!(error instanceof Error)) return { message: `${inspect(error)} was thrown` };
  const message = error instanceof Exit ? error.message : `${error.name}: ${error.message.split("\nRequire stack:")[0]}`;
  const frames = [...(error.stack ?? "").matchAll(/^ +at (?:.*? \(|async )?(.+?):(\d+):\d+\)?$/gm)];
  const own2 = frames.filter(
    ([, file2 = ""]) => isAbsolute(file2) && !isInstalled(file2) && !file2.startsWith(OUR_FOLDER)
  );
  const [, file, line] = own2[0] ?? [];
  const shown = (own2.length > 0 ? own2 : frames.slice(0, 5)).map(([frame]) => frame);
  return { message, detail: [message, ...shown].join("\n"), file, line: line ? Number(line) : void 0 };
}

// src/workers/node/plain.ts
var MAX_DEPTH = 200;
function plain(value, ancestors = []) {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (ancestors.length > MAX_DEPTH) throw new RangeError(`A value is nested more than ${MAX_DEPTH} deep.`);
  if (ancestors.includes(value)) return "[circular]";
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  const inner = (item) => plain(item, [...ancestors, value]);
  if (!isObject(value)) return value.map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, inner(field)]));
}
var rounded = (value) => JSON.parse(stringifyJson(value));
var MAX_DATA_DEPTH = 8;
function dataIn(value, depth = 0) {
  if (typeof value === "function" || depth > MAX_DATA_DEPTH) return void 0;
  if (Array.isArray(value)) return value.map((item) => dataIn(item, depth + 1));
  if (!isObject(value)) return value;
  if (!("generateContentAsync" in value) && Object.getPrototypeOf(value) !== Object.prototype)
    return void 0;
  const fields = Object.entries(value).filter(([name]) => !name.startsWith("_"));
  return Object.fromEntries(fields.map(([name, field]) => [name, dataIn(field, depth + 1)]));
}

// src/workers/node/agent-tree.ts
var LISTING_MS = 2e4;
var MAX_DISTANCE = 4;
function partsOf(adk, root) {
  const isPart = (value) => value instanceof adk.FunctionNode || [adk.isBaseAgent, adk.isWorkflow, adk.isBaseTool, adk.isBaseToolset].some((is) => is(value));
  const seen = /* @__PURE__ */ new Set();
  const visit = (value, distance) => {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    if (isPart(value)) seen.add(value);
    else if (distance > MAX_DISTANCE || adk.isBaseLlm(value) || ArrayBuffer.isView(value)) return;
    const fields = value instanceof Map ? [...value] : Object.entries(value);
    for (const [name, field] of fields) {
      if (name !== "parentAgent" && name !== "rootAgent") visit(field, isPart(value) ? 1 : distance + 1);
    }
  };
  visit(root, 0);
  return [...seen];
}
var agentsUnder = (adk, root) => [
  root,
  ...partsOf(adk, root).filter((part2) => part2 !== root).filter(adk.isBaseAgent)
];
function findAgent(adk, root, name) {
  const agents = agentsUnder(adk, root);
  const found = agents.find((agent) => agent.name === name);
  if (found) return found;
  throw new Refusal(
    `There is no agent named "${name}". Set "agent-name" to one of: ${agents.map((one) => one.name).join(", ")}.`
  );
}
async function describeAgent(adk, root) {
  const parts = partsOf(adk, root);
  const listed = await Promise.all(parts.filter(adk.isBaseToolset).map(listToolset));
  const tools = [...parts.filter(adk.isBaseTool), ...listed.flat()];
  const agents = agentsUnder(adk, root);
  const directors = agents.filter((agent) => !adk.isLlmAgent(agent) && agentsUnder(adk, agent).length > 1);
  const undeclared = tools.filter((tool) => !tool._getDeclaration());
  const onServer = undeclared.filter(
    (tool) => !(tool instanceof adk.PreloadMemoryTool || tool instanceof adk.ExampleTool)
  );
  const executesCode = agents.some((agent) => adk.isLlmAgent(agent) && agent.codeExecutor);
  return {
    agents: namesOf(agents),
    tools: Object.fromEntries([
      ...tools.map((tool) => [tool.name, plain(tool._getDeclaration() ?? null)]),
      ...executesCode ? [[SERVER_TOOLS.code, null]] : []
    ]),
    nodes: namesOf(parts.filter((part2) => part2 instanceof adk.FunctionNode)),
    remote: namesOf(agents.filter(isRemote)),
    silent: namesOf([...directors, ...undeclared]),
    beyondMocks: [
      ...namesOf([...onServer, ...agents.filter(isRemote)]),
      ...executesCode ? [SERVER_TOOLS.code] : []
    ]
  };
}
var namesOf = (parts) => parts.map(({ name }) => name);
var isRemote = (agent) => isObject(agent) && "a2aConfig" in agent;
async function listToolset(toolset) {
  const listing = (async () => toolset.getTools().finally(() => toolset.close()))();
  return unlessAborted(listing, AbortSignal.timeout(LISTING_MS)).catch(() => []);
}

// src/workers/node/adk-conversation.ts
function adkConversation(adk, root, agentName, job) {
  const app = adk.isApp(root) ? root : void 0;
  const whole = adk.isApp(root) ? root.rootAgent : root;
  const agent = agentName ? findAgent(adk, whole, agentName) : whole;
  const sessionService = new adk.InMemorySessionService();
  const artifactService = new adk.InMemoryArtifactService();
  let key = { appName: "", userId: "", sessionId: "" };
  async function artifactsOf({ actions }) {
    const files = Object.entries(actions?.artifactDelta ?? {}).map(async ([filename, version]) => {
      const part2 = await artifactService.loadArtifact({ ...key, filename, version });
      return [filename, part2 && isSmallEnough(part2) ? part2 : void 0];
    });
    return Object.fromEntries(await Promise.all(files));
  }
  return {
    inspect: async () => ({ adkVersion: adk.version, ...await describeAgent(adk, agent) }),
    async start({ session: given, artifacts, recording, mocking }) {
      key = { appName: given.appName, userId: given.userId, sessionId: given.sessionId };
      const session = await sessionService.createSession({
        ...key,
        state: JSON.parse(given.stateJson)
      });
      for (const event2 of rounded(given.events)) {
        const actions = adk.createEventActions(event2.actions);
        await sessionService.appendEvent({ session, event: adk.createEvent({ ...event2, actions }) });
      }
      for (const [filename, part2] of Object.entries(artifacts)) {
        await artifactService.saveArtifact({ ...key, filename, artifact: part2 });
      }
      const runner = new adk.Runner({
        appName: key.appName,
        agent,
        plugins: app?.plugins,
        resumabilityConfig: app?.resumabilityConfig,
        sessionService,
        artifactService,
        memoryService: new adk.InMemoryMemoryService()
      });
      job.adkRun = { runner, recording, mocking };
    },
    async turn(message) {
      const newMessage = rounded(message);
      const events = job.adkRun?.runner.runAsync({ ...key, newMessage, abortSignal: job.closed });
      for await (const event2 of events ?? [])
        job.tell("event", plain({ ...event2, artifacts: await artifactsOf(event2) }));
      return {};
    },
    finalState: async () => (await sessionService.getSession(key))?.state
  };
}

// src/workers/node/agent-loader.ts
import { basename } from "node:path";

// src/workers/node/model-seam.ts
import { AsyncLocalStorage as AsyncLocalStorage3 } from "node:async_hooks";

// src/workers/node/importing.ts
import { AsyncLocalStorage as AsyncLocalStorage2 } from "node:async_hooks";

// src/workers/node/job.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
var currentJob = new AsyncLocalStorage();
var AssignedJob = class {
  conversation;
  /** Its first turn has started. */
  hasBegun = false;
  /** What the seams need to know, once an ADK agent's conversation has started. */
  adkRun;
  #id;
  #channel;
  #closing = new AbortController();
  #failing = new AbortController();
  #hasEnded = false;
  constructor(id, channel2) {
    this.#id = id;
    this.#channel = channel2;
  }
  /** Aborts when the host is done with the job, or has given up on it. */
  get closed() {
    return this.#closing.signal;
  }
  tell(method2, params) {
    if (!this.closed.aborted) this.#channel.send({ job: this.#id, method: method2, params });
  }
  ask(method2, params) {
    return this.#channel.request({ job: this.#id, method: method2, params });
  }
  /** Fails the request that is under way, or else the next. */
  fail(error) {
    if (this.#hasEnded || this.closed.aborted) this.#tellLate(error);
    else this.#failing.abort(error);
  }
  /** A promise that the user's code left to reject has done so before the request ends. */
  async answer(request) {
    this.#failing.signal.throwIfAborted();
    const settled = currentJob.run(this, async () => request()).then((result) => sleep(0, result));
    return unlessAborted(settled, this.#failing.signal);
  }
  /** What the user's code throws from here on may come at any time or never, so no verdict can rest on it. */
  end(request) {
    this.#hasEnded = true;
    const { aborted, reason } = this.#failing.signal;
    if (aborted) this.#tellLate(reason);
    return currentJob.run(this, request);
  }
  #tellLate(error) {
    this.#channel.send({ method: "late", params: describe(error) });
  }
  close() {
    this.#closing.abort();
  }
};

// src/workers/node/importing.ts
var begunOnImport = new AsyncLocalStorage2();
var importing = (offLimits, load3) => begunOnImport.run({ offLimits }, load3);
function importWork() {
  const work = begunOnImport.getStore();
  return work?.isDemo || !currentJob.getStore()?.hasBegun ? work : void 0;
}
function apartIfOnImport(events) {
  const work = importWork();
  if (!work) return events;
  const next = () => begunOnImport.run({ ...work, isDemo: true }, () => events.next());
  return { [Symbol.asyncIterator]: () => ({ next, return: () => events.return(void 0) }) };
}
function conversingJob() {
  const job = importWork() ? void 0 : currentJob.getStore();
  return job?.adkRun && job;
}
function refuse(what, standIn) {
  const refusal = new Refusal(
    `The code ${what} while it is being imported, where no ${standIn} can stand in. Run such code, as a demo, only when its file is the main module.`
  );
  currentJob.getStore()?.fail(refusal);
  throw refusal;
}
function checkModelCall(model) {
  if (importWork()?.offLimits?.models) refuse(`calls the model ${model}`, "recording");
}
function checkToolRun(name) {
  const tools = importWork()?.offLimits?.tools;
  if (tools === "all" || tools?.includes(name)) refuse(`runs the tool ${name}`, "mock");
}

// src/workers/node/model-settings.ts
var atFirstCall = /* @__PURE__ */ new WeakMap();
function settingsOf(model) {
  const settings = atFirstCall.get(model) ?? { ...dataIn(model), model: void 0 };
  atFirstCall.set(model, settings);
  return settings;
}

// src/workers/node/model-seam.ts
var insideCall = new AsyncLocalStorage3();
var wrappers = /* @__PURE__ */ new WeakMap();
var nextCall = 0;
function installModelSeam({ BaseLlm, LlmAgent }) {
  Object.defineProperty(BaseLlm.prototype, "model", {
    set(value) {
      Object.defineProperty(this, "model", { value, writable: true, enumerable: true, configurable: true });
      if (this.generateContentAsync) throughHost(this);
    }
  });
  const original = Object.getOwnPropertyDescriptor(LlmAgent.prototype, "canonicalModel");
  Object.defineProperty(LlmAgent.prototype, "canonicalModel", {
    get() {
      return throughHost(original?.get?.call(this));
    }
  });
}
function throughHost(model) {
  if (wrappers.get(model) === model.generateContentAsync) return model;
  const generate = model.generateContentAsync.bind(model);
  model.generateContentAsync = async function* (request, ...rest) {
    const attempt = () => insideCall.run(true, async () => {
      if ("apiKey" in model && model.apiKey === NO_KEY)
        throw new Error("No API key was provided. Set GOOGLE_API_KEY.");
      const responses = [];
      for await (const response2 of generate(copyOf(request), ...rest)) responses.push(response2);
      return responses.map((response2) => ({ modelVersion: model.model, ...response2 }));
    });
    checkModelCall(model.model);
    const job = insideCall.getStore() ? void 0 : conversingJob();
    yield* await (job ? call(job, describe2(model, request, job.adkRun.recording), attempt) : attempt());
  };
  wrappers.set(model, Reflect.get(model, "generateContentAsync"));
  return model;
}
async function call(job, described, attempt) {
  let responses = [];
  let error;
  let step = await job.ask("model", described);
  while (step.action === "attempt") {
    let outcome;
    try {
      responses = await attempt();
      outcome = { responsesJson: JSON.stringify(responses) };
    } catch (thrown) {
      error = thrown;
      outcome = { failure: describeFailure(thrown) };
    }
    step = await job.ask("attempted", { call: described.call, ...outcome });
  }
  if (step.action === "replay") return JSON.parse(step.responsesJson);
  if (step.action === "fail") throw error ?? new Error(step.message);
  return responses;
}
var copyOf = (request) => ({
  ...request,
  contents: [...request.contents],
  config: { ...request.config }
});
var describe2 = (model, { model: name, config, contents, toolsDict: _tools, ...rest }, inFull) => ({
  call: nextCall++,
  model: name ?? model.model,
  agent: config?.labels?.adk_agent_name,
  instruction: plain(config?.systemInstruction),
  tools: plain(config?.tools ?? []),
  question: digestOf(stringifyJson(plain(contents.at(-1)?.parts ?? []))),
  ...inFull && plain({
    contents,
    settings: { ...config, abortSignal: void 0 },
    rest: { ...settingsOf(model), ...rest }
  })
});
var NETWORK_ERROR = /^(fetch failed|terminated|Connection error|Request timed out)/;
function describeFailure(error) {
  const { status, headers, cause } = Object(error);
  const message = messageOf(error);
  if (NETWORK_ERROR.test(message))
    return { message: cause ? `${message}: ${messageOf(cause)}` : message, network: true };
  return {
    message,
    status: typeof status === "number" ? status : void 0,
    retryAfter: headers instanceof Headers ? headers.get("retry-after") ?? void 0 : void 0
  };
}

// src/workers/node/nested-runs.ts
function installNestedRuns({ Runner: { prototype } }) {
  const run = Reflect.get(prototype, "runAsync");
  prototype.runAsync = async function* (params) {
    const job = conversingJob();
    for await (const event2 of apartIfOnImport(run.call(this, params))) {
      if (job && job.adkRun.runner !== this)
        job.tell("event", { ...plain(event2), nested: true });
      yield event2;
    }
  };
}

// src/workers/node/node-runs.ts
function installNodeRuns({ FunctionNode }) {
  const run = Reflect.get(FunctionNode.prototype, "runImpl");
  const told = function(...args) {
    const { name } = this;
    conversingJob()?.tell("event", { author: name, implied: true, node: { name } });
    return run.apply(this, args);
  };
  Reflect.set(FunctionNode.prototype, "runImpl", told);
}

// src/workers/node/state-writes.ts
var LARGEST = 1e5;
function tell(values) {
  for (const [key, value] of Object.entries(values)) {
    const data = { [key]: dataIn(value) };
    if (stringifyJson(data).length <= LARGEST) conversingJob()?.tell("stored", data);
  }
}
function tellTemporary(context) {
  const values = Object.entries(context?.state?.toRecord?.() ?? {});
  tell(Object.fromEntries(values.filter(([key]) => key.startsWith("temp:"))));
}
function installStateWrites({ State: { prototype } }) {
  const [set, update] = [Reflect.get(prototype, "set"), Reflect.get(prototype, "update")];
  prototype.set = function(key, value) {
    set.call(this, key, value);
    tell({ [key]: value });
  };
  prototype.update = function(delta) {
    update.call(this, delta);
    tell(delta);
  };
}

// src/workers/node/tool-seam.ts
import { AsyncLocalStorage as AsyncLocalStorage4 } from "node:async_hooks";
var runningTool = new AsyncLocalStorage4();
var toolsRunUnder = /* @__PURE__ */ new WeakMap();
var wrappers2 = /* @__PURE__ */ new WeakSet();
function installToolSeam(adk) {
  Object.defineProperty(adk.BaseTool.prototype, "name", {
    set(value) {
      Object.defineProperty(this, "name", { value, writable: true, enumerable: true, configurable: true });
      if (this.runAsync) throughHost2(adk, this);
    }
  });
  const { prototype } = adk.PluginManager;
  const announce = Reflect.get(prototype, "runBeforeToolCallback");
  prototype.runBeforeToolCallback = function(params) {
    throughHost2(adk, params.tool);
    return announce.call(this, params);
  };
  const recover = Reflect.get(prototype, "runOnToolErrorCallback");
  prototype.runOnToolErrorCallback = async function(params) {
    const { tool, toolArgs, toolContext, error } = params;
    const response2 = await recover.call(this, params);
    tellError(
      tool,
      toolContext,
      error,
      (response2 ?? void 0) !== void 0 || !fitsParameters(tool, toolArgs)
    );
    return response2;
  };
}
function fitsParameters(tool, args) {
  const schema = Reflect.get(tool, "parameters");
  return schema?.safeParse?.(args).success ?? true;
}
var tellError = ({ name }, context, error, handled) => conversingJob()?.tell("threw", { id: context.functionCallId, name, message: messageOf(error), handled });
function throughHost2(adk, tool) {
  const original = Reflect.get(tool, "runAsync");
  if (wrappers2.has(original)) return;
  async function runAsync(request) {
    const real2 = () => original.call(this, request);
    checkToolRun(this.name);
    const job = conversingJob();
    if (!job || runningTool.getStore() === this) return real2();
    const run = job.adkRun.mocking ? () => mocked(job, this, request, adk.isAgentTool(this), real2) : real2;
    try {
      return await recorded(job, this, request, () => runningTool.run(this, run));
    } catch (error) {
      if (!(error instanceof Error)) tellError(this, request.toolContext, error, false);
      throw error;
    } finally {
      tellTemporary(request.toolContext);
    }
  }
  wrappers2.add(runAsync);
  Object.defineProperty(tool, "runAsync", { value: runAsync, writable: true, configurable: true });
}
async function mocked(job, tool, { args, toolContext }, delegates, real2) {
  if (!toolContext?.toolConfirmation?.confirmed && await tool.checkRequireConfirmation?.(args, toolContext))
    return real2();
  const answer = await job.ask("tool", { name: tool.name, args: plain(args), delegates });
  if (answer.action === "throw") throw new Error(answer.message);
  return answer.action === "run" ? real2() : rounded(answer.response);
}
function idOfRun(name, context) {
  if (!context?.functionCallId) return void 0;
  const before = toolsRunUnder.get(context) ?? [];
  toolsRunUnder.set(context, [...before, name]);
  return before.includes(name) ? `${context.functionCallId}.${before.length}` : context.functionCallId;
}
async function recorded(job, { name }, { args, toolContext }, run) {
  const id = idOfRun(name, toolContext);
  const context = toolContext?.invocationContext;
  const isThisCall = ({ functionCall: call3 }) => call3 !== void 0 && call3.id === id && call3.name === name;
  const announced = context?.session.events.findLast(({ content: content2 }) => content2?.parts?.some(isThisCall)) && true;
  const source = { author: context?.agent?.name ?? name, branch: context?.branch, implied: true };
  const nested = runningTool.getStore() ? true : void 0;
  const tell2 = (role, part2) => job.tell("event", { ...source, nested, announced, content: { role, parts: [part2] } });
  tell2("model", { functionCall: { id, name, args: plain(args ?? {}) } });
  const result = await run();
  if (announced) return result;
  tell2("user", {
    functionResponse: { id, name, response: plain(isObject(result) ? result : { result }) }
  });
  return result;
}

// src/workers/node/user-modules.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname as dirname3 } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
import { Script } from "node:vm";
import { createJiti } from "./vendor/jiti-static.js";

// src/workers/node/environment.ts
import { AsyncLocalStorage as AsyncLocalStorage5 } from "node:async_hooks";
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import threads from "node:worker_threads";

// src/workers/node/sharing.ts
import { resolve } from "node:path";
var IS_SHARED = process.argv.splice(2).includes(SHARED_FLAG);
function beforeChangingProcess() {
  const job = IS_SHARED ? currentJob.getStore() : void 0;
  if (!job) return;
  job.tell("unshareable", {});
  job.close();
  throw new Error("This case needs a process of its own.");
}
var guarded = (change, isHarmless) => (...args) => {
  if (!isHarmless?.(...args)) beforeChangingProcess();
  return change(...args);
};
var globalsOfUserCode = IS_SHARED ? new Proxy(globalThis, {
  get: (target, name) => Reflect.get(target, name),
  set: guarded((target, name, value) => Reflect.set(target, name, value)),
  defineProperty: guarded(Reflect.defineProperty),
  deleteProperty: guarded(Reflect.deleteProperty)
}) : globalThis;
function guardProcess() {
  if (!IS_SHARED) return;
  process.chdir = guarded(process.chdir.bind(process), (folder) => resolve(folder) === process.cwd());
  process.umask = guarded(process.umask.bind(process), (mask) => mask === void 0);
  const exit = process.exit.bind(process);
  process.exit = (code = process.exitCode ?? 0) => {
    const job = currentJob.getStore();
    if (!job) return exit(code);
    const error = new Exit(`process.exit(${code}) was called`);
    job.fail(error);
    throw error;
  };
}

// src/workers/node/environment.ts
var READ_NATIVELY = /^(TZ|TMPDIR|TMP|TEMP|HOME|USERPROFILE|LANG|LC_\w+|UV_\w+)$/;
var real = process.env;
var changesOf = /* @__PURE__ */ new WeakMap();
var beforeLoading = /* @__PURE__ */ new Map();
var setByPackages = {};
var underWay = new AsyncLocalStorage5();
function loading(what, load3) {
  const state = { what };
  const end2 = () => {
    state.what = void 0;
    const isOutermost = !underWay.getStore()?.what;
    if (isOutermost && Object.keys(setByPackages).length > 0)
      currentJob.getStore()?.tell("variables", setByPackages);
  };
  let result;
  try {
    result = underWay.run(state, load3);
    return result instanceof Promise ? result.finally(end2) : result;
  } finally {
    if (!(result instanceof Promise)) end2();
  }
}
function own() {
  const job = IS_SHARED ? currentJob.getStore() : void 0;
  if (job && !changesOf.has(job)) changesOf.set(job, /* @__PURE__ */ new Map());
  return job && changesOf.get(job);
}
function read(name) {
  const changes = own();
  const layer = changes && [changes, beforeLoading].find((one) => one.has(name));
  return layer ? layer.get(name) : real[name];
}
function write(name, value) {
  const changes = own();
  const what = changes ? underWay.getStore()?.what : "a package";
  if (!what && READ_NATIVELY.test(name) && value !== read(name)) beforeChangingProcess();
  changes?.set(name, value);
  if (value !== void 0) currentJob.getStore()?.tell("variables", { [name]: value });
  if (!what) return true;
  if (what === "a package") {
    beforeLoading.delete(name);
    if (value !== void 0) setByPackages[name] = value;
  } else if (!beforeLoading.has(name)) beforeLoading.set(name, real[name]);
  if (value === void 0) delete real[name];
  else real[name] = value;
  return true;
}
var names = () => [.../* @__PURE__ */ new Set([...Object.keys(real), ...beforeLoading.keys(), ...own()?.keys() ?? []])].filter(
  (name) => read(name) !== void 0
);
var env = new Proxy(real, {
  get: (_, name) => typeof name === "string" ? read(name) : void 0,
  has: (_, name) => typeof name === "string" && read(name) !== void 0,
  set: (_, name, value) => write(String(name), String(value)),
  defineProperty: (_, name, { value }) => write(String(name), String(value)),
  deleteProperty: (_, name) => write(String(name), void 0),
  ownKeys: names,
  getOwnPropertyDescriptor(_, name) {
    const value = typeof name === "string" ? read(name) : void 0;
    return typeof value === "string" ? { value, writable: true, enumerable: true, configurable: true } : void 0;
  }
});
function separateEnvironments() {
  Object.defineProperty(process, "env", {
    get: () => env,
    set(given) {
      const next = { ...given };
      for (const name of /* @__PURE__ */ new Set([...names(), ...Object.keys(next)]))
        if (next[name] !== read(name)) write(name, next[name]);
    }
  });
  const clone = structuredClone;
  globalThis.structuredClone = (value, options) => clone(value === env ? { ...env } : value, options);
  Reflect.set(
    threads,
    "Worker",
    class Worker extends threads.Worker {
      constructor(file, options) {
        super(file, { ...options, env: options?.env ?? { ...env } });
      }
    }
  );
  process.loadEnvFile = (path = ".env") => {
    const variables = Object.entries(parseEnv(readFileSync(path, "utf8")));
    for (const [name, value] of variables) if (read(name) === void 0) write(name, value);
  };
}

// src/workers/node/memoize.ts
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

// src/workers/node/packages.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { dirname as dirname2, join } from "node:path";
var load = memoize(async (url) => {
  const namespace = await import(url);
  const forModules = { ...namespace.default, ...namespace, __esModule: true };
  return { forModules, compiled: namespace.default?.__esModule ? namespace.default : void 0 };
});
var isCommonJs = memoize((file) => {
  if (/\.[cm][jt]s$/.test(file)) return /\.c[jt]s$/.test(file);
  const manifest = foldersUpFrom(dirname2(file)).map((folder) => join(folder, "package.json")).find(existsSync);
  return !manifest || !/"type"\s*:\s*"module"/.test(readFileSync2(manifest, "utf8"));
});
async function importPackage(url, importer) {
  const { forModules, compiled } = await load(url);
  return compiled && "default" in compiled && isCommonJs(importer) ? compiled : forModules;
}

// src/workers/node/user-modules.ts
var waitsFor = (module, other) => module === other || [...module.awaits].some((awaited) => waitsFor(awaited, other));
var jitiFor = memoize((file) => createJiti(file, { tsconfigPaths: true, fsCache: false }));
var resolveFrom = memoize((from) => memoize((specifier) => jitiFor(from).esmResolve(specifier)));
var PARAMETERS = "exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve";
function compile(file, async) {
  const source = readFileSync3(file, "utf8").replace(/^\uFEFF/, "");
  const code = file.endsWith(".json") ? `module.exports = JSON.parse(${JSON.stringify(source)})` : jitiFor(file).transform({
    filename: file,
    source,
    async,
    ts: /\.[cm]?tsx?$/.test(file),
    retainLines: true
  });
  const wrapped = `(globalThis, global) => (${async ? "async " : ""}function (${PARAMETERS}) { ${code}
})`;
  const withGlobals = new Script(wrapped, { filename: file }).runInThisContext();
  return withGlobals(globalsOfUserCode, globalsOfUserCode);
}
var compileForImport = memoize((file) => compile(file, true));
var compileForRequire = memoize((file) => compile(file, false));
var UserModules = class {
  #modules = /* @__PURE__ */ new Map();
  #provided;
  #beforePackage;
  /** `provided` stands in for packages, whichever way they are asked for. */
  constructor(provided, beforePackage) {
    this.#beforePackage = beforePackage;
    this.#provided = { "adk-gate": metric_api_exports, ...provided };
  }
  async import(specifier, from) {
    if (Object.hasOwn(this.#provided, specifier)) return this.#provided[specifier];
    const file = this.#ownFile(specifier, from);
    if (!file) {
      await this.#beforePackage?.(specifier, from);
      return loading(
        "a package",
        () => importPackage(isBuiltin(specifier) ? specifier : resolveFrom(from)(specifier), from)
      );
    }
    const importer = this.#modules.get(from);
    const module = this.#modules.get(file) ?? this.#add(file);
    if (waitsFor(module, importer)) return module.exports;
    importer?.awaits.add(module);
    module.evaluated ??= Promise.resolve().then(() => this.#evaluate(module, compileForImport(file)));
    await module.evaluated.finally(() => importer?.awaits.delete(module));
    return this.#exportsOf(file);
  }
  #require(specifier, from) {
    if (Object.hasOwn(this.#provided, specifier)) return this.#provided[specifier];
    const file = this.#ownFile(specifier, from);
    if (!file) return loading("a package", () => createRequire(from)(specifier));
    if (!this.#modules.has(file)) this.#evaluate(this.#add(file, Promise.resolve()), compileForRequire(file));
    return this.#exportsOf(file);
  }
  #ownFile(specifier, from) {
    const url = isBuiltin(specifier) ? "" : resolveFrom(from)(specifier);
    const file = url.startsWith("file:") ? fileURLToPath2(url) : "";
    const isSource = /\.([cm]?[jt]sx?|json)$/.test(file);
    return isSource && (!isInstalled(file) || !/\.[cm]?js$/.test(file)) ? file : void 0;
  }
  #add(filename, evaluated) {
    const module = { exports: {}, filename, evaluated, awaits: /* @__PURE__ */ new Set() };
    this.#modules.set(filename, module);
    return module;
  }
  #evaluate(module, compiled) {
    const file = module.filename;
    const require2 = Object.assign((specifier) => this.#require(specifier, file), createRequire(file));
    const importHere = (specifier) => this.import(String(specifier), file);
    return compiled(module.exports, require2, module, file, dirname3(file), importHere, resolveFrom(file));
  }
  #exportsOf(file) {
    const exports = this.#modules.get(file)?.exports ?? {};
    const failure = exports.__JITI_ERROR__;
    if (!failure) return exports;
    const error = new SyntaxError(failure.message.trim());
    error.stack = `${error.message}
    at ${file}:${failure.line}:${failure.column}`;
    throw error;
  }
};

// src/workers/node/adk.ts
var loading2;
var loadAdk = (agentFile) => loading2 ??= importAdk(agentFile);
async function importAdk(agentFile) {
  const url = locate(agentFile);
  if (!url) return void 0;
  const adk = await import(url);
  adk.setLogger(null);
  installModelSeam(adk);
  installToolSeam(adk);
  installNestedRuns(adk);
  installNodeRuns(adk);
  installStateWrites(adk);
  return adk;
}
function locate(agentFile) {
  try {
    return resolveFrom(agentFile)("@google/adk");
  } catch {
    return void 0;
  }
}

// src/workers/node/agent-loader.ts
async function loadEntry({
  path,
  export: name,
  factory,
  stateJson,
  offLimits
}) {
  const adk = await loadAdk(path);
  if (!adk && !name)
    throw new Refusal("@google/adk is not installed for this agent. Run `npm install` in its project first.");
  const exported = await importing(
    offLimits,
    () => loading("own modules", () => new UserModules(adk ? { "@google/adk": adk } : {}).import(path, path))
  );
  if (adk && !name) return { adk, root: conventionalRoot(adk, exported, basename(path)) };
  const named = exported[name ?? ""];
  if (named === void 0)
    throw new Refusal(`${basename(path)} exports no \`${name}\`. Correct the name after the colon.`);
  const entry = factory && typeof named === "function" ? await importing(offLimits, async () => named(JSON.parse(stateJson))) : named;
  if (adk && isRoot(adk, entry)) return { adk, root: entry };
  if (typeof entry === "function") return { play: entry };
  throw new Refusal(`\`${name}\` gives neither an ADK agent, an App nor a function.`);
}
var isRoot = (adk, value) => adk.isApp(value) || adk.isBaseAgent(value) || adk.isWorkflow(value);
function conventionalRoot(adk, exported, file) {
  const named = [exported.app, exported.rootApp, exported.rootAgent, exported.default, exported].filter(
    (one) => isRoot(adk, one)
  );
  const all = [.../* @__PURE__ */ new Set([...named, ...Object.values(exported).filter((one) => isRoot(adk, one))])];
  const root = all.find(adk.isApp) ?? named[0] ?? (all.length === 1 ? all[0] : void 0);
  if (root) return root;
  const found = all.length > 0 ? "exports several agents" : "exports no ADK agent";
  throw new Refusal(`${file} ${found}. Export the one to evaluate as \`rootAgent\`, or an App as \`app\`.`);
}

// src/workers/node/function-reply.ts
var isStream = (value) => isObject(value) && (Symbol.asyncIterator in value || Symbol.iterator in value && "next" in value);
async function* withReturnValue(stream) {
  yield yield* stream;
}
async function gathered(stream) {
  const reply = {};
  for await (const piece of withReturnValue(stream)) {
    const fields = typeof piece === "string" ? { text: piece } : piece ?? {};
    if (!isObject(fields)) return piece;
    for (const [key, value] of Object.entries(withoutHidden(fields))) {
      const before = reply[key];
      if (typeof before === "string" && typeof value === "string") reply[key] = before + value;
      else if (Array.isArray(before) && Array.isArray(value)) reply[key] = [...before, ...value];
      else if (before === void 0 || before === null) reply[key] = value;
      else if (value !== void 0 && value !== null) return piece;
    }
  }
  return reply;
}
function withoutHidden(value) {
  JSON.stringify(value, (_key, field) => {
    if (!isObject(field) || !(Symbol.toStringTag in field)) return typeof field === "bigint" ? null : field;
    const advice = field instanceof Promise ? "Await it." : "Return strings, numbers, lists and plain objects.";
    throw new Refusal(`The function's reply holds a ${String(field[Symbol.toStringTag])}. ${advice}`);
  });
  return value;
}
var readReply = async (returned) => plain(withoutHidden(isStream(returned) ? await gathered(returned) : returned));

// src/workers/node/function-conversation.ts
function functionConversation(play) {
  const history = [];
  let sessionId = "";
  let state = {};
  return {
    inspect: async () => ({}),
    async start({ session }) {
      sessionId = session.sessionId;
      state = JSON.parse(session.stateJson);
    },
    async turn(message) {
      const text = getText(message);
      const reply = await readReply(await play({ text, history: structuredClone(history), state, sessionId }));
      history.push({ user: text, agent: isObject(reply) ? reply.text : reply });
      return { reply: reply ?? null };
    },
    finalState: async () => state
  };
}

// src/workers/node/conversation.ts
async function open(address, job) {
  const entry = await loadEntry(address);
  return "play" in entry ? functionConversation(entry.play) : adkConversation(entry.adk, entry.root, address.agentName, job);
}
var inspect2 = async ({ agent }, job) => (await open(agent, job)).inspect();
async function start(params, job) {
  job.conversation = await open(params.agent, job);
  await job.conversation.start(params);
}
async function turn({ message }, job) {
  job.hasBegun = true;
  return await job.conversation?.turn(message) ?? {};
}
var end = async (_params, job) => ({
  state: plain(await job.conversation?.finalState() ?? {})
});

// src/workers/node/user-functions.ts
import { join as join2 } from "node:path";

// src/workers/node/checked-turns.ts
var PROBES = /* @__PURE__ */ new Set(["then", "toJSON", "inspect", "nodeType", "asymmetricMatch", "href"]);
var isProbe = (key) => PROBES.has(key) || /^[$@_]/.test(key);
var asIs = (value) => value;
var refusing = (isKnown, complaint) => ({
  get(target, key) {
    if (typeof key === "symbol" || key in target || isProbe(key) || isKnown(key))
      return Reflect.get(target, key);
    throw new TypeError(complaint(key));
  }
});
var OF_A_LIST = refusing(
  (key) => Number.isFinite(Number(key)),
  (key) => `This is a list, which has no field \`${key}\`. Read that from each of its items.`
);
var each = (guard) => (list) => Array.isArray(list) ? new Proxy(list.map(guard), OF_A_LIST) : list;
function guardOf(noun, fields, advice = {}, known = Object.keys(fields)) {
  const checks = refusing(
    (key) => known.includes(key),
    (key) => `${noun} has no field \`${key}\`. ${advice[camelCase(key)] ?? suggestion(key, known)}`
  );
  const handler = {
    get(target, key, receiver) {
      if (key === Symbol.toPrimitive)
        throw new TypeError(`${noun} is no text. ${advice.text ?? "Read one of its fields."}`);
      return checks.get?.(target, key, receiver);
    }
  };
  return (value) => {
    if (!isObject(value)) return value;
    const guarded2 = Object.entries(value).map(([key, field]) => [
      key,
      (fields[key] ?? asIs)(field)
    ]);
    return new Proxy(Object.fromEntries(guarded2), handler);
  };
}
var IN_CAMEL_CASE = refusing(
  (key) => !key.includes("_"),
  (key) => `There is no field \`${key}\`. Did you mean "${camelCase(key)}"?`
);
var fromGemini = (value) => isObject(value) ? new Proxy(value, IN_CAMEL_CASE) : value;
function unguarded(value) {
  if (Array.isArray(value)) return value.map(unguarded);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, unguarded(field)]));
}
var nativeClone = structuredClone;
function allowCloning() {
  globalThis.structuredClone = (value, options) => {
    try {
      return nativeClone(value, options);
    } catch {
      return nativeClone(unguarded(value), options);
    }
  };
}
var CALLS = "Use `getAllToolCalls(turn.intermediateData)`.";
var call2 = guardOf(
  "A call",
  { id: asIs, name: asIs, args: asIs },
  { arguments: "Use `args`." }
);
var response = guardOf("A response", {
  id: asIs,
  name: asIs,
  response: asIs,
  parts: asIs
});
var part = guardOf(
  "A part",
  {
    text: asIs,
    thought: asIs,
    functionCall: call2,
    functionResponse: response,
    inlineData: fromGemini,
    fileData: fromGemini,
    executableCode: asIs,
    codeExecutionResult: asIs
  },
  {},
  Object.values(KNOWN_FIELDS.part).flat()
);
var content = guardOf(
  "A message",
  { role: asIs, parts: each(part) },
  { text: "Use `getText(message)`." }
);
var event = guardOf("An event", {
  author: asIs,
  content,
  groundingMetadata: fromGemini,
  usageMetadata: fromGemini,
  modelVersion: asIs,
  nested: asIs,
  implied: asIs,
  isAnswer: asIs,
  branch: asIs,
  node: asIs,
  ranWith: call2,
  longRunningToolIds: asIs,
  cutOff: asIs,
  unread: asIs
});
var intermediateData = guardOf(
  "`intermediateData`",
  { invocationEvents: each(event) },
  { toolUses: CALLS, toolCalls: CALLS, toolResponses: "Use `getAllToolResponses(turn.intermediateData)`." }
);
var guardTurns = each(
  guardOf(
    "A turn",
    {
      invocationId: asIs,
      userContent: content,
      finalResponse: content,
      intermediateData,
      rubrics: asIs,
      appDetails: fromGemini,
      creationTimestamp: asIs,
      duration: asIs,
      modelDuration: asIs,
      toolDuration: asIs,
      modelCalls: asIs
    },
    { toolUses: CALLS, toolCalls: CALLS }
  )
);
var guardMetric = guardOf("`evalMetric`", {
  metricName: asIs,
  threshold: asIs,
  criterion: asIs
});
function sessionOf(state) {
  const session = {
    get state() {
      if (state) return state;
      throw new Refusal("It reads the session's state, which this agent does not tell.");
    }
  };
  const complaint = (key) => `The session has no field \`${key}\`. Use \`session.state.${key}\`.`;
  return new Proxy(
    session,
    refusing(() => false, complaint)
  );
}

// src/workers/node/user-functions.ts
var modules = new UserModules({}, async (specifier, from) => {
  if (specifier === "@google/adk") await loadAdk(from);
});
async function load2({ function: wanted, offLimits }) {
  await importing(offLimits, () => find(wanted));
}
async function metric(call3) {
  const { function: wanted, metric: metric2, actual, expected, scenario, state } = call3;
  let readExpectedCalls = false;
  const watched = (turn2) => new Proxy(turn2, {
    get(target, key) {
      readExpectedCalls ||= key === "intermediateData";
      return Reflect.get(target, key);
    }
  });
  const score = await find(wanted);
  allowCloning();
  const result = await score(
    guardMetric(metric2),
    guardTurns(actual),
    guardTurns(expected)?.map(watched),
    scenario,
    sessionOf(state)
  );
  return { result: plain(withoutTurns(result)), readExpectedCalls };
}
function withoutTurns(result) {
  if (!isObject(result) || !Array.isArray(result.perInvocationResults)) return result;
  const bare = (turn2) => isObject(turn2) ? { ...turn2, actualInvocation: null, expectedInvocation: null } : turn2;
  return { ...result, perInvocationResults: result.perInvocationResults.map(bare) };
}
var method = async ({ function: wanted, runs }) => plain(await (await find(wanted))(runs));
async function find({ module, name, file, root }) {
  const exported = await modules.import(file ?? module, join2(root ?? process.cwd(), "eval_config.json"));
  const found = exported[name];
  if (typeof found === "function") return found;
  const functions = Object.keys(exported).filter((key) => typeof exported[key] === "function");
  const hint = functions.length > 0 ? suggestion(name, functions) : "Export it.";
  throw new Refusal(`${module} exports no function "${name}". ${hint}`);
}

// src/workers/node/main.ts
var ORPHAN_GRACE_MS = 5e3;
var METHODS = { inspect: inspect2, start, turn, end, load: load2, metric, method };
var { port, secret } = JSON.parse(process.env[TICKET_VARIABLE] ?? "");
delete process.env[TICKET_VARIABLE];
var socket = connect({ port, host: "127.0.0.1", noDelay: true });
socket.write(secret);
var channel = new Channel(socket, { handle, describe });
var jobs = /* @__PURE__ */ new Map();
function handle({ job: id = -1, method: name, params }) {
  if (name === "ping") return null;
  const job = jobs.get(id) ?? new AssignedJob(id, channel);
  jobs.set(id, job);
  if (name === "end") return job.end(() => end({}, job));
  if (name !== "close") return job.answer(() => METHODS[name](params, job));
  jobs.delete(id);
  return job.close();
}
for (const stream of [process.stdout, process.stderr]) {
  const write2 = stream.write.bind(stream);
  stream.write = (chunk, ...rest) => {
    const job = currentJob.getStore();
    if (!job) return write2(chunk, ...rest);
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    for (let at = 0; at < text.length; at += PRINTED_PIECE)
      job.tell("printed", { text: text.slice(at, at + PRINTED_PIECE) });
    return write2("", ...rest);
  };
}
separateEnvironments();
guardProcess();
brandChildren();
syncBuiltinESMExports();
process.on("uncaughtException", (error) => {
  const isHandledByUser = process.listenerCount("uncaughtException") > 1;
  if (isHandledByUser) return;
  const job = currentJob.getStore();
  if (job) return job.fail(error);
  channel.send({ method: "dying", params: describe(error) });
  process.exit(1);
});
process.on("exit", (code) => {
  channel.send({ method: "dying", params: describe(new Exit(`process.exit(${code}) was called`)) });
});
await channel.closed;
setTimeout(() => killGroup(process.pid), ORPHAN_GRACE_MS);
