import {
  RESULTS_FILE,
  readResults
} from "./chunk-B5EWQCJ2.js";
import {
  poolMetricChanges
} from "./chunk-PHHGOVDO.js";
import {
  beyondChance,
  caseKey,
  flakiness,
  refKey
} from "./chunk-UGGTBNNT.js";
import {
  valueOf
} from "./chunk-AFGLE7LV.js";
import {
  problemsOf
} from "./chunk-PZSEFPCE.js";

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
  return [caseChange(passedBefore ? "newly failing" : "still failing", before, after)];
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
