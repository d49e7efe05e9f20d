import {
  Exit,
  OUR_FOLDER,
  Refusal,
  conditionOf,
  describe,
  importPackage,
  isCommonJs,
  isInstalled,
  isTypeScript,
  manifestAbove,
  manifestIn,
  resolve,
  tryResolve,
  tsconfigOf
} from "./chunk-BG4IC5FG.js";
import {
  stampOf
} from "./chunk-GVF5VIMA.js";
import {
  metric_api_exports
} from "./chunk-F26PKVET.js";
import {
  Channel
} from "./chunk-FRMWQSL5.js";
import {
  BRAND_PREFIX,
  FILE_LOG_VARIABLE,
  NO_KEY,
  PRINTED_PIECE,
  RELOCATION_VARIABLE,
  SHARED_FLAG,
  SPARE_VARIABLE,
  TICKET_VARIABLE,
  isSmallEnough
} from "./chunk-PFG7BVMS.js";
import "./chunk-S4KMDDEY.js";
import {
  killGroup
} from "./chunk-JJW4AQIW.js";
import {
  foldersUpFrom,
  isWithin
} from "./chunk-LV3CQKP4.js";
import {
  digestOf
} from "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  KNOWN_FIELDS,
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  SERVER_TOOLS,
  getText
} from "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  camelCase,
  isObject,
  messageOf,
  settle,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/workers/node/main.ts
import { syncBuiltinESMExports as syncBuiltinESMExports2 } from "node:module";
import { connect } from "node:net";

// src/workers/node/adk.ts
import { realpathSync } from "node:fs";
import { Module } from "node:module";
import { join } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";

// src/workers/node/file-log.ts
import { ChildProcess } from "node:child_process";
import fs2 from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/workers/node/overhear.ts
import fs from "node:fs";
import { resolve as resolve2 } from "node:path";
import { fileURLToPath } from "node:url";
function pathOf(given) {
  if (given instanceof URL) return given.protocol === "file:" ? fileURLToPath(given) : void 0;
  return typeof given === "string" ? resolve2(given) : void 0;
}
var opensToWrite = (flags) => typeof flags === "number" ? (flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR)) !== 0 : typeof flags === "string" && /[wa+]/.test(flags);
function listenTo(owner, name, overhear) {
  const overheard = new Proxy(Reflect.get(owner, name), {
    apply(original, self, args) {
      overhear(...args);
      return Reflect.apply(original, self, args);
    }
  });
  Reflect.set(owner, name, overheard);
}
function before(name, overhear) {
  listenTo(fs, name, overhear);
  listenTo(fs, `${name}Sync`, overhear);
  listenTo(fs.promises, name, overhear);
}

// src/workers/node/file-log.ts
var WRITTEN_BY = {
  writeFile: [0],
  appendFile: [0],
  truncate: [0],
  utimes: [0],
  unlink: [0],
  rm: [0],
  rename: [0, 1],
  copyFile: [1],
  cp: [1],
  symlink: [1]
};
var logPath = process.env[FILE_LOG_VARIABLE];
delete process.env[FILE_LOG_VARIABLE];
var log = logPath ? fs2.openSync(logPath, "a") : void 0;
var noted = /* @__PURE__ */ new Set();
var isWaiting = true;
function note(kind, path, detail = () => "") {
  if (log === void 0 || noted.has(kind + path)) return;
  noted.add(kind + path);
  fs2.writeSync(log, `${JSON.stringify([kind, path, detail()])}
`);
}
function noteRead(given) {
  const path = pathOf(given);
  if (!path) return;
  if (isWaiting) note(isInstalled(path) ? "held" : "heldOwn", path, () => stampOf(path));
  else if (!isInstalled(path)) note("read", path, () => stampOf(path));
}
function noteWritten(given) {
  const path = pathOf(given);
  if (path) note("written", path);
}
function stopWaiting() {
  isWaiting = false;
}
function overhearFiles() {
  if (log === void 0) return;
  before("readFile", noteRead);
  before("open", (path, flags) => (opensToWrite(flags) ? noteWritten : noteRead)(path));
  for (const [name, positions] of Object.entries(WRITTEN_BY))
    before(name, (...args) => positions.forEach((position) => noteWritten(args[position])));
  listenTo(ChildProcess.prototype, "spawn", (options) => {
    const { args = [], cwd } = options;
    for (const word of args) if (/\.(py|m?js|ts)$/.test(word)) noteRead(resolve3(cwd ?? "", word));
  });
}

// src/workers/node/google-key.ts
function offerGoogleKey({ version }) {
  const { GOOGLE_API_KEY, GEMINI_API_KEY } = process.env;
  if (parseInt(version) < 2 && GOOGLE_API_KEY && (!GEMINI_API_KEY || GEMINI_API_KEY === NO_KEY))
    process.env.GEMINI_API_KEY = GOOGLE_API_KEY;
}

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
var importing = (offLimits, load2) => begunOnImport.run({ offLimits }, load2);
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

// src/workers/node/model-settings.ts
var atFirstCall = /* @__PURE__ */ new WeakMap();
function settingsOf(model) {
  const settings = atFirstCall.get(model) ?? { ...dataIn(model), model: void 0 };
  atFirstCall.set(model, settings);
  return settings;
}

// src/workers/node/swapped-model.ts
import { AsyncLocalStorage as AsyncLocalStorage3 } from "node:async_hooks";
var atWork = new AsyncLocalStorage3();
var prefixOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);
var claims = ({ supportedModels }, name) => supportedModels.some((pattern) => {
  const { source, flags } = new RegExp(pattern);
  return new RegExp(`^(?:${source})$`, flags).test(name);
});
function ofSameProvider(adk, own2, name) {
  const inner = Object.values(Object(Reflect.get(own2, "models"))).filter(adk.isBaseLlm);
  return [own2, ...inner].find(
    (model) => claims(model.constructor, name) && // Apigee's class has chosen its API by the prefix.
    (!name.startsWith("apigee/") || prefixOf(model.model) === prefixOf(name))
  );
}
function renamed(model, name) {
  let ownName = model.model;
  Object.defineProperty(model, "model", {
    get: () => atWork.getStore()?.model === model ? atWork.getStore()?.name : ownName,
    set(value) {
      ownName = value;
    }
  });
  async function* generateContentAsync(...given) {
    yield* await atWork.run({ model, name }, async () => {
      const responses = [];
      for await (const response2 of model.generateContentAsync(...given)) responses.push(response2);
      return responses;
    });
  }
  const fields = {
    ...Object.getOwnPropertyDescriptors(model),
    ...Object.getOwnPropertyDescriptors({ model: name, generateContentAsync })
  };
  return Object.create(Object.getPrototypeOf(model), fields);
}
function checkInnerCall(to) {
  const model = atWork.getStore()?.name;
  if (model && !model.endsWith(to) && !to.endsWith(model))
    currentJob.getStore()?.tell("strayed", { model, to });
}
var watched = /* @__PURE__ */ new WeakSet();
function watchSuperCalls({ Gemini: { prototype } }) {
  if (watched.has(prototype)) return;
  watched.add(prototype);
  const generate = Reflect.get(prototype, "generateContentAsync");
  prototype.generateContentAsync = function(request, ...rest) {
    checkInnerCall(request.model ?? this.model);
    return generate.call(this, request, ...rest);
  };
}
function resolved({ LLMRegistry }, name) {
  try {
    LLMRegistry.resolve(name);
  } catch {
    throw new Refusal(
      `The agent's ADK knows no model "${name}". ADK for TypeScript comes with Gemini alone. Correct the name, or register a class for it with \`LLMRegistry.register\`.`
    );
  }
  try {
    return LLMRegistry.newLlm(name);
  } catch (error) {
    throw new Refusal(`The model "${name}" cannot be set up. ${messageOf(error)}`);
  }
}

// src/workers/node/model-swap.ts
var swapping = /* @__PURE__ */ new WeakMap();
var replacements = /* @__PURE__ */ new WeakMap();
function swapModels(job, swaps) {
  swapping.set(job, { swaps, made: /* @__PURE__ */ new Map() });
}
var created = /* @__PURE__ */ new WeakMap();
function collectAgents(job) {
  created.set(job, []);
}
function noteAgent(agent) {
  const job = currentJob.getStore();
  if (job) created.get(job)?.push(agent);
}
function lineOf(adk, agent) {
  if (!agent) return [];
  if (!adk.isLlmAgent(agent)) return lineOf(adk, agent.parentAgent);
  return agent.model ? [agent] : [agent, ...lineOf(adk, agent.parentAgent)];
}
function swappedModelOf(adk, agent) {
  const job = currentJob.getStore();
  const { swaps, made } = (job && swapping.get(job)) ?? {};
  if (!job || !swaps || !made) return void 0;
  const line = lineOf(adk, agent);
  const [swap] = [...line.map(({ name }) => name), void 0].flatMap(
    (name) => swaps.filter((one) => one.agent === name)
  );
  if (!swap) return void 0;
  const given = line.at(-1)?.model;
  const byName = made.get(given) ?? /* @__PURE__ */ new Map();
  const model = byName.get(swap.model) ?? replacementFor(adk, given, swap.model);
  made.set(given, byName.set(swap.model, model));
  job.tell("swapped", { agent: agent.name, model: model.model, was: replacements.get(model).was });
  return model;
}
function replacementFor(adk, given, name) {
  if (typeof given === "object" && replacements.has(given)) return given;
  const kept = typeof given === "object" ? ofSameProvider(adk, given, name) : void 0;
  if (kept) watchSuperCalls(adk);
  const model = kept ? renamed(kept, name) : resolved(adk, name);
  const was = (typeof given === "object" ? given.model : given) ?? "";
  const keepsProvider = kept !== void 0 || claims(model.constructor, was);
  replacements.set(model, { was, keepsProvider });
  return model;
}
function inspectSwaps(adk, parts, job) {
  const runsAny = parts.some((part2) => adk.FunctionNode && part2 instanceof adk.FunctionNode);
  const callers = [...parts.filter(adk.isLlmAgent), ...runsAny && created.get(job) || []];
  for (const agent of callers) swappedModelOf(adk, agent);
  return { swappable: callers.flatMap((agent) => lineOf(adk, agent)).map(({ name }) => name) };
}
function enforceSwap(model, request) {
  const found = replacements.get(model);
  const { config } = request;
  if (!found || !config?.labels?.adk_agent_name) return;
  request.model = model.model;
  if (!found.keepsProvider && config.httpOptions)
    request.config = { ...config, httpOptions: { timeout: config.httpOptions.timeout } };
}

// src/workers/node/revision.ts
function revise(request, { instruction, withoutTool }) {
  if (instruction !== void 0)
    request.config = { ...request.config, systemInstruction: instruction || void 0 };
  if (withoutTool === void 0) return;
  const tools = (request.config?.tools ?? []).map((tool) => without(withoutTool, tool)).filter((tool) => Object.keys(tool).length > 0);
  request.config = { ...request.config, tools: tools.length > 0 ? tools : void 0 };
  Reflect.deleteProperty(request.toolsDict, withoutTool);
}
function without(name, tool) {
  const { functionDeclarations = [], ...builtIn } = tool;
  const kept = functionDeclarations.filter((declaration) => declaration.name !== name);
  return {
    ...Object.fromEntries(Object.entries(builtIn).filter(([field]) => snakeCase(field) !== name)),
    ...kept.length > 0 && { functionDeclarations: kept }
  };
}

// src/workers/node/served-calls.ts
import { AsyncLocalStorage as AsyncLocalStorage4 } from "node:async_hooks";
var ofOuterCall = new AsyncLocalStorage4();
var isInsideCall = () => ofOuterCall.getStore() !== void 0;
async function noteServed(model, generate, served) {
  const outer = ofOuterCall.getStore();
  try {
    const responses = await ofOuterCall.run(served, generate);
    const passedOn = new Set(served.flatMap((one) => one.responses.map(({ usageMetadata }) => usageMetadata)));
    const hasOwnUsage = responses.some(({ usageMetadata }) => usageMetadata && !passedOn.has(usageMetadata));
    if (served.length > 0 ? hasOwnUsage : outer) served.push({ model, responses });
    return responses;
  } finally {
    outer?.push(...served);
  }
}

// src/workers/node/model-seam.ts
var wrappers = /* @__PURE__ */ new WeakMap();
var nextCall = 0;
function installModelSeam(adk) {
  const { BaseLlm, LlmAgent } = adk;
  Object.defineProperty(BaseLlm.prototype, "model", {
    set(value) {
      Object.defineProperty(this, "model", { value, writable: true, enumerable: true, configurable: true });
      offerGoogleKey(adk);
      if (this.generateContentAsync) throughHost(this);
    }
  });
  Object.defineProperty(LlmAgent.prototype, "model", {
    set(value) {
      Object.defineProperty(this, "model", { value, writable: true, enumerable: true, configurable: true });
      noteAgent(this);
    }
  });
  const original = Object.getOwnPropertyDescriptor(LlmAgent.prototype, "canonicalModel");
  Object.defineProperty(LlmAgent.prototype, "canonicalModel", {
    get() {
      return throughHost(swappedModelOf(adk, this) ?? original?.get?.call(this));
    }
  });
}
function throughHost(model) {
  if (wrappers.get(model) === model.generateContentAsync) return model;
  const generate = model.generateContentAsync.bind(model);
  model.generateContentAsync = async function* (request, ...rest) {
    const generateAll = async () => {
      if ("apiKey" in model && model.apiKey === NO_KEY)
        throw new Error("No API key was provided. Set GOOGLE_API_KEY.");
      const responses = [];
      for await (const response2 of generate(copyOf(request), ...rest)) responses.push(response2);
      return responses.map((response2) => ({ modelVersion: model.model, ...response2 }));
    };
    const attempt = (served = []) => noteServed(request.model ?? model.model, generateAll, served);
    checkModelCall(model.model);
    enforceSwap(model, request);
    checkInnerCall(request.model ?? model.model);
    const job = isInsideCall() ? void 0 : conversingJob();
    const agent = request.config?.labels?.adk_agent_name;
    if (job?.adkRun.revising && agent)
      revise(request, await job.ask("revise", { ...describe2(model, request, false), agent }));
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
    const served = [];
    try {
      responses = await attempt(served);
      outcome = { responsesJson: JSON.stringify(responses) };
    } catch (thrown) {
      error = thrown;
      outcome = { failure: describeFailure(thrown) };
    }
    if (served.length > 0) outcome.served = plain(served);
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
  const { statusCode, status = statusCode, headers, cause } = Object(error);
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
  if (!FunctionNode) return;
  const run = Reflect.get(FunctionNode.prototype, "runImpl");
  const told = function(...args) {
    const { name } = this;
    conversingJob()?.tell("event", { author: name, implied: true, node: { name } });
    return run.apply(this, args);
  };
  Reflect.set(FunctionNode.prototype, "runImpl", told);
}

// src/workers/node/sharing.ts
import { resolve as resolve4 } from "node:path";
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
  process.chdir = guarded(process.chdir.bind(process), (folder) => resolve4(folder) === process.cwd());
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
import { AsyncLocalStorage as AsyncLocalStorage5 } from "node:async_hooks";
var runningTool = new AsyncLocalStorage5();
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
  const before2 = toolsRunUnder.get(context) ?? [];
  toolsRunUnder.set(context, [...before2, name]);
  return before2.includes(name) ? `${context.functionCallId}.${before2.length}` : context.functionCallId;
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

// src/workers/node/adk.ts
var ADK = "@google/adk";
var OLDEST = "0.2.5";
var names = (specifier, name) => `${specifier}/`.startsWith(`${name}/`);
var namesAdk = (specifier) => names(specifier, ADK);
var needsOf = ({
  dependencies,
  peerDependencies,
  optionalDependencies
} = {}) => Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
var adkCopies = /* @__PURE__ */ new Set();
function withSeams(adk) {
  if (adkCopies.has(adk)) return adk;
  adk.setLogger?.(null);
  installModelSeam(adk);
  installToolSeam(adk);
  installNestedRuns(adk);
  installNodeRuns(adk);
  installStateWrites(adk);
  adkCopies.add(adk);
  return adk;
}
var locate = (from) => tryResolve(ADK, from, "import");
function checkVersion(url) {
  const { version = OLDEST, folder } = manifestAbove(fileURLToPath2(url), "name") ?? {};
  if (version.localeCompare(OLDEST, "en", { numeric: true }) >= 0) return;
  throw new Refusal(
    `${ADK} ${version} is installed in ${folder}, and the oldest supported version is ${OLDEST}. Run \`npm install ${ADK}@latest\` in the project that depends on it.`
  );
}
var buildInUse = /* @__PURE__ */ new Map();
var imported = /* @__PURE__ */ new Map();
var importAdk = memoize(async (url) => {
  note("adk", url, () => IS_SHARED ? "shared" : "alone");
  checkVersion(url);
  const adk = withSeams((await importPackage(url)).exports);
  imported.set(url, adk);
  return adk;
});
async function loadAdk(from, wanted = conditionOf(from)) {
  const url = locate(from);
  if (!url) return void 0;
  if (!buildInUse.has(url)) buildInUse.set(url, process.features.require_module ? wanted : "import");
  return importAdk(resolve(ADK, from, buildInUse.get(url)));
}
function conditionOfAdk(specifier, from) {
  const url = locate(from);
  const shared = url ? [ADK, ...needsOf(manifestAbove(fileURLToPath2(url), "name"))] : [];
  return shared.some((name) => names(specifier, name)) ? buildInUse.get(url) : void 0;
}
var usersOfAdkUnder = memoize((url) => {
  const start2 = url.startsWith("file:") ? manifestAbove(fileURLToPath2(url), "name") : void 0;
  const folders = new Set(start2 ? [start2.folder] : []);
  const users = [];
  for (const folder of folders) {
    const manifest = manifestIn(folder);
    const needed = manifest.name === ADK ? [] : needsOf(manifest);
    if (manifest.name === ADK || needed.includes(ADK)) users.push(join(folder, "package.json"));
    for (const dependency of needed.filter((name) => name !== ADK)) {
      const found = foldersUpFrom(folder).map((above) => join(above, "node_modules", dependency)).find(manifestIn);
      if (found) folders.add(realpathSync(found));
    }
  }
  return users;
});
async function loadAdkUnder(url, condition) {
  for (const user of usersOfAdkUnder(url)) if (await loadAdk(user, condition)) await importAdk(locate(user));
}
function seamRequiredAdk() {
  const load2 = Reflect.get(Module.prototype, "require");
  Module.prototype.require = function(id) {
    const url = namesAdk(id) ? locate(this.filename) : void 0;
    if (!url) return load2.call(this, id);
    if (!buildInUse.has(url)) buildInUse.set(url, "require");
    if (id === ADK && buildInUse.get(url) === "import" && imported.has(url)) return imported.get(url);
    checkVersion(url);
    withSeams(load2.call(this, ADK));
    return load2.call(this, id);
  };
}

// src/workers/node/agent-loader.ts
import { basename as basename2 } from "node:path";

// src/workers/node/agent-tree.ts
var LISTING_MS = 2e4;
var MAX_DISTANCE = 4;
var isOf = (kind, value) => kind !== void 0 && value instanceof kind;
var isToolset = (adk, value) => adk.isBaseToolset?.(value) ?? value instanceof adk.BaseToolset;
function partsOf(adk, root) {
  const isPart = (value) => isOf(adk.FunctionNode, value) || [adk.isBaseAgent, adk.isWorkflow, adk.isBaseTool].some((is) => is?.(value)) || isToolset(adk, value);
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
function copyThatMade(part2) {
  const copy = [...adkCopies].find(
    (adk) => [adk.BaseAgent, adk.AgentTool, adk.Workflow].some((kind) => isOf(kind, part2))
  );
  if (copy) return copy;
  throw new Refusal(
    `"${part2.name}" is built on a copy of @google/adk in which model and tool calls cannot be followed, such as one inside a bundle. Evaluate the source, or keep @google/adk out of the bundle and list it as a dependency.`
  );
}
function copyBehind(agent) {
  const adk = copyThatMade(agent);
  for (const part2 of partsOf(adk, agent))
    if (adk.isBaseAgent(part2) || adk.isAgentTool(part2)) copyThatMade(part2);
  return adk;
}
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
  const listed = await Promise.all(parts.filter((part2) => isToolset(adk, part2)).map(listToolset));
  const tools = [...parts.filter(adk.isBaseTool), ...listed.flat()];
  const agents = agentsUnder(adk, root);
  const directors = agents.filter((agent) => !adk.isLlmAgent(agent) && agentsUnder(adk, agent).length > 1);
  const undeclared = tools.filter((tool) => !tool._getDeclaration());
  const onServer = undeclared.filter(
    (tool) => !(isOf(adk.PreloadMemoryTool, tool) || isOf(adk.ExampleTool, tool))
  );
  const executesCode = agents.some((agent) => adk.isLlmAgent(agent) && agent.codeExecutor);
  return {
    agents: namesOf(agents),
    tools: Object.fromEntries([
      ...tools.map((tool) => [tool.name, plain(tool._getDeclaration() ?? null)]),
      ...executesCode ? [[SERVER_TOOLS.code, null]] : []
    ]),
    nodes: namesOf(parts.filter((part2) => isOf(adk.FunctionNode, part2))),
    models: agents.flatMap((agent) => {
      const model = adk.isLlmAgent(agent) && modelOf(adk, agent);
      return model ? { agent: agent.name, model } : [];
    }),
    remote: namesOf(agents.filter(isRemote)),
    silent: namesOf([...directors, ...undeclared]),
    beyondMocks: [
      ...namesOf([...onServer, ...agents.filter(isRemote)]),
      ...executesCode ? [SERVER_TOOLS.code] : []
    ]
  };
}
var namesOf = (parts) => parts.map(({ name }) => name);
function modelOf(adk, agent) {
  const model = adk.isLlmAgent(agent) ? agent.model : void 0;
  return (typeof model === "string" ? model : model?.model) || agent && modelOf(adk, agent.parentAgent);
}
var isRemote = (agent) => isObject(agent) && "a2aConfig" in agent;
async function listToolset(toolset) {
  const listing = (async () => toolset.getTools().finally(() => toolset.close()))();
  return unlessAborted(listing, AbortSignal.timeout(LISTING_MS)).catch(() => []);
}

// src/workers/node/environment.ts
import { AsyncLocalStorage as AsyncLocalStorage6 } from "node:async_hooks";
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import threads from "node:worker_threads";
var READ_NATIVELY = /^(TZ|TMPDIR|TMP|TEMP|HOME|USERPROFILE|LANG|LC_\w+|UV_\w+)$/;
var real = process.env;
var changesOf = /* @__PURE__ */ new WeakMap();
var beforeLoading = /* @__PURE__ */ new Map();
var setByPackages = {};
var underWay = new AsyncLocalStorage6();
function loading(what, load2) {
  const state = { what };
  const end2 = () => {
    state.what = void 0;
    const isOutermost = !underWay.getStore()?.what;
    if (isOutermost && Object.keys(setByPackages).length > 0)
      currentJob.getStore()?.tell("variables", setByPackages);
  };
  let result;
  try {
    result = underWay.run(state, load2);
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
var names2 = () => [.../* @__PURE__ */ new Set([...Object.keys(real), ...beforeLoading.keys(), ...own()?.keys() ?? []])].filter(
  (name) => read(name) !== void 0
);
var env = new Proxy(real, {
  get: (_, name) => typeof name === "string" ? read(name) : void 0,
  has: (_, name) => typeof name === "string" && read(name) !== void 0,
  set: (_, name, value) => write(String(name), String(value)),
  defineProperty: (_, name, { value }) => write(String(name), String(value)),
  deleteProperty: (_, name) => write(String(name), void 0),
  ownKeys: names2,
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
      for (const name of /* @__PURE__ */ new Set([...names2(), ...Object.keys(next)]))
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

// src/workers/node/setups.ts
import { syncBuiltinESMExports } from "node:module";
import { basename } from "node:path";
import { inspect } from "node:util";

// src/workers/node/finding.ts
import { join as join2 } from "node:path";
async function findFunction({ module, name, file, root }, modules2) {
  const exported = await modules2.import(file ?? module, join2(root ?? process.cwd(), "eval_config.json"));
  const found = exported[name];
  if (typeof found === "function") return found;
  const functions = Object.keys(exported).filter((key) => typeof exported[key] === "function");
  const hint = functions.length > 0 ? suggestion(name, functions) : "Export it.";
  throw new Refusal(`${module} exports no function "${name}". ${hint}`);
}

// src/workers/node/setups.ts
var teardowns = [];
var entered;
async function afterSetups(setups, entering, load2) {
  if (!setups) return load2();
  const ofSetups = await (entered ??= enterAll(setups, entering));
  const loaded = await load2();
  refuseSecondCopies(ofSetups, entering.modules.imports);
  return loaded;
}
function refuseSecondCopies(ofSetups, all) {
  const urlOf = ({ specifier, from, condition }) => tryResolve(specifier, from, conditionOfAdk(specifier, from) ?? condition) ?? "";
  const patchable = ofSetups.filter((one) => isInstalled(urlOf(one)));
  for (const made of all) {
    const { specifier, from } = made;
    const copies = patchable.filter((one) => one.specifier === specifier);
    if (copies.length === 0 || copies.some((one) => urlOf(one) === urlOf(made))) continue;
    throw new Refusal(
      `The setup imports another copy or build of ${specifier} than ${basename(from)} does, so it is not in force there. Put the setup in the same package as that file, with the same extension.`,
      { file: from }
    );
  }
}
async function enterAll(setups, entering) {
  currentJob.getStore()?.tell("entered", {});
  for (const setup of setups) {
    await enter(setup, entering).catch((error) => {
      const { message, refusal, detail, file, line } = describe(error);
      const what = refusal ? `cannot be used. ${message}` : `failed (${message}). Fix it.`;
      const at = { detail, ...file ? { file, line } : setup.namedAt };
      throw new Refusal(`The setup ${setup.module}.${setup.name} ${what}`, at);
    });
  }
  syncBuiltinESMExports();
  return [...entering.modules.imports];
}
async function enter(setup, { modules: modules2, agentFile, evalCase }) {
  const hasAgent = () => agentFile !== void 0 && modules2.hasEvaluated(agentFile);
  const hadAgent = hasAgent();
  const run = await findFunction(setup, modules2);
  if (hasAgent() && !hadAgent)
    throw new Refusal(
      "Its module imports the agent, before the setup has run. Use `await import()` inside the function."
    );
  const teardown = await run(evalCase);
  if (typeof teardown === "function") teardowns.unshift(teardown);
  else if (teardown !== void 0)
    throw new Refusal(
      `It returned ${inspect(teardown, { depth: -1 })}. Return a teardown function, or nothing.`
    );
}
async function leaveSetups() {
  const errors = [];
  for (const teardown of teardowns.splice(0))
    await Promise.resolve().then(teardown).catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}

// src/workers/node/user-modules.ts
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath as fileURLToPath3, pathToFileURL } from "node:url";
import { types } from "node:util";

// src/workers/node/compile.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { Script } from "node:vm";
import ts2 from "./vendor/typescript-6.js";

// src/workers/node/linking.ts
import ts from "./vendor/typescript-6.js";
var LINK = "__link";
var { factory } = ts;
var linked = (member, replaced) => ts.setSourceMapRange(
  factory.createPropertyAccessExpression(factory.createIdentifier(LINK), member),
  replaced
);
var isImport = (node) => ts.isImportDeclaration(node) || ts.isExportDeclaration(node) && node.moduleSpecifier !== void 0;
var isGenerated = (node, name) => ts.isIdentifier(node) && node.text === name && !ts.getParseTreeNode(node);
var isPause = (node) => ts.isExpressionStatement(node) && ts.isYieldExpression(node.expression);
var isExportAll = (node) => ts.isExportDeclaration(node) && !node.exportClause;
var hoistImports = () => (file) => factory.updateSourceFile(file, [
  ...file.statements.filter(isImport),
  factory.createExpressionStatement(factory.createYieldExpression(void 0, void 0)),
  ...file.statements.filter((statement) => !isImport(statement))
]);
var linkExpressions = (context) => {
  const visit = (node) => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword)
      return linked("meta", node);
    const visited = ts.visitEachChild(node, visit, context);
    return ts.isCallExpression(visited) && visited.expression.kind === ts.SyntaxKind.ImportKeyword ? factory.updateCallExpression(visited, linked("import", node), void 0, visited.arguments) : visited;
  };
  return (file) => ts.visitEachChild(file, visit, context);
};
function withLiveExport(statement) {
  if (!ts.isExpressionStatement(statement) || !ts.isBinaryExpression(statement.expression)) return statement;
  const { left, right } = statement.expression;
  if (!right.parent || !ts.isImportClause(right.parent)) return statement;
  const name = ts.isPropertyAccessExpression(left) ? factory.createStringLiteral(left.name.text) : left.argumentExpression;
  const get = factory.createArrowFunction(void 0, void 0, [], void 0, void 0, right);
  return factory.createExpressionStatement(
    factory.createCallExpression(linked("exportLive", statement), void 0, [name, get])
  );
}
var linkStatements = (waits) => (context) => {
  const substitute = context.onSubstituteNode;
  context.enableSubstitution(ts.SyntaxKind.Identifier);
  context.onSubstituteNode = (hint, node) => hint === ts.EmitHint.Expression && isGenerated(node, "exports") ? linked("exports", node) : substitute(hint, node);
  return (file) => {
    const pause = file.statements.findIndex(isPause);
    const loads = [];
    const statements = file.statements.map((statement, at) => {
      const original = ts.getOriginalNode(statement);
      const visit = (node) => {
        if (!ts.isCallExpression(node) || !isGenerated(node.expression, "require"))
          return ts.visitEachChild(node, visit, context);
        const call3 = (member) => factory.createCallExpression(linked(member, original), void 0, node.arguments);
        if (ts.isImportEqualsDeclaration(original)) return call3("require");
        const load2 = waits ? factory.createAwaitExpression(call3("load")) : call3("load");
        if (pause < 0) return load2;
        loads.push(factory.createExpressionStatement(load2));
        return call3(isExportAll(original) ? "exportAll" : "bind");
      };
      return ts.visitEachChild(at < pause ? withLiveExport(statement) : statement, visit, context);
    });
    return factory.updateSourceFile(file, statements.toSpliced(pause + 1, 0, ...loads));
  };
};

// src/workers/node/source-maps.ts
import { SourceMap } from "node:module";
var maps = /* @__PURE__ */ new Map();
function addSourceMap(file, json) {
  maps.set(file, new SourceMap(JSON.parse(json)));
}
function sourcePlace(file, line, column) {
  const { originalLine = 0, originalColumn = 0 } = { ...maps.get(file)?.findEntry(line - 1, column - 1) };
  return `${file}:${originalLine + 1}:${originalColumn + 1}`;
}
function frameOf(site) {
  const [file, line, column] = [
    site.getFileName() ?? "",
    site.getLineNumber() ?? 1,
    site.getColumnNumber() ?? 1
  ];
  const frame = `
    at ${site}`;
  return maps.has(file) ? frame.replace(`${file}:${line}:${column}`, () => sourcePlace(file, line, column)) : frame;
}
function mapStackTraces() {
  const format = Reflect.get(Error, "prepareStackTrace");
  Error.prepareStackTrace = (error, sites) => `${format(error, [])}${sites.map(frameOf).join("")}`;
}

// src/workers/node/compile.ts
var OF_JSX = ["jsx", "jsxFactory", "jsxFragmentFactory", "jsxImportSource", "reactNamespace"];
var OF_LANGUAGE = [
  "target",
  "useDefineForClassFields",
  "experimentalDecorators",
  "emitDecoratorMetadata",
  "verbatimModuleSyntax",
  "strictNullChecks",
  "alwaysStrict"
];
function optionsFor(file) {
  const all = tsconfigOf(file)?.config.compilerOptions ?? {};
  const names3 = isTypeScript(file) || all.allowJs ? [...OF_JSX, ...OF_LANGUAGE] : OF_JSX;
  const given = Object.fromEntries(Object.entries(all).filter(([name]) => names3.includes(name)));
  const {
    target = ts2.ScriptTarget.ESNext,
    jsx,
    ...options
  } = ts2.convertCompilerOptionsFromJson(given, "").options;
  return {
    useDefineForClassFields: target >= ts2.ScriptTarget.ES2022,
    alwaysStrict: false,
    ...options,
    // JSX that tsc would leave to a bundler becomes `React.createElement`, as under tsx.
    jsx: jsx === ts2.JsxEmit.ReactJSX || jsx === ts2.JsxEmit.ReactJSXDev ? jsx : ts2.JsxEmit.React,
    // The newest in which decorators and `using`, which Node lacks, are rewritten.
    target: ts2.ScriptTarget.ES2022,
    module: ts2.ModuleKind.CommonJS,
    moduleDetection: isCommonJs(file) ? ts2.ModuleDetectionKind.Legacy : ts2.ModuleDetectionKind.Force,
    sourceMap: true
  };
}
var isBuiltAsCommonJs = (file) => isCommonJs(file) && /^(commonjs|node)/i.test(tsconfigOf(file)?.config.compilerOptions?.module ?? "");
function syntaxError(message, place) {
  const error = new SyntaxError(message);
  error.stack = `SyntaxError: ${message}
    at ${place}`;
  return error;
}
function transpile(file, source, waits) {
  let isEsModule = false;
  const hoistInEsModule = (context) => (parsed) => {
    isEsModule = ts2.isExternalModule(parsed) && !isBuiltAsCommonJs(file);
    return isEsModule ? hoistImports(context)(parsed) : parsed;
  };
  const { outputText, sourceMapText, diagnostics } = ts2.transpileModule(source, {
    // The compiler would keep a .mts or .mjs file an ES module, whatever it was told.
    fileName: file.replace(/\.[cm]([jt]s)$/, ".$1"),
    compilerOptions: optionsFor(file),
    reportDiagnostics: true,
    transformers: {
      before: [hoistInEsModule, linkExpressions],
      after: [linkStatements(waits)]
    }
  });
  const mistake = diagnostics?.find((one) => one.file !== void 0);
  if (mistake) {
    const { line, character } = mistake.file.getLineAndCharacterOfPosition(mistake.start);
    throw syntaxError(
      ts2.flattenDiagnosticMessageText(mistake.messageText, " "),
      `${file}:${line + 1}:${character + 1}`
    );
  }
  addSourceMap(file, sourceMapText);
  return { code: outputText.replace(/^#!/, "//").replace(/\/\/# sourceMappingURL=.*$/, ""), isEsModule };
}
function compile(file, waits) {
  const source = readFileSync2(file, "utf8").replace(/^\uFEFF/, "");
  const { code, isEsModule } = file.endsWith(".json") ? { code: `module.exports = JSON.parse(${JSON.stringify(source)})`, isEsModule: false } : transpile(file, source, waits);
  const wrapped = `(globalThis, global) => ({ exports, require, module, __filename, __dirname }, ${LINK}) =>
(${waits ? "async " : ""}function* () {
${code}
}).call(exports)`;
  const withGlobals = parse(wrapped, file).runInThisContext();
  return { isEsModule, bodyIn: withGlobals(globalsOfUserCode, globalsOfUserCode) };
}
function parse(wrapped, file) {
  try {
    return new Script(wrapped, { filename: file, lineOffset: -2 });
  } catch (error) {
    const { message, stack = "" } = error;
    const [, line = 1, indent = ""] = /:(\d+)\n.*\n( *)/.exec(stack) ?? [];
    throw syntaxError(message, sourcePlace(file, Number(line), indent.length + 1));
  }
}

// src/workers/node/namespaces.ts
import { inspect as inspect2 } from "node:util";
function withPassedOn(exporter) {
  const all = /* @__PURE__ */ new Set([exporter]);
  for (const { passesOn = [] } of all) for (const other of passesOn) all.add(other());
  return [...all];
}
var objectOf = ({ exports }) => Object(exports);
function namespaceOf(exporter, seesCompiledDefault) {
  const hasOwnDefault = ({ isEsModule, exports } = exporter()) => isEsModule || seesCompiledDefault && exports?.__esModule === true && "default" in exports;
  const origins = /* @__PURE__ */ new Map();
  function holderOf(name) {
    if (name === "default" && !hasOwnDefault()) return { default: exporter().exports };
    if (name in objectOf(exporter())) return objectOf(exporter());
    if (name === "default") return void 0;
    const origin = origins.get(name) ?? withPassedOn(exporter()).find((one) => name in objectOf(one));
    origins.set(name, origin);
    return origin && objectOf(origin);
  }
  function names3() {
    const all = /* @__PURE__ */ new Set(["default", ...withPassedOn(exporter()).map(objectOf).flatMap(Object.keys)]);
    return [...all].filter((name) => name !== "__esModule" && holderOf(name)).toSorted();
  }
  const get = (_, name) => name === "__esModule" || Reflect.get(holderOf(name) ?? {}, name);
  const namespace = new Proxy(
    { [inspect2.custom]: () => ({ ...namespace }) },
    {
      get,
      set: (_, name, value) => Reflect.set(exporter().exports, name, value),
      has: (_, name) => holderOf(name) !== void 0,
      ownKeys: names3,
      getOwnPropertyDescriptor: (_, name) => holderOf(name) && { get: () => get(_, name), enumerable: true, configurable: true }
    }
  );
  return namespace;
}

// src/workers/node/user-modules.ts
var OUR_NAME = "adk-gate";
var waitsFor = (module, other) => module === other || [...module.awaits].some((awaited) => waitsFor(awaited, other));
var compileForImport = memoize((file) => compile(file, true));
var compileForRequire = memoize((file) => compile(file, false));
function ownFile(specifier, from, condition) {
  const url = namesAdk(specifier) || specifier === OUR_NAME ? "" : resolve(specifier, from, condition);
  const file = url.startsWith("file:") ? fileURLToPath3(url) : "";
  const isSource = /\.([cm]?[jt]sx?|json)$/.test(file);
  if (!isSource || isInstalled(file) && /\.[cm]?js$/.test(file)) return void 0;
  if (!file.endsWith(".json")) tsconfigOf(file, from);
  return file;
}
async function importInstalled(specifier, from, wanted) {
  if (specifier === OUR_NAME) return { exports: metric_api_exports, isEsModule: true };
  if (namesAdk(specifier) && !await loadAdk(from))
    throw new Refusal("@google/adk is not installed for this agent. Run `npm install` in its project first.");
  const condition = conditionOfAdk(specifier, from) ?? wanted;
  const url = resolve(specifier, from, condition);
  if (!namesAdk(specifier)) await loadAdkUnder(url, condition);
  return importPackage(url);
}
function requireInstalled(specifier, from, condition) {
  if (specifier === OUR_NAME) return { exports: metric_api_exports, isEsModule: true };
  const isByName = namesAdk(specifier) || !process.features.require_module;
  const url = isByName ? "" : resolve(specifier, from, conditionOfAdk(specifier, from) ?? condition);
  const exports = createRequire(from)(url.startsWith("file:") ? fileURLToPath3(url) : specifier);
  return { exports, isEsModule: types.isModuleNamespaceObject(exports) };
}
var UserModules = class {
  #moduleAt = memoize((filename) => ({
    exports: {},
    isEsModule: false,
    filename,
    awaits: /* @__PURE__ */ new Set()
  }));
  /** Each import that has been made, in order. */
  imports = [];
  /** By URL. */
  #loaded = /* @__PURE__ */ new Map();
  #namespaces = /* @__PURE__ */ new Map();
  async import(specifier, from) {
    const exporter = await this.#import(specifier, from, "import");
    return exporter.isEsModule ? namespaceOf(() => exporter, true) : exporter.exports;
  }
  hasEvaluated(file) {
    return this.#moduleAt(file).evaluated !== void 0;
  }
  async #import(specifier, from, condition, importer) {
    const file = ownFile(specifier, from, condition);
    if (!file) return loading("a package", () => importInstalled(specifier, from, condition));
    const module = this.#moduleAt(file);
    if (waitsFor(module, importer)) return module;
    importer?.awaits.add(module);
    module.evaluated ??= Promise.resolve().then(() => (module.run ?? this.#bind(module, { waits: true }))());
    await module.evaluated.finally(() => importer?.awaits.delete(module));
    return module;
  }
  #require(specifier, from, condition) {
    const file = ownFile(specifier, from, condition);
    if (!file) return loading("a package", () => requireInstalled(specifier, from, condition));
    const module = this.#moduleAt(file);
    if (!module.evaluated) {
      module.evaluated = Promise.resolve();
      this.#bind(module, { waits: false })();
    }
    return module;
  }
  #bind(module, { waits }) {
    const { filename } = module;
    const { isEsModule, bodyIn } = (waits ? compileForImport : compileForRequire)(filename);
    Object.assign(module, { exports: isEsModule ? /* @__PURE__ */ Object.create(null) : {}, isEsModule, passesOn: [] });
    const link = this.#linkFor(module, { waits });
    const commonJs = {
      filename,
      get exports() {
        return module.exports;
      },
      set exports(all) {
        Object.assign(module, { exports: all, isEsModule: false });
      }
    };
    const body = bodyIn(
      {
        exports: link.exports,
        require: link.require,
        module: commonJs,
        __filename: filename,
        __dirname: dirname(filename)
      },
      link
    );
    module.run = () => body.next();
    if (isEsModule) void body.next();
    return module.run;
  }
  /** How one file sees a module that it names, before and after that is loaded. */
  #view(specifier, from, condition) {
    const url = tryResolve(specifier, from, condition) ?? specifier;
    const exporter = () => this.#loaded.get(url) ?? this.#ahead(ownFile(specifier, from, condition));
    const key = `${conditionOf(from)} ${url}`;
    if (!this.#namespaces.has(key)) this.#namespaces.set(key, namespaceOf(exporter, isCommonJs(from)));
    const namespace = this.#namespaces.get(key);
    const fill = (loaded) => {
      this.#loaded.set(url, loaded);
      this.imports.push({ specifier, from, condition });
      return loaded.isEsModule ? namespace : loaded.exports;
    };
    return { exporter, namespace, fill };
  }
  /** In a circle, a module is looked into before its turn has come. A package has nothing to show until then. */
  #ahead(file) {
    if (!file) return { exports: {}, isEsModule: true };
    const module = this.#moduleAt(file);
    if (!module.run) this.#bind(module, { waits: true });
    return module;
  }
  #linkFor(module, { waits }) {
    const { exports, filename } = module;
    const usual = conditionOf(filename);
    const view = (specifier, condition = usual) => this.#view(specifier, filename, condition);
    const require2 = (specifier, condition) => view(specifier, condition).fill(this.#require(specifier, filename, condition));
    const load2 = async (specifier, condition) => view(specifier, condition).fill(await this.#import(specifier, filename, condition, module));
    return {
      exports,
      require: Object.assign((id) => require2(id, "require"), createRequire(filename)),
      bind: (specifier) => view(specifier).namespace,
      exportAll: (specifier) => void module.passesOn?.push(view(specifier).exporter),
      exportLive: (name, get) => void Object.defineProperty(exports, name, { get, enumerable: true }),
      load: (specifier) => (waits ? load2 : require2)(specifier, usual),
      async import(specifier) {
        await load2(String(specifier), "import");
        return view(String(specifier), "import").namespace;
      },
      meta: {
        url: pathToFileURL(filename).href,
        filename,
        dirname: dirname(filename),
        resolve: (specifier) => resolve(specifier, filename, "import"),
        env: process.env
      }
    };
  }
};

// src/workers/node/agent-loader.ts
async function loadEntry({ path, export: name, factory: factory2, stateJson, offLimits, setups }, evalCase) {
  await loadAdk(path).catch(() => void 0);
  const modules2 = new UserModules();
  const exported = await importing(
    offLimits,
    () => afterSetups(
      setups,
      { modules: modules2, agentFile: path, evalCase },
      () => loading("own modules", () => modules2.import(path, path))
    )
  );
  if (!name) return withItsAdk(conventionalRoot(exported, basename2(path)));
  const named = exported[name];
  if (named === void 0)
    throw new Refusal(`${basename2(path)} exports no \`${name}\`. Correct the name after the colon.`);
  const entry = factory2 && typeof named === "function" ? await importing(offLimits, async () => named(JSON.parse(stateJson))) : named;
  if (isRoot(entry)) return withItsAdk(entry);
  if (typeof entry === "function") return { play: entry };
  throw new Refusal(`\`${name}\` gives neither an ADK agent, an App nor a function.`);
}
function withItsAdk(root) {
  const [app, agent] = isApp(root) ? [root, root.rootAgent] : [void 0, root];
  return { adk: copyBehind(agent), app, agent };
}
var isApp = (value) => [...adkCopies].some((adk) => adk.isApp?.(value));
var isRoot = (value) => isApp(value) || [...adkCopies].some((adk) => adk.isBaseAgent(value) || adk.isWorkflow?.(value));
function conventionalRoot(exported, file) {
  const named = [exported.app, exported.rootApp, exported.rootAgent, exported.default, exported].filter(
    isRoot
  );
  const all = [.../* @__PURE__ */ new Set([...named, ...Object.values(exported).filter(isRoot)])];
  const root = all.find(isApp) ?? named[0] ?? (all.length === 1 ? all[0] : void 0);
  if (root) return root;
  const found = all.length > 0 ? "exports several agents" : "exports no ADK agent";
  throw new Refusal(`${file} ${found}. Export the one to evaluate as \`rootAgent\`, or an App as \`app\`.`);
}

// src/workers/node/adk-models.ts
var isOwnOf = (adk, kind) => Object.values(adk).includes(kind);
function hasOtherModels(adk) {
  const registry = Reflect.get(adk.LLMRegistry, "llmRegistryDict");
  return !registry || [...registry.values()].some((kind) => !isOwnOf(adk, kind));
}
function modelSetup() {
  const variables = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value !== NO_KEY));
  if (variables.GOOGLE_GENAI_API_KEY && (variables.GOOGLE_API_KEY || variables.GEMINI_API_KEY))
    variables.GOOGLE_API_KEY = variables.GOOGLE_GENAI_API_KEY;
  return { variables, reroutes: [...adkCopies].some(hasOtherModels) };
}
var imported2;
var adkAfter = (agent) => imported2 ??= loadEntry(agent).then(() => [...adkCopies].find(hasOtherModels) ?? [...adkCopies][0]);
function routeIn(adk, model) {
  try {
    const kind = adk.LLMRegistry.resolve(model);
    const isGemini = kind === adk.Gemini || kind.prototype instanceof adk.Gemini;
    return { isRegistered: !isOwnOf(adk, kind), takes: isGemini ? "files" : "text" };
  } catch (error) {
    return { unknown: messageOf(error) };
  }
}
var adkModels = {
  async route({ agent, model }) {
    const adk = await adkAfter(agent);
    return adk ? routeIn(adk, model) : { unknown: "@google/adk is not installed for this agent" };
  },
  async generate({ agent, request }, job) {
    const { LLMRegistry } = await adkAfter(agent);
    const attempt = async () => {
      const whole = { ...request, toolsDict: {}, liveConnectConfig: {} };
      const responses = [];
      for await (const response2 of LLMRegistry.newLlm(request.model).generateContentAsync(
        whole,
        false,
        job.closed
      ))
        responses.push(response2);
      return responses;
    };
    const outcome = await settle(attempt());
    return "error" in outcome ? { failure: describeFailure(outcome.error) } : { responses: plain(outcome.result) };
  }
};

// src/workers/node/children.ts
import { ChildProcess as ChildProcess2 } from "node:child_process";
function brandChildren() {
  const brands = Object.keys(process.env).filter((name) => name.startsWith(BRAND_PREFIX)).map((name) => `${name}=1`);
  const spawn = Reflect.get(ChildProcess2.prototype, "spawn");
  const branded = function(options) {
    return spawn.call(this, {
      ...options,
      envPairs: options.envPairs && [.../* @__PURE__ */ new Set([...options.envPairs, ...brands])]
    });
  };
  Reflect.set(ChildProcess2.prototype, "spawn", branded);
}

// src/workers/node/adk-conversation.ts
function adkConversation({ adk, app, agent: whole }, { agentName, swaps }, job) {
  const agent = agentName ? findAgent(adk, whole, agentName) : whole;
  if (swaps) swapModels(job, swaps);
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
    inspect: async () => ({
      adkVersion: adk.version,
      ...swaps && inspectSwaps(adk, partsOf(adk, agent), job),
      ...await describeAgent(adk, agent)
    }),
    async start({ session: given, artifacts, recording, mocking, revising }) {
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
      job.adkRun = { runner, recording, mocking, revising };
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

// src/workers/node/function-reply.ts
var isStream = (value) => isObject(value) && (Symbol.asyncIterator in value || Symbol.iterator in value && "next" in value);
async function* withReturnValue(stream) {
  yield yield* stream;
}
var unjoinable = (key) => `The function gave "${key}" twice, in values that cannot be joined. Give it once, or as a list each time.`;
async function gathered(stream) {
  const reply = {};
  for await (const piece of withReturnValue(stream)) {
    const fields = typeof piece === "string" ? { text: piece } : piece ?? {};
    if (!isObject(fields)) return piece;
    for (const [key, value] of Object.entries(withoutHidden(fields))) {
      const before2 = reply[key];
      if (typeof before2 === "string" && typeof value === "string") reply[key] = before2 + value;
      else if (Array.isArray(before2) && Array.isArray(value)) reply[key] = [...before2, ...value];
      else if (before2 === void 0 || before2 === null) reply[key] = value;
      else if (value !== void 0 && value !== null) throw new Refusal(unjoinable(key));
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
async function open(address, job, evalCase) {
  if (address.swaps) collectAgents(job);
  const entry = await loadEntry(address, evalCase);
  return "play" in entry ? functionConversation(entry.play) : adkConversation(entry, address, job);
}
var inspect3 = async ({ agent }, job) => ({
  ...await (await open(agent, job)).inspect(),
  modelSetup: modelSetup()
});
async function start(params, job) {
  const state = JSON.parse(params.agent.stateJson);
  job.conversation = await open(params.agent, job, { ...params.case, state });
  await job.conversation.start(params);
}
async function turn({ message }, job) {
  job.hasBegun = true;
  return await job.conversation?.turn(message) ?? {};
}
var end = async (_params, job) => ({
  state: plain(await job.conversation?.finalState() ?? {})
});

// src/workers/node/relocation.ts
import { ChildProcess as ChildProcess3 } from "node:child_process";
import fs3 from "node:fs";
import { delimiter, isAbsolute, join as join3, relative } from "node:path";
var isFile = (path) => fs3.existsSync(path) && fs3.statSync(path).isFile();
function isStray(given, { checkout, copy }) {
  const path = isFile(given) ? fs3.realpathSync(given) : void 0;
  if (!path || !isWithin(checkout, path) || isInstalled(path)) return false;
  if (isWithin(copy, path) || isWithin(OUR_FOLDER, path)) return false;
  if (/\.[cm]?[jt]sx?$/.test(path)) return true;
  const twin = join3(copy, relative(checkout, path));
  if (!isFile(twin)) return true;
  return fs3.realpathSync(twin) !== path && !fs3.readFileSync(twin).equals(fs3.readFileSync(path));
}
function keepToCommit() {
  const json = process.env[RELOCATION_VARIABLE];
  if (!json) return;
  const relocation = JSON.parse(json);
  let isChecking = false;
  function check(given) {
    const path = pathOf(given);
    if (!path || isChecking) return;
    isChecking = true;
    try {
      if (!isStray(path, relocation)) return;
      fs3.appendFileSync(relocation.strays, `${fs3.realpathSync(path)}
`);
      throw new Refusal(`${path} is the working tree's, and not the commit's.`);
    } finally {
      isChecking = false;
    }
  }
  before("readFile", check);
  before("open", (path, flags) => opensToWrite(flags) || check(path));
  listenTo(ChildProcess3.prototype, "spawn", (options) => {
    const { args = [], envPairs } = options;
    for (const word of args) if (/\.(py|[cm]?[jt]s)$/.test(word) && isAbsolute(word)) check(word);
    if (!envPairs) return;
    const at = envPairs.findIndex((pair) => pair.startsWith("PYTHONPATH="));
    const own2 = at < 0 ? [] : envPairs.splice(at, 1).map((pair) => pair.slice("PYTHONPATH=".length));
    envPairs.push(`PYTHONPATH=${[relocation.site, ...own2].join(delimiter)}`, `${RELOCATION_VARIABLE}=${json}`);
  });
}

// src/workers/node/spare.ts
import ts3 from "./vendor/typescript-6.js";
var SAMPLE = `import { a } from 'a'
export const b = new a({ c: async ({ d }: { d: string }): Promise<object> => ({ d, e: \`\${await a(d)}\` }) })`;
async function prepareIfSpare() {
  const copiesOfAdk = process.env[SPARE_VARIABLE];
  if (!copiesOfAdk) return;
  delete process.env[SPARE_VARIABLE];
  for (const url of JSON.parse(copiesOfAdk)) await settle(importAdk(url));
  ts3.transpileModule(SAMPLE, { compilerOptions: { module: ts3.ModuleKind.CommonJS, sourceMap: true } });
}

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
      modelCalls: asIs,
      modelUses: asIs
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
var modules = new UserModules();
async function load({
  function: wanted,
  offLimits,
  setups
}) {
  await importing(offLimits, () => afterSetups(setups, { modules }, () => findFunction(wanted, modules)));
}
async function metric(call3) {
  const { function: wanted, metric: metric2, actual, expected, scenario, state } = call3;
  let readExpectedCalls = false;
  const watched2 = (turn2) => new Proxy(turn2, {
    get(target, key) {
      readExpectedCalls ||= key === "intermediateData";
      return Reflect.get(target, key);
    }
  });
  const score = await findFunction(wanted, modules);
  allowCloning();
  const result = await score(
    guardMetric(metric2),
    guardTurns(actual),
    guardTurns(expected)?.map(watched2),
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
var method = async ({ function: wanted, runs }) => plain(await (await findFunction(wanted, modules))(runs));

// src/workers/node/main.ts
var ORPHAN_GRACE_MS = 5e3;
var METHODS = {
  inspect: inspect3,
  start,
  turn,
  end,
  load,
  metric,
  method,
  ...adkModels
};
var { port, secret } = JSON.parse(process.env[TICKET_VARIABLE] ?? "");
delete process.env[TICKET_VARIABLE];
var socket = connect({ port, host: "127.0.0.1", noDelay: true });
var channel = new Channel(socket, { handle, describe });
var jobs = /* @__PURE__ */ new Map();
function handle({ job: id = -1, method: name, params }) {
  if (name === "ping") return null;
  if (name === "leave") {
    for (const job2 of jobs.values()) job2.close();
    return leaveSetups();
  }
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
seamRequiredAdk();
mapStackTraces();
overhearFiles();
keepToCommit();
syncBuiltinESMExports2();
await prepareIfSpare();
stopWaiting();
socket.write(secret);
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
