import {
  CONFIG_NAMES,
  USUAL_RECORD_NAME
} from "./chunk-NUTRMPHW.js";
import {
  expand
} from "./chunk-QGPO4W2D.js";
import {
  readText
} from "./chunk-QD2M6V7M.js";
import {
  collectProblems
} from "./chunk-5EVCSDSC.js";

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
  IN_FOLDERS,
  splitSelector,
  findEvalSets,
  findFiles,
  holdsCases,
  misnamedEvalSets
};
