import {
  choose,
  ratio,
  sum
} from "./chunk-L4SKAEEJ.js";
import {
  anyNumber,
  faultSchema,
  freeText,
  identifier,
  madeUpName,
  openObject,
  placeSchema
} from "./chunk-PZSEFPCE.js";
import {
  memoize
} from "./chunk-ZCES6RB2.js";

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

// src/lib/exact-tests.ts
var tallyOf = (outcomes) => ({
  passed: outcomes.filter(Boolean).length,
  runs: outcomes.length
});
var NEGLIGIBLE = 1e-24;
var spreadOf = memoize(
  (before) => memoize(
    (now) => memoize((passes) => {
      const least = Math.max(0, passes - before);
      const orders = choose(before + now, passes);
      const chances = Array.from(
        { length: Math.min(now, passes) - least + 1 },
        (_, more) => ratio(choose(now, least + more) * choose(before, passes - least - more), orders)
      );
      return { least, chances };
    })
  )
);
function spreadOfSum(a, b) {
  if (b.chances.length === 1) return { least: a.least + b.least, chances: a.chances };
  const spread = { least: a.least + b.least, chances: [] };
  for (let total = 0; total < a.chances.length + b.chances.length - 1; total++) {
    let chance = 0;
    for (let ofB = Math.max(0, total - a.chances.length + 1); ofB <= total && ofB < b.chances.length; ofB++)
      chance += a.chances[total - ofB] * b.chances[ofB];
    if (chance > NEGLIGIBLE) spread.chances.push(chance);
    else if (spread.chances.length === 0) spread.least++;
  }
  return spread;
}
function chanceOfSoFew(things) {
  const { least, chances } = things.map(({ before, now }) => spreadOf(before.runs)(now.runs)(before.passed + now.passed)).reduce(spreadOfSum, { least: 0, chances: [1] });
  const at = sum(things.map(({ now }) => now.passed)) - least;
  return { atMost: sum(chances.slice(0, Math.max(0, at + 1))), exactly: chances[at] ?? 0 };
}
var chanceOfSoMany = (things) => chanceOfSoFew(things.map(({ before, now }) => ({ before: now, now: before }))).atMost;
function chanceOfSplit(rises, falls) {
  let [ways, total] = [1n, 0n];
  for (let fewer = 0; fewer <= Math.min(rises, falls); fewer++) {
    total += ways;
    ways = ways * BigInt(rises + falls - fewer) / BigInt(fewer + 1);
  }
  return Math.min(1, 2 * ratio(total, 2n ** BigInt(rises + falls)));
}

// src/text/score-text.ts
var spell = (value) => value === 0 || value === 1 ? value.toFixed(1) : String(value);
function formatScore(value, threshold = null) {
  const side = (number) => Math.sign(number - (threshold ?? 0));
  for (let decimals = 3; decimals <= 15; decimals++) {
    const rounded = Number(value.toFixed(decimals));
    if (side(rounded) === side(value) && Math.sign(rounded) === Math.sign(value)) return spell(rounded);
  }
  return spell(value);
}
var formatThreshold = spell;
function relation(value, threshold, lowerIsBetter) {
  if (lowerIsBetter) return value <= threshold ? "\u2264" : ">";
  return value >= threshold ? "\u2265" : "<";
}
var asAmount = (text) => text.replaceAll(/\b([01])\.0\b/g, "$1");
var tallyText = ({ passed, runs }) => `${passed} of ${runs}`;
var seriesText = ({ outcomes, record: record2 }) => `${tallyText(tallyOf(outcomes))} passed, ${tallyText(record2)} on record`;
function scoreText(score, bar) {
  const series = bar.trackRecord?.series;
  if (series?.outcomes.includes(false)) return seriesText(series);
  return bar.lowerIsBetter ? asAmount(standing(score, bar)) : standing(score, bar);
}
function standing(score, { threshold, lowerIsBetter }) {
  const value = valueOf(score);
  if (value === null) return score.status === "INFORMATIONAL" ? "unknown" : statusText(score.status);
  if (score.status === "INFORMATIONAL") return formatScore(value);
  if (threshold === null) return score.status === "FAILED" ? spell(value) : formatScore(value);
  return `${formatScore(value, threshold)} ${relation(value, threshold, lowerIsBetter)} ${spell(threshold)}`;
}
var barOfRun = ({ threshold, lowerIsBetter, method, usesScores }) => ({
  threshold: usesScores || !method ? threshold : null,
  lowerIsBetter
});
var statusText = (status) => status.toLowerCase().replace("_", " ");
var isGating = ({ score }) => score.status !== "INFORMATIONAL";
function formatSeconds(seconds) {
  if (seconds < 1) return `${Math.round(seconds * 1e3)} ms`;
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  return `${Math.floor(Math.round(seconds) / 60)} min ${Math.round(seconds) % 60} s`;
}

// src/verdict/track-record/looks.ts
var atLook = (all, look, unmade = "pass") => all.map(({ record: record2, outcomes, planned }) => {
  const runs = Math.max(look, planned);
  const made = tallyOf(outcomes.slice(0, runs));
  return { before: record2, now: { passed: made.passed + (unmade === "pass" ? runs - made.runs : 0), runs } };
});
function looksFor(all, { after, share }) {
  const fewest = all.reduce((least, { planned }) => Math.min(least, planned), Infinity);
  const distinct2 = [...new Set(after.map((look) => Math.max(look, fewest)))];
  return { after: distinct2, level: share * sum(all.map((one) => one.falseAlarms)) / distinct2.length };
}
function lookThatBlocks(all, looks, unmade) {
  const { after, level } = looksFor(all, looks);
  return after.find((look) => chanceOfSoFew(atLook(all, look, unmade)).atMost <= level);
}
var couldBeWorse = (all, looks) => lookThatBlocks(
  all.map((series) => ({ ...series, outcomes: [] })),
  looks,
  "fail"
) !== void 0;
function midP(things) {
  const { atMost, exactly } = chanceOfSoFew(things);
  return atMost - exactly / 2;
}

// src/verdict/track-record/case-test.ts
var CASE_SHARE = 0.3;
var looksAt = ({ outcomes }) => ({
  after: [5, 10, Math.max(20, outcomes.length)],
  share: CASE_SHARE
});
var IN_DOUBT = 0.1;
var LIKELY_BROKEN = 4;
var BEATS_RECORD = 0.05;
var ENOUGH_PASSES = 5;
var isWorse = (series) => lookThatBlocks([series], looksAt(series)) !== void 0;
var isInDoubt = ({ record: record2, outcomes }) => midP([{ before: record2, now: tallyOf(outcomes) }]) <= IN_DOUBT;
function guardingOf(series) {
  const { runs } = series.record;
  if (couldBeWorse([series], looksAt(series))) return "alone";
  return couldBeWorse([{ ...series, record: { passed: runs, runs } }], looksAt(series)) ? "with the suite" : "too short";
}
var beats = (before, now) => chanceOfSoMany([{ before, now }]) <= BEATS_RECORD;
function runsToExplainFailure(series) {
  const now = tallyOf(series.outcomes);
  const looks = looksAt(series);
  if (isWorse(series) || lookThatBlocks([series], looks, "fail") === void 0) return 0;
  if (now.passed > 0) return isInDoubt(series) ? 1 : 0;
  return now.runs < LIKELY_BROKEN ? 1 : looks.after.find((look) => look > now.runs) - now.runs;
}
var mayHaveImproved = ({ record: record2, outcomes }) => outcomes.length > 0 && !beats(record2, tallyOf(outcomes)) && beats(record2, { passed: ENOUGH_PASSES, runs: ENOUGH_PASSES });
var runsToSettle = (series) => series.outcomes.includes(false) ? runsToExplainFailure(series) : Number(mayHaveImproved(series));
function findingOf(series) {
  const { record: record2 } = series;
  const now = tallyOf(series.outcomes);
  if (now.passed === now.runs) return beats(record2, now) ? "better" : "passed";
  if (isWorse(series)) return "worse";
  if (runsToExplainFailure(series) > 0) return "unsettled";
  if (beats(record2, now)) return "better";
  if (now.passed + record2.passed === 0) return "never passes";
  return record2.passed === record2.runs || isInDoubt(series) ? "doubtful" : "sometimes fails";
}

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
  valueOf,
  tallyOf,
  chanceOfSoFew,
  chanceOfSoMany,
  chanceOfSplit,
  formatScore,
  formatThreshold,
  tallyText,
  seriesText,
  scoreText,
  barOfRun,
  statusText,
  isGating,
  formatSeconds,
  atLook,
  looksFor,
  lookThatBlocks,
  couldBeWorse,
  midP,
  CASE_SHARE,
  guardingOf,
  runsToSettle,
  findingOf
};
