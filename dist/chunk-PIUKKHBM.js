import {
  KNOWN_FIELDS
} from "./chunk-F2BUI4PO.js";
import {
  secrecyOfField
} from "./chunk-Q4ZTR7KJ.js";
import {
  countsIn,
  messagesShown,
  textInside
} from "./chunk-4JJOY5XN.js";
import {
  recase
} from "./chunk-AJQJHXPE.js";
import {
  RAG_RETRIEVAL,
  REQUEST_CONFIRMATION,
  REQUEST_INPUT,
  SERVER_TOOLS,
  STEERING_TOOLS,
  callToApprove,
  getAllToolResponses,
  getText,
  isAboutApproval,
  isToolTraffic
} from "./chunk-TVEOR53E.js";
import {
  memoize
} from "./chunk-FNDGVPLY.js";
import {
  camelCase,
  isObject,
  jsonEquals,
  messageOf,
  snakeCase,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/lib/network.ts
import { readFile } from "node:fs/promises";
import { BlockList, isIPv4 } from "node:net";
import { rootCertificates } from "node:tls";
var NETWORK_VARIABLES = /^((HTTPS?|NO)_PROXY|SSL_CERT_FILE)$/i;
function fetchWith(env) {
  if (!Object.keys(env).some((name) => NETWORK_VARIABLES.test(name))) return fetch;
  const dispatcherFor = memoize((origin) => openDispatcher(new URL(origin), env));
  return async (target, init) => {
    const { origin } = new URL(typeof target === "object" && "url" in target ? target.url : target);
    return fetch(target, { ...init, dispatcher: await dispatcherFor(origin) });
  };
}
async function openDispatcher({ protocol, hostname }, env) {
  const { EnvHttpProxyAgent } = await import("./vendor/undici-7.js");
  const isSecure = protocol === "https:";
  const proxy = proxyIn(env, isSecure ? "HTTPS_PROXY" : "HTTP_PROXY");
  const noProxy = env.no_proxy || env.NO_PROXY || "";
  const tls = { ca: isSecure || proxy.startsWith("https:") ? await authoritiesIn(env) : void 0 };
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: isInRanges(hostname, noProxy) ? "*" : noProxy,
    // Proxies commonly allow a tunnel to port 443 alone.
    proxyTunnel: false,
    requestTls: tls,
    proxyTls: tls
  });
}
function proxyIn(env, name) {
  const given = (env[name.toLowerCase()] || env[name] || "").trim();
  const url = !given || given.includes("://") ? given.replace(/^socks5h:/, "socks5:") : `http://${given}`;
  if (!url || /^(https?|socks5):/i.test(url) && URL.canParse(url)) return url;
  throw new Error(`${name} is not the URL of a proxy, such as http://proxy.example:3128`);
}
function isInRanges(host, list) {
  const ranges = new BlockList();
  for (const [, start = "", bits] of list.matchAll(/([\d.]+)\/(3[0-2]|[12]?\d)\b/g))
    if (isIPv4(start)) ranges.addSubnet(start, Number(bits));
  return isIPv4(host) && ranges.check(host);
}
async function authoritiesIn({ SSL_CERT_FILE: file }) {
  if (!file) return void 0;
  const named = await readFile(file, "utf8").catch((error) => {
    throw new Error(`SSL_CERT_FILE names a certificate file that cannot be read (${messageOf(error)})`);
  });
  const extra = await readFile(process.env.NODE_EXTRA_CA_CERTS ?? "", "utf8").catch(() => "");
  return [...rootCertificates, named, extra].filter(Boolean);
}
function rootCauseOf(error) {
  const { cause } = Object(error);
  return cause ? rootCauseOf(cause) : error;
}
var TRUST_REMEDY = "If a company's own authority signed the certificate, name that authority's file in SSL_CERT_FILE. For an agent's own calls, name it in REQUESTS_CA_BUNDLE or NODE_EXTRA_CA_CERTS too.";

// src/converse/record/chunks.ts
import { isDeepStrictEqual } from "node:util";

// src/converse/record/parts.ts
var partsOf = (event) => event.content?.parts ?? [];
var hasText = (parts) => getText({ parts }).trim() !== "";

// src/converse/record/chunks.ts
var streamOf = ({ author, branch, nested, implied }) => JSON.stringify([author, branch, nested, implied]);
var wordsOf = (parts) => getText({ parts }).replaceAll(/\s/g, "");
function joined(chunks) {
  const parts = [];
  for (const part of chunks.flatMap(partsOf)) {
    const last = parts.at(-1);
    if (last?.text !== void 0 && part.text !== void 0 && !last.thought === !part.thought)
      parts[parts.length - 1] = { ...last, text: last.text + part.text };
    else parts.push(part);
  }
  const fields = chunks.flatMap((chunk) => Object.entries(chunk)).filter(([, value]) => value !== void 0);
  return { ...Object.fromEntries(fields), partial: void 0, content: { role: "model", parts } };
}
function leftOver(streamed, whole) {
  const repeatsText = wordsOf(partsOf(whole)).includes(wordsOf(partsOf(streamed)));
  const isRepeated = (part) => partsOf(whole).some(
    (other) => part.functionCall ? other.functionCall && (!part.functionCall.name || part.functionCall.name === other.functionCall.name) : isDeepStrictEqual(part, other)
  );
  return partsOf(streamed).filter(
    (part) => !part.thought && (part.text === void 0 ? !isRepeated(part) : !repeatsText)
  );
}
function joinChunks(events) {
  const open = /* @__PURE__ */ new Map();
  const slots = events.map(() => []);
  for (const [index, event] of events.entries()) {
    const key = streamOf(event);
    const stream = open.get(key);
    if (event.partial) {
      const chunks = stream?.chunks ?? [];
      chunks.push(event);
      open.set(key, { chunks, at: index });
    } else if (stream && partsOf(event).length > 0) {
      open.delete(key);
      const { usageMetadata, groundingMetadata, modelVersion, ...streamed } = joined(stream.chunks);
      const parts = leftOver(streamed, event);
      if (parts.length > 0)
        slots[stream.at] = [{ ...streamed, implied: true, content: { role: "model", parts } }];
      slots[index] = [{ usageMetadata, groundingMetadata, modelVersion, ...event }];
    } else if (stream && (event.finishReason ?? event.errorCode)) {
      stream.chunks.push(event);
    } else {
      slots[index] = [event];
    }
  }
  for (const { chunks, at } of open.values()) slots[at] = [{ ...joined(chunks), implied: true }];
  return slots.flat();
}

// src/converse/record/endings.ts
var ORDINARY_ENDS = ["FINISH_REASON_UNSPECIFIED", "STOP", "MODEL_RETURNED_NO_CONTENT"];
var SPOILS_THE_REPLY = /SAFETY|BLOCKLIST|PROHIBITED|SPII|RECITATION|ARMOR|LANGUAGE|MALFORMED|TOOL_CALL/;
var showsSomething = (event) => hasText(partsOf(event)) || partsOf(event).some(
  (part) => part.functionCall ?? part.inlineData ?? part.fileData ?? part.executableCode
) || (event.output ?? "") !== "";
var unusual = (reason) => reason && !ORDINARY_ENDS.includes(reason) ? reason : void 0;
function flawOf(reply) {
  const stopped = unusual(reply.finishReason);
  if (stopped && SPOILS_THE_REPLY.test(stopped)) return stopped;
  return showsSomething(reply) ? void 0 : unusual(reply.errorCode) ?? stopped;
}
var cutOffOf = (reply) => flawOf(reply) ? void 0 : unusual(reply.finishReason);
var isThrow = ({ isNodeError, errorCode = "" }) => isNodeError === true || /(Error|Exception|ExceptionGroup)$/.test(errorCode);
function faultOfReply(reply, agent = "The agent") {
  const flaw = flawOf(reply);
  if (!flaw) return void 0;
  return {
    cause: isThrow(reply) ? "agent" : "model",
    message: `${agent} ended in the error ${flaw}${reply.errorMessage ? `: ${reply.errorMessage}` : "."}`,
    remedy: flaw === "MAX_TOKENS" ? "Raise the model's max_output_tokens, against which its thinking counts too." : "Change what led to it, such as the prompt, a callback or the model's settings."
  };
}
function faultOfResponses(responses, agent) {
  const whole = joinChunks(responses);
  const ending = whole.findLast(({ finishReason, errorCode }) => finishReason ?? errorCode);
  return ending && faultOfReply({ ...ending, content: { parts: whole.flatMap(partsOf) } }, agent);
}
function crashIn(events, turn) {
  const told = joinChunks(events).filter(({ author }) => author !== "user");
  const last = told.findLast((event) => event.errorCode || showsSomething(event) || partsOf(event).length > 0);
  const failure = told.filter((event) => !isThrow(event) || event === last).map((event) => faultOfReply(event, event.author)).find(Boolean);
  if (failure) return failure;
  if (messagesShown(turn).some(showsSomething) || told.some((event) => !event.nested && showsSomething(event)))
    return void 0;
  return {
    cause: "model",
    message: "The agent gave neither an answer nor a tool call.",
    remedy: "Check the agent's instruction and callbacks, and that thinking does not use up the model's output limit."
  };
}

// src/converse/record/displays.ts
var STOCK_HINT = /^Please approve or reject the tool call \S+\(\)( by responding .* payload)?\.$/;
function textOf(value) {
  if (typeof value === "string") return value;
  if (value === void 0 || value === null) return "";
  if (!isObject(value)) return stringifyJson(value);
  if (Object.keys(value).join() === "result") return textOf(value.result);
  return Object.keys(value).length > 0 ? stringifyJson(value) : "";
}
var asParts = (values) => values.flatMap((value) => textOf(value).trim() ? { text: textOf(value) } : []);
function resultsShown(event) {
  const { skipSummarization, requestedToolConfirmations, requestedAuthConfigs } = event.actions ?? {};
  if (!skipSummarization) return [];
  const paused = Object.keys({ ...requestedToolConfirmations, ...requestedAuthConfigs });
  const said = getText({ parts: partsOf(event) });
  return partsOf(event).flatMap(({ functionResponse: result }) => {
    if (!result || STEERING_TOOLS.has(result.name) || paused.includes(result.id ?? "")) return [];
    const isSpelledOut = said !== "" && partsOf(event).filter((part) => part.functionResponse).length === 1;
    return [...asParts(isSpelledOut ? [] : [result.response]), ...result.parts ?? []];
  });
}
function questionsIn(event) {
  const questions = partsOf(event).map(({ functionCall: call }) => {
    if (call?.name === REQUEST_INPUT) return call.args.message;
    const confirmation = call?.name === REQUEST_CONFIRMATION ? call.args.toolConfirmation : void 0;
    return isObject(confirmation) ? confirmation.hint : void 0;
  });
  return asParts(questions).filter(({ text = "" }) => !STOCK_HINT.test(text));
}
var artifactsIn = ({ actions, artifacts = {} }) => Object.keys(actions?.artifactDelta ?? {}).map((name) => {
  const file = artifacts[name] ?? { fileData: { fileUri: `artifact:${name}` } };
  const text = file.text ?? textInside(file);
  return text === void 0 ? file : { text: `[${name}]
${text}` };
});
var transcriptionsIn = (event) => asParts([
  event.outputTranscription?.text,
  ...partsOf(event).map(
    (part) => part.audioTranscription?.text
  )
]);
var isOutputOfRoot = ({ nodeInfo }) => nodeInfo?.outputFor?.some((path) => !/[/.]/.test(path)) === true;
function asFile(value) {
  const { inlineData, fileData } = isObject(value) ? recase(value, camelCase) : {};
  return inlineData?.data || fileData?.fileUri ? { inlineData, fileData } : void 0;
}
function outputShown(event, endsTurn) {
  if (event.nodeInfo?.messageAsOutput || !(endsTurn || isOutputOfRoot(event))) return [];
  const items = [event.output].flat();
  if (items.some(asFile)) return items.flatMap((item) => asFile(item) ?? asParts([item]));
  return asParts([event.output]).filter(({ text }) => text !== getText({ parts: partsOf(event) }));
}
var choicesIn = (event) => asParts(
  partsOf(event).map(({ functionCall: call }) => {
    if (call?.name === "get_user_choice") return call.args.options;
    return call?.name === REQUEST_INPUT && !isAboutApproval(call) ? call.args.payload : void 0;
  })
);
function displaysOf(event, endsTurn) {
  if (event.nested) return [];
  const steersOn = Boolean(event.actions?.escalate || event.actions?.transferToAgent);
  const results = resultsShown(event);
  const isWordless = !hasText(partsOf(event));
  return [
    { parts: artifactsIn(event), concludes: false },
    {
      parts: asParts((event.actions?.renderUiWidgets ?? []).map(({ payload }) => payload)),
      concludes: false
    },
    { parts: choicesIn(event), concludes: false },
    { parts: transcriptionsIn(event), concludes: isWordless },
    { parts: results, concludes: !steersOn && isWordless },
    { parts: results.length > 0 ? [] : outputShown(event, endsTurn), concludes: isWordless },
    { parts: questionsIn(event), concludes: isWordless }
  ].filter(({ parts }) => parts.length > 0);
}
var isUnreadable = (parts) => /<[\w.<>]+ object at 0x[\da-f]+>/i.test(getText({ parts }));
var bytesOf = ({ inlineData }) => Buffer.from(inlineData?.data ?? "", "base64");
function withoutUploads(event, { parts }) {
  const isUpload = (file) => file?.inlineData !== void 0 && parts.some((sent) => bytesOf(sent).equals(bytesOf(file)));
  const saved = Object.entries(event.actions?.artifactDelta ?? {}).filter(
    ([name]) => !isUpload(event.artifacts?.[name])
  );
  return event.actions ? { ...event, actions: { ...event.actions, artifactDelta: Object.fromEntries(saved) } } : event;
}

// src/converse/record/server-calls.ts
var URL_CONTEXT = "url_context";
var BY_TOOL_TYPE = {
  GOOGLE_SEARCH_WEB: SERVER_TOOLS.search,
  GOOGLE_SEARCH_IMAGE: SERVER_TOOLS.search
};
var nameOfType = (toolType = "unknown_tool") => BY_TOOL_TYPE[toolType] ?? toolType.toLowerCase();
function asToolTraffic({ toolCall, toolResponse, executableCode, codeExecutionResult }) {
  if (toolCall) {
    const { id, toolType, args = {} } = toolCall;
    return [{ functionCall: { id, name: nameOfType(toolType), args } }];
  }
  if (toolResponse) {
    const { id, toolType, response } = toolResponse;
    return [{ functionResponse: { id, name: nameOfType(toolType), response } }];
  }
  if (executableCode) return [{ functionCall: { name: SERVER_TOOLS.code, args: { ...executableCode } } }];
  if (!codeExecutionResult) return [];
  return [{ functionResponse: { name: SERVER_TOOLS.code, response: { ...codeExecutionResult } } }];
}
var listOf = (value) => Array.isArray(value) ? value : [];
function groundedCalls(grounding, given) {
  const has = (tool) => given.some((one) => tool in one);
  const cites = (kind) => listOf(grounding.groundingChunks).some((chunk) => isObject(chunk) && kind in chunk);
  const searched = [...listOf(grounding.webSearchQueries), ...listOf(grounding.imageSearchQueries)];
  const retrieved = listOf(grounding.retrievalQueries);
  const mapped = cites("maps") || grounding.googleMapsWidgetContextToken !== void 0;
  const canSearch = ["googleSearch", "googleSearchRetrieval", "enterpriseWebSearch"].some(has);
  const hasRagStore = given.some(({ retrieval }) => isObject(retrieval) && "vertexRagStore" in retrieval);
  const store = has("fileSearch") ? "file_search" : hasRagStore ? RAG_RETRIEVAL : SERVER_TOOLS.dataStore;
  const calls = [];
  const searchedOnlyMaps = has("googleMaps") && !canSearch;
  if (searched.length > 0 ? !searchedOnlyMaps : cites("web") && !has("urlContext")) {
    const name = has("enterpriseWebSearch") ? SERVER_TOOLS.enterpriseSearch : SERVER_TOOLS.search;
    calls.push({ name, args: { queries: searched } });
  }
  if (searched.length === 0 && cites("web") && has("urlContext")) calls.push({ name: URL_CONTEXT, args: {} });
  if (mapped || searchedOnlyMaps && searched.length + retrieved.length > 0)
    calls.push({ name: SERVER_TOOLS.maps, args: { queries: [...searched, ...retrieved] } });
  else if (retrieved.length > 0) calls.push({ name: store, args: { queries: retrieved } });
  if (retrieved.length === 0 && cites("retrievedContext")) calls.push({ name: store, args: { queries: [] } });
  return calls;
}
function serverTrafficIn(event, given) {
  const told = partsOf(event).flatMap(asToolTraffic);
  const grounded = groundedCalls(event.groundingMetadata ?? {}, given).filter(
    ({ name }) => !told.some(({ functionCall }) => functionCall?.name === name)
  );
  return [...grounded.map((functionCall) => ({ functionCall })), ...told];
}

// src/converse/record/tool-runs.ts
var keyOf = ({ functionCall: call, functionResponse: result }) => JSON.stringify([call?.id, call?.name, result?.id, result?.name]);
function withoutEchoes(events) {
  const fromAdk = events.flatMap((event) => event.implied ? [] : partsOf(event));
  const toldByAdk = new Map(fromAdk.map((part) => [keyOf(part), part]));
  return events.flatMap((event) => {
    const [part] = event.implied ? partsOf(event) : [];
    const told = part && toldByAdk.get(keyOf(part));
    if (!told && !event.announced) return event;
    const ranWith = part?.functionCall;
    return ranWith && !jsonEquals(ranWith.args, told?.functionCall?.args) ? { ...event, content: void 0, ranWith } : [];
  });
}
function withWaitingNodes(events) {
  const hasRun = ({ name, args }) => events.some(
    (event) => event.implied && partsOf(event).some(({ functionCall: call }) => call?.name === name && jsonEquals(call.args, args))
  );
  return events.flatMap((event) => {
    const { author, branch, nested } = event;
    const waiting = partsOf(event).flatMap(
      ({ functionCall: request }) => request?.name === REQUEST_INPUT && callToApprove(request) || []
    ).filter((call) => !hasRun(call));
    const asEvent = (functionCall) => ({
      author,
      branch,
      nested,
      implied: true,
      content: { role: "model", parts: [{ functionCall }] }
    });
    return [...waiting.map(asEvent), event];
  });
}
var reconcileToolRuns = (events) => withWaitingNodes(withoutEchoes(events));

// src/converse/record/unread.ts
var OURS = ["nested", "implied", "artifacts", "announced", "node", "ranWith"];
var isEmpty = (value) => typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value;
function unknownIn(kind, holder, saysMore) {
  const { read, inert } = KNOWN_FIELDS[kind];
  return Object.entries(holder ?? {}).filter(([key]) => ![read, inert, OURS].some((known) => known.includes(key))).filter(
    ([, value]) => (kind === "part" ? value !== null : !isEmpty(value)) && (typeof value === "object" || !saysMore)
  ).map(([key]) => key);
}
var holdsSomething = (part) => Object.keys(part).some((key) => key !== "thought" && KNOWN_FIELDS.part.read.includes(key));
function unreadIn(event) {
  const parts = event.content?.parts ?? [];
  const saysMore = parts.length > 0 || event.output !== void 0 || !isEmpty(event.actions?.stateDelta);
  const unknown = [
    ...unknownIn("event", event, saysMore),
    ...unknownIn("actions", event.actions, saysMore),
    ...parts.flatMap((part) => unknownIn("part", part, holdsSomething(part)))
  ];
  return [...new Set(unknown)];
}

// src/converse/record/record-turn.ts
var withArgs = (event) => ({
  ...event,
  content: event.content && {
    ...event.content,
    parts: partsOf(event).map(
      ({ functionCall: call, ...part }) => call ? { ...part, functionCall: { ...call, args: call.args ?? {} } } : part
    )
  }
});
function isFinal(event) {
  if (event.actions?.skipSummarization || event.longRunningToolIds?.length) return true;
  return !partsOf(event).some(isToolTraffic) && !partsOf(event).at(-1)?.codeExecutionResult;
}
function nodeOf(event) {
  const { path, messageAsOutput } = event.nodeInfo ?? {};
  const name = path?.replaceAll(/@[^/]*/g, "").split(/[/.]/).at(-1);
  const isSilent = partsOf(event).length === 0;
  const ran = event.output !== void 0 || isSilent && name !== event.author && !event.actions?.agentState;
  return name && ran && !messageAsOutput ? { name, output: isSilent ? event.output : void 0 } : void 0;
}
var unlessEmpty = (items) => items?.length ? items : void 0;
function ownEntry(event, source) {
  const { groundingMetadata, modelVersion, implied } = event;
  const content = partsOf(event).length > 0 ? event.content : void 0;
  const told = {
    content,
    groundingMetadata,
    usageMetadata: countsIn(event),
    node: event.node ?? nodeOf(event),
    ranWith: event.ranWith,
    unread: unlessEmpty(unreadIn(event))
  };
  if (!Object.values(told).some(Boolean)) return [];
  const longRunningToolIds = unlessEmpty(event.longRunningToolIds);
  return [
    {
      event: { ...source, ...told, modelVersion, implied, longRunningToolIds, cutOff: cutOffOf(event) },
      offers: content && !event.nested && isFinal(event) ? { answer: content, concludes: true } : void 0
    }
  ];
}
function entriesOf(event, serverTraffic, endsTurn) {
  const source = { author: event.author ?? "agent", nested: event.nested, branch: event.branch };
  const implied = (role, parts) => ({
    ...source,
    implied: true,
    content: { role, parts }
  });
  const results = partsOf(event).filter((part) => part.functionResponse);
  return [
    ...serverTraffic.map((part) => ({ event: implied(part.functionCall ? "model" : "user", [part]) })),
    ...ownEntry(event, source),
    ...displaysOf(event, endsTurn).map(({ parts, concludes }) => ({
      event: { ...implied("model", parts), unread: isUnreadable(parts) ? ["output"] : void 0 },
      offers: { answer: { role: "model", parts: [...results, ...parts] }, concludes }
    }))
  ];
}
var isHandedUp = (event, events) => !event.nested && event.groundingMetadata !== void 0 && events.some(
  ({ nested, groundingMetadata }) => nested && jsonEquals(groundingMetadata, event.groundingMetadata)
);
function answerAmong(entries) {
  const worded = entries.filter(({ offers }) => offers && hasText(offers.answer.parts));
  return worded.findLast(({ offers }) => offers?.concludes) ?? worded.at(-1) ?? entries.findLast(({ offers }) => offers);
}
function recordTurn(userContent, heard, agents = {}) {
  const outerIds = new Set(heard.flatMap(({ id, nested }) => id && !nested ? id : []));
  const byAgents = heard.filter(({ author, nested, id = "" }) => author !== "user" && !(nested && outerIds.has(id))).map((event) => withoutUploads(event, userContent));
  const hasOutput = byAgents.some((event) => !event.nested && isOutputOfRoot(event));
  const events = joinChunks(reconcileToolRuns(byAgents.map(withArgs)));
  const last = events.findLast(
    (event) => !event.nested && (partsOf(event).length > 0 || event.output !== void 0)
  );
  const entries = events.flatMap((event) => {
    const own = isHandedUp(event, events) ? { ...event, groundingMetadata: void 0 } : event;
    return entriesOf(
      event,
      serverTrafficIn(own, agents[event.author ?? ""]?.toolDeclarations ?? []),
      event === last && !hasOutput
    );
  });
  const answer = answerAmong(entries);
  const asAnswer = (event) => ({
    ...event,
    isAnswer: true,
    content: event.content?.parts.some(isToolTraffic) ? event.content : void 0
  });
  return {
    invocationId: events.find(({ nested, invocationId }) => !nested && invocationId)?.invocationId ?? "",
    userContent,
    finalResponse: answer?.offers?.answer,
    intermediateData: {
      invocationEvents: entries.map((one) => one === answer ? asAnswer(one.event) : one.event)
    }
  };
}

// src/converse/watching.ts
function watchEvent(secrets, { content, actions, output, errorMessage, implied }) {
  if (implied) secrets.noteData(content?.parts?.map(({ functionCall }) => functionCall));
  secrets.noteMessage(content);
  secrets.noteData([actions, output, errorMessage]);
}
function watchSaved(secrets, { turns, state, crash }) {
  for (const { userContent, intermediateData } of turns) {
    secrets.noteMessage(userContent);
    for (const { content } of intermediateData.invocationEvents) secrets.noteMessage(content);
  }
  secrets.noteData([state, crash]);
}

// src/converse/record/tool-errors.ts
var ADK_WORDING = /^(Error in tool '|MCP tool execution failed|Unexpected error during MCP tool execution|Error running sub-agent)/;
var REFUSED_ARGUMENTS = /Input validation error|validation errors? for \w+Arguments|MCP error -32602/;
function thrownIn({ response = {} }) {
  const { result, error = result } = response;
  const {
    content,
    isError,
    is_error: isErrorInPython
  } = isObject(result) && "content" in result ? result : response;
  if (typeof error === "string" && ADK_WORDING.test(error)) return error;
  if (!(isError ?? isErrorInPython) || !Array.isArray(content)) return void 0;
  const texts = content.flatMap(
    (block) => isObject(block) && typeof block.text === "string" ? block.text : []
  );
  const message = texts.join("\n") || "The MCP server reported an error.";
  return REFUSED_ARGUMENTS.test(message) ? void 0 : message;
}
function toolFailuresIn(turn, reported) {
  const shown = getAllToolResponses(turn.intermediateData).flatMap((result) => {
    const isReported = reported.some(({ id, name }) => id === result.id && name === result.name);
    const message = isReported ? void 0 : thrownIn(result);
    return message ? [{ name: result.name, message }] : [];
  });
  return [
    ...reported.filter(({ handled }) => !handled).map(({ name, message }) => ({ name, message })),
    ...shown
  ];
}
function recordsError(result, message) {
  const recorded = thrownIn(result) ?? result.response?.error;
  return typeof recorded === "string" && recorded !== "" && message.includes(recorded);
}
function isForeseen({ name, message }, evalCase, turnIndex) {
  const mocked = (evalCase.mocks?.tools ?? []).flatMap((mock) => mock.name === name ? mock.outcomes : []);
  const recorded = getAllToolResponses(evalCase.turns[turnIndex]?.invocation.intermediateData);
  return evalCase.allowedToolErrors?.includes(name) === true || mocked.some(
    (outcome) => "error" in outcome ? outcome.error === message : isObject(outcome.response) && thrownIn({ name, response: outcome.response }) === message
  ) || recorded.some((result) => result.name === name && recordsError(result, message));
}
function faultOfFailures(failures, evalCase, turnIndex) {
  const failure = failures.find((one) => !isForeseen(one, evalCase, turnIndex));
  return failure && {
    cause: "agent",
    message: `The tool ${failure.name} threw: ${failure.message}`,
    remedy: `Correct the tool, or have it return the error. If this case is about that error, list ${failure.name} in "allowed_tool_errors" under "gate".`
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
var ABOUT_ACCESS = /^((aws|azure|vertex)_.*|vertexai|project(_id)?|location|region|organization|api_(base|version|type|backend)|(.*_)?(url|endpoint|proxy|headers|client|client_kwargs|timeout|retries|retry_options|credentials?|auth)|metadata|cache(able)?_.*|previous_interaction_id|live_connect_config)$/;
function withoutAccess(value) {
  if (Array.isArray(value)) return value.map(withoutAccess);
  if (!isObject(value)) return value;
  const isAccess = (name) => ABOUT_ACCESS.test(snakeCase(name)) || secrecyOfField(name) === "always";
  const fields = Object.entries(value).filter(([name, field]) => !isAccess(name) && field !== void 0);
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutAccess(field)]));
}
function partsOf2(instruction) {
  if (typeof instruction === "string") return [{ text: instruction }];
  if (Array.isArray(instruction)) return instruction.flatMap(partsOf2);
  if (!isObject(instruction)) return [];
  return "parts" in instruction || "role" in instruction ? partsOf2(instruction.parts) : [instruction];
}
var instructionOf = ({ instruction }) => getText({ parts: partsOf2(instruction) });
function tapedRequest(call, parallelAgents) {
  const settings = Object.entries(call.settings ?? {}).filter(([name]) => !NOT_SETTINGS.has(name));
  const http = call.settings?.httpOptions;
  const besideText = partsOf2(call.instruction).filter(
    (part) => Object.keys(part).some((key) => key !== "text")
  );
  const rest = {
    ...withoutAccess(call.rest ?? {}),
    ...besideText.length > 0 && { instruction: besideText }
  };
  return {
    model: call.model,
    instruction: instructionOf(call),
    tools: call.tools,
    settings: {
      ...Object.fromEntries(settings),
      extraBody: isObject(http) ? http.extraBody : void 0
    },
    ...Object.keys(rest).length > 0 && { rest },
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
function isWorthRecording({ contents = [] }, responses) {
  const afterTool = contents.at(-1)?.parts?.some(
    (part) => part.functionResponse
  );
  return Boolean(afterTool) || responses.some(showsSomething);
}

// src/converse/agents/unanswered-requests.ts
function standsIn(later, { call, fault, isCoveredUp }) {
  const isSameAgent = later.agent === call.agent;
  if (later.question !== call.question) return isSameAgent && fault.message.includes("MALFORMED");
  return isSameAgent || !later.agent || later.model !== call.model && !isCoveredUp;
}
var UnansweredRequests = class {
  #failed = [];
  get fault() {
    const isAnswered = (failed) => [...failed.later].some(([call, answered]) => answered && standsIn(call, failed));
    return this.#failed.find((failed) => !isAnswered(failed))?.fault;
  }
  noteFailure(call, fault) {
    this.#failed.push({ call, fault, later: /* @__PURE__ */ new Map(), isCoveredUp: false });
  }
  noteCall(call) {
    for (const { later } of this.#failed) later.set(call, false);
  }
  noteAnswer(call) {
    for (const { later } of this.#failed) if (later.has(call)) later.set(call, true);
  }
  noteEvent({ author, errorCode }) {
    for (const failed of this.#failed) failed.isCoveredUp ||= author === failed.call.agent && !errorCode;
  }
};

// src/converse/agents/turn-log.ts
var TurnLog = class {
  stopwatch = new Stopwatch();
  #message;
  #secrets;
  #swaps;
  #startedAt = Date.now() / 1e3;
  #events = [];
  #agents = /* @__PURE__ */ new Map();
  #toolErrors = [];
  #modelUses = [];
  #underWay = /* @__PURE__ */ new Set();
  #unanswered = new UnansweredRequests();
  /** By agent, the model whose answer had neither usage nor a version, and is about to become an event. */
  #traceless = /* @__PURE__ */ new Map();
  #modelCalls = 0;
  #spoiled;
  constructor(message, secrets, swaps) {
    this.#message = message;
    this.#secrets = secrets;
    this.#swaps = swaps;
    secrets?.noteMessage(message);
  }
  get modelCalls() {
    return this.#modelCalls;
  }
  noteEvent(event) {
    if (this.#secrets) watchEvent(this.#secrets, event);
    this.#events.push(this.#withModel(event));
    this.#unanswered.noteEvent(event);
    this.#spoiled ??= this.#swaps?.noteEvent(event);
    for (const part of event.content?.parts ?? []) {
      if (part.functionCall && !event.partial && !event.announced) this.stopwatch.add("tool", 1);
      if (part.functionResponse) this.stopwatch.add("tool", -1);
    }
  }
  noteToolError(error) {
    this.#toolErrors.push(error);
  }
  noteModelCall(call) {
    const { agent: name, tools, dynamicInstruction } = call;
    this.#modelCalls++;
    this.#underWay.add(call);
    this.#unanswered.noteCall(call);
    if (!name || this.#agents.has(name)) return;
    const instructions = [instructionOf(call), dynamicInstruction].filter(Boolean).join("\n\n");
    this.#agents.set(name, { name, instructions, toolDeclarations: tools });
  }
  noteModelEnd(call) {
    this.#underWay.delete(call);
  }
  noteModelUse(use) {
    this.#modelUses.push(use);
  }
  noteModelAnswer(call, responses) {
    this.#unanswered.noteAnswer(call);
    this.#spoiled ??= this.#swaps?.noteAnswer(call, responses);
    const leavesTrace = responses.some(({ usageMetadata, modelVersion }) => usageMetadata ?? modelVersion);
    if (call.agent && !leavesTrace) this.#traceless.set(call.agent, call.model);
  }
  /** Another model may yet answer. But with no key or quota, the fallback is not what was to be tested. */
  noteModelFault(fault, call) {
    if (fault.cause === "model") this.#unanswered.noteFailure(call, fault);
    else this.spoil(fault);
  }
  /** The turn cannot be scored, however the agent ends it. */
  spoil(fault) {
    this.#spoiled ??= fault;
  }
  /** `thrown` is what the agent raised, and `stopped` why the host ended it. */
  finish({ thrown, stopped } = {}) {
    const agentDetails = Object.fromEntries(this.#agents);
    const invocation = {
      ...recordTurn(this.#message, this.#events, agentDetails),
      appDetails: { agentDetails },
      creationTimestamp: this.#startedAt,
      modelCalls: this.#modelCalls,
      // A call that goes on in the background has no usage yet.
      modelUses: [...this.#modelUses, ...[...this.#underWay].map(({ model }) => ({ model }))],
      ...this.stopwatch.read()
    };
    return {
      invocation,
      crash: this.#spoiled ?? stopped ?? this.#unanswered.fault ?? thrown ?? crashIn(this.#events, invocation),
      toolFailures: toolFailuresIn(invocation, this.#toolErrors)
    };
  }
  /** Older releases of ADK drop the model's version. A call that left no trace would pass for one that cost nothing. */
  #withModel(event) {
    const { author = "", implied } = event;
    const modelVersion = implied ? void 0 : this.#traceless.get(author);
    if (!modelVersion) return event;
    this.#traceless.delete(author);
    return { ...event, modelVersion };
  }
};
var withoutModelCalls = (turn) => ({
  ...turn,
  invocation: {
    ...turn.invocation,
    appDetails: void 0,
    modelCalls: void 0,
    modelUses: void 0,
    modelDuration: void 0,
    toolDuration: void 0
  }
});

export {
  NETWORK_VARIABLES,
  fetchWith,
  rootCauseOf,
  TRUST_REMEDY,
  faultOfResponses,
  crashIn,
  instructionOf,
  tapedRequest,
  isWorthRecording,
  recordTurn,
  faultOfFailures,
  watchEvent,
  watchSaved,
  TurnLog,
  withoutModelCalls
};
