import {
  MASK,
  comparableWith,
  withoutPlumbing
} from "./chunk-VMPHYUWP.js";
import {
  comparedArguments,
  withoutCredentials
} from "./chunk-4JJOY5XN.js";
import {
  REQUEST_CONFIRMATION,
  callToApprove,
  callsAndRequestsIn,
  getText,
  isFrameworkCall,
  withoutNestedEvents
} from "./chunk-TVEOR53E.js";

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
function callsSeenBy({ code, nestedCalls }, expected, turn) {
  const shown = withoutPlumbing(nestedCalls === false ? withoutNestedEvents(turn) : turn, expected);
  const compared = comparableWith(expected, shown, code ? void 0 : ({ implied }) => implied === true);
  return callsAndRequestsIn(compared).flatMap(asExpected);
}
var HOLDS_MASK = `it holds ${MASK}, which stands for a secret`;

export {
  behaviourOf,
  callsSeenBy,
  HOLDS_MASK
};
