import {
  storedResults
} from "./chunk-ZULR632G.js";
import {
  renderTerminal
} from "./chunk-Z7AUOOXR.js";
import {
  outlineOf
} from "./chunk-ARF6JICI.js";
import "./chunk-BZWVT4GG.js";
import {
  EvalStatus,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-C3TGTR4C.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-WEOLCVZK.js";
import "./chunk-FYRELAWK.js";
import "./chunk-VMSSEZOK.js";
import "./chunk-A3EVADOZ.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-46UC4TEA.js";
import "./chunk-ZTRPPWWT.js";
import "./chunk-Z6D3U4QF.js";

// src/library/library.ts
async function evaluate(options) {
  const { evaluateQuietly } = await import("./evaluate-DIZDHZRK.js");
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
