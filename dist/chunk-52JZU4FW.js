import {
  metricsOf
} from "./chunk-3QT2SQOP.js";
import {
  DEFAULT_METHOD
} from "./chunk-75IIMJOJ.js";
import {
  blocks,
  isMismatch,
  scoreText,
  valueOf
} from "./chunk-LNLC6BHV.js";
import {
  groupBy
} from "./chunk-5235OBWG.js";
import {
  conductOf
} from "./chunk-4JJOY5XN.js";
import {
  getText
} from "./chunk-TVEOR53E.js";
import {
  capitalized,
  listSome,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/reports/outline/exhibits.ts
var MOST_RUNS_NAMED = 5;
var RULES_OF_OMISSION = ["required_tools", "answer_contains", "answer_matches", "answer_schema"];
function evidenceOf(score) {
  if (score.status === "NOT_APPLICABLE") return { findings: [] };
  if (score.status === "NOT_EVALUATED") {
    return { reason: `Not evaluated (${score.fault.cause}): ${score.fault.message}`, findings: [] };
  }
  const { reason, expected, actual, place, calls, differences } = score;
  const findings = (score.findings ?? []).filter(({ value }) => value < 1).map(({ brokenBy: _position, ...finding }) => finding);
  return calls || differences ? { calls, differences, place, findings } : { reason, expected, actual, place, findings };
}
var showsConduct = ({ actual, calls, findings }) => actual !== void 0 || calls !== void 0 || findings.length > 0 && findings.every(({ kind, id }) => kind === "rule" && !RULES_OF_OMISSION.includes(id));
function remainder(score, shown) {
  const { reason, findings, differences, ...rest } = evidenceOf(score);
  const isNew = (test) => !shown.some(test);
  const left = {
    ...isNew(({ expected, actual }) => expected === rest.expected && actual === rest.actual) && rest,
    reason: isNew((evidence) => evidence.reason === reason) ? reason : void 0,
    differences: isNew((evidence) => evidence.differences !== void 0) ? differences : void 0,
    findings: isNew((evidence) => evidence.findings.length > 0) ? findings : [],
    place: rest.place
  };
  return left.reason || left.expected || left.actual || left.differences || left.findings.length > 0 ? [left] : [];
}
function evidenceAgainst({ scores, transcript }, name) {
  const score = scores[name];
  if (!score || score.status === "NOT_EVALUATED") return [];
  const turns = score.turns.flatMap((turnScore, index) => {
    if (!blocks(turnScore)) return [];
    const evidence = evidenceOf(turnScore);
    const invocation = transcript.turns[index];
    const actual = invocation && !showsConduct(evidence) ? conductOf(invocation) : evidence.actual;
    return [{ ...evidence, actual, turn: index + 1, prompt: getText(invocation?.userContent) }];
  });
  return score.status === "FAILED" ? [...remainder(score, turns), ...turns] : turns;
}
function whereOf(turn, runs) {
  const inRuns = runs.length > 0 && `run${runs.length > 1 ? "s" : ""} ${listSome(runs.map(String), MOST_RUNS_NAMED)}`;
  return capitalized([turn && `turn ${turn}`, inRuns].filter(Boolean).join(" of "));
}
var withoutEcho = (exhibit) => exhibit.findings.some(({ reason }) => reason && exhibit.reason?.endsWith(reason)) ? { ...exhibit, reason: void 0 } : exhibit;
var onlyMismatches = (evidence) => ({
  ...evidence,
  calls: evidence.calls?.filter(isMismatch)
});
function exhibitsOf({ runs }, { name, score }) {
  const seen = runs.flatMap(
    (run, index) => evidenceAgainst(run.read(), name).map((evidence) => ({ evidence, run: index + 1 }))
  );
  const overall = remainder(
    score,
    seen.map(({ evidence }) => evidence)
  );
  const merged = groupBy(seen, ({ evidence }) => stringifyJson(onlyMismatches(evidence))).map((group) => {
    const evidence = group.length > 1 ? onlyMismatches(group[0].evidence) : group[0].evidence;
    const numbers = group.map(({ run }) => run);
    return { ...evidence, runs: numbers, where: whereOf(evidence.turn, runs.length > 1 ? numbers : []) };
  });
  return [...overall.map((evidence) => ({ ...evidence, runs: [], where: "" })), ...merged].map(withoutEcho);
}

// src/reports/outline/blockers.ts
var faultKey = ({ cause, message }) => `${cause}:${message}`;
function failureOf(result, metric) {
  const exhibits = exhibitsOf(result, metric);
  const own = metric.score.status === "FAILED" ? metric.score.place : void 0;
  const place = exhibits.find((exhibit) => exhibit.place)?.place ?? own ?? result.place;
  return { kind: "failure", metric, exhibits, place };
}
function faultsOfRun({ transcript: { crash, printed }, scores }) {
  if (crash) return [{ fault: crash, printed }];
  return Object.entries(scores).flatMap(
    ([metric, score]) => "fault" in score ? [{ fault: score.fault, metric }] : []
  );
}
function faultBlockersOf(result) {
  if (result.status === "PASSED") return [];
  const own = result.fault;
  const ofMetrics = metricsOf(result).flatMap(
    ({ name, score }) => "fault" in score ? [{ fault: score.fault, metric: name }] : []
  );
  const ofRuns = own || ofMetrics.length > 0 ? result.runs.flatMap((run) => faultsOfRun(run.read())) : [];
  const fullest = (fault) => own?.cause === fault.cause && own.message.endsWith(fault.message) ? own : fault;
  const all = [...ofRuns, ...ofMetrics, ...own ? [{ fault: own }] : []];
  return groupBy(all, ({ fault }) => faultKey(fullest(fault))).map((group) => {
    const { fault, printed } = group[0];
    const crashed = printed !== void 0;
    return {
      kind: "fault",
      fault: fullest(fault),
      ofOneRun: fault.message,
      metrics: crashed ? [] : [...new Set(group.flatMap(({ metric }) => metric ?? []))],
      crashed,
      printed: printed?.trimEnd(),
      place: fault.place ?? result.place
    };
  });
}
function blockersOf(result, blamed = []) {
  const countsAgainstSuite = ({ name, trackRecord }) => blamed.includes(name) && Boolean(trackRecord?.series?.outcomes.includes(false));
  const failed = metricsOf(result).filter(
    (metric) => metric.score.status === "FAILED" && result.status !== "PASSED" || countsAgainstSuite(metric)
  );
  return [...failed.map((metric) => failureOf(result, metric)), ...faultBlockersOf(result)];
}
var blockerOfRun = (fault) => ({
  kind: "fault",
  fault,
  metrics: [],
  crashed: false,
  place: fault.place
});
function failureText({ name, score, method, ...bar }) {
  if (bar.trackRecord?.series)
    return score.status === "FAILED" ? "failed against its track record" : "failed in runs that count against the suite";
  const isNamed = method && method !== name && method !== DEFAULT_METHOD;
  const numbers = valueOf(score) === null ? "" : `: ${scoreText(score, bar)}`;
  return `failed${numbers}${isNamed ? ` (${method})` : ""}`;
}
function faultBlockerText({ metrics, crashed }) {
  if (crashed) return "Did not finish";
  return metrics.length > 0 ? `${listSome(metrics, 4)} not evaluated` : "Blocked";
}
var headlineOf = (blocker) => blocker.kind === "failure" ? `${blocker.metric.name} ${failureText(blocker.metric)}` : `${faultBlockerText(blocker)} (cause: ${blocker.fault.cause})`;

export {
  faultsOfRun,
  blockersOf,
  blockerOfRun,
  failureText,
  faultBlockerText,
  headlineOf
};
