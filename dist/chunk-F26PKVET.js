import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  exactMean
} from "./chunk-NXGP77QA.js";
import {
  getAllToolCalls,
  getAllToolCallsWithResponses,
  getAllToolResponses,
  getText
} from "./chunk-TVEOR53E.js";
import {
  isObject,
  listSome
} from "./chunk-NUTUI7WN.js";
import {
  __export
} from "./chunk-Z6D3U4QF.js";

// src/metric-api/checked-readers.ts
function describe(value) {
  if (Array.isArray(value)) return "a list";
  if (!isObject(value)) return value === void 0 || value === null ? String(value) : `a ${typeof value}`;
  if ("userContent" in value) return "a whole turn";
  return `an object with ${listSome(Object.keys(value), 3) || "no keys"}`;
}
function checked(reader, data) {
  if (Array.isArray(data?.invocationEvents)) return data;
  throw new TypeError(`${reader} was given ${describe(data)}. Pass it \`turn.intermediateData\`.`);
}
var getAllToolCalls2 = (data) => getAllToolCalls(checked("getAllToolCalls", data));
var getAllToolResponses2 = (data) => getAllToolResponses(checked("getAllToolResponses", data));
var getAllToolCallsWithResponses2 = (data) => getAllToolCallsWithResponses(checked("getAllToolCallsWithResponses", data));
var isMessage = (value) => isObject(value) && (Array.isArray(value.parts) || Object.keys(value).join() === "role");
function getText2(message) {
  if (message === void 0 || message === null || isMessage(message)) return getText(message);
  throw new TypeError(
    `getText was given ${describe(message)}. Pass it a message, such as \`turn.finalResponse\`.`
  );
}

// src/metric-api/custom-metric.ts
var EvalStatus = ADK_STATUS;
function evaluationResult({ threshold }, actualInvocations, verdicts) {
  const perTurn = Array.isArray(verdicts) ? verdicts : actualInvocations.map(() => verdicts);
  const turns = perTurn.map((verdict, index) => {
    const { passed: passed2, score = Number(passed2), reason } = checked2(verdict);
    const evalStatus = statusOf(passed2 ?? score >= threshold);
    return { actualInvocation: actualInvocations[index], score, evalStatus, reason };
  });
  const overallScore = exactMean(turns.map(({ score }) => score));
  const decidesItself = perTurn.some(({ passed: passed2, score }) => passed2 !== void 0 && score !== void 0);
  const passed = decidesItself || !Array.isArray(verdicts) ? turns.every(({ evalStatus }) => evalStatus === EvalStatus.PASSED) : overallScore >= threshold;
  return { overallScore, overallEvalStatus: statusOf(passed), perInvocationResults: turns };
}
var statusOf = (passed) => passed ? EvalStatus.PASSED : EvalStatus.FAILED;
var VERDICT_KEYS = ["passed", "score", "reason"];
function checked2(verdict) {
  const kinds = `${typeof verdict?.passed} ${typeof verdict?.score}`;
  if (!["boolean undefined", "boolean number", "undefined number"].includes(kinds)) {
    throw new TypeError("A verdict needs `passed` (true or false), `score` (a number), or both.");
  }
  const unknown = Object.keys(verdict).find((key) => !VERDICT_KEYS.includes(key));
  if (unknown === void 0) return verdict;
  throw new TypeError(`A verdict has no key \`${unknown}\`. Use \`passed\`, \`score\` and \`reason\`.`);
}

// src/metric-api/index.ts
var metric_api_exports = {};
__export(metric_api_exports, {
  EvalStatus: () => EvalStatus,
  evaluationResult: () => evaluationResult,
  getAllToolCalls: () => getAllToolCalls2,
  getAllToolCallsWithResponses: () => getAllToolCallsWithResponses2,
  getAllToolResponses: () => getAllToolResponses2,
  getText: () => getText2
});

export {
  getAllToolCalls2 as getAllToolCalls,
  getAllToolResponses2 as getAllToolResponses,
  getAllToolCallsWithResponses2 as getAllToolCallsWithResponses,
  getText2 as getText,
  EvalStatus,
  evaluationResult,
  metric_api_exports
};
