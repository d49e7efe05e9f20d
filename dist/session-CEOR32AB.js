import {
  appendUsable,
  flawIn
} from "./chunk-2QIE3YDT.js";
import {
  behaviourOf
} from "./chunk-ZA3ZAKYA.js";
import "./chunk-FZMYXMN4.js";
import {
  findAgent
} from "./chunk-W4RJAQZZ.js";
import {
  folderOfAgent
} from "./chunk-ET2AUQGF.js";
import "./chunk-GMGESXUB.js";
import {
  secretsAround
} from "./chunk-YXAAUNLK.js";
import "./chunk-FGHFWN5R.js";
import {
  Mask,
  holdsMask
} from "./chunk-WG54ALHK.js";
import {
  SESSION,
  contentSchema,
  parseNode,
  passedOn,
  readJsonFile,
  refuseOtherKind,
  userData
} from "./chunk-MKGYQZGN.js";
import "./chunk-OKPZYEDM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-XY52CHAD.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-PLQ2SH7R.js";
import {
  readEnvironment
} from "./chunk-LBE6PWQP.js";
import "./chunk-5RWB2MJK.js";
import "./chunk-H3RNBJ6V.js";
import "./chunk-TM753NIR.js";
import "./chunk-2UDMXXJJ.js";
import "./chunk-MADMWEBO.js";
import {
  crashIn,
  recordTurn,
  watchEvent
} from "./chunk-5QC6NZTN.js";
import "./chunk-2MDGNZTV.js";
import {
  InputError,
  isError,
  tidyProblems
} from "./chunk-PZSEFPCE.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import {
  wellFormed
} from "./chunk-ZCES6RB2.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/capture/session.ts
import { basename } from "node:path";

// src/formats/session.ts
import * as z from "./vendor/zod.js";
var eventSchema = z.object({
  author: z.string(),
  invocationId: z.string().optional(),
  content: contentSchema.optional(),
  branch: z.string().optional(),
  output: z.unknown().optional(),
  nodeInfo: passedOn.optional(),
  finishReason: z.string().optional(),
  partial: z.boolean().optional(),
  errorCode: z.string().optional(),
  errorMessage: z.string().optional(),
  longRunningToolIds: z.array(z.string()).optional(),
  actions: z.object({
    skipSummarization: z.boolean().optional(),
    escalate: z.boolean().optional(),
    requestedToolConfirmations: userData.optional(),
    requestedAuthConfigs: userData.optional(),
    stateDelta: userData.optional(),
    rewindBeforeInvocationId: z.string().optional()
  }).optional()
});
var sessionSchema = z.object({
  appName: z.string().optional(),
  userId: z.string().default("user"),
  state: userData.default({}),
  events: z.array(eventSchema)
});
function readSession(root, path) {
  const problems = [];
  const json = readJsonFile(root, path, problems);
  const isOther = refuseOtherKind(json, SESSION, 'Name a session exported from "adk web".');
  const session = isOther ? void 0 : parseNode(json, sessionSchema);
  if (!session) throw new InputError(tidyProblems(problems.filter(isError)));
  const turns = [];
  for (const event of withoutRewound(session.events)) {
    if (event.author !== "user") turns.at(-1)?.events.push(event);
    else if (event.content?.parts.length) turns.push({ message: event.content, events: [] });
  }
  if (turns.length === 0)
    throw InputError.of("The user says nothing in this session. Export another.", json.place);
  const written = new Set(session.events.flatMap(({ actions }) => Object.keys(actions?.stateDelta ?? {})));
  const initial = Object.entries(session.state).filter(([key]) => !written.has(key) && !key.startsWith("__"));
  return {
    appName: session.appName,
    userId: session.userId,
    state: session.state,
    initialState: Object.fromEntries(initial),
    turns
  };
}
function withoutRewound(events) {
  const kept = [];
  for (const event of events) {
    const target = event.actions?.rewindBeforeInvocationId;
    const from = kept.findIndex(({ invocationId }) => target && invocationId === target);
    if (from >= 0) kept.length = from;
    else kept.push(event);
  }
  return kept;
}

// src/commands/capture/session.ts
function captureSession({ agent, file }, sessionFile, root) {
  findAgent(root, agent);
  const folder = folderOfAgent(root, agent);
  const secrets = secretsAround(root, folder, readEnvironment(root, folder));
  const { appName = basename(folder), userId, state, initialState, turns } = readSession(root, sessionFile);
  const watch = secrets.forRun();
  watch.noteData(initialState);
  for (const { message, events } of turns) {
    watch.noteMessage(message);
    for (const event of events) watchEvent(watch, { ...event, implied: true });
  }
  watch.noteData(state);
  const mask = new Mask(secrets);
  const secretKeys = Object.keys(initialState).filter(
    (key) => holdsMask(mask.all({ [key]: initialState[key] }))
  );
  const recorded = turns.map(({ message, events }) => ({
    message,
    events,
    turn: recordTurn(message, events)
  }));
  const candidate = {
    turns: recorded.map(({ message, turn }) => ({ message, ...behaviourOf(wellFormed(turn)) })),
    session: {
      appName,
      userId,
      state: Object.fromEntries(Object.entries(initialState).filter(([key]) => !secretKeys.includes(key)))
    },
    crash: recorded.map(({ events, turn }) => crashIn(events, turn)).find(Boolean)
  };
  const { added, problems } = appendUsable(root, file, [flawIn([candidate], mask) ?? candidate]);
  const leftOut = (added.length > 0 ? secretKeys : []).map((key) => ({
    severity: "warning",
    message: mask.all(
      `"${key}" was left out of the case's state, since it holds a secret. If the agent needs it, have it read a variable.`
    )
  }));
  return { added, problems: [...problems, ...leftOut] };
}
export {
  captureSession
};
