import {
  caseKey
} from "./chunk-YHIYA6ID.js";
import {
  canonicalText
} from "./chunk-5235OBWG.js";
import {
  digestOf,
  shortDigestOf
} from "./chunk-ZXSSYAQV.js";

// src/plan/shards.ts
var byKey = (a, b) => caseKey(a) < caseKey(b) ? -1 : 1;
var workOf = ({ turns, scenario, simulator, repeats }) => repeats.runs * (scenario ? Math.max(simulator.maxAllowedInvocations, 1) : turns.length);
var deckOf = (cases) => cases.toSorted((a, b) => workOf(b) - workOf(a) || byKey(a, b));
var digestOfPlan = (cases) => shortDigestOf(
  deckOf(cases).map((evalCase) => digestOf(canonicalText(evalCase))).join()
);
function takeShard(cases, { index, total }) {
  const hand = new Set(deckOf(cases).filter((_, position) => position % total === index - 1));
  return cases.filter((evalCase) => hand.has(evalCase));
}
var allShards = (cases, total) => Array.from({ length: total }, (_, before) => takeShard(cases, { index: before + 1, total }));

export {
  digestOfPlan,
  takeShard,
  allShards
};
