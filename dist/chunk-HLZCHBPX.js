import {
  MASK
} from "./chunk-YKP4N2YD.js";
import {
  withoutCredentials
} from "./chunk-V25AUE6G.js";
import {
  getAllToolCalls,
  getText,
  stringifyJson,
  withoutNestedEvents
} from "./chunk-HBPPZM4O.js";

// src/app/expectations.ts
var behaviourOf = (turn) => ({
  answer: getText(turn.finalResponse),
  calls: getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(({ name, args }) => ({
    name,
    args: withoutCredentials(args)
  }))
});
var holdsMask = (value) => stringifyJson(value).includes(MASK);
var HOLDS_MASK = `it holds ${MASK}, which stands for a secret`;

export {
  behaviourOf,
  holdsMask,
  HOLDS_MASK
};
