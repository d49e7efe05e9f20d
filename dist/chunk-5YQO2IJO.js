import {
  TRUST_REMEDY,
  rootCauseOf,
  withoutModelCalls
} from "./chunk-PIUKKHBM.js";
import {
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  FaultError
} from "./chunk-4JJOY5XN.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  REQUEST_INPUT,
  STEERING_TOOLS,
  callsIn
} from "./chunk-TVEOR53E.js";
import {
  messageOf,
  parseJson
} from "./chunk-NUTUI7WN.js";

// src/converse/agents/remote/token.ts
import { exec } from "node:child_process";
var TOKEN_VARIABLE = "ADK_API_TOKEN";
var COMMAND_SECONDS = 60;
var isToken = (text) => /^[!-~]+$/.test(text);
var BearerToken = class _BearerToken {
  /** The server has acted on a request with it. A card proves nothing, since anyone may be allowed to read that. */
  wasAccepted = false;
  #value;
  #renewal;
  #issue;
  constructor(value, issue) {
    this.#value = value;
    this.#issue = issue;
  }
  static async open(setup) {
    const { tokenCommand } = setup.options;
    if (tokenCommand) {
      const issue = () => printedBy(tokenCommand, setup);
      return new _BearerToken(await issue(), issue);
    }
    const value = setup.env[TOKEN_VARIABLE]?.trim();
    if (!value) return void 0;
    if (isToken(value)) return new _BearerToken(value);
    throw InputError.of(
      `${TOKEN_VARIABLE} holds a space or another character that no token has. Set it to the token alone.`
    );
  }
  get value() {
    return this.#value;
  }
  get isRenewable() {
    return this.#issue !== void 0;
  }
  /** All who were refused with one token share one run of the command. */
  async replace(refused) {
    if (this.#issue && refused === this.#value) {
      this.#renewal ??= this.#issue().then((value) => this.#value = value).finally(() => this.#renewal = void 0);
    }
    return this.#renewal ?? this.#value;
  }
  /** What to do if the server refuses it for good. */
  get remedy() {
    if (this.isRenewable)
      return 'Check that "token-command" prints a fresh token of the kind that the server takes, for an account that may call it.';
    return this.wasAccepted ? `It accepted ${TOKEN_VARIABLE} earlier, so the token seems to have expired. Give a command that prints a fresh one as "token-command".` : `Check that ${TOKEN_VARIABLE} holds a token that it accepts, and that has not expired.`;
  }
};
function printedBy(command, { root, launcher, secrets, signal }) {
  const settings = {
    cwd: root.path,
    env: launcher.env,
    signal,
    timeout: COMMAND_SECONDS * 1e3,
    killSignal: "SIGKILL",
    windowsHide: true
  };
  return new Promise((resolve, reject) => {
    const child = exec(command, settings, (error, stdout, stderr) => {
      const token = stdout.trim();
      secrets.noteVariables({ [TOKEN_VARIABLE]: token });
      if (signal.aborted) return reject(signal.reason);
      if (!error && isToken(token)) return resolve(token);
      const failure = error?.killed ? `did not finish within ${COMMAND_SECONDS} s` : `failed (${error?.signal ?? `exit code ${error?.code}`})`;
      reject(
        new FaultError({
          cause: "credentials",
          message: `"token-command" ${error ? failure : `printed ${token ? "more than a token" : "nothing"}`}.`,
          remedy: 'It must print the token alone, without "Bearer", and must not ask for input.',
          detail: stderr.trim() || void 0
        })
      );
    });
    child.stdin?.end();
  });
}

// src/converse/agents/remote/endpoint.ts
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
async function send({ fetch }, address, init, token) {
  const headers = new Headers(init.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  return fetch(address, { ...init, headers }).catch((error) => {
    throw new FaultError(connectionFault(error, address, init.signal));
  });
}
var isDenial = ({ status }) => status === 401 || status === 403;
async function wasStoppedAtDoor(endpoint, address, init, token) {
  if (!init.body) return true;
  const response = await send(endpoint, address, { ...init, body: "{}" }, token);
  await response.body?.cancel();
  return isDenial(response);
}
async function sendWith(endpoint, token, address, init) {
  const used = token.value;
  const response = await send(endpoint, address, init, used);
  token.wasAccepted ||= response.ok && init.method === "POST";
  if (!isDenial(response) || !token.isRenewable || !await wasStoppedAtDoor(endpoint, address, init, used))
    return response;
  const renewal = token.replace(used);
  const fresh = await (init.signal ? unlessAborted(renewal, init.signal) : renewal);
  if (fresh === used) return response;
  await response.body?.cancel();
  return send(endpoint, address, init, fresh);
}
async function fetchFrom(endpoint, address, init) {
  const token = address.origin === endpoint.url.origin ? endpoint.token : void 0;
  const response = await (token ? sendWith(endpoint, token, address, init) : send(endpoint, address, init, void 0));
  if (response.ok) return response;
  const body = await response.text().catch(() => "");
  throw new StatusError(response.status, refusal(response, body, endpoint));
}
function connectionFault(error, { origin }, signal) {
  const reason = signal?.aborted ? signal.reason : error;
  if (reason instanceof FaultError) return reason.fault;
  const cause = rootCauseOf(reason);
  if (cause.code === "UND_ERR_SOCKET")
    return serverFault(`${origin} broke off its answer.`);
  return {
    cause: "agent",
    // A failure on both IPv4 and IPv6 has a code and no message.
    message: `The connection to ${origin} failed: ${messageOf(cause) || cause.code}.`,
    remedy: /certificate/i.test(messageOf(cause)) ? TRUST_REMEDY : 'Check that the server is running there, and any proxy in HTTP_PROXY or HTTPS_PROXY. Or give the command that starts it as "start".'
  };
}
function refusal(response, body, { url, token }) {
  const { status, statusText } = response;
  const message = `${url.origin} answered ${`${status} ${statusText}`.trim()}.`;
  const detail = body || void 0;
  if (status === 429) return { cause: "quota", message, remedy: 'Lower the "parallelism" option.', detail };
  if (!isDenial(response)) return serverFault(message, detail);
  const remedy = token?.remedy ?? `Put its bearer token in the variable ${TOKEN_VARIABLE}. Or give a command that prints one as "token-command".`;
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
  BearerToken,
  StatusError,
  serverFault,
  below,
  fetchFrom,
  connectionFault,
  requestJson,
  conversingIn,
  finishRemotely
};
