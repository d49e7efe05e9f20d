import {
  readResults
} from "./chunk-WQ2ADMY3.js";
import {
  poolMetricChanges
} from "./chunk-UO6XSB3C.js";
import {
  beyondChance,
  flakiness
} from "./chunk-3SFKEFDZ.js";
import {
  RESULTS_FILE,
  caseKey,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  metricsOf
} from "./chunk-3QT2SQOP.js";
import {
  blocks,
  formatScore,
  rules,
  valueOf
} from "./chunk-LNLC6BHV.js";
import {
  distinct
} from "./chunk-5235OBWG.js";
import {
  problemsOf
} from "./chunk-4JJOY5XN.js";

// src/results/read-baseline.ts
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
var UNUSED = "so the report cannot show what changed.";
async function readBaseline(root, given, spool, problems) {
  if (!given) return void 0;
  const tell = (severity, message) => void problems.push({ severity, message });
  const isFolder = statSync(root.resolve(given), { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(given, RESULTS_FILE) : given;
  if (!existsSync(root.resolve(file)))
    return tell("notice", `There is no baseline at ${file}, ${UNUSED} A run on the base branch makes one.`);
  try {
    const baseline = await readResults(root, file, spool);
    return baseline.cases.length > 0 ? baseline : tell("notice", `The baseline ${file} has no cases, ${UNUSED}`);
  } catch (error) {
    return tell("warning", `The baseline ${file} cannot be read, ${UNUSED} ${problemsOf(error)[0]?.message}`);
  }
}

// src/review/baseline/shifts.ts
var NOTABLE_MOVE = 0.1;
var crashes = ({ runs }) => runs.some((run) => run.read().transcript.crash);
var rulesBrokenIn = ({ runs }, metric) => runs.flatMap((run) => run.read().scores[metric]?.turns ?? []).flatMap((score) => score.status === "FAILED" && score.findings || []).filter(({ kind, value }) => kind === "rule" && value < 1);
function newOffences(before, after, metric) {
  const known = new Set(rulesBrokenIn(before, metric).map(({ text }) => text));
  const added = rulesBrokenIn(after, metric).filter(({ text }) => !known.has(text));
  return distinct(added.map(({ offence }) => `newly ${offence ?? "broke a rule"}`));
}
function moveOf(earlier, { name, score, threshold, method }) {
  const [was, is] = [valueOf(earlier.score), valueOf(score)];
  if (was === null || is === null || threshold === null || method !== earlier.method) return [];
  if (Math.abs(is - was) <= NOTABLE_MOVE * Math.abs(threshold)) return [];
  const isLoss = Math.abs(is - threshold) > Math.abs(was - threshold);
  return [{ isLoss, text: `${name} ${formatScore(was)} \u2192 ${formatScore(is)}` }];
}
function shiftsOfMetric(before, after, metric) {
  const { name, score } = metric;
  const earlier = metricsOf(before).find((one) => one.name === name);
  if (!earlier) return [];
  if (earlier.score.status === "PASSED" && blocks(score))
    return [
      {
        isLoss: true,
        text: score.status === "FAILED" ? `now fails ${name}` : `now has no score for ${name}`
      }
    ];
  if (blocks(earlier.score) && score.status === "PASSED")
    return [{ isLoss: false, text: `now passes ${name}` }];
  if (earlier.score.status !== "FAILED" || score.status !== "FAILED") return [];
  const offences = name === rules.name ? newOffences(before, after, name) : [];
  return offences.length > 0 ? offences.map((text) => ({ isLoss: true, text })) : moveOf(earlier, metric);
}
function shiftsBetween(before, after) {
  const [crashed, isCrashing] = [crashes(before), crashes(after)];
  const shifts = crashed === isCrashing ? metricsOf(after).flatMap((metric) => shiftsOfMetric(before, after, metric)) : [{ isLoss: isCrashing, text: isCrashing ? "now crashes" : "no longer crashes" }];
  const texts = (ofLosses) => shifts.flatMap(({ isLoss, text }) => isLoss === ofLosses ? text : []);
  return { losses: texts(true), gains: texts(false) };
}

// src/review/baseline/compare.ts
var standingOf = ({ status, runs }) => ({
  passed: status === "PASSED",
  passedRuns: runs.filter((run) => run.status === "PASSED").length,
  runs: runs.length
});
function caseChange(kind, before, after) {
  const { set, id } = after ?? before;
  return {
    kind,
    file: set.file,
    id,
    before: before && standingOf(before),
    after: after && standingOf(after),
    wasFlaky: before && flakiness(before) && true,
    beyondChance: before && after && beyondChance(before, after)
  };
}
function changeOf(before, after) {
  const passedBefore = before.status === "PASSED";
  if (after.status === "PASSED") return passedBefore ? [] : [caseChange("newly passing", before, after)];
  if (passedBefore) return [caseChange("newly failing", before, after)];
  return [{ ...caseChange("still failing", before, after), ...shiftsBetween(before, after) }];
}
function metricChangesOf(before, after) {
  const earlier = [...before.metrics, ...before.crossRun];
  return [...after.metrics, ...after.crossRun].flatMap(({ name, method, score }) => {
    const counterpart = earlier.find((metric) => metric.name === name && metric.method === method);
    const [was, is] = [counterpart ? valueOf(counterpart.score) : null, valueOf(score)];
    if (was === null || is === null) return [];
    const values = { before: was, after: is };
    const moves = was === is ? [] : [{ file: after.set.file, id: after.id, ...values }];
    const counts = { cases: 1, rose: Number(is > was), fell: Number(is < was) };
    return { name, ...counts, ...values, informs: score.status === "INFORMATIONAL", moves };
  });
}
function compareWithBaseline(results, baseline) {
  const earlier = new Map(baseline.cases.map((result) => [caseKey(result), result]));
  const plannedThen = baseline.partial ? void 0 : new Set(baseline.plan.map(refKey));
  const plannedNow = results.partial ? void 0 : new Set(results.plan.map(refKey));
  const pairs = results.cases.flatMap((after) => {
    const before = earlier.get(caseKey(after));
    return before ? [{ before, after }] : [];
  });
  const added = results.cases.filter((result) => plannedThen && !plannedThen.has(caseKey(result)));
  const removed = baseline.cases.filter((result) => plannedNow && !plannedNow.has(caseKey(result)));
  return {
    startedAt: baseline.startedAt,
    cases: [
      ...pairs.flatMap(({ before, after }) => changeOf(before, after)),
      ...added.map((result) => caseChange("added", void 0, result)),
      ...removed.map((result) => caseChange("removed", result))
    ],
    metrics: poolMetricChanges(pairs.flatMap(({ before, after }) => metricChangesOf(before, after)))
  };
}

export {
  readBaseline,
  compareWithBaseline
};
