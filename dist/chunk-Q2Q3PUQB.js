import {
  caseRefSchema
} from "./chunk-YHIYA6ID.js";
import {
  CASE_SHARE,
  atLook,
  couldBeWorse,
  lookThatBlocks,
  looksFor,
  midP
} from "./chunk-75IIMJOJ.js";
import {
  chanceOfSoMany
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  openObject,
  placeSchema,
  wholeNumber
} from "./chunk-I4S5G36R.js";

// src/review/baseline/schema.ts
import * as z from "./vendor/zod.js";
var CASE_CHANGES = ["newly failing", "newly passing", "added", "removed", "still failing"];
var standingSchema = openObject({ passed: z.boolean(), passedRuns: wholeNumber, runs: wholeNumber }).meta({
  title: "Standing",
  description: "How a case fared in one evaluation."
});
var caseChangeSchema = openObject({
  kind: z.enum(CASE_CHANGES),
  ...caseRefSchema.shape,
  before: standingSchema.optional(),
  after: standingSchema.optional(),
  wasFlaky: flag.describe("It both passed and failed among its runs in the baseline."),
  losses: z.array(freeText).optional().describe(
    'Of a case that is still failing, what got worse besides its share of passing runs, such as "now fails rules".'
  ),
  gains: z.array(freeText).optional().describe("The same for what got better."),
  beyondChance: z.enum(["by its runs", "by its record"]).optional().describe("What shows more of a change than chance explains.")
}).meta({ title: "CaseChange" });
var shift = { before: anyNumber, after: anyNumber };
var metricChangeSchema = openObject({
  name: identifier,
  cases: wholeNumber,
  ...shift,
  rose: wholeNumber.optional().describe("In how many cases the number rose. Release 1.0.0 did not count them."),
  fell: wholeNumber.optional(),
  informs: z.boolean().describe("The metric only informs, as tokens and time do by default."),
  moves: z.array(openObject({ ...caseRefSchema.shape, ...shift })).describe("The cases whose number moved furthest.")
}).meta({
  title: "MetricChange",
  description: "A metric's mean over the cases that have a number for it both times."
});
var baselineComparisonSchema = openObject({
  startedAt: identifier.describe("When the baseline was made, in ISO 8601."),
  cases: z.array(caseChangeSchema),
  metrics: z.array(metricChangeSchema)
}).meta({
  title: "BaselineComparison",
  description: "What changed since the results of the base branch. It has no bearing on the verdict."
});

// src/core/loosening.ts
var LOOSENING_KINDS = [
  "deleted eval set",
  "deleted case",
  "deleted config",
  "removed metric",
  "lowered threshold",
  "removed rubric",
  "diluted score",
  "new skip",
  "new tolerance",
  "looser matching",
  "changed setting",
  "edited expectation",
  "edited metric code",
  "edited recordings"
];

// src/review/weakening/schema.ts
import * as z2 from "./vendor/zod.js";
var weakeningSchema = openObject({
  kind: z2.enum(LOOSENING_KINDS),
  message: freeText,
  place: placeSchema.optional(),
  cases: z2.array(identifier).describe("The ids of the cases that it touches, unless the message says it all.")
}).meta({
  title: "Weakening",
  description: "A change to the gate itself, which may let through what it used to stop."
});
var gateComparisonSchema = openObject({
  base: identifier,
  findings: z2.array(weakeningSchema),
  unreadable: freeText.optional().describe("Why some or all of the base could not be compared, and what to do."),
  notCompared: z2.array(freeText).optional().describe("What a run of this kind cannot compare. It does not block. Results of 1.0.0 do not tell."),
  blocks: z2.boolean().describe("`fail-on-weakening` is on, and there is a finding or the base is unreadable.")
}).meta({
  title: "GateComparison",
  description: "How the eval sets, configs, metric code, recordings and workflows compare with those of the base commit."
});
var isIntact = ({ findings, unreadable }) => findings.length === 0 && unreadable === void 0;

// src/verdict/track-record/noticeable-drop.ts
var POWER = 0.9;
var deviationsFor = (chance) => 4.91 * ((1 - chance) ** 0.14 - chance ** 0.14);
function isNoticed(things, drop, level) {
  const parts = things.map(({ before: { passed, runs: n }, now: { runs: m } }) => {
    const was = passed / n;
    const is = was * (1 - drop);
    const pooled = (n * was + m * is) / (n + m);
    const weight = n * m / (n + m);
    return {
      shortfall: weight * (was - is),
      ifUnchanged: weight * pooled * (1 - pooled),
      ifDropped: weight ** 2 * (is * (1 - is) / m + was * (1 - was) / n)
    };
  });
  const total = (key) => sum(parts.map((part) => part[key]));
  const needed = 0.5 + deviationsFor(level) * Math.sqrt(total("ifUnchanged"));
  return total("shortfall") - deviationsFor(1 - POWER) * Math.sqrt(total("ifDropped")) >= needed;
}
var PERCENTAGES = Array.from({ length: 99 }, (_, below) => (below + 1) / 100);
var noticeableDrop = (things, level) => PERCENTAGES.find((drop) => isNoticed(things, drop, level)) ?? 1;

// src/verdict/track-record/suite-test.ts
var MOST_ROUNDS = 4;
var ROUNDS = {
  after: Array.from({ length: MOST_ROUNDS }, (_, round) => round + 1),
  share: 1 - CASE_SHARE
};
var IN_DOUBT = { whole: 0.2, shard: 0.35 };
var BEATS_RECORD = 0.01;
function suitesOf(cases) {
  const all = cases.flatMap(
    (result) => result.metrics.flatMap(
      ({ name, trackRecord }) => trackRecord?.series ? { metric: name, result, series: trackRecord.series } : []
    )
  );
  return groupBy(all, ({ metric }) => metric).map((members) => ({ metric: members[0].metric, members }));
}
var totalsOf = (things) => ({
  passed: sum(things.map(({ now }) => now.passed)),
  runs: sum(things.map(({ now }) => now.runs)),
  expected: sum(things.map(({ before, now }) => now.runs * before.passed / before.runs))
});
function needsRound(all, made, scope) {
  const things = atLook(all, made);
  const { passed, expected } = totalsOf(things);
  if (passed > expected / 2 && midP(things) > IN_DOUBT[scope]) return false;
  if (scope === "shard") return true;
  return lookThatBlocks(all, ROUNDS) === void 0 && lookThatBlocks(all, ROUNDS, "fail") !== void 0;
}
function testSuite(all, wasSharded) {
  const blockedAt = lookThatBlocks(all, ROUNDS);
  const rounds = all.reduce((least, { outcomes }) => Math.min(least, outcomes.length), MOST_ROUNDS);
  const things = all.flatMap((series) => {
    const runs = Math.min(Math.max(blockedAt ?? rounds, series.planned), series.outcomes.length);
    return atLook([{ ...series, planned: 0 }], runs);
  });
  const isBetter = chanceOfSoMany(things) <= BEATS_RECORD;
  const reach = atLook(all, wasSharded ? 1 : MOST_ROUNDS);
  return {
    finding: blockedAt === void 0 ? isBetter ? "better" : "within chance" : "worse",
    cases: all.length,
    ...totalsOf(things),
    noticeableDrop: couldBeWorse(all, ROUNDS) ? noticeableDrop(reach, looksFor(all, ROUNDS).level) : void 0
  };
}
function nothingPassed(cases) {
  const listed = cases.flatMap(({ metrics }) => metrics.flatMap(({ trackRecord }) => trackRecord ?? []));
  return listed.every(({ series }) => series && !series.outcomes.includes(true));
}
var allPassed = (cases) => cases.every(({ status }) => status === "PASSED");
function testSuites(cases, shards) {
  const suites = suitesOf(cases).map(({ metric, members }) => ({
    metric,
    ...testSuite(
      members.map(({ series }) => series),
      shards !== void 0
    )
  }));
  if (suites.length === 0) return void 0;
  const wouldPass = allPassed(cases) && !suitesBlock({ suites });
  return { suites, shards, nothingPassed: wouldPass && nothingPassed(cases) || void 0 };
}
var suitesBlock = (tests) => tests.nothingPassed ?? tests.suites.some(({ finding }) => finding === "worse");
function dueInNextRound(cases, made, isShard) {
  const suites = suitesOf(cases).map(({ members: members2 }) => ({ members: members2, all: members2.map(({ series }) => series) }));
  const isWorse = !isShard && suites.some(({ all }) => lookThatBlocks(all, ROUNDS) !== void 0);
  if (isWorse || !allPassed(cases)) return /* @__PURE__ */ new Set();
  const members = suites.filter(({ all }) => nothingPassed(cases) || needsRound(all, made, isShard ? "shard" : "whole")).flatMap((suite) => suite.members);
  return new Set(members.flatMap(({ result, series }) => series.outcomes.length <= made ? result : []));
}
function blamedMetrics(tests) {
  const { suites = [], nothingPassed: nothingPassed2 } = tests ?? {};
  return suites.filter(({ finding }) => nothingPassed2 || finding === "worse").map(({ metric }) => metric);
}

export {
  baselineComparisonSchema,
  LOOSENING_KINDS,
  gateComparisonSchema,
  isIntact,
  MOST_ROUNDS,
  testSuites,
  suitesBlock,
  dueInNextRound,
  blamedMetrics
};
