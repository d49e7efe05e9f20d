import {
  findEvalSets
} from "./chunk-YZUMRROZ.js";
import {
  configFor,
  planCase,
  readPlanFile,
  shareFalseAlarms
} from "./chunk-6VZ6AJXE.js";
import {
  readEvalSet
} from "./chunk-ZFOSZISH.js";
import {
  PERSONAS
} from "./chunk-LNLC6BHV.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  collectProblems
} from "./chunk-I4S5G36R.js";

// src/plan/make-plan.ts
import { dirname } from "node:path";
function makePlan(evalsets, setup, problems) {
  const { root, options } = setup;
  const configs = /* @__PURE__ */ new Map();
  const sets = findEvalSets(evalsets, setup, problems);
  const cases = sets.flatMap(({ path, caseIds }) => {
    const set = collectProblems(
      problems,
      () => readEvalSet(readPlanFile(root, path, problems, setup.amendedFiles), PERSONAS, problems)
    );
    const folder = dirname(path);
    if (!configs.has(folder) && (set || options.config))
      configs.set(folder, configFor(folder, setup, problems));
    const config = configs.get(folder);
    if (!set) return [];
    return select(set, caseIds, problems).flatMap(
      ({ gate, ...read }) => config ? planCase({ ...read, set: { id: set.id, file: set.file } }, gate, config, options) : []
    );
  });
  const asked = [...configs.values()].flatMap((config) => config?.parallelism ?? []);
  return {
    cases: shareFalseAlarms(cases),
    parallelism: asked.length > 0 ? Math.min(...asked) : void 0,
    selectedFrom: sets.flatMap(({ path, caseIds }) => caseIds ? root.show(path) : [])
  };
}
function planLooseCases(cases, folder, setup, problems) {
  const config = configFor(folder, setup, problems);
  const planned = config ? cases.map((evalCase) => planCase(evalCase, void 0, config, setup.options)) : [];
  return {
    cases: shareFalseAlarms(planned),
    parallelism: config?.parallelism,
    selectedFrom: []
  };
}
function select({ cases, file }, wanted, problems) {
  if (!wanted || cases.length === 0) return cases;
  const ids = cases.map(({ id }) => id);
  for (const id of wanted.filter((one) => !ids.includes(one))) {
    problems.push({
      severity: "error",
      message: `There is no case "${id}". ${suggestion(id, ids)}`,
      place: { file }
    });
  }
  return cases.filter(({ id }) => wanted.includes(id));
}

export {
  makePlan,
  planLooseCases
};
