import {
  checkCases
} from "./chunk-6MP4DL2H.js";
import {
  allFinished
} from "./chunk-EK6JAZ7D.js";
import {
  lostTranscript
} from "./chunk-WTQZ6GKU.js";
import {
  MOST_ROUNDS,
  dueInNextRound
} from "./chunk-Q2Q3PUQB.js";
import {
  combiningOf,
  heldToRecord,
  isOnRecord,
  runsForRecords
} from "./chunk-6VZ6AJXE.js";
import {
  storedRun
} from "./chunk-3QT2SQOP.js";
import {
  DEFAULT_METHOD,
  countRuns,
  ruleApplier
} from "./chunk-75IIMJOJ.js";
import {
  blocks,
  unscored,
  valueOf
} from "./chunk-LNLC6BHV.js";
import {
  NOT_SAVED,
  missingEvidence
} from "./chunk-4JJOY5XN.js";
import {
  count
} from "./chunk-NUTUI7WN.js";

// src/engine/check-plan.ts
var checkPlan = async (cases, { recordings }) => [
  ...await checkCases(cases),
  ...recordings?.check(cases) ?? []
];

// src/verdict/decide-run.ts
var noScore = (metric) => missingEvidence(`${metric} was planned, but the run has no score for it.`, "Run the case again.");
function worstStatus(scores) {
  const statuses = new Set(scores.map(({ status }) => status));
  if (statuses.has("FAILED")) return "FAILED";
  return statuses.has("PASSED") && !statuses.has("NOT_EVALUATED") ? "PASSED" : "NOT_EVALUATED";
}
function decideRun({ criteria }, { transcript, scores: given }) {
  const scoreOf = (metric) => !transcript.crash && Object.hasOwn(given, metric) && given[metric] || {
    ...unscored(transcript.crash ?? noScore(metric)),
    turns: []
  };
  const scores = Object.fromEntries(criteria.map(({ name }) => [name, scoreOf(name)]));
  return { status: worstStatus(Object.values(scores)), transcript, scores };
}

// src/verdict/count-runs.ts
var K_SIGNS = { pass_at_k: "@", pass_hat_k: "^" };
var describePasses = (runs) => `${countRuns(runs, "PASSED")} of ${count(runs.length, "run")} passed.`;
async function judgeByCount(rule, runs, apply) {
  const { method, k, threshold = null } = rule;
  const outcome = await apply(rule, runs);
  const reason = describePasses(runs);
  const score = () => {
    if (threshold === null) return { status: "INFORMATIONAL", value: outcome.value, reason };
    if (outcome.value === null) return unscored(outcome.fault);
    return { status: outcome.value >= threshold ? "PASSED" : "FAILED", value: outcome.value, reason };
  };
  return { name: k === void 0 ? method : `pass${K_SIGNS[method]}${k}`, threshold, method, score: score() };
}

// src/verdict/direction.ts
function showsCeiling(verdicts) {
  const shown = verdicts.flatMap(({ score, threshold }) => {
    const value = valueOf(score);
    const isDecided2 = score.status === "PASSED" || score.status === "FAILED";
    if (!isDecided2 || value === null || threshold === null || value === threshold) return [];
    return [value < threshold === (score.status === "PASSED")];
  });
  return shown.length > 0 ? shown.every(Boolean) : void 0;
}

// src/verdict/combine-runs.ts
var isDecided = ({ status }) => status === "PASSED" || status === "FAILED";
var summarise = (score) => ({
  status: score.status,
  score: valueOf(score),
  invocationScores: score.status === "NOT_EVALUATED" ? [] : score.turns.map(valueOf)
});
function runsShowCeiling(scores, threshold) {
  const shownBy = (verdicts) => showsCeiling(verdicts.map((score) => ({ score, threshold })));
  return shownBy(scores.flatMap(({ turns }) => turns)) ?? shownBy(scores) ?? false;
}
var ROUNDING = 1e-9;
function objection(decided, { criterion: { code, threshold }, mustPassEveryRun }, meets) {
  const failed = decided.filter(({ status }) => status === "FAILED");
  const isNearMiss = ({ score }) => !code && score !== null && threshold !== null && Math.abs(score - threshold) < ROUNDING;
  if (failed.length === decided.length && !failed.every(isNearMiss)) {
    return "The metric failed every run that it scored, whatever its scores combine to.";
  }
  if (mustPassEveryRun && failed.length > 0) {
    return "Beside gate.track_record, a metric that has no record of its own must pass in every run.";
  }
  if (failed.some(({ score }) => score === null || meets(score))) {
    return "The metric failed a run for a reason that its score does not show. Use pass_rate to allow for such runs.";
  }
  return void 0;
}
async function judgeByScore(metric, apply) {
  const { criterion, lowerIsBetter, rule, scores } = metric;
  const { threshold } = criterion;
  const meets = (value2) => threshold === null || (lowerIsBetter ? value2 <= threshold : value2 >= threshold);
  const runs = scores.map(summarise);
  const decided = runs.filter(isDecided);
  const hasNumbers = decided.some(
    (run) => [run.score, ...run.invocationScores].some((score) => score !== null)
  );
  const outcome = hasNumbers ? await apply(rule, decided, lowerIsBetter) : void 0;
  const value = outcome?.value ?? null;
  const reason = describePasses(runs);
  if (value !== null && !meets(value)) return { status: "FAILED", value, reason };
  const overruled = objection(decided, metric, meets);
  if (overruled) return { status: "FAILED", value, reason: `${reason} ${overruled}` };
  return outcome?.value === null ? unscored(outcome.fault) : { status: "PASSED", value, reason };
}
async function inform({ lowerIsBetter, rule, scores }, apply) {
  const runs = scores.filter(({ status }) => status === "INFORMATIONAL").map(summarise);
  return { status: "INFORMATIONAL", value: (await apply(rule, runs, lowerIsBetter)).value };
}
async function combineRuns(metric, apply) {
  const { criterion, rule, scores } = metric;
  const { code, threshold } = criterion;
  const counts = rule.threshold !== void 0;
  const decides = scores.some(isDecided);
  if (counts && decides) {
    const { name: _, ...result } = await judgeByCount(rule, scores.map(summarise), apply);
    return result;
  }
  const lowerIsBetter = metric.lowerIsBetter || !!code && threshold !== null && runsShowCeiling(scores, threshold);
  const limit = { threshold, ...lowerIsBetter && { lowerIsBetter } };
  const [first] = scores;
  if (first && (scores.length === 1 || scores.every(({ status }) => status === "NOT_EVALUATED"))) {
    const { turns: _, ...score } = first;
    return { ...limit, score };
  }
  const byScore = { ...metric, lowerIsBetter, rule: counts ? { method: DEFAULT_METHOD } : rule };
  return {
    ...limit,
    method: byScore.rule.method,
    usesScores: true,
    score: await (decides ? judgeByScore : inform)(byScore, apply)
  };
}

// src/verdict/lost-runs.ts
function faultIn(score) {
  if (score.status === "NOT_EVALUATED") return score.fault;
  if (score.status !== "FAILED") return void 0;
  return score.turns.find((turn) => turn.status === "NOT_EVALUATED")?.fault;
}
function firstGap(run, index) {
  const where = `Run ${index + 1}`;
  if (run.crash) return [{ run, where, fault: run.crash }];
  const gaps = Object.entries(run.scores).flatMap(([metric, score]) => {
    const fault = faultIn(score);
    return fault ? [{ run, where: `${where}, ${metric}`, fault }] : [];
  });
  return gaps.slice(0, 1);
}
var stoppedIn = ({ scores }) => Object.values(scores).flatMap((score) => [score, ...score.turns]).flatMap(
  (score) => score.status === "NOT_EVALUATED" && score.fault.cause === "cancelled" ? score.fault : []
);
function faultOfLostRuns(runs, maxCrashedRuns) {
  const allGaps = runs.flatMap(firstGap);
  const cancelled = allGaps.find(({ fault }) => fault.cause === "cancelled");
  const gaps = allGaps.filter(({ fault }) => fault.cause !== "cancelled");
  const beyondTolerance = (status, lost, tolerated) => {
    const [first] = lost;
    if (!first || lost.length <= tolerated) return void 0;
    if (lost.length === runs.length) return { status, fault: first.fault };
    const count2 = `${lost.length} of ${runs.length} runs crashed or went unscored`;
    const message = `${count2}, and max_crashed_runs is ${maxCrashedRuns}. ${first.where}: ${first.fault.message}`;
    return { status, fault: { ...first.fault, message } };
  };
  if (runs.length === 1) {
    const crash = gaps[0]?.run.crash;
    if (crash) return { status: "FAILED", fault: crash };
    return allGaps[0] && { status: "NOT_EVALUATED", fault: allGaps[0].fault };
  }
  const crashes = gaps.filter(({ run }) => run.status !== "FAILED");
  const notMade = cancelled?.fault ?? runs.flatMap(stoppedIn)[0] ?? gaps.find(({ fault }) => fault.message === NOT_SAVED.message)?.fault;
  return beyondTolerance("FAILED", crashes, maxCrashedRuns) ?? // However many may be lost, one run must be whole.
  beyondTolerance("NOT_EVALUATED", gaps, Math.min(maxCrashedRuns, runs.length - 1)) ?? // No tolerance covers a run that did not take place.
  (notMade && { status: "NOT_EVALUATED", fault: notMade });
}
function withAbstentionsUnscored(runs) {
  const decides = (metric) => runs.some(({ scores }) => scores[metric]?.status === "PASSED" || scores[metric]?.status === "FAILED");
  const owed = (metric) => ({
    ...unscored({
      cause: "metric",
      message: `${metric} gave a verdict on some runs, and returned INFORMATIONAL for others.`,
      remedy: "Have it return PASSED or FAILED for every run."
    }),
    turns: []
  });
  return runs.map((run) => {
    const entries = Object.entries(run.scores).map(
      ([metric, score]) => [metric, score.status === "INFORMATIONAL" && decides(metric) ? owed(metric) : score]
    );
    return {
      ...run,
      scores: Object.fromEntries(entries),
      status: worstStatus(entries.map(([, score]) => score))
    };
  });
}

// src/verdict/decide-case.ts
var NO_RUN = {
  cause: "cancelled",
  message: "A planned run did not take place.",
  remedy: "Run the case again, and let it finish."
};
var verdictsOf = (evalCase, stored) => withAbstentionsUnscored(
  stored.map((run) => {
    const { status, scores, transcript } = decideRun(evalCase, run.read());
    return { status, scores, crash: transcript.crash };
  })
);
function runsWanted(evalCase, stored, round = 1) {
  const { runs: planned, maxCrashedRuns } = evalCase.repeats;
  if (stored.length < planned || !isOnRecord(evalCase)) return Math.max(0, planned - stored.length);
  const runs = verdictsOf(evalCase, stored);
  return faultOfLostRuns(runs, maxCrashedRuns) ? 0 : runsForRecords(evalCase, runs, round);
}
async function decideCase(evalCase, given, context) {
  const { set, id, place, scenario, criteria, repeats, skipped } = evalCase;
  const missing = Array.from(
    { length: runsWanted(evalCase, given) },
    () => storedRun(decideRun(evalCase, { transcript: lostTranscript(NO_RUN), scores: {} }))
  );
  const stored = [...given, ...missing];
  const runs = verdictsOf(evalCase, stored);
  const apply = ruleApplier(
    repeats,
    (code, summaries) => context.callMethod(code, summaries, evalCase.timeoutSeconds)
  );
  const planned = isOnRecord(evalCase) ? runs.slice(0, repeats.runs) : runs;
  const metrics = await Promise.all(
    criteria.map(async (criterion) => {
      const { name } = criterion;
      const { lowerIsBetter = false, caveat } = context.traits(criterion);
      const combining = { criterion, lowerIsBetter, ...combiningOf(evalCase, name) };
      const combine = (some) => combineRuns({ ...combining, scores: some.map((run) => run.scores[name]) }, apply);
      const countsRuns = combining.rule.threshold !== void 0;
      const early = countsRuns && planned.length < runs.length ? await combine(planned) : void 0;
      const combined = early && blocks(early.score) ? early : await combine(runs);
      return heldToRecord(evalCase, { name, caveat, place: criterion.place, ...combined }, runs);
    })
  );
  const crossRun = await judgeWholeRuns(repeats, planned, apply);
  const own = faultOfLostRuns(runs, repeats.maxCrashedRuns) ?? faultOfIdleCase(evalCase, metrics);
  const scores = [...metrics, ...crossRun].map(({ score }) => score);
  const history = evalCase.session.events.map(({ actions: _actions, ...event }) => event);
  const isShown = scores.some((score) => score.status === "NOT_EVALUATED" && score.fault === own?.fault);
  return {
    set,
    id,
    place,
    status: worstStatus(own ? [...scores, own] : scores),
    expected: evalCase.turns.map(({ invocation }) => invocation),
    scenario,
    history: history.length > 0 ? history : void 0,
    metrics,
    crossRun,
    runs: stored,
    maxCrashedRuns: repeats.maxCrashedRuns,
    skipped,
    ignoredContent: evalCase.ignoredContent,
    fault: isShown ? void 0 : own?.fault
  };
}
async function judgeWholeRuns(repeats, runs, apply) {
  const rules = [repeats.scoring, ...Object.values(repeats.scoringByMetric), ...repeats.criteria];
  if (runs.length === 1 && rules.every(({ threshold }) => threshold === void 0)) return [];
  const summaries = runs.map(({ status }) => ({ status, score: null, invocationScores: [] }));
  return Promise.all(repeats.criteria.map((rule) => judgeByCount(rule, summaries, apply)));
}
function faultOfIdleCase({ place }, metrics) {
  if (metrics.some(({ score }) => score.status === "PASSED" || blocks(score))) return void 0;
  const fault = {
    cause: "missing evidence",
    message: "No metric of this case can fail: each is skipped or only informs.",
    remedy: "Add a metric with a threshold to criteria, or take one out of gate.skip.",
    place
  };
  return { status: "NOT_EVALUATED", fault };
}

// src/engine/decide-cases.ts
async function decideCases(cases, deciding) {
  const { scheduler, context, draft, audience, shards } = deciding;
  const results = /* @__PURE__ */ new Map();
  async function finish(evalCase) {
    const result = results.get(evalCase);
    await deciding.close(evalCase, result);
    audience.decided?.(result);
  }
  async function advance(evalCase, round) {
    const earlier = results.get(evalCase);
    const { atLeast = 0, ...steps } = deciding.stepsOf(evalCase);
    const wanted = (runs2) => Math.max(0, atLeast - runs2.length) || runsWanted(evalCase, runs2, round);
    const runs = await scheduler.runCase({ ...steps, wanted }, earlier?.runs);
    const result = draft.keepCase(await decideCase(evalCase, runs, context), earlier);
    results.set(evalCase, result);
    if (isOnRecord(evalCase)) audience.decidedForNow?.(result);
    else await finish(evalCase);
  }
  const dueAfter = (made) => (shards ?? [cases]).flatMap((part) => {
    const due = dueInNextRound(
      part.map((evalCase) => results.get(evalCase)),
      made,
      shards !== void 0
    );
    return part.filter((evalCase) => due.has(results.get(evalCase)));
  });
  await allFinished(cases.map((evalCase) => advance(evalCase, 1)));
  for (let round = 2; round <= MOST_ROUNDS; round++) {
    const due = dueAfter(round - 1);
    if (due.length > 0) audience.anotherRound?.(round, due.length);
    await allFinished(due.map((evalCase) => advance(evalCase, round)));
  }
  await allFinished(cases.filter(isOnRecord).map(finish));
  return cases.map((evalCase) => results.get(evalCase));
}

export {
  checkPlan,
  decideRun,
  showsCeiling,
  faultOfLostRuns,
  withAbstentionsUnscored,
  verdictsOf,
  decideCases
};
