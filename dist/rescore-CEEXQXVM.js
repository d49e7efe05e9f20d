import {
  digestOfInputs,
  folderOf,
  makePlan,
  perform,
  readResults
} from "./chunk-O46M6DFL.js";
import "./chunk-FLCER3BQ.js";
import {
  MASK
} from "./chunk-YKP4N2YD.js";
import {
  configFor,
  planCase
} from "./chunk-O3UHUGS4.js";
import {
  ADK_RESULT,
  kindOf,
  parseJsonFile,
  parseNode,
  readJsonFile,
  refuseOtherKind,
  toExpectedTurn,
  toSessionInput,
  turnSchema
} from "./chunk-R5TSEVKG.js";
import {
  LAST_RUN
} from "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import {
  userData
} from "./chunk-CEQBYYKN.js";
import {
  caseKey
} from "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import {
  formatCall
} from "./chunk-V25AUE6G.js";
import "./chunk-EURPQ7PY.js";
import "./chunk-A6ZO225J.js";
import {
  shownPath
} from "./chunk-4Y2AZZ3U.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-6QQ653QC.js";
import "./chunk-TDPI6PXG.js";
import "./chunk-IPZY44ZJ.js";
import "./chunk-TPFAUJZM.js";
import "./chunk-JH5XPA4X.js";
import {
  InputError,
  collectProblems,
  isError,
  tidyProblems
} from "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import {
  getAllToolCalls,
  getText,
  jsonEquals,
  stringifyJson
} from "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/rescore.ts
import { dirname } from "node:path";

// src/formats/adk-result.ts
import { basename } from "node:path";
import * as z from "./vendor/zod.js";
var runSchema = z.object({
  evalId: z.string().min(1),
  sessionId: z.string().default(""),
  sessionDetails: z.object({ state: userData.optional() }).optional(),
  evalMetricResultPerInvocation: z.array(z.object({ actualInvocation: turnSchema, expectedInvocation: turnSchema.optional() })).default([])
});
var resultSchema = z.object({
  evalSetId: z.string().optional(),
  evalCaseResults: z.array(runSchema).min(1)
});
var NO_TURNS = {
  cause: "agent",
  message: "The saved run has no turns, which is how ADK records a crash.",
  remedy: "Run the case again."
};
function isAdkResult(path) {
  const root = collectProblems([], () => readJsonFile(path, []));
  return root !== void 0 && kindOf(root) === ADK_RESULT;
}
function readAdkResult(path) {
  const problems = [];
  const file = readJsonFile(path, problems);
  if (refuseOtherKind(file, ADK_RESULT, "Name an *.evalset_result.json.")) throw new InputError(problems);
  const root = file.kind === "string" ? parseJsonFile(file.value(), file.place.file, problems) : file;
  const result = parseNode(root, resultSchema);
  if (!result || problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)));
  const set = { id: result.evalSetId || basename(path).replace(/\..*/, ""), file: root.place.file };
  const runsByCase = /* @__PURE__ */ new Map();
  for (const [index, run] of result.evalCaseResults.entries()) {
    const earlier = runsByCase.get(run.evalId) ?? [];
    runsByCase.set(run.evalId, [...earlier, { ...run, node: root.nearest("evalCaseResults", index) }]);
  }
  const cases = [...runsByCase].map(([id, runs]) => ({
    evalCase: toCase(set, id, runs, root),
    transcripts: runs.map(toTranscript)
  }));
  return { set, cases };
}
var turnNode = (run, index, side) => run.nearest("evalMetricResultPerInvocation", index, side);
function toCase(set, id, runs, root) {
  const { node = root, evalMetricResultPerInvocation: pairs = [] } = runs.find((run) => run.evalMetricResultPerInvocation.length > 0) ?? runs[0] ?? {};
  const turns = pairs.flatMap(
    ({ expectedInvocation }, index) => expectedInvocation ? toExpectedTurn(expectedInvocation, turnNode(node, index, "expectedInvocation")) : []
  );
  return { set, id, place: node.nearest("evalId").place, turns, session: toSessionInput(), rubrics: [] };
}
function toTranscript({ node, sessionId, sessionDetails, evalMetricResultPerInvocation }) {
  const turns = evalMetricResultPerInvocation.map(({ actualInvocation: actual }, index) => {
    const { invocation } = toExpectedTurn(actual, turnNode(node, index, "actualInvocation"));
    const { duration, modelDuration, toolDuration } = actual;
    return { ...invocation, duration, modelDuration, toolDuration };
  });
  return {
    sessionId,
    turns,
    state: sessionDetails?.state,
    printed: "",
    ...turns.length === 0 && { crash: NO_TURNS }
  };
}

// src/app/rescore.ts
async function rescore(rescoring) {
  const saved = readSaved(rescoring.saved);
  const folder = folderOf(saved.agent);
  function prepare(problems) {
    const current = currentCases(saved, rescoring, folder, problems);
    if (problems.some(isError)) return void 0;
    const keyOf = saved.adk ? ({ id }) => id : caseKey;
    const runs = new Map(saved.cases.map((one) => [keyOf(one), one.transcripts]));
    const runsOf = (evalCase) => runs.get(keyOf(evalCase)) ?? [];
    return {
      cases: current.map((one) => ({
        ...one,
        repeats: { ...one.repeats, runs: Math.max(one.repeats.runs, runsOf(one).length) }
      })),
      inventory: saved.inventory,
      openSource: async () => async (evalCase, index) => ifStillValid(runsOf(evalCase)[index], evalCase)
    };
  }
  return perform({ ...rescoring, agent: saved.agent, folder, prepare });
}
function readSaved(path) {
  if (isAdkResult(path)) {
    const adk = readAdkResult(path);
    const cases2 = adk.cases.map(({ evalCase: { set, id }, transcripts }) => ({ set, id, transcripts }));
    return { agent: /^(.+)[\\/]\.adk[\\/]/.exec(path)?.[1] ?? dirname(path), cases: cases2, adk };
  }
  const { agent, inventory, cases } = readResults(path);
  if (cases.length === 0) {
    throw InputError.of(
      `This run has no cases. If it could not start, the run before it is in ${LAST_RUN}, beside it.`,
      { file: shownPath(path) }
    );
  }
  return {
    agent,
    inventory,
    cases: cases.map(({ set, id, runs }) => ({ set, id, transcripts: runs.map((run) => run.transcript) }))
  };
}
function currentCases({ cases, adk }, rescoring, folder, problems) {
  if (rescoring.evalsets.length > 0) return makePlan(rescoring.evalsets, folder, rescoring, problems).cases;
  if (!adk) return makePlan([...new Set(cases.map(({ set }) => set.file))], folder, rescoring, problems).cases;
  const config = configFor(folder, rescoring.config, folder, problems);
  return adk.cases.map(({ evalCase }) => planCase(evalCase, void 0, config, rescoring));
}
function ifStillValid(transcript, evalCase) {
  const message = transcript ? flawIn(transcript, evalCase) : "A planned run of this case was not saved.";
  const remedy = 'Run it with "adk-gate eval", or select other cases with FILE:case1,case2.';
  const crash = message ? { cause: "missing evidence", message, remedy } : transcript?.crash;
  return { sessionId: "", turns: [], printed: "", ...transcript, crash };
}
function flawIn({ crash, inputs, turns }, evalCase) {
  if (crash) return void 0;
  const said = turns.map(({ userContent }) => getText(userContent));
  const planned = evalCase.scenario ? [evalCase.scenario.startingPrompt, ...said.slice(1)] : evalCase.turns.map(({ invocation }) => getText(invocation.userContent));
  const same = inputs ? inputs === digestOfInputs(evalCase) : jsonEquals(said, planned);
  if (!same) return "The case's messages, state or mocks have changed since this run was saved.";
  const heard = turns.map(({ finalResponse, intermediateData }) => [
    finalResponse,
    getAllToolCalls(intermediateData).map(formatCall)
  ]);
  return stringifyJson(heard).includes(MASK) ? "A secret was masked in the agent's saved answer or calls." : void 0;
}
export {
  rescore
};
