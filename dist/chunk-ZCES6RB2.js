// src/lib/json.ts
import { isInteger, stringify } from "./vendor/lossless-json.js";
function parseNumber(digits) {
  const value = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(value) ? BigInt(digits) : value;
}
var TOKEN = /\\.|"|(?<![\d.e+-])-?[1-9]\d{15,}(?![\d.e])/gi;
function parseJson(text) {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const mark = crypto.randomUUID();
  const pieces = [];
  let copied = 0;
  let inString = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '"') inString = !inString;
    else if (!inString && !token.startsWith("\\")) {
      pieces.push(text.slice(copied, index), `"${mark}${token}"`);
      copied = index + token.length;
    }
  }
  if (pieces.length === 0) return JSON.parse(text);
  return JSON.parse(
    pieces.join("") + text.slice(copied),
    (_, value) => typeof value === "string" && value.startsWith(mark) ? parseNumber(value.slice(mark.length)) : value
  );
}
var stringifyExactly = (value, indent) => stringify(value, null, indent) ?? "null";
function stringifyJson(value, indent) {
  try {
    return JSON.stringify(value, null, indent) ?? "null";
  } catch {
    return stringifyExactly(value, indent);
  }
}
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var isNumeric = (value) => ["number", "bigint", "boolean"].includes(typeof value);
function jsonEquals(a, b) {
  if (a === void 0 || b === void 0) return a === b;
  if (isNumeric(a) && isNumeric(b)) return a == b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonEquals(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && jsonEquals(a[key], b[key]));
  }
  return a === b;
}
var wellFormedJson = (json) => json.replaceAll(/\\(?:\\|ud[89a-f]..)/g, (escape) => escape.length > 2 ? "\uFFFD" : escape);
function wellFormed(value) {
  if (typeof value === "string") return value.toWellFormed();
  if (Array.isArray(value)) return value.map(wellFormed);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => [key.toWellFormed(), wellFormed(field)]);
  return Object.fromEntries(fields);
}

// src/core/content.ts
var getText = (content) => (content?.parts ?? []).flatMap((part) => part.text && !part.thought ? [part.text] : []).join("\n");
var textContent = (role, text) => ({ role, parts: [{ text }] });

// src/lib/errors.ts
var messageOf = (error) => error instanceof Error ? error.message : String(error);
var settle = (work) => work.then(
  (result) => ({ result }),
  (error) => ({ error })
);

// src/core/requests.ts
var REQUEST_CONFIRMATION = "adk_request_confirmation";
var REQUEST_CREDENTIAL = "adk_request_credential";
var REQUEST_INPUT = "adk_request_input";
var NODE_CONFIRMATION = "wf_tool_confirmation:";
var fieldsOf = (value) => isObject(value) ? value : {};
function isNodeConfirmation({ id, name, args }) {
  const interruptId = args?.interruptId ?? id;
  return name === REQUEST_INPUT && typeof interruptId === "string" && interruptId.startsWith(NODE_CONFIRMATION);
}
var isAboutApproval = (exchange) => exchange.name === REQUEST_CONFIRMATION || isNodeConfirmation(exchange);
var isFrameworkCall = (exchange) => isAboutApproval(exchange) || exchange.name === REQUEST_CREDENTIAL;
function callToApprove(request) {
  if (!isAboutApproval(request)) return void 0;
  const { originalFunctionCall, payload } = request.args;
  const { id, name, tool_name: nameInGraph, args } = fieldsOf(originalFunctionCall ?? payload);
  const tool = name ?? nameInGraph;
  return typeof tool === "string" ? { id: typeof id === "string" ? id : void 0, name: tool, args: fieldsOf(args) } : void 0;
}

// src/core/invocation.ts
var SET_MODEL_RESPONSE = "set_model_response";
var STEERING_TOOLS = /* @__PURE__ */ new Set(["transfer_to_agent", "exit_loop", SET_MODEL_RESPONSE, "finish_task"]);
var partsOf = (data) => (data?.invocationEvents ?? []).flatMap((event) => event.content?.parts ?? []);
var getAllToolCalls = (data) => partsOf(data).flatMap((part) => part.functionCall ?? []).filter((call) => !isFrameworkCall(call));
var callsIn = (turn) => callsAndRequestsIn(turn).filter((call) => !isFrameworkCall(call));
var callsAndRequestsIn = ({ intermediateData }) => intermediateData.invocationEvents.flatMap(
  (event) => (event.content?.parts ?? []).flatMap(
    ({ functionCall }) => functionCall ? { ...functionCall, event } : []
  )
);
var approvalsAskedIn = (turn) => callsAndRequestsIn(turn).flatMap((request) => callToApprove(request) ?? []);
var getAllToolResponses = (data) => partsOf(data).flatMap((part) => part.functionResponse ?? []).filter((response) => !isFrameworkCall(response));
function getAllToolCallsWithResponses(data) {
  const unclaimed = getAllToolResponses(data);
  return getAllToolCalls(data).map((call) => {
    const index = unclaimed.findIndex(({ id, name }) => id === call.id && name === call.name);
    return [call, index < 0 ? void 0 : unclaimed.splice(index, 1)[0]];
  });
}
var withEvents = (turn, invocationEvents) => ({
  ...turn,
  intermediateData: { invocationEvents }
});
var withoutNestedEvents = (turn) => withEvents(
  turn,
  turn.intermediateData.invocationEvents.filter(({ nested }) => !nested)
);
var isToolTraffic = (part) => Boolean(part.functionCall ?? part.functionResponse);
function eventsWithAnswer({ intermediateData, finalResponse }) {
  const events = intermediateData.invocationEvents;
  const content = finalResponse && {
    ...finalResponse,
    parts: (finalResponse.parts ?? []).filter((part) => !isToolTraffic(part))
  };
  if (events.some(({ isAnswer }) => isAnswer))
    return events.map((event) => event.isAnswer && !event.content ? { ...event, content } : event);
  const author = events.findLast(({ nested }) => !nested)?.author ?? "agent";
  return content ? [...events, { author, content, isAnswer: true }] : events;
}

// src/lib/memoize.ts
function memoize(make) {
  const made = /* @__PURE__ */ new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

export {
  parseNumber,
  parseJson,
  stringifyExactly,
  stringifyJson,
  isObject,
  jsonEquals,
  wellFormedJson,
  wellFormed,
  getText,
  textContent,
  messageOf,
  settle,
  REQUEST_CONFIRMATION,
  REQUEST_CREDENTIAL,
  REQUEST_INPUT,
  isAboutApproval,
  isFrameworkCall,
  callToApprove,
  SET_MODEL_RESPONSE,
  STEERING_TOOLS,
  getAllToolCalls,
  callsIn,
  callsAndRequestsIn,
  approvalsAskedIn,
  getAllToolResponses,
  getAllToolCallsWithResponses,
  withEvents,
  withoutNestedEvents,
  isToolTraffic,
  eventsWithAnswer,
  memoize
};
