import {
  MASK
} from "./chunk-BU45SW4A.js";
import {
  withoutCredentials
} from "./chunk-A3EVADOZ.js";
import {
  getAllToolCalls,
  getText,
  withoutNestedEvents
} from "./chunk-ZTRPPWWT.js";

// src/commands/expectations.ts
var behaviourOf = (turn) => ({
  answer: getText(turn.finalResponse),
  calls: getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(({ name, args }) => ({
    name,
    args: withoutCredentials(args)
  }))
});
var HOLDS_MASK = `it holds ${MASK}, which stands for a secret`;

export {
  behaviourOf,
  HOLDS_MASK
};
