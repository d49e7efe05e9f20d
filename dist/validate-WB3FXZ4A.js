import {
  CONFIG_SCHEMAS,
  configBeside,
  findFiles,
  foresee,
  leftOut,
  planCase,
  readConfig,
  wholeGateSchema
} from "./chunk-O3UHUGS4.js";
import {
  CONFIG,
  PERSONAS,
  kindOf,
  parseNode,
  readEvalSet,
  readJsonFile,
  toSessionInput
} from "./chunk-R5TSEVKG.js";
import "./chunk-7OOJNVMK.js";
import "./chunk-QAK6XZIC.js";
import "./chunk-CEQBYYKN.js";
import "./chunk-V25AUE6G.js";
import {
  shownPath
} from "./chunk-4Y2AZZ3U.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-TDPI6PXG.js";
import "./chunk-JH5XPA4X.js";
import {
  collectProblems,
  isError,
  tidyProblems
} from "./chunk-VVQQBEUN.js";
import "./chunk-BM3HLIFE.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/validate.ts
import { basename, dirname, resolve } from "node:path";
var ANY_MODEL = { check: () => void 0 };
async function validate(paths, namedConfig) {
  const validation = new Validation();
  const files = new Set(paths.flatMap(findFiles).map((path) => resolve(path)));
  for (const file of files) validation.reportOn(file);
  if (namedConfig) validation.config(namedConfig);
  for (const file of files) await validation.check(file, namedConfig ?? configBeside(dirname(file)));
  for (const problem of leftOut(paths, [...files]))
    validation.reportOn(problem.place?.file ?? ".").problems.push(problem);
  return validation.reports();
}
var Validation = class {
  #reports = /* @__PURE__ */ new Map();
  #configs = /* @__PURE__ */ new Map();
  reportOn(path) {
    const file = shownPath(path);
    const report = this.#reports.get(file) ?? {
      file,
      kind: "unknown",
      cases: 0,
      turns: 0,
      toolCalls: 0,
      problems: []
    };
    this.#reports.set(file, report);
    return report;
  }
  reports() {
    return [...this.#reports.values()].map((report) => ({
      ...report,
      problems: tidyProblems(report.problems)
    }));
  }
  async check(path, configPath) {
    const report = this.reportOn(path);
    const root = collectProblems(report.problems, () => readJsonFile(path, report.problems));
    if (!root) return;
    if (isConfig(root, path)) return void this.config(path);
    const set = collectProblems(report.problems, () => readEvalSet(root, PERSONAS, report.problems));
    if (!set) return;
    const turns = set.cases.flatMap((evalCase) => evalCase.turns);
    const toolCalls = turns.flatMap(({ calls }) => calls).length;
    Object.assign(report, { kind: set.kind, cases: set.cases.length, turns: turns.length, toolCalls });
    const config = configPath && set.cases.length > 0 ? this.config(configPath) : void 0;
    for (const { gate, ...evalCase } of set.cases) {
      if (!config) {
        if (gate) parseNode(gate, wholeGateSchema);
        continue;
      }
      const planned = planCase({ ...evalCase, set }, gate, config, {});
      for (const problem of await foresee(planned, ANY_MODEL)) {
        this.reportOn(problem.place?.file ?? configPath ?? path).problems.push(problem);
      }
    }
  }
  /** Undefined if it has errors. */
  config(path) {
    const report = this.reportOn(path);
    if (this.#configs.has(report.file)) return this.#configs.get(report.file);
    const config = collectProblems(
      report.problems,
      () => readConfig(readJsonFile(path, report.problems), CONFIG_SCHEMAS, [resolve(dirname(path))])
    );
    if (config) report.kind = "config";
    if (config && !report.problems.some(isError)) planCase(blankCase(report.file), void 0, config, {});
    this.#configs.set(report.file, report.problems.some(isError) ? void 0 : config);
    return this.#configs.get(report.file);
  }
};
var isConfig = (root, path) => kindOf(root) ? kindOf(root) === CONFIG : /config/i.test(basename(path));
var blankCase = (file) => ({
  set: { id: "", file },
  id: "",
  place: { file },
  turns: [],
  session: toSessionInput(),
  rubrics: []
});
export {
  validate
};
