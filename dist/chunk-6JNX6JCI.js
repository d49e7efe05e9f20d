import {
  againstRecordSchema,
  headerSchema
} from "./chunk-UO6XSB3C.js";
import {
  transcriptSchema
} from "./chunk-WTQZ6GKU.js";
import {
  invocationSchema,
  storedScenarioSchema
} from "./chunk-RBB6LG6Q.js";
import {
  refOf,
  refOfKey
} from "./chunk-YHIYA6ID.js";
import {
  storedCase,
  wholeCase
} from "./chunk-3QT2SQOP.js";
import {
  metricScoreSchema,
  scoreSchema,
  spendingSchema
} from "./chunk-LNLC6BHV.js";
import {
  faultSchema
} from "./chunk-4JJOY5XN.js";
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  jsonObject,
  openObject,
  placeSchema,
  wholeNumber
} from "./chunk-I4S5G36R.js";

// src/results/schema.ts
import * as z3 from "./vendor/zod.js";

// src/core/case-result.ts
import * as z from "./vendor/zod.js";
var caseStatusSchema = z.enum(["PASSED", "FAILED", "NOT_EVALUATED"]).meta({ title: "CaseStatus" });
var metricResultSchema = openObject({
  name: identifier,
  threshold: anyNumber.nullable().describe("What `score` was held against; null for a metric that only informs."),
  lowerIsBetter: flag.describe("The threshold is a ceiling."),
  method: identifier.optional().describe("How the runs were combined, if they were."),
  usesScores: flag.describe(
    "`method` combines the runs' scores, so `threshold` holds for one run too. Otherwise it counts runs."
  ),
  caveat: freeText.optional().describe("Something to know about the metric itself, such as that its scores are not Vertex's."),
  place: placeSchema.optional().describe("The metric's line in the config."),
  score: scoreSchema,
  trackRecord: againstRecordSchema.optional().describe("Set if `gate.track_record` lists the metric.")
}).meta({ title: "MetricResult" });
var runResultSchema = openObject({
  status: caseStatusSchema,
  transcript: transcriptSchema,
  scores: z.record(identifier, metricScoreSchema).describe("By metric name: one for each planned metric."),
  spent: z.array(spendingSchema).optional().describe("The run's model calls, its judges' among them. Unset where they are not known.")
}).meta({
  title: "RunResult",
  description: "A run that crashed is NOT_EVALUATED, as is one with an unscored metric and no failed one."
});
var caseResultSchema = openObject({
  set: openObject({ id: identifier, file: identifier }),
  id: identifier,
  place: placeSchema,
  status: caseStatusSchema,
  expected: z.array(invocationSchema).describe("Empty for a simulated conversation."),
  scenario: storedScenarioSchema.optional(),
  history: z.array(jsonObject).optional().describe("The ADK events that the case's session starts with, without their actions."),
  metrics: z.array(metricResultSchema).describe("One entry for each planned metric, combined over the runs."),
  crossRun: z.array(metricResultSchema).describe("The outcome of `cross_run_criteria`, under names such as `pass@2`."),
  runs: z.array(runResultSchema),
  maxCrashedRuns: wholeNumber,
  skipped: z.array(openObject({ metric: identifier, reason: freeText })),
  ignoredContent: z.array(identifier).optional().describe("What the case has told checks to pass over."),
  fault: faultSchema.optional().describe(
    "Set if the case blocks for a reason that none of its metrics shows, such as too many crashes."
  )
}).meta({ title: "CaseResult" });

// src/core/verdict.ts
import * as z2 from "./vendor/zod.js";
var verdictSchema = z2.enum(["passed", "failed", "error"]).meta({
  title: "Verdict",
  description: "`error` means that the run could not start, or could not finish."
});

// src/results/schema.ts
var RESULTS_FORMAT_VERSION = 1;
var resultsSchema = openObject({
  formatVersion: z3.literal(RESULTS_FORMAT_VERSION),
  verdict: verdictSchema,
  ...headerSchema.shape,
  cases: z3.array(caseResultSchema).describe("In the order of the plan.")
}).meta({ title: "Results", description: "The content of results.json. Every report is made from it alone." });
var planOf = ({
  plan,
  shard,
  cases
}) => plan ?? shard?.cases.map(refOfKey) ?? cases.map(refOf);
var storedResults = (results) => ({
  ...results,
  plan: planOf(results),
  cases: results.cases.map(storedCase)
});
var wholeResults = (results) => ({
  ...results,
  cases: results.cases.map(wholeCase)
});

export {
  runResultSchema,
  caseResultSchema,
  RESULTS_FORMAT_VERSION,
  resultsSchema,
  planOf,
  storedResults,
  wholeResults
};
