import {
  SESSION,
  expand,
  kindOf,
  readJsonFile,
  refuseOtherKind
} from "./chunk-NVH6INNC.js";
import {
  isSqlite
} from "./chunk-YGFORSRB.js";
import {
  contentSchema,
  passedOn,
  userData
} from "./chunk-D63WZJWD.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  InputError,
  collectProblems,
  isError,
  tidyProblems
} from "./chunk-I4S5G36R.js";

// src/commands/capture/session-sources.ts
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";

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
function toSession(json) {
  const isOther = refuseOtherKind(json, SESSION, 'Name a session exported from "adk web".');
  const session = isOther ? void 0 : parseNode(json, sessionSchema);
  if (!session) throw new InputError(tidyProblems(json.source.problems.filter(isError)));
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

// src/commands/capture/session-sources.ts
function sessionSourceAt(root, from) {
  const stats = existsSync(root.resolve(from)) ? statSync(root.resolve(from)) : void 0;
  if (stats?.isDirectory()) return "folder";
  if (stats?.isFile() && isSqlite(root.resolve(from))) return "database";
  return /\.json$/i.test(from) ? "export" : void 0;
}
function sessionsInFolder(root, folder, problems) {
  const sessions = expand(root, folder, ["*.{json,JSON}"]).flatMap(
    (file) => collectProblems(problems, () => {
      const json = readJsonFile(root, file, []);
      if (kindOf(json) === SESSION) return toSession(json);
      const message = `This is ${kindOf(json) ?? "some other JSON"}, not a session, and was passed over.`;
      problems.push({ severity: "warning", message, place: { file: root.show(file) } });
      return void 0;
    }) ?? []
  );
  if (sessions.length > 0 || problems.some(isError)) return sessions;
  const database = ["session.db", ".adk/session.db"].map((name) => root.resolve(join(folder, name))).find(existsSync);
  const remedy = database ? `For its database, name ${root.show(database)}.` : "Name the folder of the .json files.";
  throw InputError.of(`This folder holds no exported session. ${remedy}`, { file: root.show(folder) });
}

export {
  toSession,
  sessionSourceAt,
  sessionsInFolder
};
