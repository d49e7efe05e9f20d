import {
  isObject
} from "./chunk-NUTUI7WN.js";

// src/core/content.ts
var getText = (content) => (content?.parts ?? []).flatMap((part) => part.text && !part.thought ? [part.text] : []).join("\n");
var textContent = (role, text) => ({ role, parts: [{ text }] });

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
function callsAndRequestsIn({ intermediateData }) {
  const calls = [];
  for (const event of intermediateData.invocationEvents)
    for (const { functionCall: call } of event.content?.parts ?? [])
      if (call) calls.push({ id: call.id, name: call.name, args: call.args, event });
  return calls;
}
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

// src/core/server-tools.ts
var SERVER_TOOLS = {
  search: "google_search",
  enterpriseSearch: "enterprise_web_search",
  maps: "google_maps",
  dataStore: "vertex_ai_search",
  code: "code_execution"
};
var RAG_RETRIEVAL = "vertex_rag_retrieval";

export {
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
  getText,
  textContent,
  SERVER_TOOLS,
  RAG_RETRIEVAL
};
