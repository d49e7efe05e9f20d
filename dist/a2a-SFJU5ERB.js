import {
  conversingIn,
  fetchFrom,
  finishRemotely,
  serverFault
} from "./chunk-5YQO2IJO.js";
import {
  TurnLog
} from "./chunk-PIUKKHBM.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-Q4ZTR7KJ.js";
import {
  FaultError
} from "./chunk-4JJOY5XN.js";
import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  STEERING_TOOLS,
  getText,
  isFrameworkCall
} from "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  camelCase,
  isObject,
  messageOf,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/converse/agents/remote/a2a.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { CancelTaskRequest, GetTaskRequest, SendMessageRequest } from "./vendor/a2a-js-sdk.js";
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory
} from "./vendor/a2a-js-sdk-client.js";

// src/converse/agents/remote/a2a-parts.ts
function fromA2a({ content, metadata, mediaType: mimeType }) {
  switch (content?.$case) {
    case "text":
      return [
        {
          text: content.value,
          ...(metadata?.adk_thought || metadata?.thought === true) && { thought: true }
        }
      ];
    case "raw":
      return [{ inlineData: { mimeType, data: content.value.toString("base64") } }];
    case "url":
      return [{ fileData: { mimeType, fileUri: content.value } }];
    case "data": {
      const type = metadata?.adk_type;
      if (type === void 0) return fromData(content.value);
      return [recase({ [type]: content.value }, camelCase)];
    }
    case void 0:
      return [];
  }
}
function fromData(data) {
  if (isObject(data)) {
    const { thought, thoughtSignature, ...rest } = data;
    if (Object.keys(rest).length === 0 && (thought ?? true) === true) return [];
    if (thoughtSignature) return [data];
  }
  return [{ text: stringifyJson(data) }];
}
function toA2a(part) {
  const { text, inlineData, fileData, functionResponse } = part;
  if (text !== void 0) return { text };
  if (inlineData) return { raw: inlineData.data, mediaType: inlineData.mimeType };
  if (fileData) return { url: fileData.fileUri, mediaType: fileData.mimeType };
  if (functionResponse) {
    return {
      data: JSON.parse(stringifyJson(functionResponse)),
      metadata: { adk_type: "function_response" }
    };
  }
  throw new FaultError({
    cause: "missing evidence",
    message: `A2A has no way to send a part with ${Object.keys(part).join(", ")}.`,
    remedy: "Keep the user's message to text, files and tool responses."
  });
}

// src/converse/agents/remote/a2a-reply.ts
import {
  Role,
  TaskState
} from "./vendor/a2a-js-sdk.js";

// src/converse/agents/remote/a2a-events.ts
function described({ metadata }, field) {
  const value = metadata?.[`adk_${field}`];
  return isObject(value) ? recase(value, camelCase) : void 0;
}
var named = ({ metadata }, field) => typeof metadata?.[`adk_${field}`] === "string" ? metadata[`adk_${field}`] : void 0;
var holdsModelsCall = ({ parts }) => parts.some(({ functionCall: call }) => call && !isFrameworkCall(call));
var losesOrderOfCalls = (pieces) => pieces.some((piece) => piece.kind === "artifact" && holdsModelsCall(piece)) && pieces.some(
  (piece) => piece.kind === "message" && holdsModelsCall(piece) && piece.parts.some((part) => part.functionResponse)
);
function answerLast(pieces, awaitsInput) {
  const results = pieces.filter(
    ({ kind, source }, index) => kind === "artifact" && pieces.findLastIndex((later) => later.source === source) === index
  );
  const parts = results.flatMap((piece) => piece.parts);
  const result = parts.length > 0 ? [{ source: "result", kind: "artifact", parts, metadata: {} }] : [];
  const others = pieces.filter((piece) => !results.includes(piece)).map((piece) => ({ ...piece, isPartial: piece.kind === "progress" }));
  return awaitsInput ? [...result, ...others] : [...others, ...result];
}
var mayLackUsage = (piece) => !named(piece, "author") && (holdsModelsCall(piece) || piece.kind === "artifact" && piece.isStored === true);
function readReply(heard, traits, fallback) {
  const { showsCalls, dropsEmptyReplies, awaitsInput } = traits;
  const pieces = showsCalls ? heard : answerLast(heard, awaitsInput);
  const ending = awaitsInput ? void 0 : pieces.findLast(({ isPartial }) => !isPartial);
  const mayEndInEmptyReply = dropsEmptyReplies && ending?.parts.some(({ functionResponse: result }) => result && !STEERING_TOOLS.has(result.name));
  return {
    events: pieces.map((piece) => ({
      ...fallback,
      author: named(piece, "author") ?? fallback.author,
      branch: named(piece, "branch"),
      content: { role: "model", parts: piece.parts },
      partial: piece.isPartial,
      // Where the server tells no actions, a result with which the task ends has reached the user as it is.
      actions: described(piece, "actions") ?? {
        skipSummarization: piece === ending && !mayEndInEmptyReply
      },
      groundingMetadata: described(piece, "grounding_metadata"),
      usageMetadata: described(piece, "usage_metadata")
    })),
    callsUnseen: !showsCalls || losesOrderOfCalls(pieces) || void 0,
    usageUnseen: mayEndInEmptyReply || pieces.some(mayLackUsage) || void 0
  };
}

// src/converse/agents/remote/a2a-pieces.ts
var isFromAdk = (metadata) => Object.keys(metadata ?? {}).some((key) => key.startsWith("adk_"));
var isToolPart = (part) => Boolean(part.functionCall ?? part.functionResponse);
function joined(parts, added) {
  const [last, first] = [parts.at(-1), added[0]];
  if (last?.text === void 0 || first?.text === void 0 || last.thought !== first.thought)
    return [...parts, ...added];
  return [...parts.slice(0, -1), { ...last, text: last.text + first.text }, ...added.slice(1)];
}
function replacing(pieces, source, added) {
  const at = pieces.findIndex((piece) => piece.source === source);
  const others = pieces.filter((piece) => piece.source !== source);
  return others.toSpliced(at < 0 ? others.length : at, 0, ...added);
}
function withUpdate(pieces, artifact, { append, lastChunk, metadata: outer }) {
  const piece = {
    source: `artifact ${artifact.artifactId}`,
    kind: "artifact",
    parts: artifact.parts.flatMap(fromA2a),
    metadata: { ...outer, ...artifact.metadata },
    isPartial: [outer, ...artifact.parts.map((part) => part.metadata)].some((marks) => marks?.adk_partial),
    isClosed: lastChunk
  };
  const last = pieces.findLast(({ source }) => source === piece.source);
  const isOwnEvent = outer?.adk_author || piece.isPartial || last?.isPartial || append && last?.isClosed;
  if (!last || isOwnEvent) return [...pieces, piece];
  const merged = { ...piece, metadata: { ...last.metadata, ...piece.metadata } };
  return append ? pieces.with(pieces.indexOf(last), { ...merged, parts: joined(last.parts, piece.parts) }) : replacing(pieces, piece.source, [merged]);
}
function withStored(pieces, { artifactId, parts, metadata }) {
  const source = `artifact ${artifactId}`;
  const events = [];
  for (const sent of parts) {
    const isPartial = Boolean(sent.metadata?.adk_partial);
    for (const part of fromA2a(sent)) {
      const last = events.at(-1);
      const speakerChanges = !last?.parts.at(-1)?.functionResponse !== !part.functionResponse;
      if (last?.isPartial === isPartial && !speakerChanges) last.parts.push(part);
      else events.push({ source, kind: "artifact", parts: [part], metadata: {}, isPartial, isStored: true });
    }
  }
  const streamed = pieces.filter((piece) => piece.source === source && !piece.isPartial);
  if (events.length === 1) events[0].metadata = { ...streamed.at(-1)?.metadata, ...metadata };
  return replacing(pieces, source, events);
}
function withoutEchoes(pieces) {
  return pieces.flatMap((piece, index) => {
    const previous = pieces[index - 1];
    const repeats = previous?.kind === "progress" && stringifyJson(previous.parts) === stringifyJson(piece.parts);
    if (piece.kind === "artifact" && repeats && (isFromAdk(previous.metadata) || piece.parts.some(isToolPart)))
      return [];
    if (piece.kind !== "message") return [piece];
    const made = pieces.slice(0, index).flatMap(({ parts: parts2 }) => parts2.flatMap((part) => part.functionCall?.id ?? []));
    const parts = piece.parts.filter(({ functionCall: call }) => !call?.id || !made.includes(call.id));
    return parts.length > 0 ? [{ ...piece, parts }] : [];
  });
}

// src/converse/agents/remote/a2a-reply.ts
var ADK_EXTENSION = "https://google.github.io/adk-docs/a2a/a2a-extension/";
var UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
var A2aReply = class {
  taskId;
  contextId;
  #known;
  #pieces = [];
  #status;
  #taskIsFromAdk = false;
  constructor(known) {
    this.#known = known;
  }
  get isUnderWay() {
    return this.#status !== void 0 && UNDER_WAY.includes(this.#status.state);
  }
  get awaitsInput() {
    return this.#status?.state === TaskState.TASK_STATE_INPUT_REQUIRED;
  }
  get awaitsToolResponse() {
    return this.#statusParts().some((part) => part.functionCall);
  }
  add({ payload }) {
    if (!payload) return;
    this.contextId = payload.value.contextId || this.contextId;
    this.#known.showsCalls ||= Boolean(payload.value.metadata?.[ADK_EXTENSION]);
    if (payload.$case === "message") return this.#addMessage(payload.value, { kind: "message" });
    if (payload.$case === "task") {
      const { id, history, artifacts, status, metadata: metadata2 } = payload.value;
      this.taskId = id;
      this.#taskIsFromAdk ||= isFromAdk(metadata2);
      for (const message of history) this.#addMessage(message, { kind: "progress", isStored: true });
      for (const artifact2 of artifacts) {
        this.#noteMarks(artifact2);
        this.#pieces = withStored(this.#pieces, artifact2);
      }
      return this.#setStatus(status, { isStored: true });
    }
    const { taskId, metadata } = payload.value;
    this.taskId = taskId;
    if (payload.$case === "statusUpdate") return this.#setStatus(payload.value.status, { metadata });
    const { artifact } = payload.value;
    if (!artifact) return;
    this.#noteMarks(artifact);
    this.#pieces = withUpdate(this.#pieces, artifact, payload.value);
  }
  /** The turn as ADK's events. The protocol has no word for a tool call, and only ADK's servers report each one. */
  finish(author) {
    const known = this.#known;
    known.showsCalls ||= this.#pieces.some(
      ({ kind, metadata }) => isFromAdk(metadata) || kind !== "artifact" && this.#taskIsFromAdk
    );
    const fresh = withoutEchoes(
      this.#pieces.filter((piece) => !piece.isStored || !known.heard.has(this.#identity(piece)))
    );
    for (const piece of this.#pieces) known.heard.add(this.#identity(piece));
    return readReply(
      fresh,
      { ...known, awaitsInput: this.awaitsInput },
      { author, invocationId: this.taskId }
    );
  }
  fault() {
    const state = this.#status?.state;
    if (state === void 0 || state === TaskState.TASK_STATE_COMPLETED || this.awaitsInput) return void 0;
    const said = getText({ parts: this.#statusParts() });
    const name = TaskState[state].replace("TASK_STATE_", "").replace("_", " ").toLowerCase();
    const fault = serverFault(`The agent's task ended as "${name}"${said ? `: ${said}` : "."}`);
    if (state !== TaskState.TASK_STATE_AUTH_REQUIRED) return fault;
    return {
      ...fault,
      cause: "credentials",
      remedy: "Give the agent the credentials that it asks for, on its server."
    };
  }
  /** An artifact's id need be unique only within its task. */
  #identity({ source, kind, parts }) {
    return stringifyJson([kind === "artifact" ? this.taskId : "", source, parts]);
  }
  /** ADK for Java marks nothing but parts. Only ADK for Go says of an ordinary call that it is not long-running. */
  #noteMarks({ parts }) {
    for (const { metadata } of parts) {
      this.#known.showsCalls ||= Boolean(metadata?.adk_partial) || metadata?.adk_type === "function_call";
      this.#known.dropsEmptyReplies ||= metadata?.adk_is_long_running === false;
    }
  }
  #statusParts() {
    return this.#status?.message?.parts.flatMap(fromA2a) ?? [];
  }
  #setStatus(status, outer) {
    this.#status = status ?? this.#status;
    if (status?.message)
      this.#addMessage(status.message, { ...outer, kind: this.isUnderWay ? "progress" : "message" });
  }
  #addMessage({ messageId, role, parts, metadata }, outer) {
    if (role === Role.ROLE_USER) return;
    const source = `message ${messageId || this.#pieces.length}`;
    const before = this.#pieces.find((piece) => piece.source === source);
    const merged = { ...outer.metadata, ...metadata, ...before?.metadata };
    this.#pieces = replacing(this.#pieces, source, [
      { ...outer, source, parts: parts.flatMap(fromA2a), metadata: merged }
    ]);
  }
};

// src/converse/agents/remote/a2a.ts
var POLL_MS = 250;
async function a2aAgent(endpoint, written, { options: { agentName, start } }) {
  if (agentName) throw InputError.of('An A2A agent is chosen by the URL of its card. Remove "agent-name".');
  const fetchImpl = (address, init = {}) => fetchFrom(endpoint, new URL(address), init);
  const settings = { fetchImpl, legacyCompat: { enabled: true } };
  const cardResolver = new DefaultAgentCardResolver(settings);
  const transports = [new JsonRpcTransportFactory(settings), new RestTransportFactory(settings)];
  try {
    const card = cardResolver.normalizeAgentCard(written);
    const { origin } = endpoint.url;
    const [first, ...rest] = card.supportedInterfaces ?? [];
    if (!first) throw new Error("It names no URL to send messages to");
    const local = [first, ...rest].filter(({ url }) => URL.canParse(url) && new URL(url).origin === origin);
    if (local.length === 0 && (endpoint.token || start)) {
      const why = start ? 'the server that "start" starts' : "the only place that the token goes to";
      throw new Error(`It sends messages to ${first.url}, and not to ${origin}, ${why}`);
    }
    const usable = local.length > 0 ? { ...card, supportedInterfaces: local } : card;
    const client = await new ClientFactory({ transports, cardResolver }).createFromAgentCard(usable);
    return {
      lacks: ["mocks", "artifacts", "recordings", "initial state", "initial events"],
      converse: conversingIn(() => new A2aSession(client, card)),
      faults: () => []
    };
  } catch (error) {
    throw InputError.of(
      `The agent card cannot be used. ${messageOf(error)}. Correct the card, or the URL given for it.`
    );
  }
}
var A2aSession = class {
  #client;
  #name;
  #known;
  #contextId;
  #reply;
  #secrets;
  #signal = AbortSignal.abort();
  constructor(client, { name, capabilities }) {
    this.#client = client;
    this.#name = name || "agent";
    const showsCalls = Boolean(
      capabilities?.streaming && capabilities.extensions?.some(({ uri }) => uri === ADK_EXTENSION)
    );
    this.#known = { heard: /* @__PURE__ */ new Set(), showsCalls, dropsEmptyReplies: false };
  }
  async start({ deadline, secrets }) {
    this.#secrets = secrets;
    this.#signal = deadline.signal;
  }
  async send(message) {
    const log = new TurnLog(message, this.#secrets);
    const taskId = this.#taskAnsweredBy(message);
    const reply = this.#reply = new A2aReply(this.#known);
    const stopped = await this.#exchange(message, taskId, reply).then(
      () => reply.fault(),
      (error) => this.#faultOf(error)
    );
    this.#contextId = reply.contextId ?? this.#contextId;
    const { events, ...unseen } = reply.finish(this.#name);
    for (const event of events) log.noteEvent(event);
    return { ...finishRemotely(log, stopped), ...unseen };
  }
  async end() {
  }
  /** The protocol cannot delete a context, but a task need not go on working for nobody. */
  async discard(signal) {
    if (!this.#reply?.isUnderWay && !this.#reply?.awaitsInput) return;
    await this.#client.cancelTask(CancelTaskRequest.fromJSON({ id: this.#reply.taskId }), { signal });
  }
  /** A task that waits for a tool's response would refuse anything else, so other messages open a new one. */
  #taskAnsweredBy({ parts }) {
    const waiting = this.#reply?.awaitsInput ? this.#reply : void 0;
    const fits = !waiting?.awaitsToolResponse || parts.some((part) => part.functionResponse);
    return fits ? waiting?.taskId : void 0;
  }
  async #exchange({ parts }, taskId, reply) {
    const options = { signal: this.#signal };
    const request = SendMessageRequest.fromJSON({
      message: {
        messageId: randomUUID(),
        role: "ROLE_USER",
        contextId: this.#contextId,
        taskId,
        parts: parts.map(toA2a)
      }
    });
    for await (const update of this.#client.sendMessageStream(request, options)) reply.add(update);
    while (reply.isUnderWay) {
      await sleep(POLL_MS, void 0, options);
      const task = await this.#client.getTask(GetTaskRequest.fromJSON({ id: reply.taskId }), options);
      reply.add({ payload: { $case: "task", value: task } });
    }
  }
  #faultOf(error) {
    const reason = this.#signal.aborted ? this.#signal.reason : error;
    return reason instanceof FaultError ? reason.fault : serverFault(`The A2A request failed: ${messageOf(reason)}`);
  }
};
export {
  a2aAgent
};
