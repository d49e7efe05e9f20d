import {
  renderTerminal
} from "./chunk-HG7W4DUE.js";
import "./chunk-KDMGGBBE.js";
import "./chunk-UJMHDRHD.js";
import {
  EvalStatus,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-WZMCMNKP.js";
import "./chunk-63KFQZF5.js";
import "./chunk-H7TP4COP.js";
import "./chunk-TFL7N7WZ.js";
import "./chunk-V25AUE6G.js";
import "./chunk-UAUXNGVX.js";
import "./chunk-VVQQBEUN.js";
import "./chunk-HBPPZM4O.js";
import "./chunk-MLKGABMK.js";

// src/app/library.ts
async function evaluate(options) {
  const { runQuietly } = await import("./quiet-run-MJ23QWJ4.js");
  return runQuietly(options);
}
function assertPassed(results) {
  if (results instanceof Promise) throw new TypeError("Await evaluate() before you pass its results on.");
  if (results.verdict === "passed" && !results.partial) return;
  const report = renderTerminal(results, { color: false, detailed: false, width: 100 });
  const error = new Error(
    `${results.verdict === "passed" ? "Only some of the cases were run" : "The gate did not pass"}.

${report}`
  );
  Error.captureStackTrace(error, assertPassed);
  throw error;
}
export {
  EvalStatus,
  assertPassed,
  evaluate,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
};
