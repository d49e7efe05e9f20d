import {
  countCases,
  metricsOf
} from "./chunk-NLSPQDTE.js";
import {
  blocks,
  chanceOfSoFew,
  chanceOfSplit,
  distinct,
  formatScore,
  formatSeconds,
  groupBy,
  guardingOf,
  scoreText,
  seriesText,
  tallyOf,
  tallyText,
  valueOf
} from "./chunk-AFGLE7LV.js";
import {
  hang,
  oneLine,
  printable
} from "./chunk-FYRELAWK.js";
import {
  capitalized,
  clip,
  clipStart,
  count,
  listSome
} from "./chunk-L4SKAEEJ.js";
import {
  anyNumber,
  conductOf,
  flag,
  formatPlace,
  freeText,
  identifier,
  isError,
  openObject,
  placeSchema,
  wholeNumber
} from "./chunk-PZSEFPCE.js";
import {
  getAllToolCalls,
  getText
} from "./chunk-ZCES6RB2.js";

// src/core/case-ref.ts
var caseRefSchema = openObject({ file: identifier, id: identifier }).meta({ title: "CaseRef" });
var refOf = ({ set, id }) => ({ file: set.file, id });
var refKey = ({ file, id }) => `${file}:${id}`;
var caseKey = (anyCase) => refKey(refOf(anyCase));
function refOfKey(key) {
  const [, file = key, id = ""] = /^((?:[a-z]:\/)?[^:]*):(.*)$/is.exec(key) ?? [];
  return { file, id };
}

// src/text/case-names.ts
function refNamer(all) {
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap(
      ([first, ...rest]) => rest.some(({ file }) => file !== first.file) ? first.id : []
    )
  );
  return (ref) => shared.has(ref.id) ? refKey(ref) : ref.id;
}
function caseNamer(cases) {
  const nameOfRef = refNamer(cases.map(refOf));
  return (anyCase) => nameOfRef(refOf(anyCase));
}

// src/review/baseline/chance.ts
var UNLIKELY = { forCase: 0.01, forSuite: 0.05 };
var passesOf = ({ runs }) => tallyOf(runs.map(({ status }) => status === "PASSED"));
function beyondChance(before, after) {
  const [passing, blocking] = before.status === "PASSED" ? [before, after] : [after, before];
  if (passing.status !== "PASSED") return void 0;
  const isWorse = blocking.metrics.some(({ trackRecord }) => trackRecord?.finding === "worse");
  if (isWorse && (blocking === after || passesOf(passing).passed > 0)) return "by its record";
  const { atMost } = chanceOfSoFew([{ before: passesOf(passing), now: passesOf(blocking) }]);
  return atMost <= UNLIKELY.forCase ? "by its runs" : void 0;
}
function onChance(changes, hasTrackRecord) {
  const moved = changes.filter(({ kind }) => kind === "newly failing" || kind === "newly passing");
  const open = moved.filter((change) => !change.beyondChance);
  if (open.length === 0) return [];
  const fell = moved.filter(({ kind }) => kind === "newly failing").length;
  const rose = moved.length - fell;
  if (chanceOfSplit(rose, fell) <= UNLIKELY.forSuite) {
    return [
      {
        text: `With ${count(fell, "case")} newly failing and ${rose} newly passing, this is more than chance explains.`
      }
    ];
  }
  const which = open.length < moved.length ? "the other changes of outcome" : "such changes of outcome";
  const advice = hasTrackRecord ? "" : ' "adk-gate measure" shows whether it does.';
  return [{ text: `Chance can explain ${which} if the agent varies from run to run.${advice}` }];
}
function chanceText({ rose, fell, before, after, informs }) {
  if (informs || rose === void 0 || fell === void 0) return "\u2013";
  const isClear = chanceOfSplit(rose, fell) <= UNLIKELY.forSuite && rose > fell === after > before;
  return isClear ? "beyond chance" : "could be chance";
}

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
import * as z from "./vendor/zod.js";
var weakeningSchema = openObject({
  kind: z.enum(LOOSENING_KINDS),
  message: freeText,
  place: placeSchema.optional(),
  cases: z.array(identifier).describe("The ids of the cases that it touches, unless the message says it all.")
}).meta({
  title: "Weakening",
  description: "A change to the gate itself, which may let through what it used to stop."
});
var gateComparisonSchema = openObject({
  base: identifier,
  findings: z.array(weakeningSchema),
  unreadable: freeText.optional().describe("Why some or all of the base could not be read, and what to do."),
  blocks: z.boolean().describe("`fail-on-weakening` is on, and there is a finding or the base is unreadable.")
}).meta({
  title: "GateComparison",
  description: "How the eval sets, configs and metric code compare with those of the base commit."
});
var isIntact = ({ findings, unreadable }) => findings.length === 0 && unreadable === void 0;

// src/verdict/track-record/commonest-failures.ts
var MOST_SHOWN = 5;
var LONGEST_QUOTE = 300;
function firstFailureIn(score) {
  if (score?.status !== "FAILED") return void 0;
  const turn = score.turns.find(({ status }) => status === "FAILED");
  return { ...score, ...turn };
}
function describe(metric, { reason, actual, findings = [] }) {
  const quote = (text) => clip(oneLine(text), LONGEST_QUOTE);
  const why = reason ?? findings.find(({ value }) => value < 1)?.reason ?? `${metric} failed.`;
  return { why: quote(why), example: actual ? ` One run gave: ${quote(actual)}` : "" };
}
function commonestFailures(cases, metrics, nameOf) {
  const failures = cases.flatMap(
    (result) => result.runs.filter(({ status }) => status === "FAILED").flatMap((run) => {
      const { scores } = run.read();
      return metrics.flatMap((metric) => {
        const evidence = firstFailureIn(scores[metric]);
        return evidence ? { result, ...describe(metric, evidence), place: evidence.place ?? result.place } : [];
      });
    })
  );
  return groupBy(failures, ({ why }) => why).sort((a, b) => b.length - a.length).slice(0, MOST_SHOWN).map((group) => ({
    label: `In ${count(group.length, "run")}`,
    names: [...new Set(group.map(({ result }) => nameOf(result)))].map((name) => ({ name })),
    text: group[0].why + group[0].example,
    annotation: { title: "Failed against the track record", place: group[0].place }
  }));
}

// src/verdict/track-record/section.ts
var MEASURE = 'Run "adk-gate measure".';
var TOO_SHORT = {
  icon: "\u{1F4CF}",
  label: "Too few runs on record",
  text: "For a suite of this size they cannot tell a broken case from bad luck, so every run must pass. Measure with more."
};
var FINDINGS = {
  worse: { icon: "\u274C", label: "Worse than its record" },
  doubtful: { icon: "\u26A0\uFE0F", label: "Failed, but is not clearly worse by itself" },
  "sometimes fails": { icon: "\u{1F3B2}", label: "Failed as it sometimes does" },
  "never passes": { icon: "\u{1F6A7}", label: "Never passes" },
  better: {
    icon: "\u{1F4C8}",
    label: "Beats its record",
    text: `The gate does not hold on to a gain until it is on record. ${MEASURE}`
  },
  edited: { icon: "\u270F\uFE0F", label: "Edited since it was measured", text: `Every run must pass. ${MEASURE}` },
  "not measured": { icon: "\u{1F195}", label: "Not measured", text: `Every run must pass. ${MEASURE}` },
  "too short": TOO_SHORT
};
var NOT_GUARDED_ALONE = {
  icon: "\u{1F50D}",
  label: "Too unreliable to be guarded alone",
  text: "Even if such a case always failed, only the test of the whole suite could notice."
};
function trackRecordSection({ cases, trackRecord, shard }) {
  const all = cases.flatMap(
    (result) => result.metrics.flatMap(
      ({ name, trackRecord: against }) => against ? { ...against, result, metric: name } : []
    )
  );
  if (all.length === 0) return [];
  const nameOf = caseNamer(cases);
  const isOneMetric = all.every(({ metric }) => metric === all[0].metric);
  function entryFor(heading, about, countsOf = seriesText) {
    const names = about.map(({ result, metric, series }) => ({
      name: nameOf(result),
      note: [!isOneMetric && metric, series && countsOf(series)].filter(Boolean).join(": ")
    }));
    const label = `${heading.label} (${about.length.toLocaleString("en-US")})`;
    return about.length > 0 ? [{ ...heading, label: heading.text ? heading.label : label, names }] : [];
  }
  const suites = trackRecord?.suites ?? [];
  const worse = suites.filter(({ finding }) => finding === "worse").map(({ metric }) => metric);
  const blocking = worse.length > 0 ? declineOf(worse) : trackRecord?.nothingPassed && NOTHING_PASSED;
  const findingOf = ({ finding, metric }) => finding === "sometimes fails" && worse.includes(metric) ? "doubtful" : finding;
  const told = all.filter(
    ({ result, series, finding }) => result.status === "PASSED" || !series || finding === "worse"
  );
  const unguarded = all.filter(
    ({ series }) => series && series.record.passed > 0 && guardingOf(series) !== "alone"
  );
  const excused = cases.filter(
    ({ status, metrics }) => status === "PASSED" && metrics.some((metric) => metric.trackRecord?.series?.outcomes.includes(false))
  );
  return [
    {
      title: ["Against the track record"],
      noun: "finding",
      role: "context",
      blocks: blocking && { title: "Track record", reason: blocking.reason, status: "FAILED" },
      inVerdict: [
        excused.length > 0 && `${excused.length.toLocaleString("en-US")} of them on their track record`,
        blocking?.inVerdict
      ].filter(Boolean).join(", "),
      entries: [
        ...Object.entries(FINDINGS).flatMap(
          ([finding, heading]) => entryFor(
            heading,
            told.filter((one) => findingOf(one) === finding)
          )
        ),
        ...entryFor(NOT_GUARDED_ALONE, unguarded, ({ record }) => `${tallyText(record)} on record`),
        ...suites.map((suite) => entryOfSuite(suite, isOneMetric)),
        ...blocking ? commonestFailures(cases, worse.length > 0 ? worse : suites.map(({ metric }) => metric), nameOf) : [],
        ...shard ? [{ label: "The suite", text: "It is tested as a whole when the shards are merged." }] : []
      ]
    }
  ];
}
var declineOf = (metrics) => ({
  inVerdict: "but the suite is worse than its track record",
  reason: `Over all cases, ${metrics.join(" and ")} passed less often than on record, by more than chance explains. report.html has every run. If the change is meant, measure again.`
});
var NOTHING_PASSED = {
  inVerdict: "but no run passed",
  reason: "No run passed a metric that is on record, which no record excuses. Fix the agent, or what these cases expect."
};
var VERDICTS = {
  worse: "That is worse than chance explains.",
  better: `That is better than chance explains. ${MEASURE}`,
  "within chance": "That is within chance."
};
function sharpness({ noticeableDrop: drop }) {
  if (drop === void 0) return "These cases are too few to be tested as a whole.";
  const size = drop < 1 ? `by about ${Math.round(drop * 100)}%` : "to nothing";
  return `If every case's pass rate fell ${size}, this test would notice at least four times in five.`;
}
function entryOfSuite(suite, isOneMetric) {
  const { metric, finding, passed, runs, expected } = suite;
  const [all, suggested] = [runs, Number(expected.toFixed(1))].map((number) => number.toLocaleString("en-US"));
  const counts = `Of the runs that every case had, ${passed.toLocaleString("en-US")} of ${all} passed, where the record suggests ${suggested}.`;
  return {
    icon: finding === "worse" ? "\u274C" : "\u{1F4CA}",
    label: isOneMetric ? "The suite" : `The suite, on ${metric}`,
    text: [counts, VERDICTS[finding], finding !== "worse" && sharpness(suite)].filter(Boolean).join(" ")
  };
}

// src/verdict/flakiness.ts
var Z_95 = 1.959963984540054;
function flakiness({ runs }) {
  const passed = runs.filter(({ status }) => status === "PASSED").length;
  const failed = runs.filter(({ status }) => status === "FAILED").length;
  if (passed === 0 || failed === 0) return void 0;
  const decided = passed + failed;
  const weight = decided + Z_95 ** 2;
  const centre = (passed + Z_95 ** 2 / 2) / weight;
  const margin = Z_95 * Math.sqrt(passed * failed / decided + Z_95 ** 2 / 4) / weight;
  return { passed, decided, interval: [centre - margin, centre + margin] };
}

// src/review/baseline/schema.ts
import * as z2 from "./vendor/zod.js";
var CASE_CHANGES = ["newly failing", "newly passing", "added", "removed", "still failing"];
var standingSchema = openObject({ passed: z2.boolean(), passedRuns: wholeNumber, runs: wholeNumber }).meta({
  title: "Standing",
  description: "How a case fared in one evaluation."
});
var caseChangeSchema = openObject({
  kind: z2.enum(CASE_CHANGES),
  ...caseRefSchema.shape,
  before: standingSchema.optional(),
  after: standingSchema.optional(),
  wasFlaky: flag.describe("It both passed and failed among its runs in the baseline."),
  beyondChance: z2.enum(["by its runs", "by its record"]).optional().describe("What shows more of a change than chance explains.")
}).meta({ title: "CaseChange" });
var shift = { before: anyNumber, after: anyNumber };
var metricChangeSchema = openObject({
  name: identifier,
  cases: wholeNumber,
  ...shift,
  rose: wholeNumber.optional().describe("In how many cases the number rose. Release 1.0.0 did not count them."),
  fell: wholeNumber.optional(),
  informs: z2.boolean().describe("The metric only informs, as tokens and time do by default."),
  moves: z2.array(openObject({ ...caseRefSchema.shape, ...shift })).describe("The cases whose number moved furthest.")
}).meta({
  title: "MetricChange",
  description: "A metric's mean over the cases that have a number for it both times."
});
var baselineComparisonSchema = openObject({
  startedAt: identifier.describe("When the baseline was made, in ISO 8601."),
  cases: z2.array(caseChangeSchema),
  metrics: z2.array(metricChangeSchema)
}).meta({
  title: "BaselineComparison",
  description: "What changed since the results of the base branch. It has no bearing on the verdict."
});

// src/review/baseline/section.ts
var CHANGE_ICONS = {
  "newly failing": "\u274C",
  "newly passing": "\u2705",
  added: "\u2795",
  removed: "\u2796",
  "still failing": "\u{1F501}"
};
var NOTABLE_SHARE = 0.1;
function baselineSection({
  baseline,
  plan,
  trackRecord
}) {
  if (!baseline) return [];
  const nameOf = refNamer([...plan, ...baseline.cases]);
  const entries = CASE_CHANGES.flatMap((kind) => {
    const changes = baseline.cases.filter((change) => change.kind === kind);
    const label = `${capitalized(kind)} (${changes.length.toLocaleString("en-US")})`;
    const names = changes.map((change) => ({ name: nameOf(change), note: noteOn(change) }));
    return changes.length > 0 ? [{ icon: CHANGE_ICONS[kind], label, names }] : [];
  });
  return [
    {
      title: [`Since the baseline of ${baseline.startedAt.slice(0, 10)}`],
      noun: "change",
      role: "context",
      entries: entries.length > 0 ? [...entries, ...onChance(baseline.cases, trackRecord !== void 0)] : [{ text: "No case changed its outcome." }],
      table: tableOfMoves(baseline.metrics, nameOf)
    }
  ];
}
var tally = ({ passedRuns, runs }) => `${passedRuns} of ${runs}`;
function noteOn({ kind, before, after, wasFlaky, beyondChance: beyondChance2 }) {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1;
  return [
    kind === "added" && (after?.passed ? "passes" : "blocks"),
    kind === "removed" && !before?.passed && "was failing",
    isRepeated && `${[before, after].flatMap((one) => one ? tally(one) : []).join(" \u2192 ")} runs passed`,
    wasFlaky && "already flaky",
    beyondChance2 && `more than chance explains ${beyondChance2}`
  ].filter(Boolean).join(", ");
}
function tableOfMoves(metrics, nameOf) {
  const moved = metrics.filter(({ moves }) => moves.length > 0).sort((a, b) => Number(a.informs) - Number(b.informs));
  const isNews = ({ informs, before, after }) => !informs || Math.abs(after - before) > NOTABLE_SHARE * before;
  return {
    columns: [
      { title: "Mean per case" },
      { title: "Baseline \u2192 now", isNumeric: true },
      { title: "Change", isNumeric: true },
      { title: "Over all cases" },
      { title: "Moved most" }
    ],
    rows: moved.map((metric) => [
      [metric.name],
      [`${formatScore(metric.before)} \u2192 ${formatScore(metric.after)}`],
      [differenceText(metric)],
      [chanceText(metric)],
      metric.moves.flatMap((move) => [", ", { code: nameOf(move) }]).slice(1)
    ]),
    foldedAs: moved.some(isNews) ? void 0 : "Small changes in tokens and time"
  };
}
function differenceText({ before, after, informs }) {
  const sign = after < before ? "\u2212" : "+";
  const size = Math.abs(after - before);
  if (informs && before > 0) return `${sign}${Math.round(100 * size / before)}%`;
  return `${sign}${Number(size.toFixed(3))}`;
}

// src/review/coverage/untested.ts
var TRANSFER = "transfer_to_agent";
function untested({ inventory, plan, cases, faults }) {
  if (!inventory || cases.length < plan.length || faults.length > 0) return void 0;
  const used = /* @__PURE__ */ new Set([...inventory.silent ?? [], TRANSFER]);
  const ran = /* @__PURE__ */ new Set();
  let anyFinished = false;
  for (const run of cases.flatMap(({ runs }) => runs)) {
    const { turns, crash, callsUnseen } = run.read().transcript;
    if (callsUnseen) return void 0;
    anyFinished ||= !crash;
    for (const turn of turns) {
      for (const agent of agentsIn(turn)) ran.add(agent);
      for (const { name } of getAllToolCalls(turn.intermediateData)) used.add(name);
    }
  }
  if (!anyFinished) return void 0;
  const agents = inventory.agents.slice(1).filter((name) => !ran.has(name) && !used.has(name));
  return { agents, tools: inventory.tools.filter((name) => !used.has(name) && !agents.includes(name)) };
}
var agentsIn = ({ intermediateData, appDetails }) => [
  ...intermediateData.invocationEvents.map(({ author }) => author),
  ...Object.keys(appDetails?.agentDetails ?? {}),
  ...getAllToolCalls(intermediateData).flatMap(
    ({ name, args }) => name === TRANSFER ? Object.values(args) : []
  )
];

// src/review/coverage/section.ts
function coverageSection(evaluated) {
  const { tools = [], agents = [] } = untested(evaluated) ?? {};
  const entries = [
    { label: "Tools that no case called", names: tools.map((name) => ({ name })) },
    { label: "Sub-agents that no case reached", names: agents.map((name) => ({ name })) }
  ].filter(({ names }) => names.length > 0);
  return [{ title: ["Not covered"], noun: "coverage list", role: "aside", entries }];
}

// src/review/weakening/section.ts
function weakeningSections({ weakening, shard }) {
  if (!weakening) return [];
  return [unreadableSection(weakening), findingsSection(weakening, { annotate: !shard })];
}
var blocksAs = (status, why) => ({
  title: "Weakened gate",
  reason: `"fail-on-weakening" blocks: ${why}.`,
  status
});
function unreadableSection({ base, findings, unreadable, blocks: blocks2 }) {
  const title = "Base not compared";
  const text = `The gate could not be fully compared with ${base}, so a weakening may go unseen. ${unreadable}`;
  const isAllThereIs = unreadable !== void 0 && findings.length === 0;
  return {
    title: [title],
    noun: "note on the base",
    role: "context",
    warns: true,
    blocks: blocks2 && isAllThereIs ? blocksAs("NOT_EVALUATED", `the gate could not be compared with ${base}`) : void 0,
    inVerdict: isAllThereIs ? "base not fully compared" : void 0,
    entries: unreadable === void 0 ? [] : [{ text, annotation: { title } }]
  };
}
function findingsSection(comparison, { annotate }) {
  const { base, findings, blocks: blocks2 } = comparison;
  const isWeaker = findings.length > 0;
  return {
    title: ["The gate is weaker than at ", { code: base }],
    noun: "weakening",
    role: "context",
    warns: true,
    blocks: blocks2 && isWeaker ? blocksAs("FAILED", `${count(findings.length, "change")} since ${base} may let more through`) : void 0,
    inVerdict: isWeaker ? `gate weakened in ${count(findings.length, "way")}` : void 0,
    besideVerdict: isIntact(comparison) ? ["gate not weakened since ", { code: base }] : void 0,
    entries: findings.map(({ kind, message, place, cases }) => ({
      label: capitalized(kind),
      names: cases.map((name) => ({ name })),
      text: message,
      place,
      annotation: annotate ? { title: `Weakened gate: ${kind}` } : void 0
    }))
  };
}

// src/reports/outline/exhibits.ts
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
    reason: isNew((evidence) => evidence.reason === reason) ? reason : void 0,
    findings: isNew((evidence) => evidence.findings.length > 0) ? findings : [],
    place: rest.place
  };
  return left.reason || left.expected || left.actual || left.findings.length > 0 ? [left] : [];
}
function evidenceAgainst({ scores, transcript }, name) {
  const score = scores[name];
  if (!score || score.status === "NOT_EVALUATED") return [];
  const turns = score.turns.flatMap((turnScore, turn) => {
    if (!blocks(turnScore)) return [];
    const evidence = evidenceOf(turnScore);
    const invocation = transcript.turns[turn];
    const actual = evidence.actual ?? (invocation && conductOf(invocation));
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
    (run, index) => evidenceAgainst(run.read(), name).map((evidence) => ({ evidence, run: index + 1 }))
  );
  const overall = remainder(
    score,
    seen.map(({ evidence }) => evidence)
  );
  const merged = groupBy(seen, ({ evidence }) => JSON.stringify(evidence)).map((group) => {
    const { turn, ...evidence } = group[0].evidence;
    return { ...evidence, where: whereOf(turn, runs.length > 1 ? group.map(({ run }) => run) : []) };
  });
  return [...overall.map((evidence) => ({ ...evidence, where: "" })), ...merged].map(withoutEcho);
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
  return [...failed.map((metric) => failureOf(result, metric)), ...faultBlockersOf(result)];
}
var blockerOfRun = (fault) => ({
  kind: "fault",
  fault,
  metrics: [],
  crashed: false,
  place: fault.place
});
function sharedBlockersOf({ cases, faults }) {
  const ofCases = cases.flatMap((result) => faultBlockersOf(result).map((blocker) => ({ result, blocker })));
  const shared = groupBy(ofCases, ({ blocker }) => faultKey(blocker.fault)).filter((group) => group.length > 1).sort((a, b) => b.length - a.length);
  return [
    ...faults.map((fault) => ({ cases: [], blockers: [blockerOfRun(fault)] })),
    ...shared.map((group) => {
      const metrics = [...new Set(group.flatMap(({ blocker }) => blocker.metrics))];
      return { cases: group.map(({ result }) => result), blockers: [{ ...group[0].blocker, metrics }] };
    })
  ];
}
function* whatBlocks(cases, shared) {
  yield* shared;
  const keyOf = (blocker) => blocker.kind === "fault" && faultKey(blocker.fault);
  const told = new Set(shared.flatMap((group) => group.cases.length > 0 ? group.blockers.map(keyOf) : []));
  for (const result of cases) {
    const blockers = blockersOf(result).filter((blocker) => !told.has(keyOf(blocker)));
    if (blockers.length > 0) yield { cases: [result], blockers };
  }
}
function failureText({ name, score, method, ...bar }) {
  if (bar.trackRecord?.series) return "failed against its track record";
  const numbers = valueOf(score) === null ? "" : `: ${scoreText(score, bar)}`;
  return `failed${numbers}${method && method !== name ? ` (${method})` : ""}`;
}
function faultBlockerText({ metrics, crashed }) {
  if (crashed) return "Did not finish";
  return metrics.length > 0 ? `${listSome(metrics, 4)} not evaluated` : "Blocked";
}
var headlineOf = (blocker) => blocker.kind === "failure" ? `${blocker.metric.name} ${failureText(blocker.metric)}` : `${faultBlockerText(blocker)} (cause: ${blocker.fault.cause})`;

// src/reports/outline/headline.ts
function headlineOfResults(results, sections) {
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
    ...sections.map(({ inVerdict }) => inVerdict),
    results.shard && `in shard ${results.shard.index}/${results.shard.total}`
  ];
  return {
    title: results.verdict === "passed" ? "Passed" : "Blocked",
    detail: parts.filter(Boolean).join(", ")
  };
}

// src/reports/outline/partial.ts
function partialSection({ partial }) {
  if (!partial) return [];
  const text = `Only some of the planned cases were chosen, which leaves out ${count(partial.leftOut, "case")}.`;
  return [
    {
      title: ["Partial verdict"],
      noun: "note on the verdict",
      role: "context",
      warns: true,
      inVerdict: "a partial verdict",
      entries: [{ text }]
    }
  ];
}

// src/reports/outline/remarks.ts
var REMARK_KINDS = {
  "Skipped metric": { isAnnotated: false },
  Tolerance: { isAnnotated: false },
  Flaky: { isAnnotated: true },
  "Tool error": { isAnnotated: false },
  "Cut off": { isAnnotated: true },
  "Turn limit": { isAnnotated: true },
  "Unsent message": { isAnnotated: true },
  "Failed turns": { isAnnotated: true },
  Caveat: { isAnnotated: false }
};
var rankOf = ({ kind }) => Object.keys(REMARK_KINDS).indexOf(kind);
var percent = (share) => `${Math.round(share * 100)}%`;
function flaky(result) {
  const found = flakiness(result);
  if (!found || result.metrics.some(({ trackRecord }) => trackRecord?.series)) return [];
  const [low, high] = found.interval;
  const text = `passed ${found.passed} of ${found.decided} runs (95% interval: ${percent(low)} to ${percent(high)})`;
  return [{ kind: "Flaky", text }];
}
function tolerated({ runs, maxCrashedRuns, fault }) {
  if (maxCrashedRuns === 0 || fault) return [];
  const lost = runs.flatMap((run) => faultsOfRun(run.read()).slice(0, 1));
  if (lost.length === runs.length) return [];
  const tally2 = `${lost.length} of ${count(runs.length, "run")} crashed or went unscored`;
  const why = lost[0] ? `: ${lost[0].fault.message}` : "";
  return [{ kind: "Tolerance", text: `${tally2}, and max_crashed_runs allows ${maxCrashedRuns}${why}` }];
}
var turnLimit = ({ transcript }) => transcript.reachedTurnLimit ? [{ kind: "Turn limit", text: "max_allowed_invocations stopped the simulated user before it was done" }] : [];
var LONGEST_QUOTE2 = 200;
function unsent({ transcript: { turns, unsent: words } }) {
  if (!words) return [];
  const text = `the simulated user stopped after ${count(turns.length, "turn")}, and the agent never got its last words: "${clip(oneLine(words), LONGEST_QUOTE2)}"`;
  return [{ kind: "Unsent message", text }];
}
var toolErrors = ({ transcript: { toolFailures = [] } }) => toolFailures.map(({ name, message }) => ({
  kind: "Tool error",
  text: `${name} threw, as the case allows: ${clip(oneLine(message), LONGEST_QUOTE2)}`
}));
var cutOff = ({ transcript }) => transcript.turns.flatMap(({ intermediateData }) => intermediateData.invocationEvents).flatMap(
  ({ author, cutOff: reason }) => reason ? [
    {
      kind: "Cut off",
      text: `a reply of ${author} ended in ${reason}, and was scored as far as it got`
    }
  ] : []
);
var failedTurns = ({ scores }) => Object.entries(scores).flatMap(([name, { status, turns }]) => {
  const statuses = turns.map((turn) => turn.status);
  return status === "PASSED" && statuses.includes("FAILED") && !statuses.includes("PASSED") ? [{ kind: "Failed turns", text: `${name} passed although it failed every turn that it scored` }] : [];
});
function remarksOnRuns({ runs }) {
  const all = runs.flatMap((stored) => {
    const run = stored.read();
    return [toolErrors, cutOff, turnLimit, unsent, failedTurns].flatMap((remarksOn) => remarksOn(run));
  });
  const example = all.find(({ kind }) => kind === "Unsent message");
  return distinct(all.filter((remark) => remark.kind !== "Unsent message" || remark === example));
}
var remarksOf = (result) => [
  ...result.skipped.map(({ metric, reason }) => ({
    kind: "Skipped metric",
    text: `${metric}: ${reason}`
  })),
  ...tolerated(result),
  ...(result.ignoredContent ?? []).map((kind) => ({
    kind: "Tolerance",
    text: `checks pass over ${kind}, as ignored_content says`
  })),
  ...flaky(result),
  ...remarksOnRuns(result),
  ...result.metrics.flatMap(
    ({ name, caveat }) => caveat ? [{ kind: "Caveat", text: `${name}: ${caveat}` }] : []
  )
].sort((a, b) => rankOf(a) - rankOf(b));
var ABOUT_FLAKY_CASES = {
  text: 'To block a flaky case only when it does worse than usual, make a track record with "adk-gate measure".'
};
function remarkSection({ cases }) {
  const nameOf = caseNamer(cases);
  const all = cases.flatMap((result) => remarksOf(result).map((remark) => ({ ...remark, result })));
  const entries = groupBy(all, ({ kind, text }) => `${kind}:${text}`).sort(([a], [b]) => rankOf(a) - rankOf(b)).map((group) => {
    const { kind, text, result: first } = group[0];
    return {
      label: kind,
      names: kind === "Caveat" ? [] : group.map(({ result }) => ({ name: nameOf(result) })),
      text,
      annotation: REMARK_KINDS[kind].isAnnotated ? { title: kind, place: first.place } : void 0
    };
  });
  const afterFlaky = entries.findLastIndex(({ label }) => label === "Flaky") + 1;
  const withAdvice = afterFlaky > 0 ? entries.toSpliced(afterFlaky, 0, ABOUT_FLAKY_CASES) : entries;
  return [{ title: ["Worth knowing"], noun: "remark", role: "aside", entries: withAdvice }];
}

// src/reports/outline/outline.ts
var SECTIONS = [
  partialSection,
  trackRecordSection,
  baselineSection,
  weakeningSections,
  coverageSection,
  remarkSection
];
var outlines = /* @__PURE__ */ new WeakMap();
function outlineOf(results) {
  const outline = outlines.get(results) ?? makeOutline(results);
  outlines.set(results, outline);
  return outline;
}
function makeOutline(results) {
  const sections = SECTIONS.flatMap((sectionsOf) => sectionsOf(results));
  const facts = [
    [formatSeconds(results.seconds)],
    replayFact(results),
    ...sections.map((one) => one.besideVerdict)
  ];
  return {
    results,
    nameOf: caseNamer(results.cases),
    ...headlineOfResults(results, sections),
    facts: facts.filter((fact) => fact !== void 0),
    sections: sections.filter(
      ({ entries, table, blocks: blocks2 }) => entries.length > 0 || table?.rows.length || blocks2
    ),
    sharedBlockers: sharedBlockersOf(results)
  };
}
function replayFact({ recordings }) {
  if (!recordings) return void 0;
  const { folder, replayed, live } = recordings;
  if (live === 0)
    return [replayed === 0 ? "no model call replayed" : `${count(replayed, "model call")} replayed`];
  const made = replayed === 0 ? count(live, "model call") : `${replayed.toLocaleString("en-US")} of ${count(replayed + live, "model call")} replayed, the rest`;
  return [`${made} made live to record in `, { code: folder }];
}

// src/text/section.ts
var plainText = (phrase) => phrase.map((piece) => typeof piece === "string" ? piece : piece.code).join("");

// src/text/section-text.ts
var MOST_NAMES_ALONE = 50;
var MOST_NAMES_BEFORE_TEXT = 10;
var LONGEST_NAME = 200;
var listNames = ({ names = [], text }, quote = (name) => name) => listSome(
  names.map(({ name, note }) => quote(clip(name, LONGEST_NAME)) + (note ? ` (${note})` : "")),
  text ? MOST_NAMES_BEFORE_TEXT : MOST_NAMES_ALONE
);
function entryLine(entry) {
  const { label, text = "" } = entry;
  const names = listNames(entry);
  if (label && text && entry.names?.some(({ note }) => note))
    return { lead: `${label}: `, rest: `${names}. ${text}` };
  if (label && names && text) return { lead: `${label} `, rest: `(${names}): ${text}` };
  return { lead: label ? `${label}: ` : "", rest: [names, text].filter(Boolean).join(": ") };
}
var entryText = (entry) => Object.values(entryLine(entry)).join("");
function sectionLines({ entries, blocks: blocks2 }) {
  return [
    ...entries.map((entry) => {
      const { lead, rest } = entryLine(entry);
      return { label: lead, text: entry.place?.line ? `${rest} See ${formatPlace(entry.place)}` : rest };
    }),
    ...blocks2 ? [{ label: "", text: blocks2.reason }] : []
  ];
}
function tableLines({ columns, rows }) {
  if (rows.length === 0) return [];
  const grid = [columns.map(({ title }) => title), ...rows.map((cells) => cells.map(plainText))].map(
    (cells) => cells.map((cell) => clip(oneLine(cell), LONGEST_NAME))
  );
  const widths = columns.map((_, column) => Math.max(...grid.map((cells) => cells[column]?.length ?? 0)));
  const align = (cell, column) => columns[column]?.isNumeric ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return grid.map((cells) => cells.map(align).join("  ").trimEnd());
}

// src/reports/outline/blocker-text.ts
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

export {
  caseRefSchema,
  refOf,
  refKey,
  caseKey,
  refOfKey,
  refNamer,
  caseNamer,
  beyondChance,
  baselineComparisonSchema,
  LOOSENING_KINDS,
  gateComparisonSchema,
  isIntact,
  TOO_SHORT,
  NOT_GUARDED_ALONE,
  blockersOf,
  blockerOfRun,
  whatBlocks,
  failureText,
  faultBlockerText,
  headlineOf,
  flakiness,
  remarksOf,
  outlineOf,
  plainText,
  LONGEST_NAME,
  listNames,
  entryText,
  sectionLines,
  tableLines,
  findingLines,
  sidesOf,
  blockerLines,
  blockerText
};
