import {
  Deadline,
  Printout,
  howItEnded
} from "./chunk-LCPZP7CV.js";
import {
  isSmallEnough
} from "./chunk-PFG7BVMS.js";
import {
  familyOf,
  killGroup
} from "./chunk-JJW4AQIW.js";
import {
  withAbsoluteFiles
} from "./chunk-JS5V4P5G.js";
import "./chunk-YGFORSRB.js";
import "./chunk-LV3CQKP4.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  BearerToken,
  StatusError,
  TOKEN_VARIABLE,
  below,
  connectionFault,
  conversingIn,
  fetchFrom,
  finishRemotely,
  requestJson,
  serverFault
} from "./chunk-5YQO2IJO.js";
import {
  TurnLog,
  fetchWith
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
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import {
  camelCase,
  isObject,
  parseJson,
  stringifyJson
} from "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/converse/agents/remote/api-server.ts
import { randomUUID } from "node:crypto";
import * as z from "./vendor/zod.js";

// src/converse/agents/remote/event-stream.ts
import { createParser } from "./vendor/eventsource-parser.js";
var notAnEvent = (text) => new FaultError(serverFault("The server sent something other than one of ADK's events.", text));
function eventIn(data) {
  let value;
  try {
    value = parseJson(data);
  } catch {
    throw notAnEvent(data);
  }
  if (!isObject(value)) throw notAnEvent(data);
  if (!value.error) return recase(value, camelCase);
  const error = typeof value.error === "string" ? value.error : stringifyJson(value.error);
  throw new FaultError(serverFault(`The agent failed on its server: ${error}`));
}
async function readEvents({ body }, onEvent) {
  let last;
  const received = [];
  const parser = createParser({
    onEvent: ({ data }) => data && received.push(data),
    onError({ line, message }) {
      throw notAnEvent(line ?? message);
    }
  });
  async function feed(text) {
    try {
      parser.feed(text);
    } finally {
      for (const data of received.splice(0)) await onEvent(last = eventIn(data));
    }
  }
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) await feed(text);
  await feed("\n\n");
  const call = last?.content?.parts?.find((part) => part.functionCall)?.functionCall;
  if (call && !last?.longRunningToolIds?.length) {
    throw new FaultError(serverFault(`The server ended the turn during a call to ${call.name}.`));
  }
}

// src/converse/agents/remote/api-server.ts
async function listApps(endpoint, signal) {
  return z.array(z.string()).safeParse(await requestJson(endpoint, below(endpoint, "list-apps"), { signal })).data;
}
function apiServerAgent(endpoint, apps, agentName) {
  const app = chooseApp(apps, agentName);
  return {
    lacks: ["mocks", "artifacts", "recordings"],
    converse: conversingIn(() => new ApiSession(endpoint, app)),
    faults: () => []
  };
}
function chooseApp(apps, name) {
  if (apps.length === 0)
    throw InputError.of("The server has no apps. Start it on the folder that holds the agent's.");
  if (name === void 0 && apps.length === 1) return apps[0];
  if (name !== void 0 && apps.includes(name)) return name;
  const problem = name === void 0 ? 'has several apps, so "agent-name" must say which' : `has no app "${name}"`;
  throw InputError.of(`The server ${problem}. ${suggestion(name ?? "", apps)}`);
}
var sessionSchema = z.object({
  id: z.string().min(1),
  state: z.custom().nullish(),
  events: z.array(z.unknown()).nullish()
});
var JSON_POST = { method: "POST", headers: { "content-type": "application/json" } };
var cannotStart = (message) => new FaultError({
  cause: "missing evidence",
  message,
  remedy: "Take it out of the case's session_input, or evaluate the agent from its folder."
});
var ApiSession = class {
  #endpoint;
  #app;
  #user = "";
  #id;
  #secrets;
  #signal = AbortSignal.abort();
  constructor(endpoint, app) {
    this.#endpoint = endpoint;
    this.#app = app;
  }
  async start({ evalCase, deadline, secrets }) {
    const { userId, stateJson, events } = evalCase.session;
    const keys = Object.keys(parseJson(stateJson));
    const shared = keys.find((key) => key.startsWith("app:"));
    if (shared) throw cannotStart(`Setting "${shared}" would change it for every session on the server.`);
    this.#signal = deadline.signal;
    this.#secrets = secrets;
    this.#user = `${userId}-${randomUUID()}`;
    const history = events.length > 0 ? `,"events":${stringifyJson(events)}` : "";
    const session = await this.#read({ ...JSON_POST, body: `{"state":${stateJson}${history}}` });
    this.#id = session.id;
    const lost = keys.find((key) => !key.startsWith("temp:") && !Object.hasOwn(session.state ?? {}, key));
    if (lost) throw cannotStart(`The server did not take "${lost}" into the session's state.`);
    if (events.length > 0 && !session.events?.length)
      throw cannotStart("The server cannot start a session with events.");
  }
  async send(newMessage) {
    const log = new TurnLog(newMessage, this.#secrets);
    const address = below(this.#endpoint, "run_sse");
    const body = stringifyJson({
      appName: this.#app,
      userId: this.#user,
      sessionId: this.#id,
      newMessage: { ...newMessage, role: newMessage.role ?? "user" }
    });
    try {
      const response = await fetchFrom(this.#endpoint, address, { ...JSON_POST, body, signal: this.#signal });
      await readEvents(
        response,
        async (event) => log.noteEvent({ ...event, artifacts: await this.#artifactsOf(event) })
      );
      return finishRemotely(log, void 0);
    } catch (error) {
      return finishRemotely(log, connectionFault(error, address, this.#signal));
    }
  }
  async end() {
    return (await this.#read({})).state ?? void 0;
  }
  async discard(signal) {
    if (this.#id) await requestJson(this.#endpoint, this.#address(), { method: "DELETE", signal });
  }
  /** A file that the server does not hand over is left out, and the record then marks it as unseen. */
  async #artifactsOf({ actions }) {
    const artifacts = {};
    for (const [name, version] of Object.entries(actions?.artifactDelta ?? {})) {
      const address = this.#address("artifacts", name, "versions", String(version));
      const file = await requestJson(this.#endpoint, address, { signal: this.#signal }).catch(() => void 0);
      const part = recase(file, camelCase);
      if (part && isSmallEnough(part)) artifacts[name] = part;
    }
    return artifacts;
  }
  /** The session or something in it, or else the list to add it to. */
  #address(...within) {
    return below(
      this.#endpoint,
      "apps",
      this.#app,
      "users",
      this.#user,
      "sessions",
      ...this.#id ? [this.#id, ...within] : []
    );
  }
  async #read(init) {
    const answer = await requestJson(this.#endpoint, this.#address(), { ...init, signal: this.#signal });
    const { data } = sessionSchema.safeParse(answer);
    if (!data) throw new FaultError(serverFault("The server sent something other than a session."));
    return data;
  }
};

// src/converse/agents/remote/discover.ts
var isCard = (json) => isObject(json) && typeof json.name === "string" && ("supportedInterfaces" in json || "url" in json && "capabilities" in json);
async function discover(endpoint, setup, signal) {
  const errors = [];
  function putAside(error) {
    if (!(error instanceof StatusError)) throw error;
    if (![404, 405].includes(error.status)) errors.push(error);
  }
  const namesFile = endpoint.url.pathname.endsWith(".json");
  const apps = namesFile ? void 0 : await listApps(endpoint, signal).catch(putAside);
  if (apps) return apiServerAgent(endpoint, apps, setup.options.agentName);
  const addresses = [...namesFile ? [] : [below(endpoint, ".well-known", "agent-card.json")], endpoint.url];
  for (const address of addresses) {
    const json = await requestJson(endpoint, address, { signal, headers: { "a2a-version": "1.0" } }).catch(
      putAside
    );
    if (isCard(json) || namesFile && isObject(json))
      return (await import("./a2a-SFJU5ERB.js")).a2aAgent(endpoint, json, setup);
  }
  throw errors.find(({ fault }) => fault.cause === "credentials") ?? errors[0] ?? new FaultError({
    cause: "agent",
    message: `There is no agent card at ${addresses.join(" or ")}${namesFile ? "" : `, and no list of apps at ${below(endpoint, "list-apps").href}`}.`,
    remedy: "Give the address of an ADK API server, with any prefix such as /api, or that of an A2A agent's card."
  });
}

// src/converse/agents/remote/start-server.ts
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/converse/agents/remote/server-process.ts
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
var GRACE_SECONDS = 5;
var ServerProcess = class {
  #child;
  #printout = new Printout();
  /** The output's end, which comes only when the shell's children have ended too. */
  #closed;
  #ending;
  #stopping;
  constructor(command, { root, launcher }) {
    this.#child = spawn(command, {
      shell: true,
      cwd: root.path,
      env: { PYTHONUNBUFFERED: "1", ...launcher.env },
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
      windowsHide: true
    });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => this.#printout.add(text));
    }
    this.#closed = new Promise((resolve) => this.#child.on("close", resolve));
    this.#child.on("error", ({ message }) => this.#ending = `could not be run (${message})`);
    this.#child.on("exit", (code, signal) => {
      if (this.#stopping) return;
      this.#ending = howItEnded(code, signal);
    });
    launcher.reapIfKilled(this.#child.pid, this.#closed);
  }
  /** How the command ended, if it has done so unasked. */
  get ending() {
    return this.#ending;
  }
  get printed() {
    return this.#printout.toString().trim() || void 0;
  }
  stop() {
    return this.#stopping ??= this.#stop();
  }
  /** Asks first, since killing a `docker run` would leave its container running. */
  async #stop() {
    const { pid } = this.#child;
    if (pid === void 0) return;
    const family = await familyOf([pid]);
    if (askToEnd(pid))
      await Promise.race([this.#closed, sleep(GRACE_SECONDS * 1e3, void 0, { ref: false })]);
    for (const member of family) killGroup(member);
    this.#child.stdout?.destroy();
    this.#child.stderr?.destroy();
  }
};
function askToEnd(group) {
  try {
    return process.kill(-group, "SIGTERM");
  } catch {
    return false;
  }
}

// src/converse/agents/remote/start-server.ts
var POLL_MS = 100;
async function startServer(command, endpoint, setup, signal) {
  if (await isListening(endpoint.url, signal)) {
    throw InputError.of(
      `Something already listens at ${endpoint.url.host}, and would be tested in place of what "start" starts. Stop it, use another port, or remove "start".`
    );
  }
  const server = new ServerProcess(command, setup);
  try {
    const agent = await whenReady(server, endpoint, setup, signal);
    return { ...agent, close: () => server.stop(), faults: () => server.ending ? [deathOf(server)] : [] };
  } catch (error) {
    await server.stop();
    if (!(error instanceof FaultError)) throw error;
    throw new FaultError({ ...error.fault, detail: server.printed ?? error.fault.detail });
  }
}
async function isListening({ hostname, port, protocol }, signal) {
  const socket = connect(
    Number(port || (protocol === "https:" ? 443 : 80)),
    hostname.replaceAll(/[[\]]/g, "")
  );
  return once(socket, "connect", { signal }).then(
    () => true,
    () => false
  ).finally(() => socket.destroy());
}
async function whenReady(server, endpoint, setup, signal) {
  let lastAnswer = "";
  while (!server.ending) {
    try {
      return await discover(endpoint, setup, signal);
    } catch (error) {
      if (!(error instanceof FaultError) || error.fault.cause === "credentials") throw error;
      if (signal.aborted)
        throw new FaultError({ ...error.fault, message: `${error.message} ${lastAnswer}`.trim() });
      lastAnswer = error.message;
    }
    await sleep2(POLL_MS);
  }
  throw new FaultError({
    cause: "agent",
    message: `The "start" command ${server.ending} before the server was ready.`,
    remedy: "It must run the server in the foreground."
  });
}
var deathOf = ({ ending, printed }) => ({
  cause: "agent",
  message: `The "start" command ${ending} during the run.`,
  remedy: "Look in its output for the reason. It must run the server in the foreground.",
  detail: printed
});

// src/converse/agents/remote/open.ts
var LEAST_SECONDS = 120;
async function openRemoteAgent(address, setup) {
  const url = urlAt(address);
  const seconds = Math.max(setup.options.timeout ?? 0, LEAST_SECONDS);
  const notReady = {
    cause: "timeout",
    message: `The server at ${url.origin} was not ready within ${seconds} s.`,
    remedy: 'Check its host and port. If it needs longer, raise the "timeout" option.'
  };
  const deadline = new Deadline(seconds, new FaultError(notReady), setup.signal);
  try {
    const env = { ...withAbsoluteFiles(setup.root, setup.env), ...setup.options.start && { no_proxy: "*" } };
    const endpoint = { url, token: await BearerToken.open(setup), fetch: fetchWith(env) };
    return await (setup.options.start ? startServer(setup.options.start, endpoint, setup, deadline.signal) : discover(endpoint, setup, deadline.signal));
  } catch (error) {
    if (!(error instanceof FaultError) || setup.signal.aborted) throw error;
    const { message, remedy, detail } = error.fault;
    throw InputError.of(`${message} ${remedy}`, void 0, detail);
  } finally {
    deadline.end();
  }
}
function urlAt(address) {
  if (!URL.canParse(address))
    throw InputError.of("The agent's URL is not valid. Write it as http://HOST:PORT.");
  const url = new URL(address);
  if (url.username || url.password) {
    throw InputError.of(
      `The agent's URL cannot hold a name or password. Put a bearer token in ${TOKEN_VARIABLE}.`
    );
  }
  return url;
}
export {
  openRemoteAgent
};
