import {
  checkTemplates
} from "./chunk-573JF6RW.js";
import {
  METRICS,
  builtInMetric
} from "./chunk-LNLC6BHV.js";

// src/plan/check-own-fields.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var fileOf = ({ name, searchPath: [folder = ""] }) => join(folder, name.replace(/\.evaluate$/, ".py"));
var functionsAmong = (criteria) => criteria.flatMap(({ code }) => code?.instance ? code : []);
function sourceOf(code) {
  if (code.instance?.source) return code.instance.source;
  const file = fileOf(code);
  return existsSync(file) && statSync(file).isFile() ? readFileSync(file, "utf8") : void 0;
}
var missingFunctionFiles = (criteria) => functionsAmong(criteria).filter((code) => sourceOf(code) === void 0).map(({ place }) => ({
  severity: "error",
  message: `There is no such file. The path of a "custom_function_file" starts from the config's folder.`,
  place
}));
function unreadFields({ ownFields }, planned) {
  if (!ownFields) return [];
  const { criteria = [], skipped = [] } = planned ?? {};
  const sources = functionsAmong(criteria).map(sourceOf).join("\n").replaceAll(/(^|\s)#.*/g, "");
  const comparesCalls = !planned || [...criteria, ...skipped.map(({ metric }) => ({ name: metric }))].some(
    (metric) => builtInMetric(metric)?.compares === "calls"
  );
  return ownFields.ifUnread.flatMap(
    ({ key, listsCalls, ...problem }) => listsCalls && comparesCalls || sources.includes(`"${key}"`) || sources.includes(`'${key}'`) ? [] : problem
  );
}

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
    ...idleRubrics(evalCase),
    ...missingFunctionFiles(evalCase.criteria),
    ...unreadFields(evalCase, evalCase)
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

export {
  missingFunctionFiles,
  unreadFields,
  checkCases
};
