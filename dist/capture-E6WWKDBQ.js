import {
  HOLDS_MASK,
  behaviourOf
} from "./chunk-M5IFFP74.js";
import {
  appendCases,
  caseListOf
} from "./chunk-R6QF3XPD.js";
import {
  checkSupport,
  converse,
  openAgent
} from "./chunk-BE4S6EHA.js";
import {
  findAgent
} from "./chunk-HFLH5OZN.js";
import {
  Scheduler,
  openServices,
  planLooseCases
} from "./chunk-ALGZX3CE.js";
import {
  folderOfAgent,
  readEnvironment
} from "./chunk-DXFFYC4E.js";
import {
  Mask,
  holdsMask
} from "./chunk-WKY5DZWE.js";
import "./chunk-GMGESXUB.js";
import "./chunk-PUDQUCCX.js";
import "./chunk-GRHGBICP.js";
import "./chunk-VZW7SHXE.js";
import "./chunk-6FUXANGD.js";
import "./chunk-M3SOLSSF.js";
import {
  SESSION,
  contentSchema,
  parseNode,
  passedOn,
  readJsonFile,
  refuseOtherKind,
  toSessionInput,
  userData
} from "./chunk-AMH6EAHL.js";
import "./chunk-HHCQ6XBF.js";
import "./chunk-274ZTVML.js";
import "./chunk-WX7UPXDX.js";
import "./chunk-SS6BTOLM.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import "./chunk-3F3K6RSG.js";
import "./chunk-T5KAO4ZJ.js";
import "./chunk-2YCCTTA4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-BI7P5CXR.js";
import "./chunk-NXGP77QA.js";
import {
  clip
} from "./chunk-3IJNIYZ2.js";
import "./chunk-DO7QSGCU.js";
import "./chunk-MPQALHWR.js";
import "./chunk-JI4ORJYK.js";
import "./chunk-TM753NIR.js";
import "./chunk-IPZY44ZJ.js";
import {
  crashIn,
  recordTurn
} from "./chunk-OXH7LLKX.js";
import "./chunk-MSUHZR7J.js";
import "./chunk-ZT6MZSCY.js";
import {
  InputError,
  faultSchema,
  identifier,
  isError,
  openObject,
  problemSchema,
  problemsOf,
  stopOnErrors,
  tidyProblems
} from "./chunk-HUGNIJ7T.js";
import "./chunk-DMTCWR2K.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import {
  getText,
  textContent,
  wellFormed
} from "./chunk-ACCO7OKI.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

// src/commands/capture.ts
import { basename, dirname } from "node:path";
import * as z2 from "./vendor/zod.js";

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

// src/commands/capture.ts
async function capturePrompts(request, conversations, { root, signal }) {
  caseListOf(root, request.file);
  const found = findAgent(root, request.agent);
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
  const { variables, ofFile } = readEnvironment(root, setup.agentFolder);
  const mask = new Mask(variables, ofFile);
  try {
    var _stack = [];
    try {
      const problems = [];
      const asked = conversations.map(
        (prompts, index) => caseOfPrompts(root.show(request.file), index, prompts)
      );
      const { cases, parallelism } = planLooseCases(asked, dirname(root.resolve(request.file)), setup, problems);
      stopOnErrors(problems);
      const services = __using(_stack, await openServices(setup, variables, signal, problems), true);
      const agent = await openAgent(found, cases, services);
      stopOnErrors(checkSupport(agent, cases, request));
      const scheduler = new Scheduler(request.parallelism ?? parallelism);
      const candidates = cases.map(
        async (evalCase) => candidateOf(evalCase, await scheduler.converse(() => converse(agent, evalCase, 0, services)))
      );
      return appendUsable(root, request.file, await Promise.all(candidates), mask);
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  } catch (error) {
    throw new InputError(problemsOf(error).map((problem) => mask.freeTextIn(problemSchema, problem)));
  }
}
function captureSession({ agent, file }, sessionFile, root) {
  findAgent(root, agent);
  const folder = folderOfAgent(root, agent);
  const { variables, ofFile } = readEnvironment(root, folder);
  const { appName = basename(folder), userId, initialState, turns } = readSession(root, sessionFile);
  const recorded = turns.map(({ message, events }) => ({
    message,
    events,
    turn: recordTurn(message, events)
  }));
  const candidate = {
    turns: recorded.map(({ message, turn }) => ({ message, ...behaviourOf(wellFormed(turn)) })),
    session: { appName, userId, state: initialState },
    crash: recorded.map(({ events, turn }) => crashIn(events, turn)).find(Boolean)
  };
  return appendUsable(root, file, [candidate], new Mask(variables, ofFile));
}
function caseOfPrompts(file, index, prompts) {
  const place = { file };
  const turns = prompts.map((prompt) => ({
    invocation: {
      invocationId: "",
      userContent: textContent("user", prompt),
      intermediateData: { invocationEvents: [] }
    },
    calls: [],
    rubrics: [],
    places: { turn: place, answer: place, calls: place }
  }));
  return {
    set: { id: "", file },
    id: `prompt ${index + 1}`,
    place,
    turns,
    session: toSessionInput(),
    rubrics: []
  };
}
var candidateOf = (evalCase, { turns, crash, callsUnseen }) => ({
  turns: crash ? evalCase.turns.map(({ invocation }) => ({ message: invocation.userContent })) : turns.map((turn) => ({
    message: turn.userContent,
    ...behaviourOf(turn),
    ...callsUnseen && { calls: void 0 }
  })),
  crash
});
var candidateSchema = openObject({
  turns: z2.array(openObject({ calls: z2.array(openObject({ name: identifier })) })),
  session: openObject({ appName: identifier }),
  crash: faultSchema
});
function appendUsable(root, file, candidates, mask) {
  const problems = [];
  const usable = candidates.map((candidate) => mask.freeTextIn(candidateSchema, candidate)).filter(({ crash, ...newCase }) => {
    if (!crash && !holdsMask(newCase)) return true;
    const prompt = clip(oneLine(getText(newCase.turns[0]?.message)), 60);
    const why = crash ? `the run crashed. ${crash.message} ${crash.remedy}` : `${HOLDS_MASK}.`;
    problems.push({
      severity: "error",
      message: `"${prompt}" was not captured: ${why}`,
      place: crash?.place
    });
    return false;
  });
  const ids = usable.length > 0 ? appendCases(root, file, usable) : [];
  return { added: usable.map((newCase, index) => ({ ...newCase, id: ids[index] ?? "" })), problems };
}
export {
  capturePrompts,
  captureSession
};
