import {
  blockersOf,
  caseKey,
  caseRefSchema,
  causesOf,
  faultsOfRun,
  refKey,
  refOf,
  spendingSection
} from "./chunk-4PFZ7SMK.js";
import {
  countCases
} from "./chunk-GW6MKQNH.js";
import {
  CASE_SHARE,
  atLook,
  couldBeWorse,
  guardingOf,
  lookThatBlocks,
  looksFor,
  midP
} from "./chunk-2NGY4JSD.js";
import {
  oneLine
} from "./chunk-FYRELAWK.js";
import {
  chanceOfSoFew,
  chanceOfSoMany,
  chanceOfSplit,
  formatScore,
  formatSeconds,
  seriesText,
  tallyOf,
  tallyText
} from "./chunk-NFYV7DNE.js";
import {
  distinct,
  groupBy
} from "./chunk-HJA3BJCU.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  getAllToolCalls
} from "./chunk-AS6QAKNA.js";
import {
  anyNumber,
  flag,
  freeText,
  identifier,
  isError,
  openObject,
  placeSchema,
  wholeNumber
} from "./chunk-5EVCSDSC.js";
import {
  capitalized,
  clip,
  count,
  listSome
} from "./chunk-HB6LXUBY.js";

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

// src/review/weakening/schema.ts
import * as z2 from "./vendor/zod.js";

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
function unreadableSection({ base, findings, unreadable, blocks }) {
  const title = "Base not compared";
  const text = `The gate could not be fully compared with ${base}, so a weakening may go unseen. ${unreadable}`;
  const isAllThereIs = unreadable !== void 0 && findings.length === 0;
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
var MOST_NAMED = 4;
function claimOf({ base, notCompared }) {
  if (notCompared?.length === 0) return ["gate not weakened since ", { code: base }];
  const rest = notCompared ? [` (not compared: ${listSome(notCompared, MOST_NAMED)})`] : [];
  return ["no weakening found since ", { code: base }, ...rest];
}
function findingsSection(comparison, { annotate }) {
  const { base, findings, blocks } = comparison;
  const isWeaker = findings.length > 0;
  return {
    title: ["The gate is weaker than at ", { code: base }],
    noun: "weakening",
    role: "context",
    warns: true,
    blocks: blocks && isWeaker ? blocksAs("FAILED", `${count(findings.length, "change")} since ${base} may let more through`) : void 0,
    inVerdict: isWeaker ? `gate weakened in ${count(findings.length, "way")}` : void 0,
    besideVerdict: isIntact(comparison) ? claimOf(comparison) : void 0,
    entries: findings.map(({ kind, message, place, cases }) => ({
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
  refNamer,
  caseNamer,
  beyondChance,
  baselineComparisonSchema,
  lineOnBase,
  LOOSENING_KINDS,
  gateComparisonSchema,
  isIntact,
  TOO_SHORT,
  NOT_GUARDED_ALONE,
  MOST_ROUNDS,
  testSuites,
  suitesBlock,
  dueInNextRound,
  blamedMetrics,
  flakiness,
  remarksOf,
  outlineOf
};
