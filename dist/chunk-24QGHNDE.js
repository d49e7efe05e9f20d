import {
  getText,
  isObject
} from "./chunk-ZTRPPWWT.js";

// src/converse/agents/events.ts
var EMPTY_REPLY = /* @__PURE__ */ new Set(["STOP", "MODEL_RETURNED_NO_CONTENT"]);
var partsOf = (event) => event.content?.parts ?? [];
var hasCall = (event) => partsOf(event).some((part) => part.functionCall);
var hasText = (event) => getText({ parts: partsOf(event) }).trim() !== "";
var showsSomething = (event) => hasText(event) || hasCall(event) || partsOf(event).some((part) => part.inlineData ?? part.fileData ?? part.executableCode) || (event.output ?? "") !== "";
var isModelError = (event) => Boolean(event.errorCode) && !EMPTY_REPLY.has(event.errorCode ?? "") && !hasText(event);
var isByAgent = ({ author }) => author?.toLowerCase() !== "user";
var contentOf = (event) => event.content && {
  ...event.content,
  parts: partsOf(event).map(
    ({ functionCall: call, ...part }) => call ? { ...part, functionCall: { ...call, args: call.args ?? {} } } : part
  )
};
function isFinal(event) {
  if (event.actions?.skipSummarization || event.longRunningToolIds?.length) return true;
  if (event.partial || hasCall(event)) return false;
  const parts = partsOf(event);
  return Boolean(event.errorCode) || !(parts.some((part) => part.functionResponse) || parts.at(-1)?.codeExecutionResult);
}
var isWorthKeeping = (event) => Boolean(event.usageMetadata ?? event.groundingMetadata) || partsOf(event).some((part) => part.text || part.functionCall || part.functionResponse || part.inlineData);
function toInvocation(userContent, allEvents) {
  const events = allEvents.filter(isByAgent);
  const finals = events.filter((event) => !event.nested && partsOf(event).length > 0 && isFinal(event));
  const final = finals.findLast(hasText) ?? finals.at(-1);
  const invocationEvents = events.filter(isWorthKeeping).map((event) => {
    const { author = "agent", groundingMetadata, usageMetadata, modelVersion, nested } = event;
    const content = event === final && !hasCall(event) ? void 0 : contentOf(event);
    return { author, content, groundingMetadata, usageMetadata, modelVersion, nested };
  });
  return {
    invocationId: events.find(({ nested }) => !nested)?.invocationId ?? "",
    userContent,
    finalResponse: final && contentOf(final),
    intermediateData: { invocationEvents }
  };
}
function crashIn(allEvents) {
  const events = allEvents.filter(isByAgent);
  const lastByAuthor = new Map(
    events.filter((event) => event.errorCode || partsOf(event).length > 0).map((event) => [event.author, event])
  );
  const failed = [...lastByAuthor.values()].find(isModelError);
  if (failed) {
    return {
      cause: "model",
      message: `${failed.author ?? "The agent"} ended in the error ${failed.errorCode}${failed.errorMessage ? `: ${failed.errorMessage}` : "."}`,
      remedy: "Change what led to it, such as the prompt, a callback or the model's settings, or handle it in the agent."
    };
  }
  if (events.some((event) => !event.nested && showsSomething(event))) return void 0;
  return {
    cause: "model",
    message: "The agent gave neither an answer nor a tool call.",
    remedy: "Check the agent's instruction and callbacks, and that thinking does not use up the model's output limit."
  };
}

// src/converse/agents/stopwatch.ts
var PRECEDENCE = ["model", "waiting", "tool"];
var Stopwatch = class {
  #underWay = { model: 0, waiting: 0, tool: 0 };
  #spentMs = { model: 0, waiting: 0, tool: 0, other: 0 };
  #since = performance.now();
  add(activity, count) {
    this.#book();
    this.#underWay[activity] = Math.max(0, this.#underWay[activity] + count);
  }
  read() {
    this.#book();
    const { model, tool, other } = this.#spentMs;
    const seconds = (ms) => Math.ceil(ms) / 1e3;
    return {
      duration: seconds(model + tool + other),
      modelDuration: seconds(model),
      toolDuration: seconds(tool)
    };
  }
  #book() {
    const now = performance.now();
    this.#spentMs[PRECEDENCE.find((activity) => this.#underWay[activity] > 0) ?? "other"] += now - this.#since;
    this.#since = now;
  }
};

// src/converse/agents/taped-request.ts
var NOT_SETTINGS = /* @__PURE__ */ new Set(["systemInstruction", "tools", "httpOptions", "labels"]);
var instructionOf = ({ instruction }) => typeof instruction === "string" ? instruction : getText({ parts: instruction?.parts ?? [] });
function tapedRequest(call, parallelAgents) {
  const settings = Object.entries(call.settings ?? {}).filter(([name]) => !NOT_SETTINGS.has(name));
  const http = call.settings?.httpOptions;
  return {
    model: call.model,
    instruction: instructionOf(call),
    tools: call.tools,
    settings: {
      ...Object.fromEntries(settings),
      extraBody: isObject(http) ? http.extraBody : void 0
    },
    contents: renumberIds(inBranchOrder(call.contents ?? [], parallelAgents))
  };
}
function renumberIds(contents) {
  const numbers = /* @__PURE__ */ new Map();
  const renumber = (field) => {
    if (!isObject(field) || field.id === void 0) return field;
    if (!numbers.has(field.id)) numbers.set(field.id, `call-${numbers.size + 1}`);
    return { ...field, id: numbers.get(field.id) ?? "" };
  };
  const inPart = (part) => Object.fromEntries(
    Object.entries(part).map(([kind, field]) => [
      kind,
      /^function(Call|Response)$/.test(kind) ? renumber(field) : field
    ])
  );
  return contents.map((content) => ({
    ...content,
    parts: (content.parts ?? []).map(inPart)
  }));
}
function inBranchOrder(contents, parallelAgents) {
  const stretches = [];
  for (const content of contents) {
    const text = getText(content);
    const author = text.startsWith("For context:") ? /^\[([^\]\n]+)\] /m.exec(text)?.[1] : void 0;
    const branch = parallelAgents.get(author ?? "") ?? "";
    const last = stretches.at(-1);
    if (branch && last?.[0]?.branch) last.push({ branch, content });
    else stretches.push([{ branch, content }]);
  }
  return stretches.flatMap(
    (stretch) => stretch.sort((a, b) => Number(a.branch > b.branch) - Number(a.branch < b.branch)).map(({ content }) => content)
  );
}
function isWorthRecording({ contents = [] }, responsesJson) {
  const responses = JSON.parse(responsesJson);
  const afterTool = contents.at(-1)?.parts?.some(
    (part) => part.functionResponse
  );
  return !responses.some(isModelError) && (Boolean(afterTool) || responses.some(showsSomething));
}

// src/converse/agents/turn-log.ts
var TurnLog = class {
  stopwatch = new Stopwatch();
  #message;
  #startedAt = Date.now() / 1e3;
  #events = [];
  #agents = /* @__PURE__ */ new Map();
  #modelCalls = 0;
  /** By agent: a model's refusal, until that agent says or does something all the same. */
  #refusals = /* @__PURE__ */ new Map();
  #modelFault;
  #spoiled;
  constructor(message) {
    this.#message = message;
  }
  get modelCalls() {
    return this.#modelCalls;
  }
  noteEvent(event) {
    this.#events.push(event);
    if (event.author && showsSomething(event)) this.#refusals.delete(event.author);
    for (const part of event.content?.parts ?? []) {
      if (part.functionCall && !event.partial) this.stopwatch.add("tool", 1);
      if (part.functionResponse) this.stopwatch.add("tool", -1);
    }
  }
  noteModelCall(call) {
    const { agent: name, tools } = call;
    this.#modelCalls++;
    if (!name || this.#agents.has(name)) return;
    this.#agents.set(name, { name, instructions: instructionOf(call), toolDeclarations: tools });
  }
  /** An agent may recover from a model's error. But with no key or quota, its fallback is not what was to be tested. */
  noteModelFault(fault, { agent }) {
    if (fault.cause !== "model") return this.spoil(fault);
    this.#modelFault ??= fault;
    if (agent) this.#refusals.set(agent, fault);
  }
  /** The turn cannot be scored, however the agent ends it. */
  spoil(fault) {
    this.#spoiled ??= fault;
  }
  /** `thrown` is what the agent raised, and `stopped` why the host ended it. */
  finish({ thrown, stopped } = {}) {
    const invocation = {
      ...toInvocation(this.#message, this.#events),
      appDetails: { agentDetails: Object.fromEntries(this.#agents) },
      creationTimestamp: this.#startedAt,
      ...this.stopwatch.read()
    };
    const [unrecovered] = this.#refusals.values();
    const ending = unrecovered ?? thrown ?? crashIn(this.#events);
    return { invocation, crash: this.#spoiled ?? stopped ?? (ending && (this.#modelFault ?? ending)) };
  }
};

export {
  toInvocation,
  crashIn,
  tapedRequest,
  isWorthRecording,
  TurnLog
};
