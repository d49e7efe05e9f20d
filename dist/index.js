import {
  storedResults
} from "./chunk-PHHGOVDO.js";
import "./chunk-YLSYYZTM.js";
import {
  renderTerminal
} from "./chunk-HOPBKW7J.js";
import {
  outlineOf
} from "./chunk-UGGTBNNT.js";
import "./chunk-NLSPQDTE.js";
import "./chunk-AFGLE7LV.js";
import {
  EvalStatus,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-Z37TRVFP.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-OKPZYEDM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-L4SKAEEJ.js";
import "./chunk-PZSEFPCE.js";
import "./chunk-ZCES6RB2.js";
import "./chunk-Z6D3U4QF.js";

// src/library/library.ts
async function evaluate(options) {
  const { evaluateQuietly } = await import("./evaluate-Z5AZW5L7.js");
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
