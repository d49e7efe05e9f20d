import {
  conversingIn,
  fetchFrom,
  finishRemotely,
  serverFault
} from "./chunk-Y6H6VC75.js";
import {
  TurnLog
} from "./chunk-C6XTZ7RL.js";
import "./chunk-YM7FFXDC.js";
import "./chunk-WPHBLUJC.js";
import {
  recase
} from "./chunk-YT4YHZJ5.js";
import {
  FaultError,
  InputError
} from "./chunk-SLMJW5CU.js";
import "./chunk-DMTCWR2K.js";
import "./chunk-BHQH4KYL.js";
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
      return [metadata?.adk_thought ? { text: content.value, thought: true } : { text: content.value }];
    case "raw":
      return [{ inlineData: { mimeType, data: content.value.toString("base64") } }];
    case "url":
      return [{ fileData: { mimeType, fileUri: content.value } }];
    case "data": {
      const type = metadata?.adk_type;
      if (type === void 0) return [{ text: stringifyJson(content.value) }];
      return [recase({ [type]: content.value }, camelCase)];
    }
    case void 0:
      return [];
  }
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

// src/converse/agents/remote/a2a-pieces.ts
var isFromAdk = (metadata) => Object.keys(metadata ?? {}).some((key) => key.startsWith("adk_"));
function joined(parts, added) {
  const [last, first] = [parts.at(-1), added[0]];
  if (last?.text === void 0 || first?.text === void 0 || last.thought !== first.thought)
    return [...parts, ...added];
  return [...parts.slice(0, -1), { ...last, text: last.text + first.text }, ...added.slice(1)];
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
var isToolPart = (part) => Boolean(part.functionCall ?? part.functionResponse);

// src/converse/agents/remote/a2a-reply.ts
var UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];
var A2aReply = class {
  taskId;
  contextId;
  #pieces = /* @__PURE__ */ new Map();
  #earlier;
  #status;
  #taskIsFromAdk = false;
  /** A task that goes on over several turns repeats what it sent in them: `earlier`, which this adds to. */
  constructor(earlier) {
    this.#earlier = earlier;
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
  /** The protocol has no word for a tool call. Only ADK's servers are known to report each one. */
  get showsCalls() {
    return [...this.#pieces.values()].some(
      ({ kind, metadata }) => kind === "artifact" ? isFromAdk(metadata) : isFromAdk(metadata) || this.#taskIsFromAdk
    );
  }
  add({ payload }) {
    if (!payload) return;
    this.contextId = payload.value.contextId || this.contextId;
    if (payload.$case === "message") return this.#addMessage(payload.value, "message");
    if (payload.$case === "task") {
      const { id, history, artifacts, status, metadata: metadata2 } = payload.value;
      this.taskId = id;
      this.#taskIsFromAdk ||= isFromAdk(metadata2);
      for (const message of history) this.#addMessage(message, "progress");
      for (const artifact2 of artifacts) this.#addArtifact(artifact2, false);
      return this.#setStatus(status);
    }
    this.taskId = payload.value.taskId;
    if (payload.$case === "statusUpdate") return this.#setStatus(payload.value.status, payload.value.metadata);
    const { artifact, append, metadata } = payload.value;
    if (artifact) this.#addArtifact(artifact, append, metadata);
  }
  /** The turn as ADK's events. */
  events(author) {
    const pieces = [...this.#pieces].filter(([id, piece]) => !this.#earlier.has(identity(id, piece)));
    for (const [id, piece] of pieces) this.#earlier.add(identity(id, piece));
    const fresh = withoutEchoes(pieces.map(([, piece]) => piece));
    return (this.showsCalls ? fresh : this.#answerLast(fresh)).map(
      ({ kind, parts, metadata }, index, { length }) => ({
        author: typeof metadata?.adk_author === "string" ? metadata.adk_author : author,
        invocationId: this.taskId,
        content: { role: "model", parts },
        partial: kind === "progress" && !this.showsCalls,
        // A task that is not streamed tells no actions, but a result with which it ends has reached the user as it is.
        actions: isObject(metadata?.adk_actions) ? recase(metadata.adk_actions, camelCase) : { skipSummarization: index === length - 1 && !this.awaitsInput },
        usageMetadata: isObject(metadata?.adk_usage_metadata) ? recase(metadata.adk_usage_metadata, camelCase) : void 0
      })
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
  /** A finished task's result is its artifacts together. One that waits has its question as the answer. */
  #answerLast(pieces) {
    const parts = pieces.flatMap((piece) => piece.kind === "artifact" ? piece.parts : []);
    const result = parts.length > 0 ? [{ kind: "artifact", parts, metadata: {} }] : [];
    const messages = pieces.filter(({ kind }) => kind !== "artifact");
    return this.awaitsInput ? [...result, ...messages] : [...messages, ...result];
  }
  #statusParts() {
    return this.#status?.message?.parts.flatMap(fromA2a) ?? [];
  }
  #setStatus(status, metadata) {
    this.#status = status ?? this.#status;
    if (status?.message) this.#addMessage(status.message, this.isUnderWay ? "progress" : "message", metadata);
  }
  #addMessage({ messageId, role, parts, metadata }, kind, outer) {
    if (role === Role.ROLE_USER) return;
    const id = `message ${messageId || this.#pieces.size}`;
    const merged = { ...outer, ...metadata, ...this.#pieces.get(id)?.metadata };
    this.#pieces.set(id, { kind, parts: parts.flatMap(fromA2a), metadata: merged });
  }
  #addArtifact({ artifactId, parts, metadata }, append, outer) {
    const id = `artifact ${artifactId}`;
    const before = this.#pieces.get(id);
    const added = parts.flatMap(fromA2a);
    this.#pieces.set(id, {
      kind: "artifact",
      parts: append ? joined(before?.parts ?? [], added) : added,
      metadata: { ...before?.metadata, ...outer, ...metadata }
    });
  }
};
var identity = (id, { parts }) => `${id} ${stringifyJson(parts)}`;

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
      converse: conversingIn(() => new A2aSession(client, card.name || "agent")),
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
  #heard = /* @__PURE__ */ new Set();
  #contextId;
  #reply;
  #secrets;
  #signal = AbortSignal.abort();
  constructor(client, name) {
    this.#client = client;
    this.#name = name;
  }
  async start({ deadline, secrets }) {
    this.#secrets = secrets;
    this.#signal = deadline.signal;
  }
  async send(message) {
    const log = new TurnLog(message, this.#secrets);
    const taskId = this.#taskAnsweredBy(message);
    const reply = this.#reply = new A2aReply(this.#heard);
    const stopped = await this.#exchange(message, taskId, reply).then(
      () => reply.fault(),
      (error) => this.#faultOf(error)
    );
    this.#contextId = reply.contextId ?? this.#contextId;
    for (const event of reply.events(this.#name)) log.noteEvent(event);
    return { ...finishRemotely(log, stopped), callsUnseen: reply.showsCalls ? void 0 : true };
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
