import {
  anyNumber,
  faultSchema,
  freeText,
  identifier,
  madeUpName,
  openObject,
  placeSchema
} from "./chunk-SLMJW5CU.js";

// src/core/score.ts
import * as z from "./vendor/zod.js";
var findingSchema = openObject({
  kind: z.enum(["rubric", "sentence", "rule"]),
  id: madeUpName.describe("A rubric's id, a sentence's number or a rule's name."),
  text: freeText,
  label: identifier,
  value: anyNumber.describe("From 0 (against the agent) to 1."),
  reason: freeText.optional()
}).meta({ title: "Finding", description: "The verdict on one rubric, one sentence or one rule." });
var evidenceSchema = openObject({
  reason: freeText.optional(),
  expected: freeText.optional(),
  actual: freeText.optional(),
  place: placeSchema.optional().describe("The line to look at: the first differing argument, say, or the expected answer."),
  findings: z.array(findingSchema).optional(),
  printed: freeText.optional().describe("What a custom metric printed."),
  breakdown: z.record(identifier, anyNumber).optional().describe("The parts of a token count or a duration, under the names that ADK's details give them.")
});
var scoredSchema = openObject({
  status: z.enum(["PASSED", "FAILED", "INFORMATIONAL"]),
  value: anyNumber.nullable().describe("Null where a metric decides without a number, or the number is unknown."),
  ...evidenceSchema.shape
}).meta({ title: "Scored" });
var unscoredSchema = openObject({ status: z.literal("NOT_EVALUATED"), fault: faultSchema }).meta({
  title: "Unscored"
});
var notApplicableSchema = openObject({ status: z.literal("NOT_APPLICABLE") }).meta({
  title: "NotApplicable",
  description: "The metric has nothing to say about this turn, which blocks nothing."
});
var scoreSchema = z.discriminatedUnion("status", [scoredSchema, unscoredSchema]).meta({ title: "Score" });
var turnScoreSchema = z.discriminatedUnion("status", [scoredSchema, unscoredSchema, notApplicableSchema]).meta({ title: "TurnScore" });
var turns = z.array(turnScoreSchema).describe("One for each turn, or none if the score is about the whole run.");
var metricScoreSchema = z.discriminatedUnion("status", [scoredSchema.extend({ turns }), unscoredSchema.extend({ turns })]).meta({ title: "MetricScore", description: "A metric's score for one run." });
var NOT_APPLICABLE = { status: "NOT_APPLICABLE" };
var unscored = (fault) => ({ status: "NOT_EVALUATED", fault });
var blocks = ({ status }) => status === "FAILED" || status === "NOT_EVALUATED";
var valueOf = (score) => "value" in score ? score.value : null;

// src/options/limits.ts
var MAX_RUNS = 1e3;
var DEFAULT_TIMEOUT_SECONDS = 300;
var MAX_TIMEOUT_SECONDS = 86400;
var MAX_SHARDS = 1e3;

// src/lib/group-by.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
var distinct = (items) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values()
];

export {
  MAX_RUNS,
  DEFAULT_TIMEOUT_SECONDS,
  MAX_TIMEOUT_SECONDS,
  MAX_SHARDS,
  groupBy,
  distinct,
  scoreSchema,
  metricScoreSchema,
  NOT_APPLICABLE,
  unscored,
  blocks,
  valueOf
};
