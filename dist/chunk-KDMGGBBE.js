import {
  flakiness
} from "./chunk-UJMHDRHD.js";
import {
  hang,
  oneLine,
  printable
} from "./chunk-63KFQZF5.js";
import {
  CASE_CHANGES,
  caseKey
} from "./chunk-H7TP4COP.js";
import {
  countCases,
  groupBy,
  metricsOf
} from "./chunk-TFL7N7WZ.js";
import {
  formatCall
} from "./chunk-V25AUE6G.js";
import {
  blocks,
  capitalized,
  clip,
  clipStart,
  count,
  listSome,
  valueOf
} from "./chunk-UAUXNGVX.js";
import {
  formatPlace,
  isError
} from "./chunk-VVQQBEUN.js";
import {
  getAllToolCalls,
  getAllToolResponses,
  getText
} from "./chunk-HBPPZM4O.js";

// src/reporters/blocker-text.ts
var LONGEST_TEXT = 2e3;
var field = (depth, label, text, tone) => text ? [{ depth, label, text: (tone === "verbatim" ? clipStart : clip)(text, LONGEST_TEXT), tone }] : [];
var findingLines = ({ kind, id, label, text, reason }, depth) => [
  ...field(depth, "", `${capitalized(kind)} ${id}: ${label}`),
  ...field(depth + 1, "", text),
  ...field(depth + 1, "Reason: ", reason)
];
function sidesOf({ expected, actual }, length) {
  let alike = 0;
  while (expected?.[alike] !== void 0 && expected[alike] === actual?.[alike]) alike++;
  const skipped = alike < length * 0.75 ? 0 : alike - length / 4;
  return [expected, actual].map(
    (text) => text === "" ? "(nothing)" : text && clip(clipStart(text, text.length - skipped), length)
  );
}
function exhibitLines(exhibit) {
  const { where, prompt, reason, findings } = exhibit;
  const [expected, actual] = sidesOf(exhibit, LONGEST_TEXT);
  const depth = where ? 1 : 0;
  return [
    ...field(0, "", prompt ? `${where}: "${clip(oneLine(prompt), 200)}"` : where),
    ...field(depth, "", reason),
    ...field(depth, "Expected: ", expected, "expected"),
    ...field(depth, "Actual:   ", actual, "actual"),
    ...findings.flatMap((finding) => findingLines(finding, depth))
  ];
}
var faultLines = ({ fault, printed }) => [
  ...field(0, "", fault.message),
  ...field(0, "To fix: ", fault.remedy),
  ...field(1, "", fault.detail?.trimEnd(), "verbatim"),
  ...field(0, "", printed && "The agent printed:"),
  ...field(1, "", printed, "verbatim")
];
var blockerLines = (blocker) => blocker.kind === "failure" ? blocker.exhibits.flatMap(exhibitLines) : faultLines(blocker);
var blockerText = (blocker) => blockerLines(blocker).map(({ depth, label, text }) => hang("  ".repeat(depth) + label, printable(text))).join("\n");

// src/reporters/score-text.ts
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
var scoreText = (score, bar) => bar.lowerIsBetter ? asAmount(standing(score, bar)) : standing(score, bar);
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

// src/reporters/exhibits.ts
function conduct(turn) {
  const calls = getAllToolCalls(turn.intermediateData).map((call) => formatCall(call));
  return [...calls, getText(turn.finalResponse)].filter(Boolean).join("\n");
}
function evidenceOf(score) {
  if (score.status === "NOT_APPLICABLE") return { findings: [] };
  if (score.status === "NOT_EVALUATED") {
    return { reason: `Not evaluated (${score.fault.cause}): ${score.fault.message}`, findings: [] };
  }
  const { reason, expected, actual, place, findings = [] } = score;
  return { reason, expected, actual, place, findings: findings.filter(({ value }) => value < 1) };
}
function remainder(score, shown) {
  const { reason, findings, ...rest } = evidenceOf(score);
  const isNew = (test) => !shown.some(test);
  const left = {
    ...isNew(({ expected, actual }) => expected === rest.expected && actual === rest.actual) && rest,
    reason: isNew((sighting) => sighting.reason === reason) ? reason : void 0,
    findings: isNew((sighting) => sighting.findings.length > 0) ? findings : [],
    place: rest.place
  };
  return left.reason || left.expected || left.actual || left.findings.length > 0 ? [left] : [];
}
function sightingsIn({ scores, transcript }, name) {
  const score = scores[name];
  if (!score || score.status === "NOT_EVALUATED") return [];
  const turns = score.turns.flatMap((turnScore, turn) => {
    if (!blocks(turnScore)) return [];
    const evidence = evidenceOf(turnScore);
    const invocation = transcript.turns[turn];
    const actual = evidence.actual ?? (invocation && conduct(invocation));
    return [{ ...evidence, actual, turn, prompt: getText(invocation?.userContent) }];
  });
  return score.status === "FAILED" ? [...remainder(score, turns), ...turns] : turns;
}
function whereOf(turn, runs) {
  const inRuns = runs.length > 0 && `run${runs.length > 1 ? "s" : ""} ${runs.join(", ")}`;
  const text = [turn !== void 0 && `turn ${turn + 1}`, inRuns].filter(Boolean).join(" of ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}
var withoutEcho = (exhibit) => exhibit.findings.some(({ reason }) => reason && exhibit.reason?.endsWith(reason)) ? { ...exhibit, reason: void 0 } : exhibit;
function exhibitsOf({ runs }, { name, score }) {
  const seen = runs.flatMap(
    (run, index) => sightingsIn(run, name).map((sighting) => ({ sighting, run: index + 1 }))
  );
  const overall = remainder(
    score,
    seen.map(({ sighting }) => sighting)
  );
  const merged = groupBy(seen, ({ sighting }) => JSON.stringify(sighting)).map((group) => {
    const { turn, ...evidence } = group[0].sighting;
    return { ...evidence, where: whereOf(turn, runs.length > 1 ? group.map(({ run }) => run) : []) };
  });
  return [...overall.map((evidence) => ({ ...evidence, where: "" })), ...merged].map(withoutEcho);
}

// src/reporters/blockers.ts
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
function interruptionsOf(result) {
  const own = result.fault;
  const ofMetrics = metricsOf(result).flatMap(
    ({ name, score }) => "fault" in score ? [{ fault: score.fault, metric: name }] : []
  );
  const ofRuns = own || ofMetrics.length > 0 ? result.runs.flatMap(faultsOfRun) : [];
  const fullest = (fault) => own?.cause === fault.cause && own.message.endsWith(fault.message) ? own : fault;
  const sightings = [...ofRuns, ...ofMetrics, ...own ? [{ fault: own }] : []];
  return groupBy(sightings, ({ fault }) => faultKey(fullest(fault))).map((group) => {
    const { fault, printed } = group[0];
    const crashed = printed !== void 0;
    return {
      kind: "fault",
      fault: fullest(fault),
      metrics: crashed ? [] : [...new Set(group.flatMap(({ metric }) => metric ?? []))],
      crashed,
      printed: printed?.trimEnd(),
      place: fault.place ?? result.place
    };
  });
}
function blockersOf(result) {
  if (result.status === "PASSED") return [];
  const failed = metricsOf(result).filter(({ score }) => score.status === "FAILED");
  return [...failed.map((metric) => failureOf(result, metric)), ...interruptionsOf(result)];
}
var blockerOfRun = (fault) => ({
  kind: "fault",
  fault,
  metrics: [],
  crashed: false,
  place: fault.place
});
function whatBlocks({ cases, faults }) {
  const perCase = cases.map((result) => ({ result, blockers: blockersOf(result) }));
  const interruptions = perCase.flatMap(
    ({ result, blockers }) => blockers.flatMap((blocker) => blocker.kind === "fault" ? [{ result, blocker }] : [])
  );
  const shared = groupBy(interruptions, ({ blocker }) => faultKey(blocker.fault)).filter((group) => group.length > 1).sort((a, b) => b.length - a.length);
  const told = new Set(shared.flat().map(({ blocker }) => blocker));
  return [
    ...faults.map((fault) => ({ cases: [], blockers: [blockerOfRun(fault)] })),
    ...shared.map((group) => {
      const metrics = [...new Set(group.flatMap(({ blocker }) => blocker.metrics))];
      return { cases: group.map(({ result }) => result), blockers: [{ ...group[0].blocker, metrics }] };
    }),
    ...perCase.map(({ result, blockers }) => ({
      cases: [result],
      blockers: blockers.filter((blocker) => !told.has(blocker))
    }))
  ].filter(({ blockers }) => blockers.length > 0);
}
function failureText({ name, score, method, ...bar }) {
  const numbers = valueOf(score) === null ? "" : `: ${scoreText(score, bar)}`;
  return `failed${numbers}${method && method !== name ? ` (${method})` : ""}`;
}
function interruptionText({ metrics, crashed }) {
  if (crashed) return "Did not finish";
  return metrics.length > 0 ? `${listSome(metrics, 4)} not evaluated` : "Blocked";
}
var headlineOf = (blocker) => blocker.kind === "failure" ? `${blocker.metric.name} ${failureText(blocker.metric)}` : `${interruptionText(blocker)} (cause: ${blocker.fault.cause})`;

// src/reporters/case-names.ts
function caseNamer(cases) {
  const shared = new Set(groupBy(cases, ({ id }) => id).flatMap(([, second]) => second?.id ?? []));
  return (result) => shared.has(result.id) ? caseKey(result) : result.id;
}

// src/reporters/outcome.ts
function weakeningPhrase({ weakening }) {
  if (!weakening) return void 0;
  if (weakening.findings.length > 0) return `gate weakened in ${count(weakening.findings.length, "way")}`;
  return weakening.unreadable ? "base not fully compared" : void 0;
}
function outcomeOf(results) {
  if (results.verdict === "error") {
    const errors = `${count(results.problems.filter(isError).length, "error")} to fix`;
    return results.cases.length === 0 ? { title: "Could not start", detail: `${errors}, nothing was evaluated` } : {
      title: "Could not finish",
      detail: `${errors}, after evaluating ${count(results.cases.length, "case")}`
    };
  }
  const total = count(results.cases.length, "case");
  const failed = countCases(results, "FAILED");
  const unscored = countCases(results, "NOT_EVALUATED");
  const passed = `${countCases(results, "PASSED").toLocaleString("en-US")} of ${total} passed`;
  const parts = [
    failed > 0 && `${failed.toLocaleString("en-US")} failed`,
    unscored > 0 && `${unscored.toLocaleString("en-US")} not evaluated`,
    results.faults.length > 0 && `${count(results.faults.length, "fault")} in the run itself`,
    passed,
    weakeningPhrase(results),
    results.shard && `in shard ${results.shard.index}/${results.shard.total}`,
    results.partial && "a partial verdict"
  ];
  return {
    title: results.verdict === "passed" ? "Passed" : "Blocked",
    detail: parts.filter(Boolean).join(", ")
  };
}

// src/reporters/remarks.ts
var KINDS = [
  "Skipped metric",
  "Tolerance",
  "Flaky",
  "Tool error",
  "Turn limit",
  "Unsent message",
  "Failed turns",
  "Caveat"
];
var percent = (share) => `${Math.round(share * 100)}%`;
function flaky(result) {
  const found = flakiness(result);
  if (!found) return [];
  const [low, high] = found.interval;
  const text = `passed ${found.passed} of ${found.decided} runs (95% interval: ${percent(low)} to ${percent(high)})`;
  return [{ kind: "Flaky", text }];
}
function tolerated({ runs, maxCrashedRuns, fault }) {
  const lost = runs.flatMap((run) => faultsOfRun(run).slice(0, 1));
  if (maxCrashedRuns === 0 || fault || lost.length === runs.length) return [];
  const tally2 = `${lost.length} of ${count(runs.length, "run")} crashed or went unscored`;
  const why = lost[0] ? `: ${lost[0].fault.message}` : "";
  return [{ kind: "Tolerance", text: `${tally2}, and max_crashed_runs allows ${maxCrashedRuns}${why}` }];
}
var turnLimit = ({ runs }) => runs.some(({ transcript }) => transcript.reachedTurnLimit) ? [{ kind: "Turn limit", text: "max_allowed_invocations stopped the simulated user before it was done" }] : [];
var LONGEST_QUOTE = 200;
function unsent({ runs }) {
  const { turns, unsent: words } = runs.find(({ transcript }) => transcript.unsent)?.transcript ?? {};
  if (!turns || !words) return [];
  const text = `the simulated user stopped after ${count(turns.length, "turn")}, and the agent never got its last words: "${clip(oneLine(words), LONGEST_QUOTE)}"`;
  return [{ kind: "Unsent message", text }];
}
function toolErrors({ runs }) {
  const responses = runs.flatMap(
    ({ transcript }) => transcript.turns.flatMap((turn) => getAllToolResponses(turn.intermediateData))
  );
  const errors = responses.map(({ response }) => response?.error).filter((error) => typeof error === "string" && error.startsWith("Error in tool '"));
  return [...new Set(errors)].map((error) => ({
    kind: "Tool error",
    text: clip(oneLine(error), LONGEST_QUOTE)
  }));
}
function failedTurns({ metrics, runs }) {
  const isAtOdds = ({ name }) => runs.some(({ scores }) => {
    const turns = scores[name]?.turns.map(({ status }) => status) ?? [];
    return scores[name]?.status === "PASSED" && turns.includes("FAILED") && !turns.includes("PASSED");
  });
  return metrics.filter(isAtOdds).map(({ name }) => ({
    kind: "Failed turns",
    text: `${name} passed although it failed every turn that it scored`
  }));
}
var remarksOf = (result) => [
  ...result.skipped.map(({ metric, reason }) => ({
    kind: "Skipped metric",
    text: `${metric}: ${reason}`
  })),
  ...tolerated(result),
  ...flaky(result),
  ...toolErrors(result),
  ...turnLimit(result),
  ...unsent(result),
  ...failedTurns(result),
  ...result.metrics.flatMap(
    ({ name, caveat }) => caveat ? [{ kind: "Caveat", text: `${name}: ${caveat}` }] : []
  )
];
function allRemarks(cases) {
  const all = cases.flatMap((result) => remarksOf(result).map((remark) => ({ remark, result })));
  return groupBy(all, ({ remark }) => `${remark.kind}:${remark.text}`).map((group) => {
    const { remark } = group[0];
    return { ...remark, cases: remark.kind === "Caveat" ? [] : group.map(({ result }) => result) };
  }).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

// src/verdict/coverage.ts
var TRANSFER = "transfer_to_agent";
function untested({ inventory, cases, shard, partial, faults }) {
  const transcripts = cases.flatMap(({ runs }) => runs.map(({ transcript }) => transcript));
  const incomplete = shard ?? partial ?? faults.length > 0;
  const blind = transcripts.every(({ crash }) => crash) || transcripts.some(({ callsUnseen }) => callsUnseen);
  if (!inventory || incomplete || blind) return void 0;
  const turns = transcripts.flatMap((transcript) => transcript.turns);
  const calls = turns.flatMap(({ intermediateData }) => getAllToolCalls(intermediateData));
  const used = /* @__PURE__ */ new Set([...calls.map(({ name }) => name), ...inventory.silent ?? [], TRANSFER]);
  const ran = /* @__PURE__ */ new Set([
    ...turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents.map(({ author }) => author)),
    ...turns.flatMap(({ appDetails }) => Object.keys(appDetails?.agentDetails ?? {})),
    ...calls.flatMap(({ name, args }) => name === TRANSFER ? Object.values(args) : [])
  ]);
  const agents = inventory.agents.slice(1).filter((name) => !ran.has(name) && !used.has(name));
  return { agents, tools: inventory.tools.filter((name) => !used.has(name) && !agents.includes(name)) };
}

// src/reporters/review-text.ts
var MOST_CASES_NAMED = 10;
var isIntact = ({ findings, unreadable }) => findings.length === 0 && !unreadable;
var weakeningText = ({ message, cases }) => cases.length === 0 ? message : `${message} (${listSome(cases, MOST_CASES_NAMED)})`;
var unreadableText = ({ base, unreadable }) => `The gate could not be fully compared with ${base}, so a weakening may go unseen. ${unreadable}`;
var blockingText = ({ base, findings }) => findings.length > 0 ? `"fail-on-weakening" blocks: ${count(findings.length, "change")} since ${base} may let more through.` : `"fail-on-weakening" blocks: the gate could not be compared with ${base}.`;
function replayText({ recordings }, quote) {
  if (!recordings) return void 0;
  const { folder, replayed, live } = recordings;
  if (live === 0)
    return replayed === 0 ? "no model call replayed" : `${count(replayed, "model call")} replayed`;
  const recording = `made live to record in ${quote(folder)}`;
  if (replayed === 0) return `${count(live, "model call")} ${recording}`;
  return `${replayed.toLocaleString("en-US")} of ${count(replayed + live, "model call")} replayed, the rest ${recording}`;
}
var partialText = ({ leftOut }) => `This is a partial verdict: only the cases that blocked last time were run, which leaves out ${count(leftOut, "case")}.`;
function coverageGaps(results) {
  const { tools = [], agents = [] } = untested(results) ?? {};
  return [
    { label: "Tools that no case called", names: tools },
    { label: "Sub-agents that no case reached", names: agents }
  ].filter(({ names }) => names.length > 0);
}

// src/reporters/change-text.ts
function changeNamer({ cases, baseline }) {
  const all = [...cases.map(({ set, id }) => ({ file: set.file, id })), ...baseline?.cases ?? []];
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap(
      ([first, ...rest]) => rest.some(({ file }) => file !== first.file) ? first.id : []
    )
  );
  return ({ file, id }) => shared.has(id) ? `${file}:${id}` : id;
}
var byKind = ({
  cases
}) => CASE_CHANGES.map((kind) => ({ kind, changes: cases.filter((change) => change.kind === kind) })).filter(
  ({ changes }) => changes.length > 0
);
var tally = ({ passedRuns, runs }) => `${passedRuns} of ${runs}`;
function changeNote({ kind, before, after, wasFlaky }) {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1;
  const notes = [
    kind === "added" && (after?.passed ? "passes" : "blocks"),
    kind === "removed" && !before?.passed && "was failing",
    isRepeated && `${[before, after].flatMap((one) => one ? tally(one) : []).join(" \u2192 ")} runs passed`,
    wasFlaky && "already flaky"
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}
var movedMetrics = ({ metrics }) => metrics.filter(({ moves }) => moves.length > 0).sort((a, b) => Number(a.informs) - Number(b.informs));
var shiftText = ({ before, after }) => `${formatScore(before)} \u2192 ${formatScore(after)}`;
function differenceText({ before, after, informs }) {
  const sign = after < before ? "\u2212" : "+";
  const size = Math.abs(after - before);
  if (informs && before > 0) return `${sign}${Math.round(100 * size / before)}%`;
  return `${sign}${Number(size.toFixed(3))}`;
}

// src/reporters/review-blocks.ts
var MOST_NAMED = 50;
var line = (label, text) => ({
  depth: 0,
  label: label && `${capitalized(label)}: `,
  text
});
function changeLines(results) {
  const { baseline } = results;
  if (!baseline) return [];
  const nameOf = changeNamer(results);
  const cases = byKind(baseline).map(
    ({ kind, changes }) => line(
      kind,
      listSome(
        changes.map((change) => nameOf(change) + changeNote(change)),
        MOST_NAMED
      )
    )
  );
  return [
    ...cases.length > 0 ? cases : [line("", "No case changed its outcome.")],
    ...movedMetrics(baseline).map(
      (metric) => line("", `${metric.name} ${shiftText(metric)} (${differenceText(metric)})`)
    )
  ];
}
function weakeningBlock({ weakening }) {
  if (!weakening) return [];
  const { base, findings, unreadable, blocks: blocks2 } = weakening;
  const lines = [
    ...isIntact(weakening) ? [line("", "Nothing weakens it.")] : [],
    ...unreadable ? [line("", unreadableText(weakening))] : [],
    ...findings.map(
      (finding) => line(
        finding.kind,
        `${weakeningText(finding)}${finding.place?.line ? ` at ${formatPlace(finding.place)}` : ""}`
      )
    ),
    ...blocks2 ? [line("", blockingText(weakening))] : []
  ];
  return {
    title: findings.length > 0 ? `The gate is weaker than at ${base}` : `The gate since ${base}`,
    lines
  };
}
var reviewBlocks = (results) => [
  { title: "Partial verdict", lines: results.partial ? [line("", partialText(results.partial))] : [] },
  { title: "Since the baseline", lines: changeLines(results) },
  weakeningBlock(results),
  {
    title: "Not covered",
    lines: coverageGaps(results).map(({ label, names }) => line(label, names.join(", ")))
  }
].flat().filter(({ lines }) => lines.length > 0);

export {
  findingLines,
  sidesOf,
  blockerLines,
  blockerText,
  formatScore,
  formatThreshold,
  scoreText,
  barOfRun,
  statusText,
  isGating,
  formatSeconds,
  blockersOf,
  blockerOfRun,
  whatBlocks,
  failureText,
  interruptionText,
  headlineOf,
  caseNamer,
  outcomeOf,
  remarksOf,
  allRemarks,
  changeNamer,
  byKind,
  changeNote,
  movedMetrics,
  shiftText,
  differenceText,
  isIntact,
  weakeningText,
  unreadableText,
  blockingText,
  replayText,
  partialText,
  coverageGaps,
  reviewBlocks
};
