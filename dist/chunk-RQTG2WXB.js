import {
  makePlan
} from "./chunk-R435K43X.js";
import {
  secretsAround
} from "./chunk-ZFOSZISH.js";
import {
  folderOfAgent
} from "./chunk-Q33AQPDE.js";
import {
  readEnvironment
} from "./chunk-JS5V4P5G.js";
import {
  stopOnErrors
} from "./chunk-I4S5G36R.js";

// src/commands/saved/plan-saved.ts
function planSaved(saved, request, draft, root) {
  const setup = { root, agentFolder: folderOfAgent(root, saved.carried.agent), options: request };
  const env = readEnvironment(root, setup.agentFolder);
  const secrets = secretsAround(root, setup.agentFolder, env);
  draft.hide(secrets);
  const areNamed = request.evalsets.length > 0;
  const planOf = (amendedFiles, problems) => areNamed ? makePlan(request.evalsets, { ...setup, amendedFiles }, problems) : saved.plan({ ...setup, amendedFiles }, problems);
  const planWith = (amendedFiles, problems) => planOf(amendedFiles, problems).cases;
  const { cases: current, parallelism } = planOf(void 0, draft.problems);
  stopOnErrors(draft.problems);
  const scope = saved.scopeOf(current, areNamed);
  const cases = scope.cases.map(({ repeats, ...evalCase }) => ({
    ...evalCase,
    repeats: { ...repeats, runs: Math.max(repeats.runs, saved.plannedRunsOf(evalCase)) }
  }));
  const { shard, partial, selectedFrom } = saved.carried;
  const isSelection = Boolean(scope.partial ?? selectedFrom);
  const extent = shard ?? partial ? "part" : isSelection ? "selection" : "whole";
  return { ...scope, extent, cases, saved, setup, env, secrets, current, parallelism, planWith };
}

export {
  planSaved
};
