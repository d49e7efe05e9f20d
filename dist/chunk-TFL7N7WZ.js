import {
  sum
} from "./chunk-UAUXNGVX.js";

// src/core/group-by.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

// src/core/results.ts
var RESULTS_FORMAT_VERSION = 1;
var countCases = ({ cases }, status) => cases.filter((result) => result.status === status).length;
var metricsOf = ({ metrics, crossRun }) => [...metrics, ...crossRun];
var secondsOfRun = ({ transcript }) => sum(transcript.turns.map(({ duration = 0 }) => duration));
var secondsOfCase = ({ runs }) => sum(runs.map(secondsOfRun));
var bySet = (cases) => groupBy(cases, ({ set }) => set.file).map((group) => ({ set: group[0].set, cases: group }));

export {
  groupBy,
  RESULTS_FORMAT_VERSION,
  countCases,
  metricsOf,
  secondsOfCase,
  bySet
};
