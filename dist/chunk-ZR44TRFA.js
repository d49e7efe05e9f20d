import {
  checkTemplates
} from "./chunk-6S6PE7IT.js";
import {
  CONFIG_NAMES,
  USUAL_RECORD_NAME
} from "./chunk-PSPNY7MZ.js";
import {
  METRICS,
  builtInMetric,
  expand
} from "./chunk-AGC7DHAD.js";
import {
  readText
} from "./chunk-5RWB2MJK.js";
import {
  collectProblems
} from "./chunk-PZSEFPCE.js";

// src/plan/check-case.ts
var checkCases = async (cases) => (await Promise.all(cases.map(checkCase))).flat();
async function checkCase(evalCase) {
  const { scenario, simulator, place } = evalCase;
  const badTemplate = scenario && await checkTemplates(scenario, simulator);
  return [
    ...badTemplate ? [{ severity: "error", message: badTemplate, place }] : [],
    ...tooFewRuns(evalCase),
    ...trackRecordProblems(evalCase),
    ...obstacles(evalCase),
    ...foregonePass(evalCase),
    ...idleRubrics(evalCase)
  ];
}
function* tooFewRuns({ repeats }) {
  for (const { method, k = 1 } of repeats.criteria) {
    if (k <= repeats.runs) continue;
    const message = `${method} in "cross_run_criteria" has k = ${k}, but a case is run ${repeats.runs} times. Lower "k" or raise "num_runs".`;
    yield { severity: "error", message };
  }
}
function* trackRecordProblems({ trackRecord, repeats }) {
  if (!trackRecord) return;
  const { file, place, isWritten, metrics } = trackRecord;
  for (const { name } of metrics.filter((metric) => Object.hasOwn(repeats.scoringByMetric, metric.name))) {
    const message2 = `${name} is in both gate.track_record and cross_run_scoring_by_metric, which combine its runs in different ways. Take it out of one.`;
    yield { severity: "error", message: message2, place };
  }
  if (isWritten) return;
  const message = `There is no track record ${file} yet, so no failure is excused. Make it with "adk-gate measure", and commit it.`;
  yield { severity: "warning", message, place };
}
function* obstacles(evalCase) {
  for (const criterion of evalCase.criteria) {
    const why = builtInMetric(criterion)?.obstacle?.(evalCase, criterion);
    if (!why) continue;
    const skip = `"gate": {"skip": [{"metric": "${criterion.name}", "reason": "..."}]}`;
    const message = `${criterion.name} cannot pass on case "${evalCase.id}": ${why}. Change that, or add to the case: ${skip}`;
    yield { severity: "warning", message, place: evalCase.place };
  }
}
function loopholeOf(evalCase, criterion) {
  const metric = builtInMetric(criterion);
  const isAtBottom = metric && !metric.lowerIsBetter && criterion.threshold === metric.range[0];
  const why = isAtBottom ? `every score reaches ${criterion.threshold}` : metric?.loophole?.(evalCase, criterion);
  return why && `For ${criterion.name}, ${why}.`;
}
function* foregonePass(evalCase) {
  const loopholes = evalCase.criteria.filter(({ threshold }) => threshold !== null).map((criterion) => loopholeOf(evalCase, criterion));
  if (loopholes.length === 0 || loopholes.includes(void 0)) return;
  const message = `No metric can fail on case "${evalCase.id}", whatever the agent does. ${loopholes.join(" ")} Add an expectation or a rule, or raise a threshold.`;
  yield { severity: "warning", message, place: evalCase.place };
}
function* idleRubrics({ rubrics, turns, criteria, skipped }) {
  const customSeesTurns = criteria.some(({ code }) => code);
  const active = [...criteria.map(({ name }) => name), ...skipped.map(({ metric }) => metric)];
  const all = [...rubrics, ...turns.flatMap((turn) => turn.rubrics)];
  for (const rubric of all) {
    const { rubricId, type, place } = rubric;
    const judge = METRICS.find(({ rubricType }) => type && rubricType === type);
    if (judge && active.includes(judge.name)) continue;
    const types = METRICS.flatMap(({ rubricType }) => rubricType ?? []).join(", ");
    const remedy = judge ? `Add ${judge.name} to the config's criteria.` : `Set its "type" to one of: ${types}.`;
    const judges = customSeesTurns && !rubrics.includes(rubric) ? "No built-in metric" : "No metric";
    yield { severity: "warning", message: `${judges} will judge the rubric "${rubricId}". ${remedy}`, place };
  }
}

// src/plan/find-eval-sets.ts
import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
var IN_FOLDERS = "**/*.{evalset,test}.json";
function splitSelector(root, argument) {
  const [, path, ids] = /^((?:[a-z]:[\\/])?[^:]*):(.*)$/is.exec(argument) ?? [];
  if (path === void 0 || /^[a-z]:[\\/][^:]*$/i.test(argument) || existsSync(root.resolve(argument)))
    return { path: argument };
  const caseIds = (ids ?? "").split(",").map((id) => id.trim()).filter(Boolean);
  return { path, caseIds: caseIds.length > 0 ? caseIds : void 0 };
}
function findEvalSets(given, { root, agentFolder }, problems) {
  const found = /* @__PURE__ */ new Map();
  if (given.length === 0)
    problems.push({ severity: "error", message: 'No eval set is named. Set "evalset".' });
  for (const argument of given) {
    const { path, caseIds } = splitSelector(root, argument);
    const files = evalSetsAt(root, path, agentFolder);
    const refuse = (message) => problems.push({ severity: "error", message });
    if (files.length === 0) {
      refuse(`"${path}" matches no eval set. In a folder, files must end in .evalset.json or .test.json.`);
    } else if (files.length > 1 && caseIds) {
      refuse(`"${argument}" selects cases from ${files.length} files. Select them from one file at a time.`);
    }
    for (const file of files.map((one) => root.resolve(root.show(one)))) {
      const earlier = found.has(file) ? found.get(file) : [];
      found.set(file, earlier && caseIds && [...earlier, ...caseIds]);
    }
  }
  problems.push(...misnamedEvalSets(root, given, [...found.keys()]));
  return [...found].map(([path, caseIds]) => ({ path, caseIds }));
}
function findFiles(root, path) {
  const found = expand(root, path, [IN_FOLDERS, ...CONFIG_NAMES.map((name) => `**/${name}`)]);
  return found.length > 0 ? found : [root.resolve(path)];
}
function evalSetsAt(root, path, agentFolder) {
  const byId = join(agentFolder, `${path}.evalset.json`);
  if (!existsSync(root.resolve(path)) && existsSync(byId)) return [byId];
  const isSetting = (file) => CONFIG_NAMES.includes(basename(file)) || basename(file) === USUAL_RECORD_NAME && !holdsCases(root, file);
  return expand(root, path, [IN_FOLDERS]).filter((file) => file === root.resolve(path) || !isSetting(file));
}
var KEY_OF_CASES = /"(eval_?cases|expected_?tool_?use)"\s*:\s*\[|"conversation_?plan"\s*:\s*"/i;
var holdsCases = (root, file) => KEY_OF_CASES.test(collectProblems([], () => readText(root, file)) ?? "");
function misnamedEvalSets(root, given, found) {
  const taken = new Set(found);
  return given.map((path) => root.resolve(path)).filter((path) => existsSync(path) && statSync(path).isDirectory()).flatMap((folder) => expand(root, folder, ["**/*.{json,jsonc,json5,evalset}"])).filter((file) => !taken.has(root.resolve(root.show(file))) && holdsCases(root, file)).map((file) => ({
    severity: "warning",
    message: "This looks like an eval set, but is left out: in a folder, files must end in .evalset.json or .test.json. Rename it, or name the file itself.",
    place: { file: root.show(file) }
  }));
}

export {
  checkCases,
  splitSelector,
  findEvalSets,
  findFiles,
  misnamedEvalSets
};
