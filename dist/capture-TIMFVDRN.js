import {
  HOLDS_MASK,
  behaviourOf
} from "./chunk-LVHFNNQ3.js";
import {
  appendCases,
  caseListOf
} from "./chunk-5SAUWWFO.js";
import {
  checkSupport,
  converse
} from "./chunk-IPEG3DWA.js";
import {
  Scheduler,
  openAgent,
  openModels,
  openServices,
  planLooseCases
} from "./chunk-ZYR7PV4L.js";
import {
  findAgent
} from "./chunk-6W5D2YMU.js";
import {
  folderOfAgent
} from "./chunk-ET2AUQGF.js";
import "./chunk-GMGESXUB.js";
import "./chunk-DU3SOC2Q.js";
import {
  secretsAround
} from "./chunk-5C7DFFYI.js";
import "./chunk-SIAXP2PV.js";
import {
  Mask,
  holdsMask
} from "./chunk-LKLB2BUO.js";
import {
  SESSION,
  contentSchema,
  parseNode,
  passedOn,
  readJsonFile,
  refuseOtherKind,
  toSessionInput,
  userData
} from "./chunk-GGSPYTXA.js";
import "./chunk-OVG57OBN.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-GXMZW4FY.js";
import "./chunk-ZXSSYAQV.js";
import {
  clip
} from "./chunk-L4SKAEEJ.js";
import "./chunk-PLQ2SH7R.js";
import {
  readEnvironment
} from "./chunk-RTEQOSOF.js";
import "./chunk-LKFMFLFP.js";
import "./chunk-H3RNBJ6V.js";
import "./chunk-TM753NIR.js";
import "./chunk-2UDMXXJJ.js";
import "./chunk-MADMWEBO.js";
import {
  crashIn,
  recordTurn,
  watchEvent
} from "./chunk-EMFAQK4L.js";
import "./chunk-WPHBLUJC.js";
import "./chunk-YT4YHZJ5.js";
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
} from "./chunk-SLMJW5CU.js";
import "./chunk-FCDYPBLP.js";
import "./chunk-BHQH4KYL.js";
import "./chunk-HX7IB6B4.js";
import {
  REQUEST_CREDENTIAL,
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

// src/commands/capture.ts
async function capturePrompts(request, conversations, { root, signal }) {
  caseListOf(root, request.file);
  const found = findAgent(root, request.agent);
  const setup = { root, agentFolder: folderOfAgent(root, request.agent), options: request };
  const env = readEnvironment(root, setup.agentFolder);
  const secrets = secretsAround(root, setup.agentFolder, env);
  const mask = new Mask(secrets);
  try {
    var _stack = [];
    try {
      const problems = [];
      const asked = conversations.map(
        (prompts, index) => caseOfPrompts(root.show(request.file), index, prompts)
      );
      const { cases, parallelism } = planLooseCases(asked, dirname(root.resolve(request.file)), setup, problems);
      stopOnErrors(problems);
      const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems), true);
      const agent = await openAgent(found, cases, services);
      stopOnErrors(checkSupport(agent, cases, request));
      const models = await openModels(agent, [], services, problems);
      const scheduler = new Scheduler(request.parallelism ?? parallelism);
      const candidates = cases.map(
        async (evalCase) => candidateOf(
          evalCase,
          await scheduler.converse(() => converse(agent, evalCase, 0, { ...services, models }))
        )
      );
      const captured = appendUsable(root, request.file, await Promise.all(candidates), mask);
      return { ...captured, problems: [...captured.problems, ...services.launcher.memory.notices] };
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  } catch (error) {
    const problems = problemsOf(error);
    secrets.noteData(problems);
    throw new InputError(problems.map((problem) => mask.freeTextIn(problemSchema, problem)));
  }
}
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
  const { added, problems } = appendUsable(root, file, [candidate], mask);
  const leftOut = (added.length > 0 ? secretKeys : []).map((key) => ({
    severity: "warning",
    message: mask.all(
      `"${key}" was left out of the case's state, since it holds a secret. If the agent needs it, have it read a variable.`
    )
  }));
  return { added, problems: [...problems, ...leftOut] };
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
function whereSecretIs({ turns }) {
  const index = turns.findIndex(holdsMask);
  const signsIn = turns[index]?.message.parts.some(
    ({ functionResponse }) => functionResponse?.name === REQUEST_CREDENTIAL
  );
  if (signsIn)
    return `Turn ${index + 1} signs in. Capture the prompts instead, with a mock for the tool that asks.`;
  const [part] = Object.entries(turns[index] ?? {}).find(([, value]) => holdsMask(value)) ?? [];
  return `${part ? `It is in the ${part} of turn ${index + 1}. ` : ""}Keep it out of the conversation, or mock the tool that supplies it.`;
}
function appendUsable(root, file, candidates, mask) {
  const problems = [];
  const usable = candidates.map((candidate) => mask.freeTextIn(candidateSchema, candidate)).filter(({ crash, ...newCase }) => {
    if (!crash && !holdsMask(newCase)) return true;
    const prompt = clip(oneLine(getText(newCase.turns[0]?.message)), 60);
    const why = crash ? `the run crashed. ${crash.message} ${crash.remedy}` : `${HOLDS_MASK}. ${whereSecretIs(newCase)}`;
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
