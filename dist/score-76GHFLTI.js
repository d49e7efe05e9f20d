import {
  restampShard
} from "./chunk-K6GKFTVW.js";
import {
  Scorer,
  allStarted,
  checkPlan,
  decideCases,
  decideRun
} from "./chunk-WIMRWZT3.js";
import "./chunk-FUFHGW3U.js";
import {
  Draft,
  LAST_RUN,
  faultsOfVerdict,
  readAdkResult,
  readResults,
  report
} from "./chunk-BMNNUNTI.js";
import "./chunk-WKLPNC4N.js";
import {
  Scheduler,
  checkMoney,
  chosenModel,
  digestOfEndpoints,
  findEndpoint,
  openAgent,
  openLimits,
  openModels,
  openServices,
  plannedModels
} from "./chunk-KCJHG4FP.js";
import "./chunk-27MHHMLA.js";
import "./chunk-H5TOAMQ6.js";
import {
  findAgent,
  leaveAll
} from "./chunk-AQ4M4WU6.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import "./chunk-VH3OIQHD.js";
import {
  watchSaved
} from "./chunk-GKGF3GIE.js";
import "./chunk-SY3QJES4.js";
import "./chunk-HXHIO6WL.js";
import "./chunk-AEEMZV2C.js";
import {
  carriedFrom
} from "./chunk-CMZGTRDA.js";
import {
  lostTranscript
} from "./chunk-GLG3VNWT.js";
import "./chunk-GSHFY35S.js";
import "./chunk-EM5IYGOB.js";
import "./chunk-PFG7BVMS.js";
import "./chunk-F2BUI4PO.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-JJW4AQIW.js";
import {
  allShards
} from "./chunk-2RIWP6UY.js";
import {
  makePlan,
  planLooseCases
} from "./chunk-C6QGOO4B.js";
import "./chunk-XXCKIZAF.js";
import {
  secretsAround
} from "./chunk-S5FUG4EV.js";
import "./chunk-AYXYLCP2.js";
import {
  readEnvironment
} from "./chunk-DVVWMF4T.js";
import "./chunk-QB46ZOO3.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import "./chunk-S62JTUCK.js";
import "./chunk-ZOILXS3N.js";
import "./chunk-NUTRMPHW.js";
import "./chunk-I2KIPTQX.js";
import {
  caseKey,
  refKey,
  refOf
} from "./chunk-4PFZ7SMK.js";
import "./chunk-GW6MKQNH.js";
import "./chunk-2NGY4JSD.js";
import "./chunk-FYRELAWK.js";
import {
  holdsMask
} from "./chunk-QTZP3JEH.js";
import "./chunk-2K7OIVZV.js";
import {
  UNTOLD,
  addUp
} from "./chunk-NFYV7DNE.js";
import "./chunk-7Y7TVDFB.js";
import {
  NOT_SAVED,
  formatCall,
  messagesShown
} from "./chunk-N7F3RT6L.js";
import "./chunk-DVQH7PRT.js";
import {
  distinct,
  groupBy
} from "./chunk-HJA3BJCU.js";
import "./chunk-NXGP77QA.js";
import {
  getAllToolCalls,
  getText
} from "./chunk-AS6QAKNA.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-S3NH4ES5.js";
import "./chunk-QGPO4W2D.js";
import "./chunk-QD2M6V7M.js";
import "./chunk-PT355FPT.js";
import "./chunk-HZC7RDCH.js";
import "./chunk-OQWVO2GS.js";
import {
  InputError,
  stopOnErrors
} from "./chunk-5EVCSDSC.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-TM753NIR.js";
import {
  jsonEquals,
  settle
} from "./chunk-HB6LXUBY.js";
import {
  __callDispose,
  __using
} from "./chunk-Z6D3U4QF.js";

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

// src/commands/score/judges.ts
async function openJudges(saved, cases, services, problems) {
  const { env, options } = services;
  const judges = plannedModels(cases).filter(({ role }) => role === "judge");
  const { byAgent, endpoints } = saved.modelSetup ?? {};
  const mayDiffer = byAgent || endpoints !== digestOfEndpoints(services);
  const isAffected = judges.some(
    (judge) => mayDiffer || !findEndpoint(chosenModel(judge, options.judgeModel), env)
  );
  const isNeeded = isAffected && options.mode !== "replay" && !isHttpUrl(saved.agent);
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

// src/commands/score/saved-runs.ts
import { dirname } from "node:path";
async function readSavedRuns(root, path, spool) {
  const read = await settle(readResults(root, path, spool));
  if ("result" in read) return ofResults(root.show(path), read.result);
  const ofAdk = readAdkResult(root, path);
  if (ofAdk) return ofAdkResult(path, ofAdk);
  throw read.error;
}
var plannedRunsIn = ({ metrics, runs }) => metrics.find(({ trackRecord }) => trackRecord?.series)?.trackRecord?.series?.planned ?? runs.length;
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
    spentOnConversation: (evalCase, index) => runs.get(caseKey(evalCase))?.[index]?.read().spent?.filter(({ role }) => role !== "judge") ?? [UNTOLD],
    plannedRunsOf: (evalCase) => planned.get(caseKey(evalCase)) ?? 0
  };
}
function ofAdkResult(path, { cases }) {
  const runs = new Map(cases.map(({ evalCase, transcripts }) => [evalCase.id, transcripts]));
  const asSaved = cases.map(({ evalCase }) => evalCase);
  return {
    // ADK saves into AGENT/.adk/eval_history.
    carried: { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path) },
    plan: (setup, problems) => planLooseCases(asSaved, setup.agentFolder, setup, problems),
    scopeOf(current) {
      const ids = new Set(current.map(({ id }) => id));
      const leftOut = asSaved.filter(({ id }) => !ids.has(id)).length;
      return { cases: current, plan: current.map(refOf), partial: leftOut > 0 ? { leftOut } : void 0 };
    },
    runsOf: ({ id }) => (runs.get(id) ?? []).map((transcript) => () => transcript),
    spentOnConversation: () => [UNTOLD],
    plannedRunsOf: ({ id }) => runs.get(id)?.length ?? 0
  };
}

// src/commands/score/score.ts
async function runScore(request, caller) {
  var _stack = [];
  try {
    const draft = __using(_stack, new Draft(caller.spool, request));
    const results = await scoreAgain(request, draft, caller).catch((error) => draft.cutShort(error));
    return report(results, draft.folder, caller);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function scoreAgain(request, draft, caller) {
  var _stack = [];
  try {
    const { root, signal, spool, audience } = caller;
    const { problems } = draft;
    draft.writeTo(root, request.outputDir);
    stopOnErrors(problems);
    const saved = await readSavedRuns(root, request.saved, spool);
    const setup = { root, agentFolder: folderOfAgent(root, saved.carried.agent), options: request };
    const env = readEnvironment(root, setup.agentFolder);
    const secrets = secretsAround(root, setup.agentFolder, env);
    draft.hide(secrets);
    const areNamed = request.evalsets.length > 0;
    const current = areNamed ? makePlan(request.evalsets, setup, problems) : saved.plan(setup, problems);
    stopOnErrors(problems);
    const { cases: inScope, plan, partial } = saved.scopeOf(current.cases, areNamed);
    const cases = inScope.map(({ repeats, ...evalCase }) => ({
      ...evalCase,
      repeats: { ...repeats, runs: Math.max(repeats.runs, saved.plannedRunsOf(evalCase)) }
    }));
    const limits = openLimits(audience, secrets, request);
    const services = __using(_stack, await openServices(setup, { env, secrets }, signal, problems, limits), true);
    problems.push(...await checkPlan(cases, services), ...await checkMoney(void 0, cases, services));
    stopOnErrors(problems);
    const { carried } = saved;
    const [scorer, models] = await allStarted([
      Scorer.open(cases, services),
      openJudges(carried, cases, services, problems)
    ]);
    stopOnErrors(problems);
    const shard = carried.shard && await restampShard(carried.shard, setup, current.cases, scorer.files);
    const warnings = await draft.begin({ ...carried, plan, partial, shard, metricFiles: scorer.files }, cases);
    audience.planned?.(cases.length, warnings);
    const { recordings } = services;
    const merged = carried.trackRecord?.shards;
    await decideCases(cases, {
      scheduler: new Scheduler(1),
      context: scorer,
      draft,
      audience,
      shards: merged ? allShards(cases, merged) : shard && [cases],
      stepsOf(evalCase) {
        const transcripts = saved.runsOf(evalCase);
        return {
          atLeast: transcripts.length,
          transcript: (index) => savedTranscript(transcripts[index]?.(), evalCase, carried.inventory),
          async score(transcript, index) {
            var _stack2 = [];
            try {
              watchSaved(secrets.forRun(evalCase), transcript);
              const tab = __using(_stack2, await services.ledger.open(evalCase), true);
              const scored = await scorer.score(evalCase, index, transcript, {
                inventory: carried.inventory,
                models,
                tab
              });
              const spent = addUp([...saved.spentOnConversation(evalCase, index), ...tab.rows]);
              return draft.keepRun({ ...decideRun(evalCase, scored), spent });
            } catch (_2) {
              var _error2 = _2, _hasError2 = true;
            } finally {
              var _promise2 = __callDispose(_stack2, _error2, _hasError2);
              _promise2 && await _promise2;
            }
          }
        };
      },
      close: (evalCase, result) => recordings?.close(evalCase, result, { agentRan: false })
    });
    problems.push(...services.launcher.memory.notices);
    return draft.finish({
      faults: [...await scorer.faults(), ...await leaveAll(services), ...recordings?.faults() ?? []],
      recordings: recordings?.summary(),
      spent: services.ledger.rows
    });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
export {
  runScore
};
