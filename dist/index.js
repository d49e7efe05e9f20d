import {
  storedResults
} from "./chunk-5VIIP7F7.js";
import {
  renderTerminal
} from "./chunk-QWNCZIET.js";
import {
  outlineOf
} from "./chunk-YDD5F7DH.js";
import "./chunk-XD2J5K75.js";
import {
  EvalStatus,
  evaluationResult,
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-LQJ3F7C2.js";
import "./chunk-S4KMDDEY.js";
import "./chunk-WX7UPXDX.js";
import "./chunk-SS6BTOLM.js";
import "./chunk-FYRELAWK.js";
import "./chunk-3F3K6RSG.js";
import "./chunk-T5KAO4ZJ.js";
import "./chunk-NXGP77QA.js";
import "./chunk-3IJNIYZ2.js";
import "./chunk-HUGNIJ7T.js";
import "./chunk-ACCO7OKI.js";
import "./chunk-Z6D3U4QF.js";

// src/library/library.ts
async function evaluate(options) {
  const { evaluateQuietly } = await import("./evaluate-NV24QFQF.js");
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
