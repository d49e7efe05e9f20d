import {
  readLabels
} from "./chunk-PSBP7UMC.js";
import {
  checkCases,
  missingFunctionFiles,
  unreadFields
} from "./chunk-6MP4DL2H.js";
import "./chunk-DGRHGJWI.js";
import "./chunk-573JF6RW.js";
import "./chunk-RBB6LG6Q.js";
import {
  findFiles,
  misnamedEvalSets,
  readCalibrations
} from "./chunk-YZUMRROZ.js";
import {
  planCase,
  readGate,
  readGatedConfig,
  readPlanFile
} from "./chunk-6VZ6AJXE.js";
import "./chunk-U5PCJQ3F.js";
import {
  configBeside,
  readTrackRecord
} from "./chunk-37LRIESM.js";
import {
  readEvalSet,
  secretsAround
} from "./chunk-ZFOSZISH.js";
import "./chunk-S62JTUCK.js";
import "./chunk-P34SLOSW.js";
import "./chunk-JS5V4P5G.js";
import {
  CALIBRATION,
  CONFIG,
  LABELS,
  TRACK_RECORD,
  kindOf
} from "./chunk-NVH6INNC.js";
import "./chunk-YGFORSRB.js";
import "./chunk-NBDPBDPF.js";
import "./chunk-DVQH7PRT.js";
import "./chunk-75IIMJOJ.js";
import {
  PERSONAS
} from "./chunk-LNLC6BHV.js";
import "./chunk-5235OBWG.js";
import {
  Mask
} from "./chunk-LOYZPQOG.js";
import "./chunk-VMPHYUWP.js";
import "./chunk-D63WZJWD.js";
import "./chunk-QWFCTWZM.js";
import "./chunk-LV3CQKP4.js";
import "./chunk-ZXSSYAQV.js";
import "./chunk-NXGP77QA.js";
import "./chunk-TM753NIR.js";
import "./chunk-Q4ZTR7KJ.js";
import "./chunk-4JJOY5XN.js";
import "./chunk-AJQJHXPE.js";
import {
  collectProblems,
  isError,
  problemSchema,
  tidyProblems
} from "./chunk-I4S5G36R.js";
import "./chunk-TVEOR53E.js";
import "./chunk-FNDGVPLY.js";
import "./chunk-NUTUI7WN.js";
import "./chunk-Z6D3U4QF.js";

// src/commands/validate.ts
import { basename, dirname } from "node:path";
async function validate(root, paths, namedConfig) {
  const validation = new Validation(root);
  const files = new Set(paths.flatMap((path) => findFiles(root, path)));
  for (const file of files) validation.reportOn(file);
  if (namedConfig) validation.config(namedConfig);
  for (const file of files) await validation.check(file, namedConfig ?? configBeside(dirname(file)));
  for (const problem of misnamedEvalSets(root, paths, [...files]))
    validation.reportOn(problem.place?.file ?? ".").problems.push(problem);
  const mask = new Mask(secretsAround(root, root.path, process.env));
  return validation.reports().map((report) => ({ ...report, problems: mask.freeTextIn(problemSchema.array(), report.problems) }));
}
var Validation = class {
  #root;
  #reports = /* @__PURE__ */ new Map();
  #configs = /* @__PURE__ */ new Map();
  constructor(root) {
    this.#root = root;
  }
  reportOn(path) {
    const file = this.#root.show(path);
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
    const checkLabels = () => {
      report.kind = "labels";
      readLabels(this.#root, [path], report.problems);
    };
    if (/\.csv$/i.test(path)) return checkLabels();
    const json = collectProblems(report.problems, () => readPlanFile(this.#root, path, report.problems));
    if (!json) return;
    if (isConfig(json, path)) return void this.config(path);
    if (kindOf(json) === TRACK_RECORD) {
      report.kind = "track record";
      return void collectProblems(report.problems, () => readTrackRecord(this.#root, path));
    }
    if (kindOf(json) === CALIBRATION) {
      report.kind = "calibration";
      return void collectProblems(report.problems, () => readCalibrations(this.#root, path));
    }
    if (kindOf(json) === LABELS) return checkLabels();
    const set = collectProblems(report.problems, () => readEvalSet(json, PERSONAS, report.problems));
    if (!set) return;
    const turns = set.cases.flatMap((evalCase) => evalCase.turns);
    const toolCalls = turns.flatMap(({ calls }) => calls).length;
    Object.assign(report, { kind: set.kind, cases: set.cases.length, turns: turns.length, toolCalls });
    const config = configPath && set.cases.length > 0 ? this.config(configPath) : void 0;
    for (const { gate, ...evalCase } of set.cases) {
      if (!config) {
        readGate(gate, void 0, evalCase);
        if (!configPath) report.problems.push(...unreadFields(evalCase));
        continue;
      }
      const planned = planCase({ ...evalCase, set }, gate, config, {});
      for (const problem of await checkCases([planned])) {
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
      () => readGatedConfig(readPlanFile(this.#root, path, report.problems), [this.#root.resolve(dirname(path))])
    );
    if (config) report.kind = "config";
    report.problems.push(...missingFunctionFiles(config?.criteria ?? []));
    this.#configs.set(report.file, report.problems.some(isError) ? void 0 : config);
    return this.#configs.get(report.file);
  }
};
var isConfig = (json, path) => kindOf(json) ? kindOf(json) === CONFIG : /config/i.test(basename(path));
export {
  validate
};
