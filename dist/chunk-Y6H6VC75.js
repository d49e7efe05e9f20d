import {
  withoutModelCalls
} from "./chunk-C6XTZ7RL.js";
import {
  FaultError
} from "./chunk-SLMJW5CU.js";
import {
  REQUEST_INPUT,
  STEERING_TOOLS,
  callsIn,
  messageOf,
  parseJson
} from "./chunk-ACCO7OKI.js";

// src/converse/agents/remote/endpoint.ts
var TOKEN_VARIABLE = "ADK_API_TOKEN";
var StatusError = class extends FaultError {
  status;
  constructor(status, fault) {
    super(fault);
    this.status = status;
  }
};
var serverFault = (message, detail) => ({
  cause: "agent",
  message,
  remedy: "Look in the server's log for the reason.",
  detail
});
function below({ url }, ...path) {
  const address = new URL(url);
  address.pathname = [url.pathname.replace(/\/+$/, ""), ...path.map(encodeURIComponent)].join("/");
  return address;
}
async function fetchFrom(endpoint, address, init) {
  const headers = new Headers(init.headers);
  if (endpoint.token && address.origin === endpoint.url.origin)
    headers.set("authorization", `Bearer ${endpoint.token}`);
  const response = await fetch(address, { ...init, headers }).catch((error) => {
    throw new FaultError(connectionFault(error, address, init.signal));
  });
  if (response.ok) return response;
  const body = await response.text().catch(() => "");
  throw new StatusError(response.status, refusal(response, body, endpoint));
}
function connectionFault(error, { origin }, signal) {
  const reason = signal?.aborted ? signal.reason : error;
  if (reason instanceof FaultError) return reason.fault;
  const { cause = reason } = reason;
  if (cause.code === "UND_ERR_SOCKET")
    return serverFault(`${origin} broke off its answer.`);
  return {
    cause: "agent",
    // A failure on both IPv4 and IPv6 has a code and no message.
    message: `The connection to ${origin} failed: ${messageOf(cause) || cause.code}.`,
    remedy: 'Check that the server is running there, or give the command that starts it as "start".'
  };
}
function refusal({ status, statusText }, body, { url, token }) {
  const message = `${url.origin} answered ${`${status} ${statusText}`.trim()}.`;
  const detail = body || void 0;
  if (status === 429) return { cause: "quota", message, remedy: 'Lower the "parallelism" option.', detail };
  if (status !== 401 && status !== 403) return serverFault(message, detail);
  const remedy = token ? `Check that ${TOKEN_VARIABLE} holds a token that it accepts.` : `Put its bearer token in the variable ${TOKEN_VARIABLE}.`;
  return { cause: "credentials", message, remedy, detail };
}
async function requestJson(endpoint, address, init) {
  const response = await fetchFrom(endpoint, address, init);
  const text = await response.text().catch((error) => {
    throw new FaultError(connectionFault(error, address, init.signal));
  });
  try {
    return parseJson(text);
  } catch {
    return void 0;
  }
}

// src/converse/agents/remote/remote-session.ts
var DISCARD_SECONDS = 5;
var conversingIn = (newSession) => async (talk) => {
  const session = newSession();
  try {
    return { value: await talk(session), printed: "" };
  } finally {
    await session.discard(AbortSignal.timeout(DISCARD_SECONDS * 1e3)).catch(() => {
    });
  }
};
function mayHideCalls(turn) {
  const events = turn.intermediateData.invocationEvents;
  const isOpen = ({ name, event }) => STEERING_TOOLS.has(name) || name === REQUEST_INPUT || event.implied === true || events.some(({ author }) => author === name && author !== event.author);
  return events.some(({ node }) => node) || !callsIn(turn).every(isOpen);
}
function finishRemotely(log, stopped) {
  const turn = withoutModelCalls(log.finish({ stopped }));
  return { ...turn, nestedUnseen: mayHideCalls(turn.invocation) || void 0 };
}

export {
  TOKEN_VARIABLE,
  StatusError,
  serverFault,
  below,
  fetchFrom,
  connectionFault,
  requestJson,
  conversingIn,
  finishRemotely
};
