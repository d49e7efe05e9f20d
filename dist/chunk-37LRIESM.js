import {
  CONFIG,
  TRACK_RECORD,
  expand,
  kindOf,
  readJsonFile
} from "./chunk-NVH6INNC.js";
import {
  writeText
} from "./chunk-YGFORSRB.js";
import {
  MAX_RUNS
} from "./chunk-DVQH7PRT.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  parseNode
} from "./chunk-QWFCTWZM.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  InputError,
  collectProblems,
  isError
} from "./chunk-I4S5G36R.js";

// src/plan/choose-config.ts
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var FOUND_BY_NAME = "test_config.json";
var CONFIG_NAMES = [FOUND_BY_NAME, "eval_config.json"];
var YAML_CONFIG_NAMES = ["eval_config.yaml", "eval_config.yml"];
var MAX_CONFIG_BYTES = 2 ** 20;
var configBeside = (folder) => [join(folder, FOUND_BY_NAME)].find(existsSync);
var filesNamed = (names, folder) => names.map((name) => resolve(folder, name)).filter(existsSync);
var configsByName = (folder) => filesNamed(CONFIG_NAMES, folder);
var holdsConfig = (root, file) => statSync(file).size <= MAX_CONFIG_BYTES && collectProblems([], () => kindOf(readJsonFile(root, file, []))) === CONFIG;
var configsIn = (root, folder) => existsSync(folder) ? [
  ...configsByName(folder),
  ...expand(root, folder, ["*.{json,jsonc}"]).filter((file) => holdsConfig(root, file))
] : [];
function foldersAbove(root, folder) {
  const [folders, aroundUs] = [foldersUpFrom(folder), foldersUpFrom(root.path)];
  return folders.slice(1, folders.findIndex((one) => aroundUs.includes(one)) + 1);
}
function configFileFor(root, folder, named) {
  const chosen = named ? root.resolve(named) : configBeside(folder);
  const [overlooked] = chosen ? [] : [...configsIn(root, folder), ...foldersAbove(root, folder).flatMap(configsByName)];
  if (!overlooked) return chosen;
  const file = root.show(overlooked);
  throw InputError.of(
    `This config is not named, so its metrics, rules and mocks would be dropped for the eval sets in ${root.show(folder)}. Set the option "config" to ${file}, or give those sets a ${root.show(join(folder, FOUND_BY_NAME))}.`,
    { file }
  );
}
var passedOver = (root, folder, chosen) => (chosen ? filesNamed([...CONFIG_NAMES, ...YAML_CONFIG_NAMES], folder) : (
  // Only a warning, since a project may keep it for agents-cli alone.
  [folder, ...foldersAbove(root, folder)].flatMap((one) => filesNamed(YAML_CONFIG_NAMES, one))
)).filter((file) => file !== chosen).map((file) => ({
  severity: "warning",
  message: `This config is not used: the eval sets ${chosen ? `beside it are scored with ${root.show(chosen)} alone` : `in ${root.show(folder)} are scored with ADK's default criteria`}. To use it, set the option "config" to ${root.show(file)}.`,
  place: { file: root.show(file) }
}));

// src/formats/track-record.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname, relative, sep } from "node:path";
import * as z from "./vendor/zod.js";
var FORMAT_VERSION = 1;
var USUAL_RECORD_NAME = "track-record.json";
var rowSchema = z.strictObject({
  case: z.string(),
  metric: z.string(),
  passed: z.int().min(0),
  runs: z.int().min(1).max(MAX_RUNS),
  digest: z.string()
}).refine(({ passed, runs }) => passed <= runs, {
  error: '"passed" is more than "runs". Correct it, or remove this line and measure the case again.'
});
var fileSchema = z.strictObject({
  formatVersion: z.literal(FORMAT_VERSION),
  evalSets: z.record(z.string(), z.array(rowSchema))
});
var rowKey = (row) => JSON.stringify([row.evalSet, row.case, row.metric]);
function readTrackRecord(root, path) {
  if (!existsSync2(root.resolve(path))) return void 0;
  const problems = [];
  const json = readJsonFile(root, path, problems);
  const version = json.get("formatVersion")?.value();
  if (typeof version === "number" && version > FORMAT_VERSION) {
    const versions = `format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw InputError.of(`This track record has ${versions}. Upgrade adk-gate.`, json.place);
  }
  if (kindOf(json) !== TRACK_RECORD) {
    const remedy = 'In gate.track_record, name a file that "adk-gate measure" wrote or is to create.';
    throw InputError.of(`This is not a track record. ${remedy}`, json.place);
  }
  const rows = /* @__PURE__ */ new Map();
  for (const [written, list] of Object.entries(parseNode(json, fileSchema)?.evalSets ?? {})) {
    const evalSet = root.show(root.resolve(dirname(path), written));
    for (const [index, row] of list.map((one) => ({ ...one, evalSet })).entries()) {
      if (rows.has(rowKey(row))) {
        const message = `${row.metric} of "${row.case}" is on record twice. Keep one line.`;
        json.nearest("evalSets", written, index).error(message);
      }
      rows.set(rowKey(row), row);
    }
  }
  if (problems.some(isError)) throw new InputError(problems);
  return rows;
}
function writeTrackRecord(root, path, rows) {
  const folder = dirname(root.resolve(path));
  const placed = rows.map((row) => ({ ...row, evalSet: relative(folder, root.resolve(row.evalSet)).replaceAll(sep, "/") })).sort((a, b) => rowKey(a) < rowKey(b) ? -1 : 1);
  const lineOf = (row) => {
    const fields = rowSchema.keyof().options.map((key) => `"${key}": ${JSON.stringify(row[key])}`);
    return `      { ${fields.join(", ")} }`;
  };
  const sets = groupBy(placed, ({ evalSet }) => evalSet).map(
    (list) => `    ${JSON.stringify(list[0].evalSet)}: [
${list.map(lineOf).join(",\n")}
    ]`
  );
  writeText(
    root,
    path,
    `{
  "formatVersion": ${FORMAT_VERSION},
  "evalSets": {
${sets.join(",\n")}
  }
}
`
  );
}

export {
  FOUND_BY_NAME,
  CONFIG_NAMES,
  configBeside,
  configFileFor,
  passedOver,
  USUAL_RECORD_NAME,
  rowKey,
  readTrackRecord,
  writeTrackRecord
};
