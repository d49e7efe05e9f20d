import {
  blockerOfRun,
  headlineOf
} from "./chunk-52JZU4FW.js";
import {
  plainText
} from "./chunk-YHIYA6ID.js";
import {
  bySet,
  metricsOf
} from "./chunk-3QT2SQOP.js";
import {
  amountText,
  blocks,
  builtInMetric,
  cutToDifference,
  differenceText,
  isMismatch,
  mismatchLine,
  mismatchText,
  otherCallsText,
  paidRows,
  spendingText,
  totalOf
} from "./chunk-LNLC6BHV.js";
import {
  distinct,
  groupBy
} from "./chunk-5235OBWG.js";
import {
  hang,
  oneLine,
  printable
} from "./chunk-FYRELAWK.js";
import {
  holdsMask
} from "./chunk-LOYZPQOG.js";
import {
  sum
} from "./chunk-NXGP77QA.js";
import {
  capitalized,
  clip,
  clipStart,
  count
} from "./chunk-NUTUI7WN.js";

// src/reports/outline/symptoms.ts
var LONGEST_SIDE = 90;
var trait = (...predicate) => ({ id: plainText(predicate), predicate });
var patternOf = (message) => oneLine(message).replaceAll(/"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<!\w)\d(?:[\d.,]*\d)?/g, "\u2026");
function traitOfCall({ name, outcome }) {
  const tool = { code: name };
  if (outcome === "missing") return trait("did not make an expected call to ", tool);
  if (outcome === "extra") return trait("made an extra call to ", tool);
  if (outcome === "unasked") return trait("did not ask for approval of ", tool);
  return trait("called ", tool, outcome === "out of order" ? " out of order" : " with wrong arguments");
}
var withoutIndexes = ({ path }) => path.replaceAll(/\[\d+\]/g, "[]");
var ofCall = (call) => ({
  ...traitOfCall(call),
  brief: call.differences?.map((one) => differenceText(one)).join("; ") ?? mismatchLine(call),
  place: call.differences?.[0]?.place ?? call.place,
  paths: call.differences?.map(withoutIndexes),
  source: call
});
var ofState = (difference) => ({
  ...trait("ended with a wrong ", { code: withoutIndexes(difference) }, " in the session state"),
  brief: differenceText(difference),
  place: difference.place,
  source: difference
});
function ofFinding(finding, ofMetric) {
  const { kind, id, text, reason, offence, place } = finding;
  const instance = { brief: reason ?? text, place, source: finding };
  if (kind === "rule") return { ...trait(offence ?? `broke a rule: ${text}`), ...instance };
  if (kind === "sentence") return { ...ofMetric, ...instance, brief: text };
  const predicate = ["missed the rubric ", { code: id }];
  return { id: `${ofMetric.id}: ${id} ${text}`, predicate, broader: ofMetric, ...instance };
}
function ofExhibit(exhibit, failure) {
  const { calls = [], differences = [], findings, reason, expected, actual } = exhibit;
  const ofMetric = trait("failed ", { code: failure.metric.name });
  const parts = [
    ...calls.filter(isMismatch).map(ofCall),
    ...differences.map(ofState),
    ...findings.map((finding) => ofFinding(finding, ofMetric))
  ];
  const byReason = reason && { id: `${ofMetric.id}: ${patternOf(reason)}`, broader: ofMetric };
  const outcome = expected ? differenceText({ path: "", expected, actual: actual ?? "" }, LONGEST_SIDE) : actual;
  const whole = { ...ofMetric, ...byReason, brief: reason || outcome || headlineOf(failure) };
  return (parts.length > 0 ? parts : [{ ...whole, source: exhibit }]).map((symptom) => ({
    ...symptom,
    place: symptom.place ?? exhibit.place ?? failure.place
  }));
}
function ofFault(blocker) {
  const { fault, crashed, place, ofOneRun: message = fault.message } = blocker;
  const httpStatuses = message.match(/(?<![\w.])[45]\d\d(?!\w|\.\d)/g) ?? [];
  return {
    id: [fault.cause, patternOf(message), ...httpStatuses].join(": "),
    predicate: [`${crashed ? "did not finish" : "went unscored"} (cause: ${fault.cause})`],
    brief: message,
    place,
    source: blocker
  };
}
function symptomsOf(blocker) {
  if (blocker.kind === "fault") return [ofFault(blocker)];
  const { metric, exhibits, place } = blocker;
  const found = exhibits.flatMap((exhibit) => exhibit.runs.length > 0 ? ofExhibit(exhibit, blocker) : []);
  if (found.length > 0) return found;
  const brief = exhibits[0]?.reason ?? headlineOf(blocker);
  return [{ ...trait("failed ", { code: metric.name }), brief, place, source: blocker }];
}
function narrowed(blocker, symptoms) {
  if (blocker.kind === "fault") return blocker;
  const sources = new Set(symptoms.map(({ source }) => source));
  const exhibits = blocker.exhibits.flatMap((exhibit) => {
    if (exhibit.runs.length === 0 || sources.has(exhibit)) return [exhibit];
    const hasAll = exhibit.calls?.every((call) => sources.has(call) || !isMismatch(call));
    const calls = hasAll ? exhibit.calls : exhibit.calls?.filter((call) => sources.has(call));
    const differences = exhibit.differences?.filter((difference) => sources.has(difference));
    const findings = exhibit.findings.filter((finding) => sources.has(finding));
    return calls?.length || differences?.length || findings.length ? [{ ...exhibit, calls, differences, findings }] : [];
  });
  return { ...blocker, exhibits, place: symptoms[0]?.place ?? blocker.place };
}

// src/reports/outline/causes.ts
var LONGEST_BRIEF = 300;
var MOST_PATHS = 3;
var GRAVEST_FIRST = ["newly blocking", "worse"];
var gravity = (trend) => GRAVEST_FIRST.toReversed().indexOf(trend) + 1;
var casesOf = (seen) => new Set(seen.map(({ result }) => result)).size;
var seenIn = (result, blocker) => symptomsOf(blocker).map(({ source: _source, brief, ...symptom }) => ({
  ...symptom,
  result,
  symptom: symptom.id,
  brief: clip(oneLine(brief), LONGEST_BRIEF),
  ...blocker.kind === "fault" ? { unscored: blocker.metrics } : { metric: blocker.metric.name }
}));
function commonestPaths(seen) {
  const all = seen.flatMap((one) => (one.paths ?? []).map((path) => ({ ...one, path })));
  const shared = groupBy(all, ({ path }) => path).map((group) => ({ path: group[0].path, cases: casesOf(group) })).filter(({ cases }) => cases > 1).sort((a, b) => b.cases - a.cases);
  const listed = shared.slice(0, MOST_PATHS).map(({ path, cases }) => `${path} in ${count(cases, "case")}`);
  return listed.length > 0 ? `Most often wrong: ${listed.join(", ")}.` : void 0;
}
function causeOf(seen, trendOf) {
  const { id, predicate, unscored } = seen[0];
  const ofCases = /* @__PURE__ */ new Map();
  for (const { result, brief, place, symptom } of seen) {
    const occurrence = ofCases.get(result) ?? { result, brief, place, symptoms: [] };
    ofCases.set(result, { ...occurrence, symptoms: distinct([...occurrence.symptoms, symptom]) });
  }
  const [example, ...others] = [...ofCases.values()].sort(
    (a, b) => gravity(trendOf(b.result)) - gravity(trendOf(a.result))
  );
  return {
    id,
    status: unscored ? "NOT_EVALUATED" : "FAILED",
    title: [`${count(ofCases.size, "case")} `, ...predicate],
    predicate,
    note: commonestPaths(seen),
    metrics: distinct(seen.flatMap(({ metric }) => metric ?? [])),
    unscored: distinct(seen.flatMap((one) => one.unscored ?? [])),
    occurrences: [example, ...others]
  };
}
function causesOf(cases, blockersOf, trendOf) {
  const all = cases.flatMap((result) => blockersOf(result).flatMap((blocker) => seenIn(result, blocker)));
  const shared = new Set(
    groupBy(all, ({ id }) => id).flatMap((seen) => casesOf(seen) > 1 ? seen[0].id : [])
  );
  const counted = all.map((one) => shared.has(one.id) ? one : { ...one, ...one.broader });
  return groupBy(counted, ({ id }) => id).map((seen) => {
    const cause = causeOf(seen, trendOf);
    const trends = cause.occurrences.map(({ result }) => trendOf(result));
    const newly = trends.filter((trend) => trend === "newly blocking").length;
    return { cause, newly, isWorse: Number(gravity(trends[0]) > 0), size: trends.length };
  }).sort((a, b) => b.newly - a.newly || b.isWorse - a.isWorse || b.size - a.size).map(({ cause }) => cause);
}

// src/reports/outline/spending.ts
var ROLES = { agent: "Agent", judge: "Judge", simulator: "Simulated user" };
var UNKNOWN = "unknown";
var countText = (count2) => count2 ? count2.toLocaleString("en-US") : UNKNOWN;
function spendingSection({ spent = [] }) {
  const fact = spendingText(spent);
  if (!fact) return [];
  const amounts = [
    ["Calls", (rows2) => countText(sum(rows2.map(({ calls }) => calls)))],
    ["Tokens", (rows2) => countText(totalOf(rows2, "tokens"))],
    ["Cost", (rows2) => amountText(paidRows(rows2))]
  ];
  if (spent.some(({ replayed }) => replayed))
    amounts.push(["Replay saved", (rows2) => amountText(rows2.filter(({ replayed }) => replayed))]);
  const rows = groupBy(spent, ({ role, model, onBase }) => `${role} ${model} ${onBase}`).map(
    (alike) => [
      [ROLES[alike[0].role] + (alike[0].onBase ? ", on the base" : "")],
      [alike[0].model ? { code: alike[0].model } : UNKNOWN],
      ...amounts.map(([, text]) => [text(alike) ?? UNKNOWN])
    ]
  );
  const columns = [
    { title: "Role" },
    { title: "Model" },
    ...amounts.map(([title]) => ({ title, isNumeric: true }))
  ];
  return [
    {
      title: ["Models and cost"],
      noun: "model",
      role: "aside",
      besideVerdict: [fact],
      entries: [],
      table: { columns, rows }
    }
  ];
}

// src/lib/shell-command.ts
var quoted = (word) => /^[\w./:,=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
var shellCommand = (words) => printable(words.map(quoted).join(" ")).replaceAll("\n", String.raw`\n`);

// src/reports/outline/next-steps.ts
var MOST_ID_CHARACTERS = 500;
var canBeSelected = ({ id, set }) => id === oneLine(id) && /^[^,]+$/.test(id) && !set.file.includes(":");
var asPath = (file) => file.replace(/^-/, "./-");
function selectorsOf(chosen, { cases, plan, selectedFrom = [] }) {
  const wanted = new Set(chosen);
  return bySet(cases.filter((one) => wanted.has(one))).map(({ set: { file }, cases: ofSet }) => {
    const isWhole = !selectedFrom.includes(file) && plan.filter((ref) => ref.file === file).length === ofSet.length;
    return isWhole || !ofSet.every(canBeSelected) ? asPath(file) : `${asPath(file)}:${ofSet.map(({ id }) => id).join()}`;
  });
}
function asManyAsFit(cases, results) {
  const fits = (number2) => selectorsOf(cases.slice(0, number2), results).join().length <= MOST_ID_CHARACTERS;
  if (fits(cases.length)) return cases;
  let number = 1;
  while (fits(number + 1)) number++;
  return cases.slice(0, number);
}
function mayBeUpdated(result, { blockersOf }) {
  const { status, scenario, runs } = result;
  if (status !== "FAILED" || scenario || !canBeSelected(result) || runs.some((run) => run.status !== "FAILED"))
    return false;
  const stale = metricsOf(result).filter(({ score }) => blocks(score));
  const failsOtherwise = ({ scores }) => Object.entries(scores).some(
    ([name, score]) => blocks(score) && !stale.some((metric) => metric.name === name)
  );
  if (!stale.every((metric) => builtInMetric(metric)?.compares) || runs.some((run) => failsOtherwise(run.read())))
    return false;
  const exhibits = blockersOf(result).flatMap(
    (blocker) => blocker.kind === "failure" ? blocker.exhibits : []
  );
  return !holdsMask(exhibits) && exhibits.every((exhibit) => !exhibit.calls || exhibit.runs.length === runs.length);
}
var theCases = (shown, all) => all === 1 ? "the case" : `${shown < all ? `the first ${shown} of ` : ""}the ${count(all, "case")}`;
function nextSteps(outline) {
  const { results, causes } = outline;
  const { agent, rerunFlags } = results;
  const failing = [...new Set(causes.flatMap(({ occurrences }) => occurrences.map(({ result }) => result)))];
  if (!rerunFlags || failing.length === 0) return [];
  const commandFor = (cases, ...more) => shellCommand(["adk-gate", "eval", asPath(agent), ...selectorsOf(cases, results), ...rerunFlags, ...more]);
  const [chosen, stale] = [asManyAsFit(failing, results), failing.filter((one) => mayBeUpdated(one, outline))];
  const besides = chosen.every(canBeSelected) ? "" : ", and all of a file where an id cannot be selected";
  const rerun = {
    text: [`Run ${theCases(chosen.length, failing.length)} again${besides}:`],
    command: commandFor(chosen)
  };
  if (stale.length === 0) return [rerun];
  if (stale.length === failing.length) {
    const text2 = ["If the agent is right and the eval set is out of date, add ", { code: "--update" }, "."];
    return [rerun, { text: text2 }];
  }
  const toUpdate = asManyAsFit(stale, results);
  const text = `If the agent is right, this updates ${count(toUpdate.length, "case")} that failed only by expected calls or answers:`;
  return [rerun, { text: [text], command: commandFor(toUpdate, "--update") }];
}

// src/reports/outline/blocker-text.ts
var AMPLE = { text: 2e3, items: 100, exhibits: 100 };
var TIGHT = { text: 600, items: 10, exhibits: 3 };
var LONGEST_PROMPT = 160;
var SHORTEST_CUT = 160;
var field = (depth, label, text, tone) => text ? [{ depth, label, text: (tone === "verbatim" ? clipStart : clip)(text, AMPLE.text), tone }] : [];
function some(items, most, noun, depth, linesOf) {
  const rest = items.length > most ? `(${count(items.length - most, `more ${noun}`)})` : void 0;
  return [...items.slice(0, most).flatMap(linesOf), ...field(depth, "", rest, "aside")];
}
var differenceLines = (differences, depth, { items }) => some(differences, items, "difference", depth, (one) => field(depth, "", differenceText(one), "wrong"));
var callLines = (calls, depth, room) => [
  ...some(calls.filter(isMismatch), room.items, "mismatched call", depth, (call) => [
    ...field(depth, "", mismatchText(call), call.differences ? void 0 : "wrong"),
    ...differenceLines(call.differences ?? [], depth + 1, room)
  ]),
  ...field(depth, "", otherCallsText(calls), "aside")
];
function findingLines({ kind, id, label, text, reason }, depth, room) {
  if (kind === "rule" && reason) return field(depth, "", clip(reason, room.text), "wrong");
  return [
    ...field(depth, "", `${capitalized(kind)} ${id}: ${label}`),
    ...field(depth + 1, "", clip(text, room.text)),
    ...field(depth + 1, "Reason: ", reason && clip(reason, room.text))
  ];
}
var structureLines = ({ calls, differences, findings }, depth, room) => [
  ...callLines(calls ?? [], depth, room),
  ...differenceLines(differences ?? [], depth, room),
  ...some(findings ?? [], room.items, "finding", depth, (finding) => findingLines(finding, depth, room))
];
function abridged(conduct, { text, items }) {
  const lines = conduct.split("\n").filter((line) => line.trim());
  const half = Math.ceil(items / 2);
  const skipped = lines.length - 2 * half;
  const shown = skipped > 1 ? lines.toSpliced(half, skipped, `(${count(skipped, "more line")})`) : lines;
  return shown.map((line) => clip(line, Math.max(SHORTEST_CUT, Math.floor(text / shown.length)))).join("\n");
}
function sideLines({ expected, actual }, depth, room) {
  const side = (label, text) => ({ depth, label, text: text.trimEnd() || "(nothing)" });
  if (expected === void 0) return actual === void 0 ? [] : [side("Actual: ", abridged(actual, room))];
  const [wanted, got] = cutToDifference(expected, actual ?? "", room.text);
  return [side("Expected: ", wanted), ...actual === void 0 ? [] : [side("Actual:   ", got)]];
}
function exhibitLines(exhibit, earlier, room) {
  const { where, prompt, reason } = exhibit;
  const depth = where ? 1 : 0;
  const isNewPrompt = prompt && prompt !== earlier?.prompt;
  const structure = structureLines(exhibit, depth, room);
  const isOnlyEvidence = exhibit.runs.length > 0 && exhibit.expected === void 0 && structure.length === 0;
  return [
    ...field(0, "", isNewPrompt ? `${where}: "${clip(oneLine(prompt), LONGEST_PROMPT)}"` : where),
    ...field(depth, "", reason && clip(reason, room.text), isOnlyEvidence ? "wrong" : void 0),
    ...sideLines(exhibit, depth, room),
    ...structure
  ];
}
function evidenceLines(exhibits, room) {
  const most = room.exhibits + exhibits.filter(({ runs }) => runs.length === 0).length;
  return some(
    exhibits,
    most,
    "failing turn",
    0,
    (exhibit) => exhibitLines(exhibit, exhibits[exhibits.indexOf(exhibit) - 1], room)
  );
}
function lastLines(text, most) {
  const lines = text.trimEnd().split("\n");
  return (lines.length > most ? ["\u2026", ...lines.slice(-most)] : lines).join("\n");
}
var faultLines = ({ fault, printed }, { items }) => [
  ...field(0, "", fault.message),
  ...field(0, "To fix: ", fault.remedy),
  ...field(1, "", fault.detail?.trimEnd(), "verbatim"),
  ...field(0, "", printed && "The agent printed:"),
  ...field(1, "", printed && lastLines(printed, items), "verbatim")
];
var blockerLines = (blocker, room) => blocker.kind === "failure" ? evidenceLines(blocker.exhibits, room) : faultLines(blocker, room);
var blockerText = (blocker, room = AMPLE) => blockerLines(blocker, room).map(({ depth, label, text }) => hang("  ".repeat(depth) + label, printable(text))).join("\n");

// src/reports/outline/explanations.ts
function blockersShowing(occurrences, { blockersOf }) {
  const wanted = new Set(occurrences.flatMap(({ symptoms }) => symptoms));
  const told = /* @__PURE__ */ new Set();
  return blockersOf(occurrences[0].result).flatMap((blocker) => {
    const symptoms = symptomsOf(blocker).filter(({ id }) => wanted.has(id));
    const news = symptoms.filter(({ id, brief }) => !told.has(id + brief));
    for (const { id, brief } of news) told.add(id + brief);
    return symptoms.length > 0 ? [narrowed(blocker, news)] : [];
  });
}
function exampleOf({ occurrences: [example], unscored }, outline) {
  return blockersShowing([example], outline).slice(0, 1).map((blocker) => blocker.kind === "fault" ? { ...blocker, metrics: unscored } : blocker);
}
var LEADING_CAUSES = 3;
function withEachKindEarly(groups) {
  const told = /* @__PURE__ */ new Set();
  const early = groups.filter((group, index) => {
    const known = told.size;
    for (const { metrics, predicate } of group)
      for (const kind of metrics.length > 0 ? metrics : [plainText(predicate)]) told.add(kind);
    return index < LEADING_CAUSES || told.size > known;
  });
  return [.../* @__PURE__ */ new Set([...early, ...groups])];
}
function explanationsOf(outline) {
  const { results, causes } = outline;
  const positions = new Map(results.cases.map((result, index) => [result, index]));
  const groups = groupBy(
    causes,
    ({ id, occurrences }) => occurrences.length > 1 ? `cause ${id}` : `case ${positions.get(occurrences[0].result)}`
  );
  return [
    ...results.faults.map((fault) => ({ causes: [], blockers: () => [blockerOfRun(fault)] })),
    ...withEachKindEarly(groups).map((group) => {
      const cause = group[0];
      const { result } = cause.occurrences[0];
      if (cause.occurrences.length > 1)
        return { cause, causes: group, result, blockers: () => exampleOf(cause, outline) };
      const own = group.map(({ occurrences }) => occurrences[0]);
      return { causes: group, result, blockers: () => blockersShowing(own, outline) };
    })
  ];
}
function trendNote({ cause, result }, { trendOf }) {
  const trends = (cause?.occurrences ?? (result ? [{ result }] : [])).map((one) => trendOf(one.result));
  const notes = ["newly blocking", "worse"].flatMap((trend) => {
    const number = trends.filter((one) => one === trend).length;
    const words = trend === "worse" ? "worse than in the baseline" : trend;
    return number === 0 ? [] : cause ? `${number.toLocaleString("en-US")} ${words}` : words;
  });
  return notes.join(", ") || void 0;
}

export {
  symptomsOf,
  narrowed,
  causesOf,
  spendingSection,
  nextSteps,
  AMPLE,
  TIGHT,
  structureLines,
  evidenceLines,
  blockerLines,
  blockerText,
  exampleOf,
  explanationsOf,
  trendNote
};
