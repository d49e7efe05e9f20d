import {
  RESULTS_FORMAT_VERSION
} from "./chunk-TFL7N7WZ.js";
import {
  unlessAborted
} from "./chunk-A6ZO225J.js";
import {
  InputError
} from "./chunk-VVQQBEUN.js";
import {
  faultOf
} from "./chunk-BM3HLIFE.js";

// src/app/start-up.ts
function problemsOf(error) {
  if (error instanceof InputError) return error.problems;
  const { message, remedy, place, detail } = faultOf(error, "agent");
  return [{ severity: "error", message: `${message} ${remedy}`, place, detail }];
}
async function allStarted(steps, signal) {
  const outcomes = await unlessAborted(Promise.allSettled(steps), signal);
  const problems = outcomes.flatMap(
    (outcome) => outcome.status === "rejected" ? problemsOf(outcome.reason) : []
  );
  if (problems.length > 0) throw new InputError(problems);
}
var notStarted = (agent, error) => ({
  formatVersion: RESULTS_FORMAT_VERSION,
  verdict: "error",
  agent,
  startedAt: (/* @__PURE__ */ new Date()).toISOString(),
  seconds: 0,
  cases: [],
  problems: problemsOf(error),
  faults: []
});

export {
  problemsOf,
  allStarted,
  notStarted
};
