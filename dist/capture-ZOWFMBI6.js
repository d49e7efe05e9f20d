import {
  HOLDS_MASK,
  behaviourOf,
  holdsMask
} from "./chunk-HLZCHBPX.js";
import {
  appendCases,
  caseListOf,
  evalSetText
} from "./chunk-YB2OUQXD.js";
import {
  findAgent,
  folderOf,
  perform,
  withEnvFile
} from "./chunk-O46M6DFL.js";
import "./chunk-FLCER3BQ.js";
import {
  maskFor
} from "./chunk-YKP4N2YD.js";
import {
  configFor,
  planCase
} from "./chunk-O3UHUGS4.js";
import {
  PERSONAS,
  SESSION,
  parseJsonFile,
  parseNode,
  readEvalSet,
  readJsonFile,
  refuseOtherKind
} from "./chunk-R5TSEVKG.js";
import "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import {
  contentSchema,
  userData
} from "./chunk-CEQBYYKN.js";
import {
  oneLine
} from "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-EURPQ7PY.js";
import "./chunk-A6ZO225J.js";
import "./chunk-4Y2AZZ3U.js";
import {
  clip
} from "./chunk-UAUXNGVX.js";
import "./chunk-6QQ653QC.js";
import "./chunk-TDPI6PXG.js";
import "./chunk-IPZY44ZJ.js";
import {
  crashIn,
  toInvocation
} from "./chunk-TPFAUJZM.js";
import "./chunk-JH5XPA4X.js";
import {
  InputError,
  isError,
  tidyProblems
} from "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import {
  getText,
  textContent
} from "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/capture.ts
import { basename, dirname, resolve } from "node:path";

// src/formats/session.ts
import * as z from "./vendor/zod.js";
var eventSchema = z.object({
  author: z.string(),
  invocationId: z.string().optional(),
  content: contentSchema.optional(),
  partial: z.boolean().optional(),
  errorCode: z.string().optional(),
  errorMessage: z.string().optional(),
  longRunningToolIds: z.array(z.string()).optional(),
  actions: z.object({
    skipSummarization: z.boolean().optional(),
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
function readSession(path) {
  const problems = [];
  const root = readJsonFile(path, problems);
  const isOther = refuseOtherKind(root, SESSION, 'Name a session exported from "adk web".');
  const session = isOther ? void 0 : parseNode(root, sessionSchema);
  if (!session) throw new InputError(tidyProblems(problems.filter(isError)));
  const turns = [];
  for (const event of withoutRewound(session.events)) {
    if (event.author !== "user") turns.at(-1)?.events.push(event);
    else if (event.content?.parts.length) turns.push({ message: event.content, events: [] });
  }
  if (turns.length === 0)
    throw InputError.of("The user says nothing in this session. Export another.", root.place);
  const written = new Set(session.events.flatMap(({ actions }) => Object.keys(actions?.stateDelta ?? {})));
  const initial = Object.entries(session.state).filter(([key]) => !written.has(key) && !key.startsWith("__"));
  return {
    appName: session.appName,
    userId: session.userId,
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

// src/app/capture.ts
async function capturePrompts(file, conversations, run) {
  caseListOf(file);
  const drafts = conversations.map((prompts) => ({
    turns: prompts.map((prompt) => ({ message: textContent("user", prompt) }))
  }));
  const transcripts = await converse(file, drafts, run);
  return add(
    file,
    transcripts.map(({ turns, crash, callsUnseen }, index) => ({
      turns: crash ? drafts[index]?.turns ?? [] : turns.map((turn) => ({
        message: turn.userContent,
        ...behaviourOf(turn),
        ...callsUnseen && { calls: void 0 }
      })),
      crash
    }))
  );
}
function captureSession(file, sessionFile, agent) {
  findAgent(agent);
  const folder = folderOf(agent);
  const mask = maskFor(withEnvFile(process.env, folder));
  const { appName = basename(resolve(folder)), userId, initialState, turns } = readSession(sessionFile);
  const draft = {
    turns: turns.map(({ message, events }) => ({ message, ...behaviourOf(toInvocation(message, events)) })),
    session: { appName, userId, state: initialState },
    crash: turns.map(({ events }) => crashIn(events)).find(Boolean)
  };
  return add(file, [mask(draft)]);
}
function add(file, drafts) {
  const problems = [];
  const sound = drafts.filter(({ crash, ...draft }) => {
    if (!crash && !holdsMask(draft)) return true;
    const prompt = clip(oneLine(getText(draft.turns[0]?.message)), 60);
    const why = crash ? `the run crashed. ${crash.message} ${crash.remedy}` : `${HOLDS_MASK}.`;
    problems.push({ severity: "error", message: `"${prompt}" was not captured: ${why}`, place: crash?.place });
    return false;
  });
  const ids = sound.length > 0 ? appendCases(file, sound) : [];
  return { added: sound.map((draft, index) => ({ ...draft, id: ids[index] ?? "" })), problems };
}
async function converse(file, drafts, run) {
  const folder = folderOf(run.agent);
  function prepare(problems2) {
    const { kind, location } = findAgent(run.agent);
    const config = configFor(dirname(file), run.config, folder, problems2);
    if (problems2.some(isError)) return void 0;
    const set = readEvalSet(
      parseJsonFile(evalSetText(file, drafts), "the prompts", problems2),
      PERSONAS,
      problems2
    );
    const cases2 = set.cases.map(
      ({ gate, ...read }) => onceAndUnscored(planCase({ ...read, set: { id: set.id, file } }, gate, config, run))
    );
    return { cases: cases2, openSource: (setup) => kind.open(location, setup) };
  }
  const { verdict, problems, cases } = await perform({ ...run, folder, prepare });
  if (verdict === "error") throw new InputError(problems.filter(isError));
  return cases.flatMap(({ runs }) => runs[0]?.transcript ?? []);
}
var onceAndUnscored = (evalCase) => ({
  ...evalCase,
  criteria: [],
  repeats: { ...evalCase.repeats, runs: 1, criteria: [], customMethods: {} }
});
export {
  capturePrompts,
  captureSession
};
