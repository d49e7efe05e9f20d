import {
  baselineComparisonSchema,
  gateComparisonSchema,
  isIntact,
  suitesBlock
} from "./chunk-Q2Q3PUQB.js";
import {
  calibratedJudgeSchema
} from "./chunk-NBDPBDPF.js";
import {
  MAX_SHARDS
} from "./chunk-DVQH7PRT.js";
import {
  caseRefSchema,
  refKey
} from "./chunk-YHIYA6ID.js";
import {
  UNTOLD,
  addUp,
  spendingSchema
} from "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  inventorySchema
} from "./chunk-VMPHYUWP.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  faultSchema
} from "./chunk-4JJOY5XN.js";
import {
  anyNumber,
  flag,
  freeText,
  freeTextUpTo,
  identifier,
  openObject,
  placeSchema,
  problemSchema,
  tidyProblems,
  wholeNumber
} from "./chunk-I4S5G36R.js";

// src/review/weakening/merge.ts
var mergeGateComparisons = (parts) => ({
  base: parts[0].base,
  findings: distinct(parts.flatMap(({ findings }) => findings)),
  unreadable: parts.find(({ unreadable }) => unreadable)?.unreadable,
  notCompared: parts.every(({ notCompared }) => notCompared) ? distinct(parts.flatMap(({ notCompared = [] }) => notCompared)) : void 0,
  blocks: parts.some(({ blocks }) => blocks)
});
var NOT_COMPARED = {
  base: "the base",
  findings: [],
  unreadable: 'These results were not compared with a base. Set "base" on the runs that make them.'
};
var failOnWeakening = (saved = NOT_COMPARED) => ({
  ...saved,
  blocks: !isIntact(saved)
});

// src/results/fields.ts
import * as z5 from "./vendor/zod.js";

// src/core/track-record.ts
import * as z from "./vendor/zod.js";
var LACKS = ["not measured", "edited", "too short"];
var tallySchema = openObject({ passed: wholeNumber, runs: wholeNumber }).meta({ title: "Tally" });
var seriesSchema = openObject({
  record: tallySchema,
  outcomes: z.array(z.boolean()).describe("Whether the metric passed, for each run in which it was scored."),
  planned: wholeNumber.describe("How many runs the case gets whatever they show."),
  falseAlarms: anyNumber.describe("This record's share of the gate's false alarms.")
}).meta({ title: "Series", description: "The runs of one metric of one case, beside its record." });
var FINDINGS = [
  "worse",
  "unsettled",
  "doubtful",
  "sometimes fails",
  "never passes",
  "better",
  "passed"
];
var againstRecordSchema = openObject({
  finding: z.enum([...FINDINGS, ...LACKS]).describe(
    "`unsettled` is a failure that was not looked into, since something else blocks the case. A `doubtful` one looks worse than the record, but not clearly enough to block."
  ),
  series: seriesSchema.optional().describe("Set if there is a record that counts.")
}).meta({ title: "AgainstRecord" });
var suiteTestSchema = openObject({
  metric: identifier,
  finding: z.enum(["worse", "better", "within chance"]),
  cases: wholeNumber,
  ...tallySchema.shape,
  expected: anyNumber.describe("How many of those runs would pass at the rates on record."),
  noticeableDrop: anyNumber.optional().describe("The share by which every case's pass rate must fall to be noticed four times in five.")
}).meta({
  title: "SuiteTest",
  description: "One metric of all the cases that have a record for it, over the runs that all of them had."
});
var suiteTestsSchema = openObject({
  suites: z.array(suiteTestSchema),
  nothingPassed: flag.describe(
    "The records excuse every case, but no listed metric passed in any run. That blocks."
  ),
  shards: wholeNumber.optional().describe("In how many shards the runs were made.")
}).meta({ title: "SuiteTests" });

// src/recordings/summary.ts
var recordingsSummarySchema = openObject({
  folder: identifier,
  replayed: wholeNumber,
  live: wholeNumber
}).meta({
  title: "RecordingsSummary",
  description: "How many model calls were answered from the recordings in `folder`, and how many were made."
});

// src/review/baseline/merge.ts
var MOST_MOVES = 3;
function poolMetricChanges(changes) {
  const distance = ({ before, after }) => Math.abs(after - before);
  return groupBy(changes, ({ name }) => name).map((parts) => {
    const cases = sum(parts.map((part) => part.cases));
    const meanOf = (side) => sum(parts.map((part) => part[side] * part.cases)) / cases;
    const total = (key) => parts.some((part) => part[key] === void 0) ? void 0 : sum(parts.map((part) => part[key]));
    const moves = parts.flatMap((part) => part.moves).sort((a, b) => distance(b) - distance(a));
    return {
      name: parts[0].name,
      cases,
      before: meanOf("before"),
      after: meanOf("after"),
      rose: total("rose"),
      fell: total("fell"),
      informs: parts.every((part) => part.informs),
      moves: moves.slice(0, MOST_MOVES)
    };
  });
}
function mergeBaselineComparisons(parts) {
  const { startedAt } = parts[0];
  if (parts.some((part) => part.startedAt !== startedAt)) return void 0;
  const changes = new Map(parts.flatMap(({ cases }) => cases).map((change) => [refKey(change), change]));
  return {
    startedAt,
    cases: [...changes.values()],
    metrics: poolMetricChanges(parts.flatMap(({ metrics }) => metrics))
  };
}

// src/review/calibration/schema.ts
import * as z2 from "./vendor/zod.js";
var judgeReviewSchema = openObject({
  metric: identifier,
  place: placeSchema.describe("The metric's line in the config."),
  last: calibratedJudgeSchema.optional().describe("Unset if the metric has never been calibrated."),
  changes: z2.array(freeText).describe("How the judge of this run differs from that one, each as a clause."),
  otherRubrics: wholeNumber.describe("How many of the rubrics were no part of that calibration.")
}).meta({ title: "JudgeReview" });

// src/review/on-base/schema.ts
import * as z3 from "./vendor/zod.js";
var caseOnBaseSchema = openObject({
  ...caseRefSchema.shape,
  base: identifier.describe("The short id of the commit, or the ref as it was given if that cannot be read."),
  outcome: z3.enum(["fails", "passes", "unknown"]),
  why: freeTextUpTo(2e3).optional().describe("Why the outcome is unknown."),
  here: tallySchema,
  there: tallySchema.optional().describe("Unset if the outcome is unknown."),
  onlyHere: z3.array(freeText).optional().describe("Of a case that fails on both sides, what went wrong only with the change."),
  onlyThere: z3.array(freeText).optional().describe("And what went wrong only on the base."),
  change: z3.enum(["added", "edited"]).optional().describe("Set if the change is known to have done this to the case.")
}).meta({
  title: "CaseOnBase",
  description: "How the base commit's agent did in a case that blocks, as the case is planned now."
});

// src/results/shards/stamp.ts
import * as z4 from "./vendor/zod.js";
var digestsSchema = z4.record(identifier, identifier.nullable()).optional();
var shardStampSchema = openObject({
  index: wholeNumber.min(1).describe("From 1."),
  total: wholeNumber.min(1).max(MAX_SHARDS),
  plan: identifier.describe("A digest of the plan, which every shard of one run shares."),
  cases: z4.array(identifier).describe("The cases that were dealt out among the shards, each as `file:id`."),
  origin: z4.record(identifier, identifier).optional().describe(
    "What else the shards of one run agree on, such as the commit. One leaves out what it cannot know."
  ),
  edited: digestsSchema.describe(
    "A digest of each tracked file that differs from the commit, or null if it changed during the run. Unset outside a repository."
  ),
  untracked: digestsSchema.describe(
    "A digest of each file of the agent that git does not track, or null if it changed during the run."
  )
}).refine(({ index, total }) => index <= total, "The index is greater than the total").meta({ title: "ShardStamp" });

// src/results/fields.ts
var field = (declared) => declared;
var first = ([value]) => value;
var union = (lists) => distinct(lists.flat());
var kept = (value) => value;
var dropped = () => void 0;
var FIELDS = {
  agent: field({ schema: identifier, merge: first, carry: kept }),
  variant: field({
    schema: freeText.optional().describe("Set by `compare`: the model, commit or agent that these results are of."),
    merge: first,
    carry: kept
  }),
  rerunFlags: field({
    schema: z5.array(freeText).optional().describe("The flags with which `eval` runs some of these cases again as they were run here."),
    merge: first,
    carry: dropped
  }),
  startedAt: field({
    schema: z5.iso.datetime().meta({ identifies: true, description: "In ISO 8601." }),
    merge: (times) => times.toSorted()[0],
    carry: dropped
  }),
  seconds: field({
    schema: anyNumber,
    // Shards run side by side.
    merge: (seconds) => Math.max(...seconds),
    carry: dropped
  }),
  plan: field({
    schema: z5.array(caseRefSchema).describe("Every case of the whole plan, of which `cases` may be only a part."),
    merge: union,
    carry: kept
  }),
  selectedFrom: field({
    schema: z5.array(identifier).optional().describe("The eval sets of which only some cases were named, as in `FILE:case1,case2`."),
    merge: union,
    carry: kept
  }),
  problems: field({
    schema: z5.array(problemSchema).describe("Errors, warnings and notices about the input."),
    merge: (lists) => tidyProblems(lists.flat()),
    carry: dropped
  }),
  faults: field({
    schema: z5.array(faultSchema).describe("What blocks the gate although no single case is to blame."),
    merge: union,
    carry: kept,
    blocks: (faults) => faults.length > 0
  }),
  inventory: field({
    schema: inventorySchema.optional().describe("Set where the agent's kind can tell."),
    merge: (parts) => ({
      agents: union(parts.map(({ agents }) => agents)),
      tools: union(parts.map(({ tools }) => tools)),
      silent: parts[0].silent
    }),
    carry: kept
  }),
  modelSetup: field({
    schema: openObject({
      byAgent: z5.boolean().describe("The agent's code chose where models are reached."),
      endpoints: identifier.describe("A digest of the variables that said so before.")
    }).optional().describe("From this, `score` knows whether to import the agent for its judges."),
    merge: (known, parts) => known.find(({ byAgent }) => byAgent) ?? (known.length === parts ? known[0] : void 0),
    carry: kept
  }),
  recordings: field({
    schema: recordingsSummarySchema.optional().describe("Set if recordings were in use."),
    merge: (parts) => ({
      folder: parts[0].folder,
      replayed: sum(parts.map(({ replayed }) => replayed)),
      live: sum(parts.map(({ live }) => live))
    }),
    carry: dropped
  }),
  spent: field({
    schema: z5.array(spendingSchema).optional().describe("All the model calls that were made or replayed."),
    merge: (lists, parts) => addUp([...lists.flat(), ...lists.length < parts ? [UNTOLD] : []]),
    carry: dropped
  }),
  partial: field({
    schema: openObject({ leftOut: wholeNumber }).optional().describe("Only some cases were chosen, as by `--only-failed`, so a pass says nothing of the others."),
    merge: (parts) => ({ leftOut: sum(parts.map(({ leftOut }) => leftOut)) }),
    carry: kept
  }),
  metricFiles: field({
    schema: z5.array(identifier).optional().describe("The files of the custom metrics and methods that were used."),
    merge: union,
    carry: dropped
  }),
  shard: field({
    schema: shardStampSchema.optional().describe("Set if `cases` are one shard of the plan."),
    merge: dropped,
    carry: kept
  }),
  trackRecord: field({
    schema: suiteTestsSchema.optional().describe(
      "How the cases stand against their track records as a whole. A shard leaves that to the merge."
    ),
    // `conclude` tests the suites anew, whatever the cases come from.
    merge: ([{ shards }]) => ({ shards, suites: [], nothingPassed: void 0 }),
    carry: ({ shards }) => ({ shards, suites: [] }),
    blocks: suitesBlock
  }),
  baseline: field({
    schema: baselineComparisonSchema.optional(),
    merge: (comparisons, parts) => comparisons.length === parts ? mergeBaselineComparisons(comparisons) : void 0,
    carry: dropped
  }),
  onBase: field({
    schema: z5.array(caseOnBaseSchema).optional().describe("Set by `run-on-base`, if any case blocks."),
    merge: (lists) => lists.flat(),
    carry: dropped
  }),
  calibration: field({
    schema: z5.array(judgeReviewSchema).optional().describe("The judged metrics of each config that has a calibration beside it."),
    merge: union,
    carry: dropped
  }),
  weakening: field({
    schema: gateComparisonSchema.optional(),
    merge: mergeGateComparisons,
    // What was found stands. That nothing was found says nothing of the config that scores the runs now.
    carry: (comparison) => isIntact(comparison) ? void 0 : comparison,
    blocks: (comparison) => comparison.blocks
  })
};
var ALL_FIELDS = Object.entries(FIELDS);
var headerSchema = openObject(
  Object.fromEntries(ALL_FIELDS.map(([name, { schema }]) => [name, schema]))
);
function fromFields(headers, make) {
  const made = ALL_FIELDS.map(([name, declared]) => {
    const [value, ...more] = headers.map((header) => header[name]).filter((one) => one !== void 0);
    return [name, value === void 0 ? void 0 : make(declared, [value, ...more])];
  });
  return Object.fromEntries(made.filter(([, value]) => value !== void 0));
}
var mergeHeaders = (parts) => fromFields(parts, (declared, values) => declared.merge(values, parts.length));
var carriedFrom = (saved) => fromFields([saved], (declared, [value]) => declared.carry(value));
var headerBlocks = (header) => ALL_FIELDS.some(([name, declared]) => header[name] !== void 0 && declared.blocks?.(header[name]));

export {
  againstRecordSchema,
  poolMetricChanges,
  failOnWeakening,
  headerSchema,
  mergeHeaders,
  carriedFrom,
  headerBlocks
};
