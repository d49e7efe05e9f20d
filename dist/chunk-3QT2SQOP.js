import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  sum
} from "./chunk-NXGP77QA.js";

// src/core/stored-case.ts
var storedRun = (run, read = () => run) => ({
  status: run.status,
  seconds: sum(run.transcript.turns.map(({ duration = 0 }) => duration)),
  read
});
var storedCase = (result) => ({
  ...result,
  runs: result.runs.map((run) => storedRun(run))
});
var wholeCase = (result) => ({
  ...result,
  runs: result.runs.map((run) => run.read())
});
var countCases = ({ cases }, status) => cases.filter((result) => result.status === status).length;
var metricsOf = ({ metrics, crossRun }) => [...metrics, ...crossRun];
var secondsOfCase = ({ runs }) => sum(runs.map(({ seconds }) => seconds));
var bySet = (cases) => groupBy(cases, ({ set }) => set.file).map((group) => ({ set: group[0].set, cases: group }));

export {
  storedRun,
  storedCase,
  wholeCase,
  countCases,
  metricsOf,
  secondsOfCase,
  bySet
};
