import {
  checkCases
} from "./chunk-WKLPNC4N.js";
import {
  allFinished,
  asSeenByMetric,
  offLimitsOnImport
} from "./chunk-KCJHG4FP.js";
import {
  SharedPool,
  addressesOf,
  blameFor,
  deferred,
  expectToStart,
  setupsForImport,
  unexplainedFault,
  whileLoading
} from "./chunk-AQ4M4WU6.js";
import {
  Deadline
} from "./chunk-VH3OIQHD.js";
import {
  NODE_MEGABYTES,
  locateFunction
} from "./chunk-SY3QJES4.js";
import {
  lostTranscript
} from "./chunk-GLG3VNWT.js";
import {
  MOST_ROUNDS,
  dueInNextRound
} from "./chunk-GSHFY35S.js";
import {
  unlessAborted
} from "./chunk-F2BUI4PO.js";
import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  combiningOf,
  heldToRecord,
  isOnRecord,
  runsForRecords
} from "./chunk-XXCKIZAF.js";
import {
  storedRun
} from "./chunk-GW6MKQNH.js";
import {
  DEFAULT_METHOD,
  countRuns,
  ruleApplier
} from "./chunk-2NGY4JSD.js";
import {
  NOT_APPLICABLE,
  blocks,
  builtInMetric,
  scored,
  unscored,
  userFunctionsOf,
  valueOf
} from "./chunk-NFYV7DNE.js";
import {
  comparableWith,
  isUnrecordable
} from "./chunk-7Y7TVDFB.js";
import {
  FaultError,
  NOT_SAVED,
  conductOf,
  faultOf,
  missingEvidence,
  problemsOf
} from "./chunk-N7F3RT6L.js";
import {
  callsIn,
  eventsWithAnswer,
  getAllToolCalls,
  getText,
  textContent,
  withEvents
} from "./chunk-AS6QAKNA.js";
import {
  recase
} from "./chunk-HZC7RDCH.js";
import {
  InputError,
  stopOnErrors
} from "./chunk-5EVCSDSC.js";
import {
  suggestion
} from "./chunk-TM753NIR.js";
import {
  asSentence,
  count,
  messageOf,
  settle,
  snakeCase,
  stringifyJson
} from "./chunk-HB6LXUBY.js";

// src/verdict/decide-run.ts
var noScore = (metric) => missingEvidence(`${metric} was planned, but the run has no score for it.`, "Run the case again.");
function worstStatus(scores) {
  const statuses = new Set(scores.map(({ status: status2 }) => status2));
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
  const reason2 = describePasses(runs);
  const score3 = () => {
    if (threshold === null) return { status: "INFORMATIONAL", value: outcome.value, reason: reason2 };
    if (outcome.value === null) return unscored(outcome.fault);
    return { status: outcome.value >= threshold ? "PASSED" : "FAILED", value: outcome.value, reason: reason2 };
  };
  return { name: k === void 0 ? method : `pass${K_SIGNS[method]}${k}`, threshold, method, score: score3() };
}

// src/verdict/direction.ts
function showsCeiling(verdicts) {
  const shown = verdicts.flatMap(({ score: score3, threshold }) => {
    const value = valueOf(score3);
    const isDecided2 = score3.status === "PASSED" || score3.status === "FAILED";
    if (!isDecided2 || value === null || threshold === null || value === threshold) return [];
    return [value < threshold === (score3.status === "PASSED")];
  });
  return shown.length > 0 ? shown.every(Boolean) : void 0;
}

// src/verdict/combine-runs.ts
var isDecided = ({ status: status2 }) => status2 === "PASSED" || status2 === "FAILED";
var summarise = (score3) => ({
  status: score3.status,
  score: valueOf(score3),
  invocationScores: score3.status === "NOT_EVALUATED" ? [] : score3.turns.map(valueOf)
});
function runsShowCeiling(scores, threshold) {
  const shownBy = (verdicts) => showsCeiling(verdicts.map((score3) => ({ score: score3, threshold })));
  return shownBy(scores.flatMap(({ turns }) => turns)) ?? shownBy(scores) ?? false;
}
var ROUNDING = 1e-9;
function objection(decided, { criterion: { code, threshold }, mustPassEveryRun }, meets) {
  const failed2 = decided.filter(({ status: status2 }) => status2 === "FAILED");
  const isNearMiss = ({ score: score3 }) => !code && score3 !== null && threshold !== null && Math.abs(score3 - threshold) < ROUNDING;
  if (failed2.length === decided.length && !failed2.every(isNearMiss)) {
    return "The metric failed every run that it scored, whatever its scores combine to.";
  }
  if (mustPassEveryRun && failed2.length > 0) {
    return "Beside gate.track_record, a metric that has no record of its own must pass in every run.";
  }
  if (failed2.some(({ score: score3 }) => score3 === null || meets(score3))) {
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
    (run) => [run.score, ...run.invocationScores].some((score3) => score3 !== null)
  );
  const outcome = hasNumbers ? await apply(rule, decided, lowerIsBetter) : void 0;
  const value = outcome?.value ?? null;
  const reason2 = describePasses(runs);
  if (value !== null && !meets(value)) return { status: "FAILED", value, reason: reason2 };
  const overruled = objection(decided, metric, meets);
  if (overruled) return { status: "FAILED", value, reason: `${reason2} ${overruled}` };
  return outcome?.value === null ? unscored(outcome.fault) : { status: "PASSED", value, reason: reason2 };
}
async function inform({ lowerIsBetter, rule, scores }, apply) {
  const runs = scores.filter(({ status: status2 }) => status2 === "INFORMATIONAL").map(summarise);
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
  if (first && (scores.length === 1 || scores.every(({ status: status2 }) => status2 === "NOT_EVALUATED"))) {
    const { turns: _, ...score3 } = first;
    return { ...limit, score: score3 };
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
function faultIn(score3) {
  if (score3.status === "NOT_EVALUATED") return score3.fault;
  if (score3.status !== "FAILED") return void 0;
  return score3.turns.find((turn) => turn.status === "NOT_EVALUATED")?.fault;
}
function firstGap(run, index) {
  const where = `Run ${index + 1}`;
  if (run.crash) return [{ run, where, fault: run.crash }];
  const gaps = Object.entries(run.scores).flatMap(([metric, score3]) => {
    const fault = faultIn(score3);
    return fault ? [{ run, where: `${where}, ${metric}`, fault }] : [];
  });
  return gaps.slice(0, 1);
}
var stoppedIn = ({ scores }) => Object.values(scores).flatMap((score3) => [score3, ...score3.turns]).flatMap(
  (score3) => score3.status === "NOT_EVALUATED" && score3.fault.cause === "cancelled" ? score3.fault : []
);
function faultOfLostRuns(runs, maxCrashedRuns) {
  const allGaps = runs.flatMap(firstGap);
  const cancelled = allGaps.find(({ fault }) => fault.cause === "cancelled");
  const gaps = allGaps.filter(({ fault }) => fault.cause !== "cancelled");
  const beyondTolerance = (status2, lost, tolerated) => {
    const [first] = lost;
    if (!first || lost.length <= tolerated) return void 0;
    if (lost.length === runs.length) return { status: status2, fault: first.fault };
    const count2 = `${lost.length} of ${runs.length} runs crashed or went unscored`;
    const message = `${count2}, and max_crashed_runs is ${maxCrashedRuns}. ${first.where}: ${first.fault.message}`;
    return { status: status2, fault: { ...first.fault, message } };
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
      ([metric, score3]) => [metric, score3.status === "INFORMATIONAL" && decides(metric) ? owed(metric) : score3]
    );
    return {
      ...run,
      scores: Object.fromEntries(entries),
      status: worstStatus(entries.map(([, score3]) => score3))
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
    const { status: status2, scores, transcript } = decideRun(evalCase, run.read());
    return { status: status2, scores, crash: transcript.crash };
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
  const scores = [...metrics, ...crossRun].map(({ score: score3 }) => score3);
  const isShown = scores.some((score3) => score3.status === "NOT_EVALUATED" && score3.fault === own?.fault);
  return {
    set,
    id,
    place,
    status: worstStatus(own ? [...scores, own] : scores),
    expected: evalCase.turns.map(({ invocation }) => invocation),
    scenario,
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
  const summaries = runs.map(({ status: status2 }) => ({ status: status2, score: null, invocationScores: [] }));
  return Promise.all(repeats.criteria.map((rule) => judgeByCount(rule, summaries, apply)));
}
function faultOfIdleCase({ place }, metrics) {
  if (metrics.some(({ score: score3 }) => score3.status === "PASSED" || blocks(score3))) return void 0;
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

// src/core/all-started.ts
async function allStarted(steps) {
  const settled = await Promise.allSettled(steps);
  stopOnErrors(settled.flatMap((step) => step.status === "rejected" ? problemsOf(step.reason) : []));
  return Promise.all(steps);
}

// src/score/blindness.ts
function unreadField({ criterion, evalCase, transcript }) {
  const field = transcript.turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents.flatMap(({ unread = [] }) => unread)).find((name) => !evalCase.ignoredContent?.includes(name));
  if (!field || builtInMetric(criterion)?.readsKnownFields) return void 0;
  return missingEvidence(
    `The agent sent "${field}", which adk-gate does not understand, and ${criterion.name} may depend on that.`,
    `Upgrade adk-gate. If it holds nothing that the agent did or said, list "${field}" in "ignored_content" under "gate".`
  );
}
function unseenAnswers({ criterion, transcript }) {
  if (!transcript.shownUnseen || builtInMetric(criterion)?.readsKnownFields) return void 0;
  return missingEvidence(
    `adk eval left a node's output, a tool's result or a file out of what the user was shown, and ${criterion.name} may depend on that.`,
    'Run the case with "adk-gate eval".'
  );
}
function unseenCalls({ criterion, transcript }) {
  const { name, textOnly, nestedCalls, code } = criterion;
  if (textOnly) return void 0;
  if (transcript.callsUnseen) {
    const orTextOnly = code ? ' If the metric reads only text, list it in "text_only" under "gate".' : "";
    return missingEvidence(
      `The agent does not tell which tools it calls, and ${name} may depend on that.`,
      `Have it report its calls, as a function does in "tool_calls". An agent on ADK for Java can name ADK's extension in its A2A card.${orTextOnly}`
    );
  }
  if (nestedCalls === false) return void 0;
  const sayThereAreNone = 'If no tool calls another, say so with "nested_calls": false under "gate".';
  if (transcript.nestedUnseen) {
    return missingEvidence(
      `The server does not tell what is called inside a tool or a node, and ${name} may depend on that.`,
      `${sayThereAreNone} Otherwise, evaluate the agent from its folder.`
    );
  }
  if (!transcript.onlySummary || !builtInMetric(criterion)?.needsWholeTurns) return void 0;
  return missingEvidence(
    `This saved run holds only ADK's summary, without the calls that no model made, and ${name} may depend on those.`,
    `${sayThereAreNone} Otherwise, run the case with "adk-gate eval".`
  );
}
var blindnessOf = (input) => unseenCalls(input) ?? unseenAnswers(input) ?? unreadField(input);

// src/score/custom/hidden-calls.ts
function padExpected(expected, actual) {
  const isHidden = isUnrecordable(expected.invocation, actual);
  const waiting = getAllToolCalls(expected.invocation.intermediateData);
  const made = callsIn(actual);
  const toolUses = made.flatMap(({ event, ...call }, index) => {
    if (isHidden(event, call.name)) return [call];
    const isCalledLater = (name) => made.slice(index + 1).some((later) => later.name === name);
    const at = waiting.findIndex(({ name }) => name === call.name);
    return waiting.splice(0, at > 0 && isCalledLater(waiting[0].name) ? 1 : at + 1);
  });
  toolUses.push(...waiting);
  const others = expected.invocation.intermediateData.invocationEvents.map(({ content, ...event }) => ({
    ...event,
    content: content && { ...content, parts: content.parts.filter(({ functionCall }) => !functionCall) }
  }));
  const calls = {
    author: "agent",
    content: { role: "model", parts: toolUses.map((functionCall) => ({ functionCall })) }
  };
  return {
    ...expected,
    invocation: withEvents(expected.invocation, [calls, ...others]),
    toolLists: expected.toolLists && { ...expected.toolLists, toolUses }
  };
}
function anonymized(expected, actual) {
  const isHidden = isUnrecordable(expected.invocation, actual);
  const events = actual.intermediateData.invocationEvents.map((event) => {
    const parts = event.content?.parts.map(
      (part) => part.functionCall && isHidden(event, part.functionCall.name) ? { functionCall: { ...part.functionCall, name: "another_tool", args: {} } } : part
    );
    return parts ? { ...event, content: { ...event.content, parts } } : event;
  });
  return withEvents(actual, events);
}
var failed = ({ score: score3 }) => score3.status === "FAILED";
async function scoreDespiteHiddenCalls(call, { criterion, evalCase: { turns: expected }, transcript: { turns: actual } }) {
  const comparable = actual.map((turn, index) => comparableWith(expected[index]?.invocation, turn));
  const hidesCalls = actual.some((turn, index) => callsIn(turn).length > callsIn(comparable[index]).length);
  if (!hidesCalls || criterion.nestedCalls) return (await call({ actual, expected })).score;
  const padded = await call({
    actual,
    expected: expected.map((turn, index) => padExpected(turn, actual[index]))
  });
  if (!padded.readExpectedCalls) return padded.score;
  const asInAdk = await call({ actual: comparable, expected });
  if (failed(asInAdk)) return asInAdk.score;
  if (failed(padded)) return padded.score;
  const whole = await call({ actual, expected });
  if (!failed(whole)) return asInAdk.score;
  const others = await call({
    actual: actual.map((turn, index) => anonymized(expected[index], turn)),
    expected
  });
  return failed(others) ? asInAdk.score : whole.score;
}

// src/score/custom/read-result.ts
import * as z from "./vendor/zod.js";
var STATUSES = Object.keys(ADK_STATUS);
var status = z.unknown().transform((given) => STATUSES.find((name) => name === given || ADK_STATUS[name] === given) ?? given).pipe(z.enum(STATUSES, { error: "an EvalStatus" })).default("NOT_EVALUATED");
var asNumber = (value) => typeof value === "bigint" ? Number(value) : value;
var shownValue = (value) => value === void 0 ? "nothing" : stringifyJson(value).replace(/^"(-?Infinity|NaN)"$/, "$1");
var score = z.preprocess(asNumber, z.number({ error: "a finite number" })).nullish();
var reason = z.string({ error: "a string" }).nullish();
var rubricScores = z.array(z.object({ rubricId: z.string(), rationale: reason, score })).nullish();
var turnSchema = z.strictObject(
  {
    score,
    evalStatus: status,
    reason,
    rubricScores,
    actualInvocation: z.null().optional(),
    expectedInvocation: z.null().optional()
  },
  { error: "a result" }
);
var resultSchema = z.strictObject(
  {
    overallScore: score,
    overallEvalStatus: status,
    overallRubricScores: rubricScores,
    reason,
    perInvocationResults: z.array(turnSchema, { error: "a list" }).default([])
  },
  { error: "an EvaluationResult" }
);
function readResult(returned, turnCount, python) {
  const spell = (name) => python ? snakeCase(name) : name;
  const parsed = resultSchema.safeParse(returned, { reportInput: true });
  if (!parsed.success) {
    const stray = parsed.error.issues.find((issue) => issue.code === "unrecognized_keys");
    if (stray) {
      const [key = ""] = stray.keys;
      const known = Object.keys((stray.path.length > 0 ? turnSchema : resultSchema).shape);
      return { wrong: `returned a result with the unknown key "${key}"`, remedy: suggestion(key, known) };
    }
    const { path = [], input, message } = parsed.error.issues[0] ?? {};
    const field = path.length > 0 ? ` as ${spell(path.join("."))}` : "";
    return {
      wrong: `returned ${shownValue(input)}${field}`,
      remedy: `Return ${message}${field && " there"}.`
    };
  }
  const { overallScore, overallEvalStatus, overallRubricScores, perInvocationResults: turns } = parsed.data;
  if (overallEvalStatus === "NOT_EVALUATED") {
    const scored2 = typeof overallScore === "number" ? `a score of ${overallScore} but ` : "";
    return {
      wrong: `returned ${scored2}no verdict${parsed.data.reason ? ` (${parsed.data.reason})` : ""}`,
      remedy: `Set ${spell("overallEvalStatus")} to PASSED or FAILED, or to INFORMATIONAL if the metric only reports a value.`
    };
  }
  const isOnWholeConversation = python && turns.length === 0;
  if (turns.length !== turnCount && overallEvalStatus !== "INFORMATIONAL" && !isOnWholeConversation) {
    return {
      wrong: `returned results for ${count(turns.length, "turn")}, but the conversation has ${count(turnCount, "turn")}`,
      remedy: `Put one entry for each turn in ${spell("perInvocationResults")}${python ? ", or none at all" : ""}.`
    };
  }
  const toTurn = (turn) => turn.evalStatus === "NOT_EVALUATED" && typeof turn.score !== "number" ? NOT_APPLICABLE : toScored(turn.evalStatus === "NOT_EVALUATED" ? "INFORMATIONAL" : turn.evalStatus, turn);
  return {
    ...toScored(overallEvalStatus, {
      ...parsed.data,
      score: overallScore,
      rubricScores: overallRubricScores
    }),
    turns: turns.length === turnCount ? turns.map(toTurn) : []
  };
}
function toScored(verdict, given) {
  const findings = given.rubricScores?.flatMap(
    ({ rubricId: id, rationale, score: value }) => typeof value === "number" ? { kind: "rubric", id, text: "", label: String(value), value, reason: rationale ?? void 0 } : []
  );
  return { status: verdict, value: given.score ?? null, reason: given.reason ?? void 0, findings };
}

// src/score/custom/custom-metric.ts
async function callMetric(userCode, code, { criterion, evalCase, transcript }, { actual, expected }) {
  const { language, place } = userCode.locate(code);
  const python = language === "python";
  const threshold = criterion.threshold ?? 0;
  const params = {
    metric: {
      metricName: criterion.name,
      threshold,
      criterion: { ...criterion.options, threshold }
    },
    actual,
    expected: evalCase.scenario ? void 0 : expected.map(python ? asWritten : ({ invocation }) => invocation),
    scenario: evalCase.scenario && (python ? forPython(evalCase.scenario) : evalCase.scenario),
    state: transcript.state
  };
  const { result: reply, printed } = await userCode.call(code, ["metric", params], evalCase.timeoutSeconds);
  const { result, readExpectedCalls } = reply;
  const score3 = readResult(result, actual.length, python);
  if (!("wrong" in score3)) return { score: { ...score3, ...printed && { printed } }, readExpectedCalls };
  throw new FaultError({
    cause: "metric",
    message: `${code.name} ${score3.wrong}.`,
    remedy: score3.remedy,
    place,
    detail: printed || void 0
  });
}
async function scoreCustomMetric(userCode, code, input) {
  const { criterion, evalCase, transcript } = input;
  const score3 = await scoreDespiteHiddenCalls((pair) => callMetric(userCode, code, input, pair), input);
  const explain = (turn, index) => turn.status === "FAILED" ? {
    ...turn,
    reason: turn.reason ?? criterion.description,
    actual: conductOf(transcript.turns[index]),
    place: evalCase.turns[index]?.places.turn
  } : turn;
  const turns = score3.turns.map(explain);
  const failedAsWhole = score3.status === "FAILED" && !turns.some(({ status: status2 }) => status2 === "FAILED");
  const reason2 = failedAsWhole ? {
    reason: score3.reason ?? criterion.description,
    ...turns.length === 0 && { actual: transcript.turns.map(conductOf).join("\n") }
  } : {};
  return { ...score3, ...reason2, turns };
}
var asWritten = ({ invocation, toolLists }) => toolLists ? { ...invocation, intermediateData: toolLists } : invocation;
var forPython = ({ userPersona, ...scenario }) => ({
  ...scenario,
  userPersona: userPersona && {
    ...userPersona,
    behaviors: userPersona.behaviors.map((behavior) => ({
      ...behavior,
      behavior_instructions: behavior.behaviorInstructions,
      violation_rubrics: behavior.violationRubrics
    }))
  }
});
async function callCustomMethod(userCode, code, summaries, seconds) {
  const runs = summaries.map((run) => ({ ...run, status: ADK_STATUS[run.status] }));
  const { result = null } = await userCode.call(code, ["method", { runs }], seconds);
  const value = asNumber(result);
  if (value === null || typeof value === "number") return value;
  throw new FaultError({
    cause: "metric",
    message: `${code.name} returned ${shownValue(result)}.`,
    remedy: "Return a finite number.",
    place: userCode.locate(code).place
  });
}

// src/score/custom/instance-metric.ts
import * as z2 from "./vendor/zod.js";
var score2 = z2.preprocess(
  (value) => typeof value === "boolean" ? Number(value) : asNumber(value),
  z2.number()
);
var resultSchema2 = z2.union([
  score2.transform((value) => ({ score: value, explanation: void 0 })),
  z2.object({ score: score2, explanation: z2.string().nullish() })
]);
var eventsOf = (turn) => eventsWithAnswer(turn).flatMap(({ author, content }) => content?.parts.length ? { author, content } : []);
function agentDataOf(turns) {
  const agents = turns.flatMap(({ appDetails }) => Object.values(appDetails?.agentDetails ?? {}));
  const inSnakeCase = (value) => recase(value, snakeCase);
  return {
    agents: Object.fromEntries(
      agents.map(({ name, instructions, toolDeclarations }) => [
        name,
        inSnakeCase({ agentId: name, instruction: instructions, tools: toolDeclarations })
      ])
    ),
    turns: turns.map(
      (turn, index) => inSnakeCase({
        turnIndex: index,
        turnId: `turn_${index}`,
        // agents-cli keeps a single message in `prompt` alone.
        events: [
          ...turns.length > 1 ? [{ author: "user", content: turn.userContent }] : [],
          ...eventsOf(turn)
        ]
      })
    )
  };
}
function instanceOf({ criterion, evalCase, transcript }) {
  const turns = transcript.turns.map(
    (turn, index) => criterion.nestedCalls ? turn : comparableWith(evalCase.turns[index]?.invocation, turn)
  );
  const answer = eventsOf(turns.at(-1)).map(({ content }) => getText(content)).findLast(Boolean);
  if (!answer) {
    throw new FaultError(
      missingEvidence(
        `The agent gave no text, and ${criterion.name} needs a response.`,
        "Have the agent answer, or skip the metric for this case."
      )
    );
  }
  const reference = evalCase.turns.at(-1)?.invocation.finalResponse;
  const { responses: _, ...ownFields } = evalCase.ownFields?.values ?? {};
  return {
    ...ownFields,
    eval_case_id: evalCase.id,
    prompt: recase(turns[0].userContent, snakeCase),
    ...reference && { reference: { response: recase(reference, snakeCase) } },
    response: textContent("model", answer),
    agent_data: agentDataOf(turns)
  };
}
async function scoreInstanceMetric(userCode, code, input) {
  const { criterion, evalCase, transcript } = input;
  const call = { instance: instanceOf(input) };
  const { result, printed } = await userCode.call(code, ["evaluate", call], evalCase.timeoutSeconds);
  const { data } = resultSchema2.safeParse(result);
  if (!data) {
    throw new FaultError({
      cause: "metric",
      message: `${code.name} returned ${shownValue(result)}.`,
      remedy: 'Return a finite number, or {"score": number, "explanation": text}.',
      place: userCode.locate(code).place,
      detail: printed || void 0
    });
  }
  const verdict = scored(data.score, criterion);
  return {
    ...verdict,
    reason: data.explanation ?? void 0,
    ...verdict.status === "FAILED" && { actual: transcript.turns.map(conductOf).join("\n") },
    ...printed && { printed },
    turns: []
  };
}

// src/score/custom/user-code.ts
import pLimit from "./vendor/p-limit.js";

// src/workers/serial-pool.ts
import { setTimeout as sleep } from "node:timers/promises";
var MOST_WORKERS = 8;
var PATIENCE_MS = 2e3;
var SerialPool = class {
  #create;
  #all;
  #idle;
  #waiting = [];
  constructor(create) {
    this.#create = create;
    this.#all = [create()];
    this.#idle = [...this.#all];
  }
  async use(task) {
    const pool = this.#idle.pop() ?? await this.#wait();
    return pool.use(task).finally(() => this.#offer(pool));
  }
  unexplained() {
    return this.#all.flatMap((pool) => pool.unexplained());
  }
  async #wait() {
    const turn = deferred();
    this.#waiting.push(turn);
    const inTime = await Promise.race([turn.promise, sleep(PATIENCE_MS, void 0, { ref: false })]);
    if (!inTime && this.#all.length < MOST_WORKERS) {
      const added = this.#create();
      this.#all.push(added);
      this.#offer(added);
    }
    return turn.promise;
  }
  #offer(pool) {
    const next = this.#waiting.shift();
    if (next) next.resolve(pool);
    else this.#idle.push(pool);
  }
};

// src/score/custom/user-code.ts
var CALLS_AT_ONCE = 16;
var UserCode = class {
  #setup;
  #guards;
  #located = /* @__PURE__ */ new WeakMap();
  #pools = /* @__PURE__ */ new Map();
  #limit = pLimit(CALLS_AT_ONCE);
  constructor(setup, guards) {
    this.#guards = guards;
    this.#setup = setup;
  }
  locate(code) {
    const located = this.#located.get(code) ?? locateFunction(this.#setup.root, code);
    this.#located.set(code, located);
    return located;
  }
  /** Imports a function before the run. Rejects with an `InputError`. */
  async check(code) {
    const { root } = this.#setup;
    const located = this.locate(code);
    const folders = code.searchPath.map((folder) => `${root.show(folder)}/`).join(", ");
    const pool = await this.#poolFor(code).catch((error) => {
      if (located.address.file || located.address.source) throw error;
      const message2 = `"${code.name}" cannot be imported. Its module is in none of these folders: ${folders}. Check the name.`;
      throw InputError.of(message2, code.place, `If it is an installed Python module: ${messageOf(error)}`);
    });
    const { value } = await pool.use((job) => settle(this.#load(job, code)));
    if ("result" in value) return;
    if (value.error instanceof FaultError) throw value.error;
    const { message, place = code.place, detail, refusal } = blameFor(root, value.error);
    if (refusal) throw InputError.of(message, detail ? place : code.place, detail);
    if (located.address.source)
      throw InputError.of(
        `This function cannot be loaded. ${asSentence(message)} Install what it needs, or fix it.`,
        code.place,
        detail
      );
    const where = located.address.file ? `Its module is ${root.show(located.address.file)}, from a search of: ${folders}. Install what it needs, or fix it.` : `Its module was looked for in these folders, then among installed packages: ${folders}. Check the name.`;
    throw InputError.of(`"${code.name}" cannot be imported. ${asSentence(message)} ${where}`, place, detail);
  }
  /** Rejects with a `FaultError`. */
  async call(code, [method, params], seconds) {
    const located = this.locate(code);
    const attempt = async (job) => {
      await this.#load(job, code);
      const deadline = new Deadline(
        seconds,
        new FaultError(overTime(code, seconds, located.place)),
        this.#setup.signal
      );
      return job.request(method, { ...params, function: located.address }, deadline.signal).finally(() => deadline.end());
    };
    const pool = await this.#poolFor(code);
    const { value, printed } = await this.#limit(() => pool.use((job) => settle(attempt(job))));
    if ("result" in value) return { result: value.result, printed };
    if (value.error instanceof FaultError) throw value.error;
    const { message, place = located.place, detail } = blameFor(this.#setup.root, value.error);
    throw new FaultError({
      cause: "metric",
      message: `${code.name} failed. ${asSentence(message)}`,
      remedy: "Fix the function: it must return a result for every case.",
      place,
      detail: [printed.trim(), detail].filter(Boolean).join("\n") || void 0
    });
  }
  async faults() {
    const pools = await Promise.all(this.#pools.values());
    return pools.flatMap((pool) => pool.unexplained()).map((death) => unexplainedFault(this.#setup.root, "metric", death));
  }
  #load(job, code) {
    const params = {
      function: this.locate(code).address,
      offLimits: this.#guards.offLimits,
      setups: this.#setupsFor(code)
    };
    return whileLoading(code.name, this.#setup, (signal) => job.request("load", params, signal));
  }
  /** Code in the other language cannot import the agent. */
  #setupsFor(code) {
    const setups = this.#guards.setupsFor(code);
    const fits = setups?.every((setup) => this.locate(setup).language === this.locate(code).language);
    return fits ? addressesOf(this.#setup.root, setups) : void 0;
  }
  /** A pool for each folder, since two configs may each have a metrics.py beside them, and for each setup. */
  #poolFor(code) {
    const { language, address } = this.locate(code);
    const setups = this.#setupsFor(code)?.map(({ root, module, name }) => [root, module, name]);
    const key = JSON.stringify([language, address.root, setups]);
    const pool = this.#pools.get(key) ?? this.#startPool(language);
    this.#pools.set(key, pool);
    return pool;
  }
  async #startPool(language) {
    const { launcher, standby, python, signal } = this.#setup;
    if (language === "node")
      return new SharedPool(() => launcher.node(), launcher.memory.roomFor(NODE_MEGABYTES), signal);
    const ready = [await standby?.forkForMetrics(launcher, python) ?? launcher.python(python)];
    await Promise.all(ready.map((worker) => expectToStart(worker, python)));
    return new SerialPool(
      () => new SharedPool(
        () => ready.pop() ?? launcher.python(python),
        launcher.memory.roomFor(NODE_MEGABYTES),
        signal
      )
    );
  }
};
var overTime = ({ name }, seconds, place) => ({
  cause: "timeout",
  message: `${name} did not return within ${seconds} s.`,
  remedy: 'Look for a loop or a call that never ends, or raise "timeout".',
  place
});

// src/score/scorer.ts
var Scorer = class _Scorer {
  /** Those of the custom metrics and methods. */
  files;
  #setup;
  #userCode;
  constructor(setup, userCode, files) {
    this.#setup = setup;
    this.#userCode = userCode;
    this.files = files;
  }
  /** Imports the custom metrics and methods of these cases. Rejects with an `InputError`. */
  static async open(cases, setup) {
    const functions = userFunctionsOf(cases);
    const casesUsing = (code) => cases.filter((evalCase) => userFunctionsOf([evalCase]).includes(code));
    const setups = new Map(functions.map((code) => [code, setupsForImport(casesUsing(code))]));
    const userCode = new UserCode(setup, {
      offLimits: offLimitsOnImport(cases, setup.options),
      setupsFor: (code) => setups.get(code)
    });
    await unlessAborted(allStarted(functions.map((code) => userCode.check(code))), setup.signal);
    const files = functions.flatMap((code) => userCode.locate(code).address.file ?? []);
    return new _Scorer(setup, userCode, [...new Set(files.map((file) => setup.root.show(file)))]);
  }
  /** Gives every planned metric a score or a fault. No metric's failure touches another. */
  async score(evalCase, index, transcript, { inventory, models, tab }) {
    const { recordings, secrets, signal } = this.#setup;
    const run = {
      evalCase,
      transcript,
      inventory,
      signal,
      secretsIn: (text) => secrets.stretchesIn(text),
      models: models.forRun(signal, { tab, tape: recordings?.tape(evalCase, index) })
    };
    const scores = evalCase.criteria.map(
      async (criterion) => [criterion.name, await this.#scoreMetric({ ...run, criterion })]
    );
    return { transcript, scores: Object.fromEntries(await Promise.all(scores)) };
  }
  traits(criterion) {
    return builtInMetric(criterion) ?? {};
  }
  callMethod(code, runs, seconds) {
    return callCustomMethod(this.#userCode, code, runs, seconds);
  }
  /** What went wrong with the user's code and could not be laid on any one case. */
  faults() {
    return this.#userCode.faults();
  }
  async #scoreMetric(input) {
    const { criterion, transcript } = input;
    if (transcript.crash) return { ...unscored(transcript.crash), turns: [] };
    const seen = asSeenByMetric(input);
    const blindness = blindnessOf(seen);
    if (blindness && criterion.threshold === null) return { status: "INFORMATIONAL", value: null, turns: [] };
    if (blindness) return { ...unscored(blindness), turns: [] };
    try {
      if (criterion.code?.instance) return await scoreInstanceMetric(this.#userCode, criterion.code, seen);
      if (criterion.code) return await scoreCustomMetric(this.#userCode, criterion.code, seen);
      const metric = builtInMetric(criterion);
      if (!metric) throw new Error(`There is no metric ${criterion.name}.`);
      return await metric.score(seen);
    } catch (error) {
      return { ...unscored(faultOf(error, "metric")), turns: [] };
    }
  }
};

// src/engine/check-plan.ts
var checkPlan = async (cases, { recordings }) => [
  ...await checkCases(cases),
  ...recordings?.check(cases) ?? []
];

export {
  decideRun,
  faultOfLostRuns,
  withAbstentionsUnscored,
  showsCeiling,
  verdictsOf,
  decideCases,
  allStarted,
  Scorer,
  checkPlan
};
