import {
  MASK
} from "./chunk-WKY5DZWE.js";
import {
  comparableWith
} from "./chunk-M3SOLSSF.js";
import {
  comparedArguments,
  withoutCredentials
} from "./chunk-T5KAO4ZJ.js";
import {
  REQUEST_CONFIRMATION,
  callToApprove,
  callsAndRequestsIn,
  getText,
  isFrameworkCall
} from "./chunk-ACCO7OKI.js";

// src/commands/expectations.ts
function asExpected(call) {
  const id = call.event.longRunningToolIds?.find((waiting) => waiting === call.id);
  const asked = callToApprove(call);
  if (!asked) return isFrameworkCall(call) ? [] : [{ id, name: call.name, args: comparedArguments(call) }];
  const originalFunctionCall = { name: asked.name, args: withoutCredentials(asked.args) };
  return [{ id, name: REQUEST_CONFIRMATION, args: { originalFunctionCall } }];
}
var behaviourOf = (turn, before) => ({
  answer: getText(turn.finalResponse),
  calls: callsAndRequestsIn(comparableWith(before, turn)).flatMap(asExpected)
});
var HOLDS_MASK = `it holds ${MASK}, which stands for a secret`;

export {
  behaviourOf,
  HOLDS_MASK
};
