import {
  CONFIG_NAMES,
  USUAL_RECORD_NAME
} from "./chunk-37LRIESM.js";
import {
  LABELS,
  expand,
  kindOf,
  readJsonFile
} from "./chunk-NVH6INNC.js";
import {
  readText,
  writeText
} from "./chunk-YGFORSRB.js";
import {
  calibratedJudgeSchema
} from "./chunk-NBDPBDPF.js";
import {
  sortedBy
} from "./chunk-5235OBWG.js";
import {
  InputError,
  collectProblems
} from "./chunk-I4S5G36R.js";

// src/formats/calibration.ts
import { existsSync } from "node:fs";
import * as z from "./vendor/zod.js";
var FORMAT_VERSION = 1;
var CALIBRATION_SUFFIX = ".calibration.json";
var calibrationFileOf = (config) => config.replace(/(\.\w+)?$/, CALIBRATION_SUFFIX);
var fileSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  calibratedJudges: z.array(calibratedJudgeSchema)
});
function readCalibrations(root, path) {
  if (!existsSync(root.resolve(path))) return void 0;
  const json = readJsonFile(root, path, []);
  const version = json.get("formatVersion")?.value();
  if (typeof version === "number" && version > FORMAT_VERSION) {
    const versions = `format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw InputError.of(`This calibration has ${versions}. Upgrade adk-gate.`, json.place);
  }
  const { data, error } = fileSchema.safeParse(json.value());
  if (data) return data.calibratedJudges;
  const at = error.issues[0].path;
  const remedy = 'Restore it, or delete it and run "adk-gate calibrate" again.';
  throw InputError.of(
    `This calibration is damaged at ${z.core.toDotPath(at) || "its start"}. ${remedy}`,
    json.nearest(...at).place
  );
}
function writeCalibrations(root, path, judges) {
  const calibratedJudges = sortedBy(judges, ({ metric, model }) => `${metric} ${model}`);
  writeText(root, path, `${JSON.stringify({ formatVersion: FORMAT_VERSION, calibratedJudges }, null, 2)}
`);
}

// src/plan/find-eval-sets.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { basename, join } from "node:path";
var IN_FOLDERS = "**/*.{evalset,test}.json";
function splitSelector(root, argument) {
  const [, path, ids] = /^((?:[a-z]:[\\/])?[^:]*):(.*)$/is.exec(argument) ?? [];
  if (path === void 0 || /^[a-z]:[\\/][^:]*$/i.test(argument) || existsSync2(root.resolve(argument)))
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
  if (!existsSync2(root.resolve(path)) && existsSync2(byId)) return [byId];
  const isSetting = (file) => CONFIG_NAMES.includes(basename(file)) || isCalibration(root, file) || basename(file) === USUAL_RECORD_NAME && !holdsCases(root, file) || isLabelsFile(root, file);
  return expand(root, path, [IN_FOLDERS]).filter((file) => file === root.resolve(path) || !isSetting(file));
}
var KEY_OF_CASES = /"(eval_?cases|expected_?tool_?use)"\s*:\s*\[|"conversation_?plan"\s*:\s*"/i;
var textOf = (root, file) => collectProblems([], () => readText(root, file)) ?? "";
var isCalibration = (root, file) => file.endsWith(CALIBRATION_SUFFIX) && textOf(root, file).includes('"calibratedJudges"');
var isLabelsFile = (root, file) => textOf(root, file).includes('"conversations"') && collectProblems([], () => kindOf(readJsonFile(root, file, []))) === LABELS;
var holdsCases = (root, file) => KEY_OF_CASES.test(textOf(root, file)) && !isLabelsFile(root, file);
function misnamedEvalSets(root, given, found) {
  const taken = new Set(found);
  return given.map((path) => root.resolve(path)).filter((path) => existsSync2(path) && statSync(path).isDirectory()).flatMap((folder) => expand(root, folder, ["**/*.{json,jsonc,json5,evalset}"])).filter((file) => !taken.has(root.resolve(root.show(file))) && holdsCases(root, file)).map((file) => ({
    severity: "warning",
    message: "This looks like an eval set, but is left out: in a folder, files must end in .evalset.json or .test.json. Rename it, or name the file itself.",
    place: { file: root.show(file) }
  }));
}

export {
  calibrationFileOf,
  readCalibrations,
  writeCalibrations,
  IN_FOLDERS,
  splitSelector,
  findEvalSets,
  findFiles,
  holdsCases,
  misnamedEvalSets
};
