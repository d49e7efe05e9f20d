import {
  MASK,
  comparableWith
} from "./chunk-LKLB2BUO.js";
import {
  comparedArguments,
  withoutCredentials
} from "./chunk-SLMJW5CU.js";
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
var behaviourOf = (turn) => ({
  answer: getText(turn.finalResponse),
  calls: callsAndRequestsIn(comparableWith(void 0, turn)).flatMap(asExpected)
});
var HOLDS_MASK = `it holds ${MASK}, which stands for a secret`;

export {
  asExpected,
  behaviourOf,
  HOLDS_MASK
};
