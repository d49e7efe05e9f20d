import {
  faultsOfVerdict,
  readAdkResult,
  readResults
} from "./chunk-WQ2ADMY3.js";
import {
  chosenModel,
  digestOfEndpoints,
  findEndpoint,
  openAgent,
  openModels,
  plannedModels
} from "./chunk-H6PKH4HZ.js";
import {
  findAgent
} from "./chunk-LJ7OS5DW.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  carriedFrom
} from "./chunk-UO6XSB3C.js";
import {
  lostTranscript
} from "./chunk-WTQZ6GKU.js";
import {
  makePlan,
  planLooseCases
} from "./chunk-R435K43X.js";
import {
  LAST_RUN,
  caseKey,
  refKey,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  UNTOLD
} from "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  holdsMask
} from "./chunk-LOYZPQOG.js";
import {
  NOT_SAVED,
  formatCall,
  messagesShown
} from "./chunk-4JJOY5XN.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  getAllToolCalls,
  getText
} from "./chunk-TVEOR53E.js";
import {
  jsonEquals,
  settle
} from "./chunk-NUTUI7WN.js";

// src/commands/saved/judges.ts
async function openJudges(saved, cases, services, problems) {
  const { env, options } = services;
  const judges = plannedModels(cases).filter(({ role }) => role === "judge");
  const { byAgent, endpoints } = saved?.modelSetup ?? {};
  const mayDiffer = byAgent || endpoints !== digestOfEndpoints(services);
  const isAffected = judges.some(
    (judge) => mayDiffer || !findEndpoint(chosenModel(judge, options.judgeModel), env)
  );
  const isNeeded = saved && isAffected && options.mode !== "replay" && !isHttpUrl(saved.agent);
  return openModels(
    isNeeded ? await importAgent(saved, cases, services, problems) : void 0,
    judges,
    services,
    problems
  );
}
async function importAgent({ agent, modelSetup }, cases, services, problems) {
  try {
    return await openAgent(findAgent(services.root, agent), cases, services);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [severity, why] = modelSetup?.byAgent ? [
      "error",
      "The agent's code chooses where its judges are reached, so it has to be imported."
    ] : [
      "warning",
      "The judges go by the environment alone, and not by what the agent may set as it loads."
    ];
    problems.push(
      ...error.problems.map((problem) => ({ ...problem, severity, message: `${why} ${problem.message}` }))
    );
    return void 0;
  }
}

// src/commands/saved/saved-runs.ts
import { dirname } from "node:path";
async function readSavedRuns(root, path, spool) {
  const read = await settle(readResults(root, path, spool));
  if ("result" in read) return ofResults(root.show(path), read.result);
  const ofAdk = readAdkResult(root, path);
  if (ofAdk) return ofAdkResult(path, ofAdk);
  throw read.error;
}
var plannedRunsIn = ({ metrics, runs }) => metrics.find(({ trackRecord }) => trackRecord?.series)?.trackRecord?.series?.planned ?? runs.length;
var flagOf = ({ rerunFlags = [] }, flag) => rerunFlags.find((_, index) => rerunFlags[index - 1] === flag);
function ofResults(file, saved) {
  if (saved.plan.length === 0) {
    const message = `This run has no cases. If it could not start, the run before it is in ${LAST_RUN}, beside it.`;
    throw InputError.of(message, { file });
  }
  const runs = new Map(saved.cases.map((result) => [caseKey(result), result.runs]));
  const planned = new Map(saved.cases.map((result) => [caseKey(result), plannedRunsIn(result)]));
  const absent = new Set(saved.plan.map(refKey).filter((key) => !runs.has(key)));
  const { agent = "", faults = [], ...carried } = carriedFrom(saved);
  const isElsewhere = (evalCase) => Boolean(carried.shard ?? carried.partial) && absent.has(caseKey(evalCase));
  const evalsets = groupBy(saved.plan, (ref) => ref.file).map(
    (refs) => carried.selectedFrom?.includes(refs[0].file) ? `${refs[0].file}:${refs.map(({ id }) => id).join(",")}` : refs[0].file
  );
  return {
    carried: { ...carried, agent, faults: [...faultsOfVerdict(file, saved), ...faults] },
    scoredWith: { config: flagOf(saved, "--config"), judgeModel: flagOf(saved, "--judge-model") },
    isMasked: true,
    plan: (setup, problems) => makePlan(evalsets, setup, problems),
    scopeOf(current, areNamed) {
      const currentKeys = new Set(current.map(caseKey));
      const dropped = [...runs.keys()].filter((key) => !currentKeys.has(key));
      const leftOut = (carried.partial?.leftOut ?? 0) + dropped.length;
      return {
        cases: areNamed ? current : current.filter((evalCase) => !isElsewhere(evalCase)),
        plan: distinct([...saved.plan, ...current.map(refOf)]),
        partial: leftOut > 0 ? { leftOut } : void 0
      };
    },
    runsOf: (evalCase) => (runs.get(caseKey(evalCase)) ?? []).map((run) => () => run.read().transcript),
    failedMetrics: (evalCase, index) => Object.entries(runs.get(caseKey(evalCase))?.[index]?.read().scores ?? {}).flatMap(
      ([name, score]) => score.status === "FAILED" ? name : []
    ),
    spentOn: (evalCase, index) => runs.get(caseKey(evalCase))?.[index]?.read().spent ?? [UNTOLD],
    plannedRunsOf: (evalCase) => planned.get(caseKey(evalCase)) ?? 0
  };
}
function ofAdkResult(path, { cases }) {
  const runs = new Map(cases.map(({ evalCase, transcripts }) => [evalCase.id, transcripts]));
  const asSaved = cases.map(({ evalCase }) => evalCase);
  return {
    // ADK saves into AGENT/.adk/eval_history.
    carried: { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path) },
    scoredWith: {},
    isMasked: false,
    plan: (setup, problems) => planLooseCases(asSaved, setup.agentFolder, setup, problems),
    scopeOf(current) {
      const ids = new Set(current.map(({ id }) => id));
      const leftOut = asSaved.filter(({ id }) => !ids.has(id)).length;
      return { cases: current, plan: current.map(refOf), partial: leftOut > 0 ? { leftOut } : void 0 };
    },
    runsOf: ({ id }) => (runs.get(id) ?? []).map((transcript) => () => transcript),
    failedMetrics: () => [],
    spentOn: () => [UNTOLD],
    plannedRunsOf: ({ id }) => runs.get(id)?.length ?? 0
  };
}

// src/converse/saved.ts
function savedTranscript(saved, evalCase, inventory) {
  if (!saved) return lostTranscript(NOT_SAVED);
  const flaw = flawIn(saved, evalCase);
  if (flaw) return { ...saved, crash: { ...NOT_SAVED, message: flaw } };
  return inventory && mayLackCalls(saved, inventory) ? { ...saved, onlySummary: true } : saved;
}
function mayLackCalls({ turns }, { agents: [root = ""], silent = [] }) {
  const rootHasModel = turns.some(({ appDetails }) => appDetails?.agentDetails[root]);
  return turns.some(({ modelCalls }) => modelCalls === void 0) && (silent.length > 0 || !rootHasModel);
}
var filesOf = ({ userContent, intermediateData }) => [userContent, ...intermediateData.invocationEvents.map(({ content }) => content)].flatMap((content) => content?.parts ?? []).flatMap((part) => [part, ...part.functionResponse?.parts ?? []]).map(({ inlineData }) => inlineData);
function flawIn({ crash, inputs, turns }, evalCase) {
  if (crash) return void 0;
  const said = turns.map(({ userContent }) => getText(userContent));
  const planned = evalCase.scenario ? [evalCase.scenario.startingPrompt, ...said.slice(1)] : evalCase.turns.map(({ invocation }) => getText(invocation.userContent));
  const same = inputs ? inputs === evalCase.inputsDigest : jsonEquals(said, planned);
  if (!same) return "The case's messages, state, mocks or approvals have changed since this run was saved.";
  const heard = turns.map((turn) => [
    messagesShown(turn).map(({ content }) => content),
    getAllToolCalls(turn.intermediateData).map(formatCall),
    turn.intermediateData.invocationEvents.map(({ ranWith }) => ranWith && formatCall(ranWith)),
    filesOf(turn)
  ]);
  return holdsMask(heard) ? "A secret was masked in the saved answers, calls or files." : void 0;
}

export {
  openJudges,
  readSavedRuns,
  savedTranscript
};
