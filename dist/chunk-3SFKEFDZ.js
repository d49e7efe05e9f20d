import {
  caseNamer,
  refNamer
} from "./chunk-4B22L4LA.js";
import {
  agreementText,
  percentOf,
  standingText
} from "./chunk-WABZDRL7.js";
import {
  blamedMetrics,
  isIntact
} from "./chunk-Q2Q3PUQB.js";
import {
  causesOf,
  spendingSection
} from "./chunk-NJEFH3IL.js";
import {
  blockersOf,
  faultsOfRun
} from "./chunk-52JZU4FW.js";
import {
  caseKey,
  refKey,
  refOf
} from "./chunk-YHIYA6ID.js";
import {
  countCases
} from "./chunk-3QT2SQOP.js";
import {
  guardingOf
} from "./chunk-75IIMJOJ.js";
import {
  chanceOfSoFew,
  chanceOfSplit,
  formatScore,
  formatSeconds,
  seriesText,
  tallyOf,
  tallyText
} from "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  isError
} from "./chunk-I4S5G36R.js";
import {
  getAllToolCalls
} from "./chunk-TVEOR53E.js";
import {
  capitalized,
  clip,
  count,
  listSome
} from "./chunk-NUTUI7WN.js";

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

// src/review/baseline/trend.ts
var shareOf = ({ passedRuns, runs }) => passedRuns / Math.max(1, runs);
function trendOfChange({ kind, before, after, losses, gains }) {
  if (kind === "newly passing") return kind;
  if (!after || after.passed) return void 0;
  if (!before || before.passed) return "newly blocking";
  const gain = shareOf(after) - shareOf(before);
  if (gain < 0 || losses?.length) return "worse";
  return gain > 0 || gains?.length ? "better" : "unchanged";
}

// src/review/baseline/section.ts
var ICONS = {
  "newly failing": "\u274C",
  "still failing, and worse": "\u{1F4C9}",
  "newly passing": "\u2705",
  "still failing, but better": "\u{1F4C8}",
  added: "\u2795",
  removed: "\u2796"
};
function headingOf(change) {
  if (change.kind !== "still failing") return change.kind;
  const trend = trendOfChange(change);
  if (trend === "worse") return "still failing, and worse";
  return trend === "better" ? "still failing, but better" : "unchanged";
}
var NOTABLE_SHARE = 0.1;
function baselineSection({
  baseline,
  plan,
  trackRecord
}) {
  if (!baseline) return [];
  const nameOf = refNamer([...plan, ...baseline.cases]);
  const under = (heading) => baseline.cases.filter((one) => headingOf(one) === heading);
  const changed = Object.entries(ICONS).flatMap(([heading, icon]) => {
    const changes = under(heading);
    const label = `${capitalized(heading)} (${changes.length.toLocaleString("en-US")})`;
    const names = changes.map((change) => ({ name: nameOf(change), note: noteOn(change) }));
    return changes.length > 0 ? [{ icon, label, names }] : [];
  });
  const same = under("unchanged").length;
  const unchanged = same > 0 ? [{ text: `${count(same, "case")} still failed, much as before.` }] : [];
  return [
    {
      title: [`Since the baseline of ${baseline.startedAt.slice(0, 10)}`],
      noun: "change",
      role: "context",
      entries: [
        ...changed.length > 0 ? changed : [{ text: "No case changed its outcome." }],
        ...unchanged,
        ...onChance(baseline.cases, trackRecord !== void 0)
      ],
      table: tableOfMoves(baseline.metrics, nameOf)
    }
  ];
}
var tally = ({ passedRuns, runs }) => `${passedRuns} of ${runs}`;
function noteOn({
  kind,
  before,
  after,
  wasFlaky,
  losses = [],
  gains = [],
  beyondChance: beyondChance2
}) {
  const isRepeated = Math.max(before?.runs ?? 0, after?.runs ?? 0) > 1;
  const isLevel = before && after && tally(before) === tally(after);
  return [
    kind === "added" && (after?.passed ? "passes" : "blocks"),
    kind === "removed" && !before?.passed && "was failing",
    isRepeated && !isLevel && `${[before, after].flatMap((one) => one ? tally(one) : []).join(" \u2192 ")} runs passed`,
    // Where fewer runs pass, that is reason enough.
    ...before && after && after.passedRuns * before.runs < before.passedRuns * after.runs ? [] : losses,
    ...isLevel ? gains : [],
    kind !== "still failing" && wasFlaky && "already flaky",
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
  return `${sign}${Number(size < 0.01 ? size.toPrecision(2) : size.toFixed(3))}`;
}

// src/review/calibration/section.ts
var MOST_NAMED = 3;
function findings(last) {
  const { model, madeAt, standing, minAgreement, labels, spoilings, failingRubrics } = last;
  return [
    `${model} on ${madeAt.slice(0, 10)}: ${standingText(standing)}, at a floor of ${percentOf(minAgreement)}.`,
    labels && `On labels, it ${agreementText(labels)}.`,
    spoilings && `On spoilings, which nobody labelled, it ${agreementText(spoilings)}.`,
    failingRubrics.length > 0 && `It is not good enough on ${listSome(failingRubrics, MOST_NAMED)}.`
  ];
}
function entryOf({ metric, place, last, changes, otherRubrics }) {
  if (!last) return { label: metric, place, text: "Not calibrated." };
  const isStale = changes.length > 0;
  const sentences = [
    isStale && `Out of date, since ${changes.join(", and ")}. Run "adk-gate calibrate" again. The last result was for`,
    ...findings(last),
    otherRubrics > 0 && `That leaves out ${count(otherRubrics, "rubric")} of this run.`
  ];
  const title = isStale ? "Calibration out of date" : last.standing === "not good enough" && "Judge not good enough";
  return {
    label: metric,
    place,
    text: sentences.filter(Boolean).join(" "),
    ...title && { annotation: { title } }
  };
}
function calibrationSection({ calibration = [] }) {
  const entries = calibration.map(entryOf);
  const warns = entries.some(({ annotation }) => annotation) || void 0;
  return [{ title: ["Calibration of the judges"], noun: "judged metric", role: "aside", warns, entries }];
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
  return [{ title: ["Not covered"], noun: "coverage list", role: "aside", namesAgentParts: true, entries }];
}

// src/review/on-base/section.ts
var MOST_SYMPTOMS = 3;
var LABELS = {
  passes: "Passes there",
  fails: "Fails on the base too",
  unknown: "Could not be told"
};
var CHANCE = "An agent that varies may pass or fail by chance, so a few runs are a hint, and no proof.";
var tallyOfRuns = ({ passed, runs }) => `${passed} of ${count(runs, "run")}`;
function detailOf({ why, here, there, onlyHere = [], onlyThere = [], change }) {
  const only = (side, symptoms) => symptoms.length > 0 && `Only ${side}, it ${listSome(symptoms, MOST_SYMPTOMS)}.`;
  return [
    there ? `It passed ${tallyOfRuns(there)} there, and ${tallyOfRuns(here)} here.` : why,
    onlyHere.length + onlyThere.length > 0 && "It does not fail in the same way.",
    only("here", onlyHere),
    only("there", onlyThere),
    change && `The change ${change} this case.`
  ].filter(Boolean).join(" ");
}
var lineOnBase = (one) => `${one.id}, against ${one.base}: ${LABELS[one.outcome]}. ${detailOf(one)}`;
function onBaseSections({
  onBase = [],
  cases
}) {
  const nameOf = refNamer(cases.map(refOf));
  return groupBy(onBase, ({ base }) => base).map((all) => {
    const entries = Object.entries(LABELS).flatMap(
      ([outcome, label]) => groupBy(
        all.filter((one) => one.outcome === outcome),
        // Whatever keeps the base from running is told once.
        (one) => outcome === "unknown" ? detailOf(one) : refKey(one)
      ).map((alike) => ({
        label,
        names: alike.map((one) => ({ name: nameOf(one) })),
        text: detailOf(alike[0])
      }))
    );
    return {
      title: ["Was it my change? The cases that block, on ", { code: all[0].base }],
      noun: "note on the base",
      role: "context",
      entries: all.some(({ there }) => there) ? [...entries, { text: CHANCE }] : entries
    };
  });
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
function unreadableSection({ base, findings: findings2, unreadable, blocks }) {
  const title = "Base not compared";
  const text = `The gate could not be fully compared with ${base}, so a weakening may go unseen. ${unreadable}`;
  const isAllThereIs = unreadable !== void 0 && findings2.length === 0;
  return {
    title: [title],
    noun: "note on the base",
    role: "context",
    warns: true,
    blocks: blocks && isAllThereIs ? blocksAs("NOT_EVALUATED", `the gate could not be compared with ${base}`) : void 0,
    inVerdict: isAllThereIs ? "base not fully compared" : void 0,
    entries: unreadable === void 0 ? [] : [{ text, annotation: { title } }]
  };
}
var MOST_NAMED2 = 4;
function claimOf({ base, notCompared }) {
  if (notCompared?.length === 0) return ["gate not weakened since ", { code: base }];
  const rest = notCompared ? [` (not compared: ${listSome(notCompared, MOST_NAMED2)})`] : [];
  return ["no weakening found since ", { code: base }, ...rest];
}
function findingsSection(comparison, { annotate }) {
  const { base, findings: findings2, blocks } = comparison;
  const isWeaker = findings2.length > 0;
  return {
    title: ["The gate is weaker than at ", { code: base }],
    noun: "weakening",
    role: "context",
    warns: true,
    blocks: blocks && isWeaker ? blocksAs("FAILED", `${count(findings2.length, "change")} since ${base} may let more through`) : void 0,
    inVerdict: isWeaker ? `gate weakened in ${count(findings2.length, "way")}` : void 0,
    besideVerdict: isIntact(comparison) ? claimOf(comparison) : void 0,
    entries: findings2.map(({ kind, message, place, cases }) => ({
      label: capitalized(kind),
      names: cases.map((name) => ({ name })),
      text: message,
      place,
      annotation: annotate ? { title: `Weakened gate: ${kind}` } : void 0
    }))
  };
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
var LONGEST_QUOTE = 200;
function unsent({ transcript: { turns, unsent: words } }) {
  if (!words) return [];
  const text = `the simulated user stopped after ${count(turns.length, "turn")}, and the agent never got its last words: "${clip(oneLine(words), LONGEST_QUOTE)}"`;
  return [{ kind: "Unsent message", text }];
}
var toolErrors = ({ transcript: { toolFailures = [] } }) => toolFailures.map(({ name, message }) => ({
  kind: "Tool error",
  text: `${name} threw, as the case allows: ${clip(oneLine(message), LONGEST_QUOTE)}`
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
  onBaseSections,
  baselineSection,
  weakeningSections,
  calibrationSection,
  coverageSection,
  remarkSection,
  spendingSection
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
    results.variant === void 0 ? void 0 : ["variant ", { code: results.variant }],
    [formatSeconds(results.seconds)],
    replayFact(results),
    ...sections.map((one) => one.besideVerdict)
  ];
  const blamed = blamedMetrics(results.trackRecord);
  const blockersOfCase = (result) => blockersOf(result, blamed);
  const trends = new Map(results.baseline?.cases.map((change) => [refKey(change), trendOfChange(change)]));
  const trendOf = (result) => trends.get(caseKey(result));
  return {
    results,
    nameOf: caseNamer(results.cases),
    ...headlineOfResults(results, sections),
    facts: facts.filter((fact) => fact !== void 0),
    sections: sections.filter(
      ({ entries, table, blocks }) => entries.length > 0 || table?.rows.length || blocks
    ),
    causes: causesOf(results.cases, blockersOfCase, trendOf),
    blockersOf: blockersOfCase,
    trendOf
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

export {
  beyondChance,
  lineOnBase,
  TOO_SHORT,
  NOT_GUARDED_ALONE,
  flakiness,
  remarksOf,
  outlineOf
};
