import {
  chanceOfSoFew,
  chanceOfSoMany,
  tallyOf
} from "./chunk-LNLC6BHV.js";
import {
  choose,
  exactMean,
  ratio,
  sum
} from "./chunk-NXGP77QA.js";
import {
  faultOf
} from "./chunk-4JJOY5XN.js";

// src/verdict/track-record/looks.ts
var atLook = (all, look, unmade = "pass") => all.map(({ record, outcomes, planned }) => {
  const runs = Math.max(look, planned);
  const made = tallyOf(outcomes.slice(0, runs));
  return { before: record, now: { passed: made.passed + (unmade === "pass" ? runs - made.runs : 0), runs } };
});
function looksFor(all, { after, share }) {
  const fewest = all.reduce((least, { planned }) => Math.min(least, planned), Infinity);
  const distinct = [...new Set(after.map((look) => Math.max(look, fewest)))];
  return { after: distinct, level: share * sum(all.map((one) => one.falseAlarms)) / distinct.length };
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
var isInDoubt = ({ record, outcomes }) => midP([{ before: record, now: tallyOf(outcomes) }]) <= IN_DOUBT;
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
var mayHaveImproved = ({ record, outcomes }) => outcomes.length > 0 && !beats(record, tallyOf(outcomes)) && beats(record, { passed: ENOUGH_PASSES, runs: ENOUGH_PASSES });
var runsToSettle = (series) => series.outcomes.includes(false) ? runsToExplainFailure(series) : Number(mayHaveImproved(series));
function findingOf(series) {
  const { record } = series;
  const now = tallyOf(series.outcomes);
  if (now.passed === now.runs) return beats(record, now) ? "better" : "passed";
  if (isWorse(series)) return "worse";
  if (runsToExplainFailure(series) > 0) return "unsettled";
  if (beats(record, now)) return "better";
  if (now.passed + record.passed === 0) return "never passes";
  return record.passed === record.runs || isInDoubt(series) ? "doubtful" : "sometimes fails";
}

// src/verdict/methods.ts
var countRuns = (runs, status) => runs.filter((run) => run.status === status).length;
var known = (scores) => scores.filter((score) => score !== null);
var ownScore = ({ score }) => known([score]);
var turnScores = (run) => known(run.invocationScores).length > 0 ? known(run.invocationScores) : ownScore(run);
var worst = (scores, { lowerIsBetter }) => lowerIsBetter ? Math.max(...scores) : Math.min(...scores);
var scoreMethod = (scoresOf, combine) => ({
  usesScores: true,
  takesK: false,
  compute(runs, settings) {
    const scores = runs.flatMap(scoresOf);
    return scores.length > 0 ? combine(scores, settings) : null;
  }
});
var countMethod = (takesK, rate) => ({
  usesScores: false,
  takesK,
  compute(runs, { k }) {
    const passed = countRuns(runs, "PASSED");
    const decided = passed + countRuns(runs, "FAILED");
    return decided >= k ? rate(passed, decided, k) : null;
  }
});
var allFrom = (size, decided, k) => ratio(choose(size, k), choose(decided, k));
var DEFAULT_METHOD = "mean_over_invocations";
var BUILT_IN_METHODS = {
  [DEFAULT_METHOD]: scoreMethod(turnScores, exactMean),
  mean_of_runs: scoreMethod(ownScore, exactMean),
  min_over_runs: scoreMethod(ownScore, worst),
  pass_rate: countMethod(false, (passed, decided) => passed / decided),
  pass_at_k: countMethod(true, (passed, decided, k) => 1 - allFrom(decided - passed, decided, k)),
  pass_hat_k: countMethod(true, allFrom)
};
var ruleApplier = ({ customMethods }, callMethod) => async ({ method, k = 1 }, runs, lowerIsBetter = false) => {
  const code = customMethods[method]?.code;
  try {
    const value = code ? await callMethod(code, runs) : BUILT_IN_METHODS[method]?.compute(runs, { k, lowerIsBetter }) ?? null;
    if (value !== null && Number.isFinite(value)) return { value };
    return { value: null, fault: code ? noNumber(method, code) : tooFewRuns(method, k) };
  } catch (error) {
    return { value: null, fault: faultOf(error, "metric") };
  }
};
var noNumber = (method, { place }) => ({
  cause: "metric",
  message: `The custom method ${method} returned no finite number.`,
  remedy: "Return a number whenever a run has been scored.",
  place
});
var tooFewRuns = (method, k) => ({
  cause: "missing evidence",
  message: `${method} needs ${k === 1 ? "a scored run, and got none" : `${k} scored runs, and got fewer`}.`,
  remedy: "Fix what kept the runs from being scored, or raise num_runs."
});

export {
  atLook,
  looksFor,
  lookThatBlocks,
  couldBeWorse,
  midP,
  CASE_SHARE,
  guardingOf,
  runsToSettle,
  findingOf,
  countRuns,
  DEFAULT_METHOD,
  BUILT_IN_METHODS,
  ruleApplier
};
