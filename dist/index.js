import {
  storedResults
} from "./chunk-VOPSUWNH.js";
import {
  renderTerminal
} from "./chunk-VCNPNQ4N.js";
import {
  outlineOf
} from "./chunk-3LAXFEV3.js";
import "./chunk-NZQODIE6.js";
import {
  EvalStatus,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-VT2WC7WM.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-5U5L5HHB.js";
import "./chunk-OYGVQFTK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-BX3EE6EV.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-SLMJW5CU.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";

// src/library/library.ts
async function evaluate(options) {
  const { evaluateQuietly } = await import("./evaluate-VVYY26LA.js");
  return evaluateQuietly(options);
}
function assertPassed(results) {
  if (results instanceof Promise) throw new TypeError("Await evaluate() before you pass its results on.");
  if (results.verdict === "passed" && !results.partial) return;
  const outline = outlineOf(storedResults(results));
  const report = [...renderTerminal(outline, { color: false, detailed: false, width: 100 })].join("");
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
