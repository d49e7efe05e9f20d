import {
  readText
} from "./chunk-YGFORSRB.js";
import {
  foldersUpFrom
} from "./chunk-LV3CQKP4.js";
import {
  InputError
} from "./chunk-I4S5G36R.js";
import {
  camelCase,
  messageOf,
  parseNumber,
  stringifyExactly
} from "./chunk-NUTUI7WN.js";

// src/formats/file-kind.ts
var EVAL_SET = "an eval set";
var CONFIG = "an eval config";
var ADK_RESULT = "an ADK result file";
var CALIBRATION = "a calibration";
var TRACK_RECORD = "a track record";
var LABELS = "a labels file";
var SESSION = "a session";
var hasAny = (...keys) => (json) => keys.some((key) => json.get(key));
var isEncodedResult = (json) => json.kind === "string" && /^\s*\{.*"eval_?case_?results"/is.test(json.value());
var holdsLabels = (json) => hasAny("version")(json) && json.get("conversations")?.items().every(hasAny("labels")) === true;
var NAME_AS_CONFIG = 'A config goes in the option "config".';
var KINDS = [
  { name: EVAL_SET, fits: (json) => json.kind === "array" || hasAny("evalCases", "scenarios")(json) },
  {
    name: CONFIG,
    fits: hasAny("criteria", "customMetrics", "userSimulatorConfig", "multiRunConfig", "metricsToRun"),
    use: NAME_AS_CONFIG
  },
  {
    name: ADK_RESULT,
    fits: (json) => hasAny("evalCaseResults")(json) || isEncodedResult(json),
    use: '"adk-gate score" reads results.'
  },
  { name: TRACK_RECORD, fits: hasAny("evalSets"), use: "A config names it in gate.track_record." },
  { name: CALIBRATION, fits: hasAny("calibratedJudges"), use: "A gate finds it beside its config." },
  { name: "adk-gate's results", fits: hasAny("formatVersion"), use: '"adk-gate report" reads them.' },
  { name: SESSION, fits: hasAny("events"), use: '"adk-gate capture --from" turns a session into a case.' },
  {
    name: "a single eval case",
    fits: hasAny("evalId", "conversation", "conversationScenario"),
    use: 'Wrap it in {"eval_set_id": "...", "eval_cases": [...]}.'
  },
  { name: EVAL_SET, fits: hasAny("evalSetId") },
  { name: CONFIG, fits: hasAny("gate"), use: NAME_AS_CONFIG },
  { name: LABELS, fits: holdsLabels, use: '"adk-gate calibrate" reads labels.' },
  { name: "a session input", fits: hasAny("appName", "state"), use: `It goes in a case's "session_input".` },
  { name: "a JSON Schema", fits: hasAny("properties", "$defs", "definitions") }
];
var kindFitting = (json) => KINDS.find((kind) => kind.fits(json));
var kindOf = (json) => kindFitting(json)?.name;
function refuseOtherKind(json, wanted, remedy) {
  const { name = json.kind === "object" ? wanted : `a JSON ${json.kind}`, use } = kindFitting(json) ?? {};
  if (name === wanted) return false;
  json.error([`This is ${name}, not ${wanted}.`, remedy, use].filter(Boolean).join(" "));
  return true;
}

// src/formats/json-file.ts
import { parse } from "./vendor/humanwhocodes-momoa.js";

// src/formats/json-node.ts
import { LosslessNumber } from "./vendor/lossless-json.js";
var MAX_DEPTH = 100;
var JsonNode = class _JsonNode {
  #source;
  #node;
  #member;
  constructor(source, node, member) {
    this.#source = source;
    this.#node = node;
    this.#member = member;
  }
  static tooDeep(place) {
    return InputError.of(`Values are nested more than ${MAX_DEPTH} deep. Flatten them.`, place);
  }
  get source() {
    return this.#source;
  }
  get kind() {
    return this.#node.type.toLowerCase();
  }
  /** The key that this value stands under, as written. */
  get key() {
    return this.#member?.name?.value;
  }
  get place() {
    const { line, column } = (this.#member ?? this.#node).loc.start;
    return { file: this.#source.file, line, column };
  }
  /** Where `place` is in the file's text. */
  get offset() {
    return (this.#member ?? this.#node).loc.start.offset;
  }
  /** The indentation of the line that `place` is on. */
  get margin() {
    const { offset, column } = (this.#member ?? this.#node).loc.start;
    return /^[ \t]*/.exec(this.#source.text.slice(offset - column + 1, offset))[0];
  }
  /** The file's text, and the stretch of it that holds the value without its key. */
  get span() {
    return { text: this.#source.text, start: this.#node.loc.start.offset, end: this.#node.loc.end.offset };
  }
  items() {
    if (this.#node.type !== "Array") return [];
    return this.#node.elements.map(({ value }) => new _JsonNode(this.#source, value));
  }
  entries() {
    if (this.#node.type !== "Object") return [];
    return this.#node.members.map((member) => [
      member.name.value,
      new _JsonNode(this.#source, member.value, member)
    ]);
  }
  /** An item, or a field in either key casing. A null counts as absent. */
  get(step) {
    if (this.#node.type === "Array") {
      const item = this.#node.elements[Number(step)];
      return item && new _JsonNode(this.#source, item.value);
    }
    const fields = this.entries().filter(([, field]) => field.kind !== "null");
    return (fields.find(([key]) => key === step) ?? fields.find(([key]) => camelCase(key) === step))?.[1];
  }
  /** The value at `path`, or the last one on the way that exists. */
  nearest(...[step, ...rest]) {
    return step !== void 0 && this.get(step)?.nearest(...rest) || this;
  }
  value() {
    return this.#convert(parseNumber, 0);
  }
  /** The value as JSON text, with each number's digits as they are written. */
  exactJson() {
    return stringifyExactly(this.#convert((digits) => new LosslessNumber(digits), 0));
  }
  error(message) {
    const { line, column } = this.place;
    this.#report("error", message, `${line}:${column} ${message}`);
  }
  /** A file that repeats one habit in every case gets one warning for it. */
  warn(message) {
    this.#report("warning", message, message);
  }
  #report(severity, message, identity) {
    if (this.#source.reported.has(identity)) return;
    this.#source.reported.add(identity);
    this.#source.problems.push({ severity, message, place: this.place });
  }
  #convert(number, depth) {
    const node = this.#node;
    if (depth > MAX_DEPTH) throw _JsonNode.tooDeep(this.place);
    if (node.type === "Number") {
      const { digits } = node;
      return number(digits ?? this.#source.text.slice(node.loc.start.offset, node.loc.end.offset));
    }
    if (node.type === "Array") return this.items().map((item) => item.#convert(number, depth + 1));
    if (node.type !== "Object") return "value" in node ? node.value : null;
    const fields = /* @__PURE__ */ new Map();
    for (const [key, field] of this.entries()) {
      if (fields.has(key)) field.error(`"${key}" appears twice in this object. Keep one.`);
      fields.set(key, field.#convert(number, depth + 1));
    }
    return Object.fromEntries(fields);
  }
};

// src/formats/json-file.ts
var readJsonFile = (root, path, problems) => parseJsonFile(readText(root, path), {
  root,
  file: root.show(path),
  path: root.resolve(path),
  problems
});
function parseJsonFile(text, source) {
  const { file } = source;
  if (!text.trim()) throw InputError.of("This file is empty. It should hold JSON.", { file, line: 1 });
  try {
    const { body } = parse(text, { mode: "jsonc", allowTrailingCommas: true });
    return new JsonNode({ ...source, text, reported: /* @__PURE__ */ new Set() }, body);
  } catch (error) {
    if (error instanceof RangeError) throw JsonNode.tooDeep({ file, line: 1 });
    const { line = 1, column } = error;
    const found = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    const message = `This is not valid JSON. ${found} ${/\.ya?ml$/i.test(file) ? "Only a config may be YAML. Convert it to JSON." : syntaxHint(text, line)}`;
    throw InputError.of(message, { file, line, column });
  }
}
function syntaxHint(text, line) {
  const written = text.split(/\r\n|\r|\n/)[line - 1] ?? "";
  if (/^(<{7}|={7}|>{7})/.test(written)) return "Resolve the merge conflict on this line.";
  if (written.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/[:[,]\s*-?(NaN|Infinity)\b/.test(written)) return "JSON has no NaN or Infinity. Write a number.";
  if (/[:[,]\s*(True|False|None)\b|^[\s{[]*'/.test(written)) {
    return "This looks like Python. JSON takes double quotes, and true, false and null.";
  }
  if (/[“”‘’]/.test(written)) return "Keys and strings take straight double quotes, not curly ones.";
  if (/[\u00a0\u200b\ufeff]/.test(written))
    return "This line has a non-breaking or invisible space. Remove it.";
  return "Look for a missing comma, quote or bracket here or just before.";
}

// src/lib/expand.ts
import { existsSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { globSync, isDynamicPattern } from "./vendor/tinyglobby.js";
var INSTALLED_PACKAGES = ["**/node_modules", "**/site-packages"];
function expand(root, given, inFolders, { hidden = false } = {}) {
  const settings = { dot: hidden, absolute: true, ignore: INSTALLED_PACKAGES, expandDirectories: false };
  const path = root.resolve(given);
  if (existsSync(path)) {
    return statSync(path).isDirectory() ? globSync(inFolders, { ...settings, cwd: path }).sort() : [path];
  }
  const cwd = foldersUpFrom(path).find(existsSync) ?? root.path;
  const pattern = relative(cwd, path).replaceAll(sep, "/");
  if (!isDynamicPattern(pattern)) return [path];
  const matches = globSync(pattern, { ...settings, cwd, onlyFiles: false }).filter(existsSync);
  return [...new Set(matches.flatMap((match) => expand(root, match, inFolders, { hidden })))].sort();
}

export {
  EVAL_SET,
  CONFIG,
  ADK_RESULT,
  CALIBRATION,
  TRACK_RECORD,
  LABELS,
  SESSION,
  kindOf,
  refuseOtherKind,
  JsonNode,
  readJsonFile,
  parseJsonFile,
  INSTALLED_PACKAGES,
  expand
};
