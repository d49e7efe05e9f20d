import {
  builtInMetric
} from "./chunk-AGC7DHAD.js";
import {
  inBatches
} from "./chunk-HXHIO6WL.js";
import {
  DEFAULT_OUTPUT_DIR
} from "./chunk-I3K6COS5.js";
import {
  RESULTS_FORMAT_VERSION,
  caseResultSchema,
  headerBlocks,
  headerSchema,
  planOf,
  resultsSchema,
  runResultSchema,
  testSuites
} from "./chunk-PHHGOVDO.js";
import {
  LONGEST_NAME,
  blockerOfRun,
  blockerText,
  blockersOf,
  caseKey,
  entryText,
  failureText,
  faultBlockerText,
  headlineOf,
  listNames,
  outlineOf,
  plainText,
  refKey,
  remarksOf,
  sectionLines,
  sidesOf,
  whatBlocks
} from "./chunk-UGGTBNNT.js";
import {
  bySet,
  metricsOf,
  secondsOfCase,
  storedRun
} from "./chunk-NLSPQDTE.js";
import {
  NOT_APPLICABLE,
  barOfRun,
  distinct,
  formatScore,
  formatSeconds,
  isGating,
  scoreText,
  valueOf
} from "./chunk-AFGLE7LV.js";
import {
  digestOfFile
} from "./chunk-ZXSSYAQV.js";
import {
  ADK_STATUS
} from "./chunk-S4KMDDEY.js";
import {
  isHttpUrl
} from "./chunk-GMGESXUB.js";
import {
  Mask,
  Secrets,
  isBeyondAdk
} from "./chunk-WG54ALHK.js";
import {
  ADK_RESULT,
  kindOf,
  parseJsonFile,
  parseNode,
  readJsonFile,
  toExpectedTurn,
  toSessionInput,
  turnSchema,
  userData
} from "./chunk-MKGYQZGN.js";
import {
  hang,
  oneLine,
  printable,
  wrap
} from "./chunk-FYRELAWK.js";
import {
  clip,
  clipStart,
  count,
  listSome,
  sum
} from "./chunk-L4SKAEEJ.js";
import {
  statFile
} from "./chunk-5RWB2MJK.js";
import {
  recase
} from "./chunk-2MDGNZTV.js";
import {
  InputError,
  collectProblems,
  formatCall,
  formatPlace,
  isError,
  missingEvidence,
  problemsOf,
  tidyProblems
} from "./chunk-PZSEFPCE.js";
import {
  snakeCase
} from "./chunk-HX7IB6B4.js";
import {
  callToApprove,
  eventsWithAnswer,
  getAllToolCalls,
  getText,
  isAboutApproval,
  isObject,
  messageOf,
  parseNumber,
  settle,
  stringifyJson,
  wellFormedJson,
  withoutNestedEvents
} from "./chunk-ZCES6RB2.js";

// src/reports/markdown/syntax.ts
function fenceFor(text2, shortest) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
function span(text2) {
  if (!text2.trim()) return text2;
  const padding = text2.includes("`") ? " " : "";
  return fenceFor(text2, 1) + padding + text2 + padding + fenceFor(text2, 1);
}
var code = (text2) => oneLine(text2).split("|").map(span).join("&#124;");
var LIVE_ON_GITHUB = /@.|#\d|\bgh-\d|\b[\da-f]{7,40}\b|:\/\/|www\.|:[\w+-]+:|\$/i;
var escapeWord = (word) => word.replace(/[\\`*[\]<>&~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replace(/^([-+=:])|^(\d+)(?=[.)]$)/, "$2\\$1").replaceAll("|", "&#124;");
var prose = (text2) => printable(text2).split("\n").map((line) => oneLine(line).split(" ")).map(
  (words) => words.map((word) => LIVE_ON_GITHUB.test(word) ? code(word) : escapeWord(word)).join(" ")
).filter(Boolean).join("<br>");
function fenced(text2, language = "text") {
  const fence = fenceFor(text2, 3);
  return `${fence}${language}
${printable(text2)}
${fence}`;
}
var collapsed = (title, body) => `<details><summary>${title}</summary>

${body}

</details>`;
var listItem = (blocks) => `- ${blocks.replace(/\n(?!\n)/g, "\n  ")}`;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
var paragraphs = (blocks) => blocks.filter(Boolean).join("\n\n");

// src/reports/markdown/phrases.ts
var ICONS = { PASSED: "\u2705", FAILED: "\u274C", NOT_EVALUATED: "\u26A0\uFE0F" };
var LONGEST_TEXT = 600;
var LONGEST_LOG = 2e3;
var MOST_CASES_NAMED = 20;
var shortProse = (text2) => prose(clip(text2, LONGEST_TEXT));
var caseNames = (cases, nameOf) => listSome(
  cases.map((result) => code(clip(nameOf(result), 200))),
  MOST_CASES_NAMED
);
var log = (title, text2) => text2 && collapsed(title, fenced(clipStart(text2.trimEnd(), LONGEST_LOG)));

// src/reports/markdown/blockers.ts
var GROUPS_IN_VIEW = 10;
var EXHIBITS_TO_TRY = [3, 1];
var GROUP_BYTES = 16e3;
var MOST_FINDINGS = 5;
var MOST_CASES_IN_HEADING = 3;
var CODE_COLUMNS = 90;
var at = (place) => place ? ` \xB7 ${code(formatPlace(place))}` : "";
var andMore = (items, shown, noun) => items.length > shown && `_And ${count(items.length - shown, `more ${noun}`)}, in \`report.html\`._`;
function comparison(exhibit) {
  const [expected, actual] = sidesOf(exhibit, LONGEST_TEXT);
  const side = (sign, label, text2) => hang(label, wrap(printable(text2), CODE_COLUMNS)).replace(/^/gm, sign);
  if (expected === void 0) return actual === void 0 ? void 0 : fenced(side("", "Actual: ", actual));
  const sides = [side("+ ", "Expected: ", expected), actual !== void 0 && side("- ", "Actual:   ", actual)];
  return fenced(sides.filter(Boolean).join("\n"), "diff");
}
var findingItem = ({ kind, id, label, text: text2, reason }) => `- **${prose(`${kind} ${id}: ${label}`)}**<br>${shortProse(text2)}${reason ? `<br>Reason: ${shortProse(reason)}` : ""}`;
function exhibitBlock(exhibit) {
  const { where, prompt, reason, findings } = exhibit;
  const scene = prompt ? `${where}: \u201C${prose(clip(oneLine(prompt), 160))}\u201D` : where;
  return paragraphs([
    [scene, reason && shortProse(reason)].filter(Boolean).join("<br>"),
    comparison(exhibit),
    findings.slice(0, MOST_FINDINGS).map(findingItem).join("\n"),
    andMore(findings, MOST_FINDINGS, "finding")
  ]);
}
function faultBlock(interruption) {
  const { fault, printed } = interruption;
  return paragraphs([
    `${prose(faultBlockerText(interruption))} (cause: **${fault.cause}**)${at(fault.place)}<br>${shortProse(fault.message)}`,
    `To fix: ${shortProse(fault.remedy)}`,
    log("Details", fault.detail),
    log("What the agent printed", printed)
  ]);
}
function blockerBlock(blocker, mostExhibits) {
  if (blocker.kind === "fault") return faultBlock(blocker);
  const { metric, exhibits, place } = blocker;
  return paragraphs([
    `${prose(metric.name)} **${prose(failureText(metric))}**${at(place)}`,
    ...exhibits.slice(0, mostExhibits).map(exhibitBlock),
    andMore(exhibits, mostExhibits, "failing turn")
  ]);
}
function groupHeading(cases, nameOf) {
  if (cases.length === 0) return `#### ${ICONS.FAILED} The run as a whole`;
  const icon = cases.every(({ status }) => status === "NOT_EVALUATED") ? ICONS.NOT_EVALUATED : ICONS.FAILED;
  if (cases.length <= MOST_CASES_IN_HEADING) return `#### ${icon} ${caseNames(cases, nameOf)}`;
  return `#### ${icon} ${count(cases.length, "case")}, for one reason

${caseNames(cases, nameOf)}`;
}
function groupBlock({ cases, blockers }, nameOf) {
  const showing = (mostExhibits) => paragraphs([
    groupHeading(cases, nameOf),
    ...blockers.map((blocker) => listItem(blockerBlock(blocker, mostExhibits)))
  ]);
  for (const mostExhibits of EXHIBITS_TO_TRY) {
    const block = showing(mostExhibits);
    if (Buffer.byteLength(block) <= GROUP_BYTES) return block;
  }
  return showing(0);
}
function blockerParts({ results, sharedBlockers, nameOf }) {
  const blocks = Array.from(whatBlocks(results.cases, sharedBlockers), (group) => groupBlock(group, nameOf));
  return [
    {
      items: blocks.slice(0, GROUPS_IN_VIEW),
      noun: "explanation",
      priority: 1,
      frame: (items) => paragraphs(["### What blocks", ...items])
    },
    {
      items: blocks.slice(GROUPS_IN_VIEW),
      noun: "further explanation",
      priority: 3,
      frame: (items) => collapsed("<b>More that blocks</b>", paragraphs(items))
    }
  ];
}

// src/reports/markdown/fit.ts
var SEPARATOR_BYTES = 2;
var ESSENTIAL_SHARE = 0.1;
var sizeOf = (text2) => Buffer.byteLength(text2) + SEPARATOR_BYTES;
function leftOutNote(leftOut) {
  const parts = leftOut.filter(({ number }) => number > 0).map(({ noun, number }) => count(number, noun));
  if (parts.length === 0) return "";
  return `> [!NOTE]
> Left out for lack of room: ${parts.join(", ")}. \`report.html\` in the output folder has everything.`;
}
function fit(head, all, maxBytes) {
  const parts = all.map((part) => ({ ...part, kept: /* @__PURE__ */ new Set() }));
  const longestNote = leftOutNote(parts.map(({ noun, items }) => ({ noun, number: items.length })));
  let room = maxBytes - sizeOf(head) - sizeOf(longestNote);
  if (room < 0) return sizeOf(head) <= maxBytes ? `${head}
` : "";
  function admit({ items, kept, frame }, allowance) {
    const floor = Math.max(0, room - allowance);
    const frameSize = sizeOf(frame([]));
    for (const [index, item] of items.entries()) {
      const cost = sizeOf(item) + (kept.size === 0 ? frameSize : 0);
      if (kept.has(index) || room - cost < floor) continue;
      kept.add(index);
      room -= cost;
    }
  }
  const byPriority = parts.toSorted((a, b) => a.priority - b.priority);
  for (const part of byPriority) if (part.essential) admit(part, maxBytes * ESSENTIAL_SHARE);
  for (const part of byPriority) {
    admit(part, room);
    if (part.kept.size < part.items.length) break;
  }
  const bodies = parts.map(
    ({ items, kept, frame }) => kept.size > 0 && frame(items.filter((_, index) => kept.has(index)))
  );
  const note = leftOutNote(parts.map(({ noun, items, kept }) => ({ noun, number: items.length - kept.size })));
  return `${paragraphs([head, ...bodies, note])}
`;
}

// src/reports/markdown/problems.ts
var LONGEST_PROBLEM = 2e3;
var problemText = ({ place, message }) => `${place ? `${code(formatPlace(place))}: ` : ""}${prose(clip(message, LONGEST_PROBLEM))}`;
var errorPart = ({ problems }) => ({
  items: problems.filter(isError).map((problem) => paragraphs([`\u274C ${problemText(problem)}`, log("Details", problem.detail)])),
  noun: "error",
  priority: 0,
  frame: (items) => paragraphs(["### What to fix", ...items])
});
var warningPart = ({ problems }) => ({
  items: problems.filter((problem) => !isError(problem)).map(
    (problem) => `- **${problem.severity === "warning" ? "Warning" : "Notice"}** \xB7 ${problemText(problem)}`
  ),
  noun: "warning",
  priority: 5,
  essential: true,
  frame: (items) => `### Warnings and notices

${items.join("\n")}`
});

// src/reports/markdown/scores.ts
function cell(metric) {
  if (!metric) return "\u2013";
  const text2 = scoreText(metric.score, metric).replaceAll(" ", "\xA0").replace("<", "&lt;");
  const { status } = metric.score;
  return status === "FAILED" || status === "NOT_EVALUATED" ? `${ICONS[status]}\xA0**${text2}**` : text2;
}
function table(cases, nameOf, gating, around) {
  const chosen = (result) => metricsOf(result).filter((metric) => isGating(metric) === gating);
  const skipped = (result) => gating ? result.skipped.map(({ metric }) => metric) : [];
  const columns = [
    ...new Set(cases.flatMap((result) => [...chosen(result).map(({ name }) => name), ...skipped(result)]))
  ];
  const row = (result) => tableRow([
    `${ICONS[result.status]}\xA0${caseNames([result], nameOf)}`,
    ...columns.map(
      (column) => skipped(result).includes(column) ? "skipped" : cell(chosen(result).find(({ name }) => name === column))
    )
  ]);
  const head = [tableRow(["Case", ...columns.map(prose)]), tableRow([":--", ...columns.map(() => "--:")])];
  return { items: cases.map(row), frame: (rows) => around([...head, ...rows].join("\n")) };
}
function scoreParts({ cases }, nameOf) {
  const blocking = cases.filter(({ status }) => status !== "PASSED");
  const passing = cases.filter(({ status }) => status === "PASSED");
  const measured = cases.filter((result) => !metricsOf(result).every(isGating));
  return [
    {
      ...table(blocking, nameOf, true, (text2) => `### Scores

${text2}`),
      noun: "score row",
      priority: 4,
      essential: true
    },
    {
      ...table(passing, nameOf, true, (text2) => collapsed(`${count(passing.length, "case")} passed`, text2)),
      noun: "passing case",
      priority: 6
    },
    {
      ...table(measured, nameOf, false, (text2) => collapsed("Measurements, which never block", text2)),
      noun: "measurement row",
      priority: 7
    }
  ];
}

// src/reports/markdown/sections.ts
var ENTRIES_IN_VIEW = 15;
var phrase = (pieces) => pieces.map(
  (piece) => typeof piece === "string" ? piece.replace(/\S.*\S|\S/s, prose) : code(clip(piece.code, LONGEST_NAME))
).join("");
function entryItem(entry) {
  const { icon, label, place, text: text2 } = entry;
  const heading = label && `${icon ? `${icon} ` : ""}**${prose(label)}**`;
  const about = [heading, listNames(entry, code), place?.line && code(formatPlace(place))].filter(Boolean);
  return `- ${[about.join(" \xB7 "), text2 && shortProse(text2)].filter(Boolean).join(place ? "<br>" : " \xB7 ")}`;
}
function tablePart({ columns, rows, foldedAs }, noun) {
  const cell2 = (pieces, column) => columns[column]?.isNumeric ? phrase(pieces).replaceAll(" ", "\xA0") : phrase(pieces);
  const head = [
    tableRow(columns.map(({ title }) => prose(title))),
    tableRow(columns.map(({ isNumeric }) => isNumeric ? "--:" : ":--"))
  ];
  return {
    items: rows.map((cells) => tableRow(cells.map(cell2))),
    noun: `${noun} row`,
    priority: 2,
    essential: true,
    frame(shown) {
      const table2 = [...head, ...shown].join("\n");
      return foldedAs ? collapsed(foldedAs, table2) : table2;
    }
  };
}
function sectionParts({ title, noun, role, warns, blocks, entries, table: table2 }) {
  const heading = `### ${blocks ? "\u274C " : warns ? "\u26A0\uFE0F " : ""}${phrase(title)}`;
  const items = entries.map(entryItem);
  const [inView, folded] = role === "context" ? [0, 2] : [5, 5];
  return [
    {
      items: items.slice(0, ENTRIES_IN_VIEW),
      noun,
      priority: inView,
      essential: true,
      frame: (shown) => paragraphs([heading, blocks && shortProse(blocks.reason), shown.join("\n")])
    },
    {
      items: items.slice(ENTRIES_IN_VIEW),
      noun: `further ${noun}`,
      priority: folded,
      frame: (shown) => collapsed(`<b>More ${noun}s</b>`, shown.join("\n"))
    },
    ...table2 ? [tablePart(table2, noun)] : []
  ];
}

// src/reports/markdown/summary.ts
var DEFAULT_MAX_BYTES = 1e6;
function headOf({ results, title, detail, facts }, { annotationsLeftOut = 0, runUrl }) {
  const beside = [
    results.agent && phrase(["Agent ", { code: results.agent }]),
    ...facts.map(phrase),
    annotationsLeftOut > 0 && `${count(annotationsLeftOut, "annotation")} left out, past GitHub's limit`,
    runUrl && `[Run](${runUrl})`
  ];
  return paragraphs([
    `## ${results.verdict === "passed" ? "\u2705" : "\u274C"} ${title}: ${detail}`,
    beside.filter(Boolean).join(" \xB7 ")
  ]);
}
function renderSummary(outline, options = {}) {
  const { results, sections, nameOf } = outline;
  const partsOfRole = (role) => sections.filter((section) => section.role === role).flatMap(sectionParts);
  const parts = [
    errorPart(results),
    ...partsOfRole("context"),
    ...blockerParts(outline),
    ...scoreParts(results, nameOf),
    ...partsOfRole("aside"),
    warningPart(results)
  ];
  return fit(headOf(outline, options), parts, options.maxBytes ?? DEFAULT_MAX_BYTES);
}
var renderSections = (title, sections) => fit(`## ${title}`, sections.flatMap(sectionParts), DEFAULT_MAX_BYTES);

// src/reports/report.ts
import { setImmediate } from "node:timers/promises";

// src/verdict/decide-gate.ts
var NOTHING_PLANNED = {
  cause: "missing evidence",
  message: "No case was planned, so nothing was checked.",
  remedy: "Name an eval set that has at least one case."
};
var MAX_NAMED = 5;
function faultAbout(keys, what, remedy) {
  if (keys.length === 0) return [];
  const cut = keys.length > MAX_NAMED;
  const message = `${what}: ${listSome(keys, MAX_NAMED)}.`;
  return [{ cause: "missing evidence", message, remedy, detail: cut ? keys.join("\n") : void 0 }];
}
function decideGate(owed, cases) {
  const counts2 = /* @__PURE__ */ new Map();
  for (const key of cases.map(caseKey)) counts2.set(key, (counts2.get(key) ?? 0) + 1);
  const due = new Set(owed.due);
  const faults = [
    ...owed.planned === 0 ? [NOTHING_PLANNED] : [],
    ...faultAbout(
      [...due].filter((key) => !counts2.has(key)),
      "Planned cases have no result",
      "Let the run finish, and if it is sharded, merge the results of every shard."
    ),
    ...faultAbout(
      [...counts2].filter(([, count2]) => count2 > 1).map(([key]) => key),
      "Cases have more than one result",
      "Give each results file once, and each shard a number of its own."
    ),
    ...faultAbout(
      [...counts2.keys()].filter((key) => !due.has(key)),
      "Results are for cases that were not planned",
      "Merge only results that come from the same eval sets."
    )
  ];
  return { passed: faults.length === 0 && cases.every(({ status }) => status === "PASSED"), faults };
}

// src/results/conclude.ts
function conclude(given, cases, { due, isError: isError2 }) {
  const positions = new Map(due.map((key, position) => [key, position]));
  const positionOf = (result) => positions.get(caseKey(result)) ?? due.length;
  const inOrder = cases.toSorted((a, b) => positionOf(a) - positionOf(b));
  const suites = given.shard ? void 0 : testSuites(inOrder, given.trackRecord?.shards);
  const header = { ...given, trackRecord: suites };
  const gate = decideGate({ planned: header.plan.length, due }, cases);
  const hasStarted = header.plan.length > 0 || !isError2;
  return {
    formatVersion: RESULTS_FORMAT_VERSION,
    verdict: isError2 ? "error" : gate.passed && !headerBlocks(header) ? "passed" : "failed",
    ...header,
    faults: distinct([...header.faults, ...hasStarted ? gate.faults : []]),
    cases: inOrder
  };
}
var endedByError = (error, results) => ({
  ...results,
  verdict: "error",
  problems: [...problemsOf(error), ...results.problems]
});
function faultsOfVerdict(file, saved) {
  const { verdict, plan, cases } = saved;
  if (verdict === "error") {
    const message2 = `The run of ${file} could not ${plan.length > 0 ? "finish" : "start"}.`;
    return [missingEvidence(message2, "Fix its errors, and run it again.")];
  }
  const isExplained = headerBlocks(saved) || cases.some(({ status }) => status !== "PASSED");
  if (verdict === "passed" || isExplained) return [];
  const message = `The run of ${file} was blocked for a reason that this release does not know.`;
  return [missingEvidence(message, "Use the release of adk-gate that wrote the file.")];
}

// src/formats/adk-result.ts
import { basename } from "node:path";
import * as z from "./vendor/zod.js";
var sessionEventSchema = z.object({
  output: z.unknown().optional(),
  nodeInfo: z.object({ messageAsOutput: z.boolean().optional() }).optional(),
  actions: z.object({ skipSummarization: z.boolean().optional(), artifactDelta: userData.optional() }).optional()
});
var showsMoreThanMessages = ({ output, nodeInfo, actions }) => output !== void 0 && !nodeInfo?.messageAsOutput || actions?.skipSummarization === true || Object.keys(actions?.artifactDelta ?? {}).length > 0;
var runSchema = z.object({
  evalId: z.string().min(1),
  sessionId: z.string().default(""),
  sessionDetails: z.object({ state: userData.optional(), events: z.array(sessionEventSchema).default([]) }).optional(),
  evalMetricResultPerInvocation: z.array(z.object({ actualInvocation: turnSchema, expectedInvocation: turnSchema.optional() })).default([])
});
var resultSchema = z.object({
  evalSetId: z.string().optional(),
  evalSetResultName: z.string().optional(),
  evalCaseResults: z.array(runSchema).min(1)
});
var NO_TURNS = {
  cause: "agent",
  message: "The saved run has no turns, which is how ADK records a crash.",
  remedy: "Run the case again."
};
var NOT_THE_WHOLE = " (incomplete, see results.json)";
function readAdkResult(root, path) {
  const problems = [];
  const file = collectProblems([], () => readJsonFile(root, path, problems));
  if (!file || kindOf(file) !== ADK_RESULT) return void 0;
  const json = file.kind === "string" ? parseJsonFile(file.value(), file.source) : file;
  const result = parseNode(json, resultSchema);
  if (!result || problems.some(isError)) throw new InputError(tidyProblems(problems.filter(isError)));
  if (result.evalSetResultName?.endsWith(NOT_THE_WHOLE)) {
    throw InputError.of(
      "This file tells only a part of its run, as a shard's does. Score the results.json that was written with it.",
      { file: json.place.file }
    );
  }
  const set = { id: result.evalSetId || basename(path).replace(/\..*/, ""), file: json.place.file };
  const runsByCase = /* @__PURE__ */ new Map();
  for (const [index, run] of result.evalCaseResults.entries()) {
    const earlier = runsByCase.get(run.evalId) ?? [];
    runsByCase.set(run.evalId, [...earlier, { ...run, node: json.nearest("evalCaseResults", index) }]);
  }
  const cases = [...runsByCase].map(([id, runs]) => ({
    evalCase: toCase(set, id, runs, json),
    transcripts: runs.map(toTranscript)
  }));
  return { set, cases };
}
var turnNode = (run, index, side) => run.nearest("evalMetricResultPerInvocation", index, side);
function toCase(set, id, runs, json) {
  const { node = json, evalMetricResultPerInvocation: pairs = [] } = runs.find((run) => run.evalMetricResultPerInvocation.length > 0) ?? runs[0] ?? {};
  const turns = pairs.flatMap(
    ({ expectedInvocation }, index) => expectedInvocation ? toExpectedTurn(expectedInvocation, turnNode(node, index, "expectedInvocation")) : []
  );
  return { set, id, place: node.nearest("evalId").place, turns, session: toSessionInput(), rubrics: [] };
}
function toTranscript({ node, sessionId, sessionDetails, evalMetricResultPerInvocation }) {
  const turns = evalMetricResultPerInvocation.map(({ actualInvocation: actual }, index) => {
    const { invocation } = toExpectedTurn(actual, turnNode(node, index, "actualInvocation"));
    const { duration, modelDuration, toolDuration } = actual;
    return { ...invocation, duration, modelDuration, toolDuration };
  });
  return {
    sessionId,
    turns,
    state: sessionDetails?.state,
    printed: "",
    onlySummary: true,
    shownUnseen: sessionDetails?.events.some(showsMoreThanMessages) || void 0,
    ...turns.length === 0 && { crash: NO_TURNS }
  };
}

// src/lib/json-pieces.ts
var LazyList = class {
  items;
  constructor(items) {
    this.items = items;
  }
};
var lazily = (sources, make) => new LazyList(function* () {
  for (const [index, source] of sources.entries()) yield make(source, index);
});
function withLazyArrays(value, depth) {
  if (Array.isArray(value)) return new LazyList(() => value);
  if (!isObject(value) || depth === 0) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, withLazyArrays(field, depth - 1)])
  );
}
var holdsLazyList = (value) => value instanceof LazyList || isObject(value) && Object.values(value).some(holdsLazyList);
function* membersOf(value, colon) {
  if (value instanceof LazyList) for (const item of value.items()) yield ["", item];
  else {
    for (const [key, field] of Object.entries(value))
      if (field !== void 0) yield [JSON.stringify(key) + colon, field];
  }
}
function* jsonPieces(value, indent = 0, margin = indent ? "\n" : "") {
  if (!holdsLazyList(value)) {
    const text2 = stringifyJson(value, indent);
    return yield indent ? text2.replaceAll("\n", margin) : text2;
  }
  const [open, close] = value instanceof LazyList ? "[]" : "{}";
  const innerMargin = margin + " ".repeat(indent);
  let isEmpty = true;
  for (const [prefix, member] of membersOf(value, indent ? ": " : ":")) {
    yield (isEmpty ? open : ",") + innerMargin + prefix;
    yield* jsonPieces(member, indent, innerMargin);
    isEmpty = false;
  }
  yield (isEmpty ? open : margin) + close;
}

// src/reports/files/adk-invocation.ts
var KNOWN_KEYS = {
  turn: ["invocationId", "appDetails", "creationTimestamp", "duration", "modelDuration", "toolDuration"],
  event: ["author", "groundingMetadata", "modelVersion"],
  rubric: ["rubricId", "rubricContent", "description", "type"],
  part: ["text", "thought", "inlineData", "fileData", "executableCode", "codeExecutionResult"],
  call: ["id", "name", "args"],
  response: ["id", "name", "response"],
  usage: [
    "promptTokenCount",
    "cachedContentTokenCount",
    "toolUsePromptTokenCount",
    "candidatesTokenCount",
    "thoughtsTokenCount",
    "totalTokenCount"
  ]
};
var known = (kind, value) => value && Object.fromEntries(Object.entries(value).filter(([key]) => KNOWN_KEYS[kind].includes(key)));
var adkPart = (part) => ({
  ...known("part", part),
  functionCall: known("call", part.functionCall),
  functionResponse: known("response", part.functionResponse)
});
var adkContent = (content) => content && { role: content.role, parts: content.parts.map(adkPart) };
var isKept = ({ isAnswer, ...event }) => isAnswer === true || !isBeyondAdk(event);
var fitsAdkFormat = ({ turns, callsUnseen, nestedUnseen }) => !callsUnseen && !nestedUnseen && turns.every(
  ({ intermediateData }) => intermediateData.invocationEvents.every((event) => (isKept(event) || !event.content) && !event.unread)
);
var adkInvocation = (turn) => ({
  ...known("turn", turn),
  userContent: adkContent(turn.userContent),
  finalResponse: adkContent(turn.finalResponse),
  intermediateData: {
    invocationEvents: turn.intermediateData.invocationEvents.filter(isKept).map((event) => ({
      ...known("event", event),
      content: adkContent(event.content),
      usageMetadata: known("usage", event.usageMetadata)
    }))
  },
  rubrics: turn.rubrics?.map((rubric) => known("rubric", rubric))
});
var messagesOf = (turn) => [{ author: "user", content: turn.userContent }, ...eventsWithAnswer(turn).filter(isKept)].filter(
  ({ content }) => content?.parts.length
);
var adkSession = (transcript, appName, startedAt) => ({
  id: transcript.sessionId,
  appName,
  userId: "user",
  state: transcript.state,
  events: transcript.turns.flatMap(
    (turn, turnIndex) => messagesOf(turn).map(({ author, content }, index) => ({
      id: `${turnIndex + 1}-${index + 1}`,
      invocationId: turn.invocationId,
      timestamp: turn.creationTimestamp ?? startedAt,
      author,
      content: adkContent(content)
    }))
  ),
  lastUpdateTime: startedAt
});

// src/reports/files/adk-result.ts
var TOKEN_PARTS = /^(total|input|prompt|cached|tool_use|output|candidates|reasoning)_tokens$/;
var DURATION_PARTS = /^(total|model|tool|framework)_seconds$/;
var statusOf = ({ status }) => ADK_STATUS[status === "NOT_APPLICABLE" ? "NOT_EVALUATED" : status];
function partsOf({ breakdown = {} }, known2) {
  const parts = Object.entries(breakdown).filter(([name]) => known2.test(snakeCase(name)));
  return parts.length > 0 ? Object.fromEntries(parts) : void 0;
}
function detailsOf(evidence) {
  const rubricScores = (evidence.findings ?? []).filter(({ kind }) => kind === "rubric").map(({ id, reason, value }) => ({ rubricId: id, rationale: reason, score: value }));
  return {
    rubricScores: rubricScores.length > 0 ? rubricScores : void 0,
    tokenUsageDetails: partsOf(evidence, TOKEN_PARTS),
    durationDetails: partsOf(evidence, DURATION_PARTS)
  };
}
var metricResult = ({ name, threshold }, score) => ({
  metricName: name,
  threshold,
  score: valueOf(score),
  evalStatus: statusOf(score),
  details: "value" in score ? detailsOf(score) : {}
});
function runResult(result, { transcript, scores, status }) {
  const scored = result.metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score ? [{ metric: { ...metric, ...barOfRun(metric) }, score }] : [];
  });
  return {
    evalSetId: result.set.id,
    evalId: result.id,
    finalEvalStatus: transcript.crash ? ADK_STATUS.FAILED : ADK_STATUS[result.runs.length === 1 ? result.status : status],
    overallEvalMetricResults: scored.map(({ metric, score }) => metricResult(metric, score)),
    evalMetricResultPerInvocation: (transcript.crash ? [] : transcript.turns).map((turn, index) => ({
      actualInvocation: adkInvocation(turn),
      expectedInvocation: result.expected[index] && adkInvocation(result.expected[index]),
      evalMetricResults: scored.map(
        ({ metric, score }) => metricResult(metric, score.turns[index] ?? NOT_APPLICABLE)
      )
    })),
    sessionId: transcript.sessionId
  };
}
function multiRunSummary({ set, id, status, runs, metrics, crossRun, maxCrashedRuns }) {
  const method = (name, { score, threshold }) => {
    return { name, value: valueOf(score), threshold, status: statusOf(score) };
  };
  const passed = runs.filter((run) => run.status === "PASSED").length;
  const failed = runs.filter((run) => run.status === "FAILED").length;
  const crashed = runs.filter((run) => run.read().transcript.crash).length;
  return {
    eval_set_id: set.id,
    eval_id: id,
    final_eval_status: ADK_STATUS[status],
    num_runs: runs.length,
    passed_runs: passed,
    failed_runs: failed,
    crashed_runs: crashed,
    not_evaluated_runs: runs.length - passed - failed - crashed,
    pass_rate: passed + failed > 0 ? passed / (passed + failed) : null,
    overall_eval_metric_results: metrics.map(
      (metric) => recase(metricResult(metric, metric.score), snakeCase)
    ),
    metric_methods: Object.fromEntries(
      metrics.flatMap((metric) => metric.method ? [[metric.name, method(metric.method, metric)]] : [])
    ),
    cross_run_results: crossRun.map((criterion) => method(criterion.name, criterion)),
    max_crashed_runs: maxCrashedRuns
  };
}
function tellsAll(casesOfSet, results) {
  const { cases, plan, partial, verdict } = results;
  if (cases.length < plan.length || partial || verdict === "error" || headerBlocks(results)) return false;
  return casesOfSet.every(({ runs }) => runs.every((run) => fitsAdkFormat(run.read().transcript)));
}
function setResult(name, setId, cases, results) {
  const { agent, startedAt } = results;
  const timestamp = Date.parse(startedAt) / 1e3;
  const appName = agent.split(/[\\/]/).findLast(Boolean) ?? agent;
  const repeated = cases.filter(({ runs: runs2 }) => runs2.length > 1);
  const all = cases.flatMap((result) => result.runs.map((stored, index) => ({ result, stored, index })));
  const runs = lazily(all, ({ result, stored, index }) => {
    const run = stored.read();
    const whole = {
      ...runResult(result, run),
      sessionDetails: adkSession(run.transcript, appName, timestamp),
      repetitionIndex: result.runs.length > 1 ? index : void 0
    };
    return withLazyArrays(recase(whole, snakeCase), 2);
  });
  return {
    eval_set_result_id: name,
    eval_set_result_name: tellsAll(cases, results) ? name : name + NOT_THE_WHOLE,
    eval_set_id: setId,
    eval_case_results: runs,
    multi_run_case_summaries: repeated.length > 0 ? repeated.map(multiRunSummary) : void 0,
    creation_timestamp: timestamp
  };
}
function claimName(id, taken) {
  const stem = id.replace(/[^\w-]+/g, "_").replace(/^(-|(con|prn|aux|nul|com\d|lpt\d)$)/i, "_$1").slice(0, 100) || "eval_set";
  let name = stem;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
function* asAdkReadsIt(result) {
  for (const piece of jsonPieces(result)) yield wellFormedJson(piece);
  yield "\n";
}
function adkResultFiles(results) {
  const taken = /* @__PURE__ */ new Set();
  return bySet(results.cases).map(({ set, cases }) => {
    const name = claimName(set.id, taken);
    const content = asAdkReadsIt(setResult(name, set.id, cases, results));
    return { name: `${name}.evalset_result.json`, content };
  });
}

// src/reports/files/csv.ts
var COLUMNS = [
  "eval_set",
  "case",
  "run",
  "turn",
  "metric",
  "status",
  "score",
  "cause",
  "reason",
  "expected",
  "actual",
  "prompt",
  "answer",
  "metric_status",
  "metric_score",
  "threshold",
  "metric_reason",
  "case_status",
  "file"
];
var LONGEST_CELL = 32e3;
var asText = (cell2) => printable(cell2).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
function scoreCells(score) {
  const cells = { status: score.status, score: valueOf(score) };
  if (score.status === "NOT_APPLICABLE") return cells;
  if (score.status === "NOT_EVALUATED")
    return { ...cells, cause: score.fault.cause, reason: score.fault.message };
  const findings = (score.findings ?? []).map(
    ({ id, label, reason: reason2 }) => [`${id}: ${label}`, reason2].filter(Boolean).join(". ")
  );
  const reason = [score.reason, ...findings].filter(Boolean).join("\n");
  return { ...cells, reason, expected: score.expected, actual: score.actual };
}
function rowsOfRun({ scores, transcript }, name) {
  const score = scores[name];
  if (!score) return [];
  if (score.turns.length === 0) return [scoreCells(score)];
  return score.turns.map((turnScore, index) => ({
    ...scoreCells(turnScore),
    turn: index + 1,
    prompt: getText(transcript.turns[index]?.userContent),
    answer: getText(transcript.turns[index]?.finalResponse)
  }));
}
var metricCells = ({ name, threshold, score }) => ({
  metric: name,
  threshold,
  metric_status: score.status,
  metric_score: valueOf(score),
  metric_reason: "fault" in score ? score.fault.message : score.reason
});
function* rowsOfCase(result) {
  const { status, fault } = result;
  const withoutRows = new Set(metricsOf(result));
  for (const [index, stored] of result.runs.entries()) {
    const run = stored.read();
    yield metricsOf(result).flatMap((metric) => {
      const rows = rowsOfRun(run, metric.name);
      if (rows.length > 0) withoutRows.delete(metric);
      return rows.map((row) => ({ ...row, run: index + 1, ...metricCells(metric) }));
    });
  }
  yield [
    ...[...withoutRows].map((metric) => ({ ...scoreCells(metric.score), ...metricCells(metric) })),
    ...result.skipped.map(({ metric, reason }) => ({ metric, status: "SKIPPED", reason })),
    ...fault ? [{ status, cause: fault.cause, reason: fault.message }] : []
  ];
}
async function renderCsv({ cases }) {
  const { stringify } = await import("./vendor/csv-stringify-sync.js");
  const settings = {
    columns: [...COLUMNS],
    // Where a semicolon is the separator, an unquoted one would start a new cell.
    quoted_match: /[;\t\n]/,
    cast: { string: (cell2) => clip(asText(cell2), LONGEST_CELL) }
  };
  function* pieces() {
    yield `\uFEFF${COLUMNS.join(",")}
`;
    for (const result of cases) {
      const ofCase = {
        eval_set: result.set.id,
        case: result.id,
        case_status: result.status,
        file: result.set.file
      };
      for (const rows of rowsOfCase(result))
        yield stringify(
          rows.map((row) => ({ ...row, ...ofCase })),
          settings
        );
    }
  }
  return pieces();
}

// src/reports/files/junit.ts
var LONGEST_MESSAGE = 1e3;
var text = (content) => printable(content).replaceAll("[[ATTACHMENT|", "[ [ATTACHMENT|");
function reasonOf(blocker) {
  if (blocker.kind === "fault") return `${headlineOf(blocker)}: ${blocker.fault.message}`;
  const [first] = blocker.exhibits;
  const comparison2 = first?.expected && `expected ${first.expected}, got ${first.actual || "nothing"}`;
  const why = first?.reason ?? first?.findings[0]?.reason ?? comparison2;
  return why ? `${headlineOf(blocker)}: ${why}` : headlineOf(blocker);
}
var explanationOf = (blocker) => [headlineOf(blocker), blocker.place && `at ${formatPlace(blocker.place)}`, blockerText(blocker)].filter(Boolean).join("\n");
function failureOrError(blockers) {
  const [first] = blockers;
  if (!first) return {};
  const element = {
    "@message": clip(oneLine(blockers.map(reasonOf).join(" | ")), LONGEST_MESSAGE),
    "@type": first.kind === "failure" ? oneLine(first.metric.name) : first.fault.cause,
    "#text": text(blockers.map(explanationOf).join("\n\n"))
  };
  return first.kind === "failure" ? { failure: element } : { error: element };
}
function testOfCase(result) {
  const properties = [
    ...metricsOf(result).map((metric) => ({ name: metric.name, value: scoreText(metric.score, metric) })),
    ...remarksOf(result).map((remark) => ({ name: remark.kind, value: remark.text }))
  ];
  return {
    "@name": oneLine(result.id),
    "@classname": oneLine(result.set.id),
    "@file": oneLine(result.place.file),
    "@line": result.place.line,
    "@time": secondsOfCase(result).toFixed(3),
    properties: {
      property: properties.map(({ name, value }) => ({ "@name": oneLine(name), "@value": oneLine(value) }))
    },
    ...failureOrError(blockersOf(result)),
    "system-out": text(result.runs.map((run) => run.read().transcript.printed).join("")) || void 0
  };
}
var testOfProblem = ({ place, message, detail }) => ({
  "@name": place ? oneLine(formatPlace(place)) : "start",
  "@classname": "adk-gate",
  error: {
    "@message": clip(oneLine(message), LONGEST_MESSAGE),
    "@type": "input",
    "#text": text(detail ? `${message}
${detail}` : message)
  }
});
function testsOfSection({ blocks, noun, entries }) {
  if (!blocks) return [];
  const element = {
    "@message": oneLine(blocks.reason),
    "@type": noun,
    "#text": text(entries.map(entryText).join("\n"))
  };
  const kind = blocks.status === "FAILED" ? "failure" : "error";
  return [{ "@name": blocks.title.toLowerCase(), "@classname": "adk-gate", [kind]: element }];
}
function endingOf(result) {
  if (result.status === "PASSED") return "pass";
  return metricsOf(result).some(({ score }) => score.status === "FAILED") ? "failure" : "error";
}
var counts = (tests) => ({
  tests: tests.length,
  failures: tests.filter(({ ending }) => ending === "failure").length,
  errors: tests.filter(({ ending }) => ending === "error").length
});
function suitesOf({ results, sections }) {
  const ofRun = [
    ...results.problems.filter(isError).map(testOfProblem),
    ...sections.flatMap(testsOfSection),
    ...results.faults.map((fault) => ({
      "@name": fault.cause,
      "@classname": "adk-gate",
      ...failureOrError([blockerOfRun(fault)])
    }))
  ].map((test) => ({ ending: test.failure ? "failure" : "error", seconds: 0, make: () => test }));
  const ofSets = bySet(results.cases).map(({ set, cases }) => ({
    name: oneLine(set.id),
    tests: cases.map((result) => ({
      ending: endingOf(result),
      seconds: secondsOfCase(result),
      make: () => testOfCase(result)
    }))
  }));
  return [{ name: "adk-gate", tests: ofRun }, ...ofSets].filter(({ tests }) => tests.length > 0);
}
async function renderJunit(outline) {
  const { default: xml } = await import("./vendor/xmlbuilder.js");
  const { seconds, startedAt: timestamp } = outline.results;
  const suites = suitesOf(outline);
  const write = (element, offset) => `${xml.begin().ele(element).end({ pretty: true, offset })}
`;
  const startTag = (name, attributes) => `${xml.begin().ele(name, attributes).end().replace(/\/>$/, ">")}
`;
  function* pieces() {
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    const all = suites.flatMap(({ tests }) => tests);
    yield startTag("testsuites", { name: "adk-gate", ...counts(all), time: seconds.toFixed(3) });
    for (const { name, tests } of suites) {
      const time = sum(tests.map((test) => test.seconds)).toFixed(3);
      yield `  ${startTag("testsuite", { name, ...counts(tests), time, timestamp })}`;
      for (const test of tests) yield write({ testcase: test.make() }, 2);
      yield "  </testsuite>\n";
    }
    yield "</testsuites>\n";
  }
  return pieces();
}

// src/reports/html/html.ts
import { createHash } from "node:crypto";

// src/reports/html/page/main.browser.ts
var main_browser_default = '"use strict";(()=>{var w,Le,Ct,D,ue,ne,Me,X,De,pe,fe,Vt,J=Symbol.for("pv"),oe={},se=[],Nt=/^m(i|n|o|s|text|space)$/,Oe=Array.isArray,de=se.slice,$=Object.assign;function U(t){t&&t.parentNode&&t.remove()}function Ie(t,e,n){var o,s,i,c={},a=arguments.length;for(i in e)i=="key"?o=e[i]:i=="ref"&&typeof t!="function"?s=e[i]:c[i]=e[i];return a>2&&(c.children=a>3?de.call(arguments,2):n),G(t,c,o,s,null)}function G(t,e,n,o,s){var i={type:t,props:e,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:J,__v:s||++Le,__i:-1,__u:0};return!s&&w.vnode&&w.vnode(i),i}function P(t){return t.children}function ee(t,e){this.props=t,this.context=e,this.__g=0}function H(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="function"||t.props.__P)return null}return t.__&&H(t.__,t.__i+1)}function Ee(t){(8&t.__g||(t.__g|=8,D.push(t),ne++))&&ue==w.debounceRendering||((ue=w.debounceRendering)||queueMicrotask)(Fe)}function Fe(){try{for(var t,e,n,o,s,i,c,a=1;D.length;)if(w.__k&&w.__k(),D.length>a&&D.sort(Me),t=D.shift(),a=D.length,t&&8&t.__g&&(s=t.__P)&&(o=(e=t.__v).__e,i=[],c=[],(n=$({constructor:J},e)).__v=e.__v+1,w.vnode&&w.vnode(n),me(s,n,e,t.__n,s.namespaceURI,32&e.__u?[o]:null,i,o||H(e),32&e.__u,c),n.__v=e.__v,n.__.__k[n.__i]=n,He(i,n,c),e.__=e.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(u){return u&&(n.__e=u.__e)})}finally{(ne=D.length)&&(ue||queueMicrotask)(Fe)}}function Re(t,e,n,o,s,i,c,a,u,p,l){var d,f,_,m,y,g,h,v=o.__k||se;for(Oe(e)||(e=[e]),u=Tt(n,e,v,u,g=e.length),d=0;d<g;d++)(_=n.__k[d])!=null&&(f=~_.__i&&v[_.__i]||oe,_.__i=d,h=me(t,_,f,s,i,c,a,u,p,l),m=_.__e,(f.ref!=_.ref||8&f.__u)&&(f.ref&&he(f.ref,null,_,f),_.ref&&l.push(_.ref,_.__c||m,_)),y=y||m,!(4&_.__u)||_.__v&&u&&u==f.__e&&typeof _.type=="function"?typeof _.type=="function"&&h!==void 0?u=h:m&&(u=m.nextSibling):u=Ue(_,u,t,!f.__v),f.__&&(f.__=f.__e=null),_.__u&=-21);return n.__e=y,u}function Tt(t,e,n,o,s){var i,c,a,u,p,l,d,f,_,m=n.length,y=m,g=0,h=0,v=t.__k=Array(s);for(i=0;i<s;i++)(c=e[i])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[i]=G(null,c):Oe(c)?c=v[i]=G(P,{children:c}):c.constructor===J&&c.__b?c=v[i]=G(c.type,c.props,c.key,c.ref,c.__v):v[i]=c,u=i+g,c.__=t,c.__b=t.__b+1,a=null,~(p=c.__i=xt(c,n,u,y))&&(y--,(a=n[p])&&(a.__u|=2)),a&&a.__v?(c.__u|=16,p==u-1?g--:p==u+1?g++:p!=u&&(p>u?g--:g++,h=1)):(~p||(s>m?g--:s<m&&g++),typeof c.type!="function"&&(c.__u|=4))):v[i]=null;if(h){for(l=[],d=[],i=0;i<s;i++)if((c=v[i])&&16&c.__u){for(g=0,f=l.length;g<f;)l[_=g+f>>1]<c.__i?g=_+1:f=_;l[g]=c.__i,d[i]=g+1}for(g=l.length;i--;)d[i]&&(d[i]==g?g--:v[i].__u|=4)}if(y)for(i=0;i<m;i++)!(a=n[i])||2&a.__u||(a.__e==o&&(o=H(a)),ge(a,a));return o}function Ue(t,e,n,o){var s,i,c,a,u;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(c=s[i])&&(c.__=t,e=Ue(c,e,n,!1));return e}for(e&&!e.parentNode&&(e=H(t))&&!e.parentNode&&(e=null),a=t.__e,u=e;u&&u.nodeType==8;)u=u.nextSibling;for(a!=u&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function xt(t,e,n,o){var s,i=t.key,c=t.type,a=e[n],u=a&&!(2&a.__u);if(a===null&&i==null||u&&i==a.key&&c==a.type)return n;if(o>(u?1:0)){for(s=n-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s;for(s=n+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s}return-1}function Ae(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function Q(t,e,n,o,s){var i,c;if(e=="style")if(typeof n=="string")t.style.cssText=n;else{if(typeof o=="string"&&(t.style.cssText=o=""),o)for(e in o)n&&e in n||Ae(t.style,e);if(n)for(e in n)o&&n[e]===o[e]||Ae(t.style,e,n[e])}else if(e[0]=="o"&&e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof o=="function"||(c=fe[e]||(fe[e]=Pt(e)),(t.__a||(t.__a={}))[e]=pe,i=e!=(e=e.replace(De,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),n?t.addEventListener(e,c,i):t.removeEventListener(e,c,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function Pt(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[X]==null)e[X]=pe++;else if(e[X]<this.__a[t])return;return n(w.event?w.event(e):e)}}}function me(t,e,n,o,s,i,c,a,u,p){var l,d,f,_,m,y,g,h,v,S,b,L,F,R,M,k,C,N,V=e.type;if(e.constructor!==J)return null;128&n.__u&&(u=32&n.__u,l=n.__c.__z)&&(e.__u|=u,d=i=[],l.nodeType==8?a=te(l,i):i.push(l),a=i[0]||a),(l=w.__b)&&l(e);e:if(typeof V=="function"){f=c.length;try{if(h=e.props,v=(l=V.prototype)&&l.render,S=(l=V.contextType)&&o[l.__c],b=l?S?S.props.value:l.__:o,(_=n.__c)?(e.__c=_,2&_.__g&&(_.__g|=1)):(v?e.__c=_=new V(h,b):(e.__c=_=new ee(h,b),_.constructor=V,_.render=At),S&&S.sub(_),_.state||(_.state={}),_.__n=o,_.__g|=8,_.__h=[],_.__k=[]),v&&(_.__s||(_.__s=_.state),V.getDerivedStateFromProps&&(_.__s==_.state&&(_.__s=$({},_.__s)),$(_.__s,V.getDerivedStateFromProps(h,_.__s)))),m=_.props,y=_.state,_.__v=e,n.__c){if(h!==m&&v&&!V.getDerivedStateFromProps&&_.componentWillReceiveProps&&_.componentWillReceiveProps(h,b),e.__v==n.__v&&!(8&_.__g)||!(4&_.__g)&&_.shouldComponentUpdate&&_.shouldComponentUpdate(h,_.__s,b)===!1){e.__v!=n.__v&&(_.props=h,_.state=_.__s,_.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(T){T&&(T.__=e)}),se.push.apply(_.__h,_.__k),_.__k=[],_.__h.length&&c.push(_),a=H(n);break e}_.componentWillUpdate&&_.componentWillUpdate(h,_.__s,b),v&&_.componentDidUpdate&&_.__h.push(function(){_.componentDidUpdate(m,y,g)})}else v&&!V.getDerivedStateFromProps&&_.componentWillMount&&_.componentWillMount(),v&&_.componentDidMount&&_.__h.push(_.componentDidMount);_.context=b,_.props=h,_.__P=t,_.__g&=-5,L=w.__r,F=v?1:25;do _.__g&=-9,L&&L(e),l=_.render(_.props,_.state=_.__s,_.context);while(8&_.__g&&--F);v&&(se.push.apply(_.__h,_.__k),_.__k=[]),_.state=_.__s,_.getChildContext&&(o=$({},o,_.getChildContext())),v&&n.__c&&_.getSnapshotBeforeUpdate&&(g=_.getSnapshotBeforeUpdate(m,y)),R=l&&l.type===P&&l.key==null?l.props.children:l,h.__P&&(l=a,s=(t=h.__P).namespaceURI,u=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(T){T&&ge(T,T)}),n.__k=null),a=n.__k&&H(n,0)),a=Re(t,R,e,n,o,s,i,c,a,u,p),h.__P&&(e.__e=null,a=l),e.__u&=-161,d&&d.some(U),_.__h.length&&c.push(_),1&_.__g&&(_.__g&=-4)}catch(T){if(c.length=f,e.__v=null,u||i)if(T&&T.then){if(e.__u|=128|u,i){for(~(C=i.indexOf(a||void 0))||(C=i.length);(N=i[C-1])&&N.nodeType==8;)C--;for(;C<i.length;C++)if(N=i[C])if(i[C]=null,M){if(N==k)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(k=te(M=N))}}if(!M){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;M=a}(l=te(M=e.__c.__z||(e.__c.__z=M)))?(e.__e=M,a=l):e.__e=a,a=a&&a.nextSibling}else i&&i.some(U);else e.__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(z){z&&(z.__=e)}),T&&T.then||$e(e),(l=n.__c)&&l.__v!=e&&((e.__c=l).__v=e),w.__e(T,e,n)}}else a=e.__e=Et(n.__e,e,n,o,s,i,c,u,p,t);return(l=w.diffed)&&l(e),a}function te(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.push(t)}}function $e(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some($e))}function He(t,e,n){for(var o=0;o<n.length;)he(n[o++],n[o++],n[o++]);w.__c&&w.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.some(function(i){i.call(s)})}catch(i){w.__e(i,s.__v)}})}function Et(t,e,n,o,s,i,c,a,u,p){var l,d,f,_,m,y,g,h,v=n.props||oe,S=e.props,b=e.type;if(b=="svg"?s="http://www.w3.org/2000/svg":b=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((m=i[l])&&(b?m.localName==b:m.nodeType==3)){t=m,i[l]=null;break}}if(!t){if(h=p.ownerDocument||document,!b)return h.createTextNode(S);t=h.createElementNS(s,b,S.is?S:p),a&&(w.__m&&w.__m(e,i),a=!1),i=null}if(b){if(p=b=="template"&&t.content||t,i=b=="textarea"&&S.defaultValue!=null?null:i&&de.call(p.childNodes),!a&&i)for(v={},l=0;l<t.attributes.length;l++)v[(m=t.attributes[l]).name]=m.value;for(l in v)m=v[l],l=="dangerouslySetInnerHTML"?f=m:l=="children"||l in S||l=="value"&&"defaultValue"in S||l=="checked"&&"defaultChecked"in S||Q(t,l,null,m,s);for(l in S)m=S[l],l=="children"?_=m:l=="dangerouslySetInnerHTML"?d=m:l=="value"?y=m:l=="checked"?g=m:a&&typeof m!="function"||v[l]===m||Q(t,l,m,v[l],s);d?(a||f&&(d.__html==f.__html||d.__html==t.innerHTML)||(t.innerHTML=d.__html),e.__k=[]):(f&&(t.textContent=""),(b=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Nt.test(b))&&(s="http://www.w3.org/1999/xhtml"),Re(p,_,e,n,o,s,i,c,i?i[0]:n.__k&&H(n,0),a,u),i&&i.some(U)),a&&b!="textarea"||(l="value",b=="progress"&&y==null?t.removeAttribute(l):y==null||y===t[l]&&(b!="progress"||y)||Q(t,l,y,v[l],s),l="checked",g!=null&&g!=t[l]&&Q(t,l,g,v[l],s))}else v===S||a&&t.data==S||(t.data=S);return t}function he(t,e,n,o){try{typeof t=="function"?e?e.__x=t(e)||1:o&&(o=o.__c||o.__e)&&(e=o.__x)&&(o.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(s){w.__e(s,n)}}function ge(t,e,n){var o,s,i,c;if(w.unmount&&w.unmount(t),!(o=t.ref)||o.current&&o.current!=t.__e||he(o,null,e,t),o=t.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){w.__e(a,e)}o.__P=o.__n=null}if(o=t.__k)for(c=0;c<o.length;c++)o[c]&&ge(o[c],e,typeof t.type!="function"||n&&!t.props.__P);n||((o=t.__c)&&(o=o.__z)&&(s=te(o,i=[]))&&(o==t.__e&&i.some(U),U(s),U(o)),U(t.__e)),t.__e=t.__c=t.__=null}function At(t,e,n){return this.constructor(t,n)}function We(t,e){var n,o,s,i;w.__&&w.__(t,e),e.nodeType==9&&(e=e.documentElement),o=(n=t&&32&t.__u)?null:e.__k,e.__k=G(P,{children:[t]}),s=[],i=[],me(e,e.__k,o||oe,oe,e.namespaceURI,o?null:e.firstChild?de.call(e.childNodes):null,s,o?o.__e:e.firstChild,n,i),He(s,e.__k,i),e.__k.props.children=null}w={__e:function(t,e,n,o){for(var s,i,c;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((c=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&(s.componentDidCatch(t,o||{}),c=1),c&&8&s.__g)return void(s.__g|=2)}catch(a){t=a}}throw ne=0,t}},Le=0,Ct=function(t){return t!=null&&t.constructor===J},ee.prototype.setState=function(t,e){var n=this.__s;n&&n!=this.state||(n=this.__s=$({},this.state)),typeof t=="function"&&(t=t($({},n),this.props)),t&&($(n,t),this.__v&&(e&&this.__k.push(e),Ee(this)))},ee.prototype.forceUpdate=function(t){this.__v&&(this.__g|=4,t&&this.__h.push(t),Ee(this))},ee.prototype.render=P,D=[],ne=0,Me=function(t,e){return t.__v.__b-e.__v.__b},X=Symbol(),De=/(PointerCapture)$|Capture$/i,pe=0,fe={},Vt=0;var Ye,E,je,ve=Object.is,re=0,Ze=[],ie=[],x=w,Be=x.__r,qe=x.diffed,ze=x.__c,Ge=x.unmount;function we(t){var e=Ye++;x.__h&&x.__h(E,e,re||t),re=0;var n=E.__H||(E.__H={__:[],__h:[]});return n.__[e]||(n.__[e]={})}function W(t){return re=1,Lt(nt,t)}function Lt(t,e,n){var o,s=we(2);return s.t=t,s.__c||(s.__=[n?n(e):nt(void 0,e),function(i){var c=(s.__N||s.__)[0],a=s.t(c,i);ve(c,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=E,E.__f||(E.__f=!0,E.shouldComponentUpdate=(o=E.shouldComponentUpdate,function(i,c,a){var u=this.__H;if(!u)return!0;var p=!1,l=this.props!=i;if(u.__.some(function(f){f.__N&&(p=!0,ve(f.__[0],f.__N[0])||(l=!0))}),o){var d=o.call(this,i,c,a);return p?d||l:d}return!p||l}))),s.__}function Qe(t,e){var n=we(4);!x.__s&&tt(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,E.__h.push(n))}function Xe(t){return re=5,O(function(){return{current:t}},[])}function O(t,e){var n=we(7);return tt(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function et(t){for(var e,n=[],o=function(){try{K(e)}catch(s){t?x.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=ie.shift();)o();ie=n}function Mt(){var t;do for(et(1);t=Ze.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(K),e.__h.some(ye),e.__h=[]}catch(n){e.__h=[],x.__e(n,t.__v)}}while(ie.length)}x.__k=et,x.__r=function(t){Be&&Be(t);var e=t.__c,n=e.__H;n&&(E==e?e.__h=[]:(n.__h.some(K),n.__h.some(ye)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),E=e,Ye=0},x.diffed=function(t){qe&&qe(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ke(Ze.push(e)),e.__H.__.some(function(n){n.u&&(n.__H=n.u)})),E=null},x.__c=function(t,e){e.some(function(n){try{n.__h.some(K),n.__h=n.__h.filter(function(o){return!o.__||ye(o)})}catch(o){n.__h=[function(){throw o}]}}),ze&&ze(t,e)},x.unmount=function(t){Ge&&Ge(t);var e,n,o=t.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ke(ie.push(s))}else K(s)}catch(i){e=i}}),o.__H=void 0,e&&x.__e(e,o.__v))};var Je=typeof requestAnimationFrame=="function";function Dt(t){var e=function(){clearTimeout(n),Je&&cancelAnimationFrame(o),setTimeout(t)},n=setTimeout(e,35),o=Je&&requestAnimationFrame(e)}function Ke(t){t!=1&&je==x.requestAnimationFrame||((je=x.requestAnimationFrame)||Dt)(Mt)}function K(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ye(t){t.__c=t.__()}function tt(t,e){return!t||t.length!=e.length||e.some(function(n,o){return!ve(n,t[o])})}function nt(t,e){return typeof e=="function"?e(t):e}var Ot=0,ot=0;function ae(t){if(++Ot%10==0&&Date.now()-ot>=50){ot=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var j=class t{diff(e,n,o={}){let s;typeof o=="function"?(s=o,o={}):"callback"in o&&(s=o.callback);let i=this.castInput(e,o),c=this.castInput(n,o),a=this.removeEmpty(this.tokenize(i,o)),u=this.removeEmpty(this.tokenize(c,o));return this.diffWithOptionsObj(a,u,o,s)}diffWithOptionsObj(e,n,o,s){var i;let c=k=>{let C=[];for(let V=k;V;){let T=V.previousComponent;delete V.previousComponent,C.push(V),V=T}C.reverse(),_&&(C=this.expandDiscarded(C,_,o));let N=this.buildValues(C,n,e);if(N=this.postProcess(N,o),s){ae(function(){s(N)});return}else return N},a=1,u=e.length+n.length;o.maxEditLength!=null&&(u=Math.min(u,o.maxEditLength));let p=(i=o.timeout)!==null&&i!==void 0?i:1/0,l=Date.now()+p,d=e.map(k=>this.normalizeToken(k,o)),f=n.map(k=>this.normalizeToken(k,o)),_=this.buildDiscardPlan(e,n,d,f,o),m=_?_.discard.oldSkNorm:d,y=_?_.discard.newSkNorm:f,g=y.length,h=m.length;if(_&&(u-=_.discard.discardedOld+_.discard.discardedNew),u<0){s&&ae(function(){s(void 0)});return}let v={oldPos:-1,lastComponent:void 0},S=this.extractCommon(v,y,m,0,o);if(v.oldPos+1>=h&&S+1>=g)return c(v.lastComponent);let b=g+1,L=new Array(h+g+3);L[b]=v;let F=-1/0,R=1/0;v.oldPos+1>=h&&(R=-1),S+1>=g&&(F=1);let M=()=>{for(let k=Math.max(F,-a);k<=Math.min(R,a);k+=2){let C,N=L[b+k-1],V=L[b+k+1];N&&(L[b+k-1]=void 0);let T=V&&V.oldPos-k<g,z=N&&N.oldPos+1<h;if(!T&&!z){L[b+k]=void 0;continue}if(!z||T&&N.oldPos<V.oldPos?C=this.addToPath(V,!0,!1,0,o):C=this.addToPath(N,!1,!0,1,o),S=this.extractCommon(C,y,m,k,o),C.oldPos+1>=h&&S+1>=g)return c(C.lastComponent)||!0;L[b+k]=C,C.oldPos+1>=h&&(R=Math.min(R,k-1)),S+1>=g&&(F=Math.max(F,k+1))}a++};if(s)(function k(){ae(function(){if(a>u||Date.now()>l)return s(void 0);M()||k()})})();else for(;a<=u&&Date.now()<=l;){let k=M();if(k)return k}}addToPath(e,n,o,s,i){let c=e.lastComponent;return c&&!i.oneChangePerToken&&c.added===n&&c.removed===o?{oldPos:e.oldPos+s,lastComponent:{count:c.count+1,added:n,removed:o,previousComponent:c.previousComponent}}:{oldPos:e.oldPos+s,lastComponent:{count:1,added:n,removed:o,previousComponent:c}}}extractCommon(e,n,o,s,i){let c=n.length,a=o.length,u=e.oldPos,p=u-s,l=0;for(;p+1<c&&u+1<a&&this.equals(o[u+1],n[p+1],i);)p++,u++,l++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(e.lastComponent={count:l,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=u,p}equals(e,n,o){return o.comparator?o.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,o,s,i){if(i.comparator||this.equals!==t.prototype.equals)return;let c=Math.min(o.length,s.length),a=0;for(;a<c&&o[a]===s[a];)a++;let u=new Set;for(let _=a;_<o.length;_++)u.add(o[_]);let p=new Set;for(let _=a;_<s.length;_++)p.add(s[_]);function l(_,m){let y=[],g=[];for(let h=a;h<_.length;h++)!Number.isNaN(_[h])&&m.has(_[h])&&(y.push(_[h]),g.push(h));return{skNorm:y,skToOrig:g}}let d=l(o,p),f=l(s,u);return{prefixLen:a,discard:{oldSkNorm:d.skNorm,newSkNorm:f.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:f.skToOrig,discardedOld:o.length-a-d.skNorm.length,discardedNew:s.length-a-f.skNorm.length}}}expandDiscarded(e,n,o){let{prefixLen:s,discard:i}=n,c=s+i.discardedOld+i.oldSkNorm.length,a=s+i.discardedNew+i.newSkNorm.length,u=[];function p(m,y,g){if(o.oneChangePerToken)for(let h=0;h<m;h++)u.push({added:y,removed:g,count:1});else m&&u.push({added:y,removed:g,count:m})}p(s,!1,!1);let l=0,d=0,f=s,_=s;for(let m of e)if(m.added)d+=m.count;else if(m.removed)l+=m.count;else{let y=0;for(let g=0;g<m.count;g++){let h=i.oldSkToOrig[l++],v=i.newSkToOrig[d++];(h!==f||v!==_)&&(p(y,!1,!1),y=0,p(h-f,!1,!0),p(v-_,!0,!1)),y++,f=h+1,_=v+1}p(y,!1,!1)}return p(c-f,!1,!0),p(a-_,!0,!1),u}removeEmpty(e){let n=[];for(let o=0;o<e.length;o++)e[o]&&n.push(e[o]);return n}castInput(e,n){return e}tokenize(e,n){return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,o){let s=e.length,i=0,c=0,a=0;for(;i<s;i++){let u=e[i];if(u.removed)u.value=this.join(o.slice(a,a+u.count)),a+=u.count;else{if(!u.added&&this.useLongestToken){let p=n.slice(c,c+u.count);p=p.map(function(l,d){let f=o[a+d];return f.length>l.length?f:l}),u.value=this.join(p)}else u.value=this.join(n.slice(c,c+u.count));c+=u.count,u.added||(a+=u.count)}}return e}};var be=class extends j{constructor(){super(...arguments),this.tokenize=It}normalizeToken(e,n){return e=super.normalizeToken(e,n),n.ignoreWhitespace?(!n.newlineIsToken||!e.includes(`\n`))&&(e=e.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&e.endsWith(`\n`)&&(e=e.slice(0,-1)),e}},st=new be;function ke(t,e,n){return st.diff(t,e,n)}function It(t,e){if(e.stripTrailingCr&&(t=t.replace(/\\r\\n/g,`\n`)),e.newlineIsToken){let n=t.split(/(\\n|\\r\\n)/);return n[n.length-1]||n.pop(),n}return t.match(/.*?\\n|.+$/gs)||[]}var Se=class extends j{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},rt=new Se;function Ce(t,e,n){return rt.diff(t,e,n)}var Ft=Symbol.for("pv"),Rt=0;function r(t,e,n,o,s,i){e||(e={});var c,a,u=e;if("ref"in u&&typeof t!="function")for(a in u={},e)a=="ref"?c=e[a]:u[a]=e[a];var p={type:t,props:u,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ft,__v:--Rt,__i:-1,__u:0};return(s||i)&&(p.__source=s,p.__self=i),w.vnode&&w.vnode(p),p}var ct={maxEditLength:500},_t=(t,e)=>[{value:t,removed:!0,added:!1,count:1},{value:e,removed:!1,added:!0,count:1}],Ut=new Intl.Segmenter(void 0,{granularity:"word"});function it(t){let e=[];for(let{segment:n}of Ut.segment(t))e.push(e.at(-1)===" "?e.pop()+n:n);return e}var $t=(t,e)=>Ce(it(t),it(e),ct)?.map(n=>({...n,value:n.value.join("")}))??_t(t,e);function Ht(t,e){let n=ke(`${t}\n`,`${e}\n`,ct)??_t(t,e);return n.flatMap((o,s)=>{let i=n[s+1];return o.added&&n[s-1]?.removed?[]:!o.removed||!i?.added?[o]:$t(o.value,i.value)})}var at=(t,e)=>t.map(({value:n,added:o,removed:s})=>!o&&!s?n:o!==(e==="ins")?null:/^ \\S/.test(n)?[" ",r(e,{children:n.slice(1)})]:r(e,{children:n})),Ve=({label:t,text:e,children:n})=>r("div",{class:"side",children:[r("span",{class:"label",children:t}),e?r("p",{children:n??e}):r("p",{class:"muted",children:"nothing"})]});function Y({expected:t,actual:e,noun:n=""}){let o=O(()=>Ht(t??e,e),[t,e]),s=n==="answer"?"compare":"compare code";return t===void 0||t===e?r("div",{class:s,children:r(Ve,{label:`Actual ${n}${t===void 0?"":", as expected"}`,text:e})}):r("div",{class:s,children:[r(Ve,{label:`Expected ${n}`,text:t,children:at(o,"del")}),r(Ve,{label:`Actual ${n}`,text:e,children:at(o,"ins")})]})}var lt={PASSED:["\\u2713","Passed"],FAILED:["\\u2715","Failed"],NOT_EVALUATED:["!","Not evaluated"],INFORMATIONAL:["i","Informational"],NOT_APPLICABLE:["\\u2013","Not applicable"]},B=t=>lt[t][1],I=({status:t})=>r("span",{class:"mark","data-status":t,role:"img","aria-label":B(t),title:B(t),children:lt[t][0]}),Ne=({score:t})=>r("span",{class:"chip","data-status":t.status,children:[t.name," ",r("b",{children:t.text})]}),A=t=>t.toLocaleString("en-US",{maximumFractionDigits:3});var ut=({findings:t=[]})=>t.length===0?null:r("ul",{class:"findings",children:t.map(({kind:e,id:n,text:o,label:s,value:i,reason:c})=>r("li",{children:[r(I,{status:i<1?"FAILED":"PASSED"}),r("div",{children:[r("p",{children:[r("span",{class:"muted",children:[e," ",r("code",{children:n}),": ",s]}),r("br",{}),o]}),c&&r("blockquote",{children:c})]})]}))}),q=({title:t,text:e,open:n})=>e?r("details",{class:"fold",open:n,children:[r("summary",{children:t}),r("pre",{tabIndex:0,children:e})]}):null,Wt=({where:t,prompt:e,reason:n,expected:o,actual:s,findings:i})=>r("div",{class:"stack",children:[t&&r("p",{class:"muted clamp",children:e?`${t}: \\u201C${e}\\u201D`:t}),r("p",{children:n}),(s??o)!==void 0&&r(Y,{expected:o,actual:s??""}),r(ut,{findings:i})]}),ce=({blocker:t,subject:e})=>r("div",{class:"blocker stack","data-status":t.status,children:[r("p",{class:"spread",children:[r("b",{children:e?`${e}: ${t.headline}`:t.headline}),r("code",{class:"muted",children:t.place})]}),r("p",{children:t.message}),t.remedy&&r("p",{children:[r("b",{children:"To fix:"})," ",t.remedy]}),r(q,{title:"Details",text:t.detail}),t.exhibits.map(n=>r(Wt,{...n}))]}),Te=({scores:t})=>t.length===0?null:r("ul",{class:"scores",children:t.map(({name:e,status:n,text:o,reason:s,findings:i})=>r("li",{children:[r(I,{status:n}),r("div",{children:[r("p",{children:[e," ",r("b",{children:o})," ",r("span",{class:"muted",children:s})]}),r(ut,{findings:i})]})]}))});var jt=({steps:t})=>r("details",{class:"fold",children:[r("summary",{children:["Steps and tool results (",t.length,")"]}),r("ol",{class:"steps",children:t.map(({author:e,kind:n,text:o})=>r("li",{children:[r("span",{class:"muted",children:[e," ",n]}),r("pre",{tabIndex:0,children:o})]}))})]}),Bt=({turn:t,number:e})=>r("section",{class:"turn stack",children:[r("div",{class:"spread",children:[r("h4",{children:["Turn ",e]}),r("span",{class:"muted",children:t.timing})]}),r("p",{class:"user",children:[r("span",{class:"label",children:"User"}),t.user]}),(t.calls.expected||t.calls.actual)&&r(Y,{...t.calls,noun:"calls"}),r(Y,{...t.answer,noun:"answer"}),t.steps.length>0&&r(jt,{steps:t.steps}),r(Te,{scores:t.scores})]}),ft=({run:t})=>r("div",{class:"stack",children:[t.turns.map((e,n)=>r(Bt,{turn:e,number:n+1})),t.crash&&r("p",{class:"blocker","data-status":"NOT_EVALUATED",children:[r("b",{children:"The run ended here:"})," ",t.crash]}),t.scores.length>0&&r("section",{class:"turn stack",children:[r("h4",{children:"The run as a whole"}),r(Te,{scores:t.scores})]}),r(q,{title:"What the agent printed",text:t.printed,open:!!t.crash}),r(q,{title:"Final session state",text:t.state})]});function qt({runs:t}){let e=t.findIndex(({status:i})=>i!=="PASSED"),[n,o]=W(Math.max(0,e)),s=t[n];return r(P,{children:[t.length>1&&r("div",{class:"choices",role:"group","aria-label":"Run",children:t.map(({status:i},c)=>r("button",{"aria-pressed":c===n,onClick:()=>o(c),children:[r(I,{status:i})," Run ",c+1]}))}),s&&r(ft,{run:s},n)]})}var zt=({view:t})=>r("div",{class:"body stack",children:[r("p",{class:"muted",children:["Eval set ",t.set," \\xB7 ",r("code",{children:t.place})]}),t.blockers.map(e=>r(ce,{blocker:e})),t.remarks.map(({kind:e,text:n})=>r("p",{children:[r("b",{children:[e,":"]})," ",n]})),(t.runs.length>1||t.runs.some(({turns:e})=>e.length>1))&&r("div",{class:"chips",children:t.metrics.map(e=>r(Ne,{score:e}))}),t.plan&&r("p",{children:[r("b",{children:"The simulated user\'s plan:"})," ",t.plan]}),r(qt,{runs:t.runs})]});function Gt({metrics:t,status:e},n){return n?t.filter(({name:o})=>o===n):t.filter(o=>o.status===(e==="PASSED"?"PASSED":"FAILED"))}function pt({view:t,metric:e,startOpen:n}){let[o,s]=W(n),i=new Set(t.remarks.map(({kind:c})=>c).filter(c=>c!=="Caveat"));return r("details",{class:"case",open:o,onToggle:c=>s(c.currentTarget.open),children:[r("summary",{children:[r(I,{status:t.status}),r("span",{class:"name",children:t.name}),r("span",{class:"chips",children:[Gt(t,e).map(c=>r(Ne,{score:c})),t.causes.map(c=>r("span",{class:"chip","data-status":"NOT_EVALUATED",children:["cause ",r("b",{children:c})]})),[...i].map(c=>r("span",{class:"chip tag",children:c}))]}),r("span",{class:"time muted",children:t.duration})]}),o&&r(zt,{view:t})]})}var le={search:"",status:"",cause:"",metric:""},Jt=["FAILED","NOT_EVALUATED","PASSED","INFORMATIONAL"];function ht(t){return typeof t=="string"?[t]:typeof t=="object"&&t!==null?Object.values(t).flatMap(ht):[]}var dt=new WeakMap;function Kt(t){let e=dt.get(t)??ht(t).join(`\n`).toLowerCase();return dt.set(t,e),e}var _e=(t,e)=>t.metrics.find(n=>n.name===e),xe=({metric:t},e)=>(_e(e,t)??e).status;function mt(t){return!t||t.value===null?0:t.lowerIsBetter||t.status==="INFORMATIONAL"?-t.value:t.value}function gt(t,e){let n=e.search.toLowerCase().split(/\\s+/).filter(Boolean),o=s=>Jt.indexOf(xe(e,s));return t.filter(s=>!e.metric||_e(s,e.metric)).filter(s=>!e.cause||s.causes.some(i=>i===e.cause)).filter(s=>n.every(i=>Kt(s).includes(i))).sort((s,i)=>o(s)-o(i)||mt(_e(s,e.metric))-mt(_e(i,e.metric)))}var Yt=100,Zt=["FAILED","NOT_EVALUATED","PASSED"];function Qt({filter:t,setFilter:e}){let n=Xe(null);return Qe(()=>{let o=s=>{s.key!=="/"||s.target===n.current||(s.preventDefault(),n.current?.focus())};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)},[]),r("input",{ref:n,type:"search","aria-label":"Search","aria-keyshortcuts":"/",placeholder:"Search cases, calls, answers and reasons",value:t.search,onInput:o=>e({...t,search:o.currentTarget.value})})}var Xt={metric:t=>t.metrics.map(({name:e})=>e),cause:t=>t.causes};function vt({cases:t,filter:e,setFilter:n,field:o}){let s=O(()=>[...new Set(t.flatMap(Xt[o]))],[t,o]);return r("select",{"aria-label":`Filter by ${o}`,disabled:s.length===0,value:e[o],onChange:i=>n({...e,[o]:i.currentTarget.value}),children:[r("option",{value:"",children:["Any ",o]}),s.map(i=>r("option",{value:i,children:i}))]})}function en({matches:t,metric:e}){let[n,o]=W(Yt);return r(P,{children:[r("div",{class:"card",children:t.slice(0,n).map(s=>r(pt,{view:s,metric:e,startOpen:t.length===1},s.name))}),t.length>n&&r("button",{onClick:()=>o(n*2),children:["Show more (",A(t.length-n)," left)"]})]})}function yt(t){let{cases:e,filter:n,setFilter:o}=t,s=O(()=>gt(e,n),[e,n]),i=a=>s.filter(u=>!a||xe(n,u)===a),c=i(n.status);return r("section",{class:"stack",id:"cases",children:[r("div",{class:"spread",children:[r("h2",{children:"Cases"}),r("span",{class:"muted",role:"status",children:[A(c.length)," of ",A(e.length),n.metric&&`, by ${n.metric}`]})]}),r("div",{class:"filters",children:[r(Qt,{...t}),r(vt,{...t,field:"metric"}),r(vt,{...t,field:"cause"})]}),r("div",{class:"choices",role:"group","aria-label":"Filter by status",children:["",...Zt].map(a=>r("button",{"aria-pressed":n.status===a,onClick:()=>o({...n,status:a}),children:[a?B(a):"All"," ",r("span",{class:"muted",children:A(i(a).length)})]}))}),c.length>0?r(en,{matches:c,metric:n.metric},JSON.stringify(n)):r("p",{class:"card empty",children:["No case matches. ",r("button",{onClick:()=>o(le),children:"Clear the filters"})]})]})}var Pe=20,tn=["FAILED","PASSED","INFORMATIONAL"];function nn(t){let e=new Map;for(let n of t.flatMap(({metrics:o})=>o)){let o=e.get(n.name)??[];o.push(n),e.set(n.name,o)}return[...e]}var Z=(t,e)=>t.filter(n=>n.status===e).length;function on({scores:t}){let e=t.flatMap(({value:d})=>d??[]).sort((d,f)=>d-f);if(e.length===0)return r("span",{class:"plot muted",children:"No scores"});let[n,...o]=new Set(t.flatMap(d=>d.threshold??[])),s=Math.min(0,e[0],n??0),i=Math.max(1,e.at(-1),n??0),c=d=>(d-s)/(i-s),a=Array.from({length:Pe},(d,f)=>t.filter(({value:_})=>_!==null&&Math.min(Pe-1,Math.floor(c(_)*Pe))===f)),u=Math.max(...a.map(({length:d})=>d)),p=`Scores from ${A(e[0])} to ${A(e.at(-1))}`,l=n!==void 0&&o.length===0;return r(P,{children:[r("span",{class:"plot",role:"img","aria-label":p,title:p,children:[a.map(d=>r("span",{class:"bin",children:tn.filter(f=>Z(d,f)>0).map(f=>r("span",{"data-status":f,style:{height:`${100*Z(d,f)/u}%`}}))})),l&&r("span",{class:"threshold",style:{left:`${100*c(n)}%`},"data-side":c(n)<.5?"right":"left",children:r("span",{children:["threshold ",n]})})]}),r("span",{class:"spread axis muted",children:[r("span",{children:A(s)}),r("span",{children:A(i)})]})]})}function sn({scores:t}){let e=t.flatMap(({value:s})=>s??[]),n=e.reduce((s,i)=>s+i,0)/e.length,o=["FAILED","NOT_EVALUATED","PASSED"].filter(s=>Z(t,s)>0);return r("span",{class:"tally",children:[o.map(s=>r("span",{"data-status":s,children:[A(Z(t,s))," ",B(s).toLowerCase()]})),o.length===0&&r("span",{class:"muted",children:e.length>0&&`mean ${A(n)}`})]})}function wt({cases:t,chosen:e,choose:n}){let o=O(()=>nn(t).map(([s,i])=>({name:s,informs:Z(i,"INFORMATIONAL")===i.length,chart:[r(sn,{scores:i}),r(on,{scores:i})]})),[t]);return r("section",{class:"stack",children:[r("h2",{children:"Metrics"}),r("div",{class:"tiles",children:o.toSorted((s,i)=>Number(s.informs)-Number(i.informs)).map(({name:s,chart:i})=>r("button",{"aria-pressed":s===e,onClick:()=>n(s===e?"":s),children:[r("b",{children:s.split(/(?<=_)/).map(c=>[c,r("wbr",{})])}),i]}))})]})}function bt({title:t,lines:e,columns:n,rows:o}){let s=i=>n[i]?.isNumeric?"number":void 0;return r("details",{class:"card review",open:e.length+o.length<=12,children:[r("summary",{children:t}),e.map(({label:i,text:c})=>r("p",{children:[r("b",{children:i}),c]})),o.length>0&&r("table",{children:[r("thead",{children:r("tr",{children:n.map((i,c)=>r("th",{class:s(c),children:i.title}))})}),r("tbody",{children:o.map(i=>r("tr",{children:i.map((c,a)=>r("td",{class:s(a),children:c}))}))})]})]})}var rn={error:"FAILED",warning:"NOT_EVALUATED",notice:"INFORMATIONAL"},kt=({severity:t,place:e,message:n,detail:o})=>r("div",{class:"blocker stack","data-status":rn[t],children:[r("p",{children:[r("b",{children:t})," ",e&&r("code",{class:"muted",children:[e," "]}),n]}),r(q,{title:"Details",text:o,open:t==="error"})]}),an=({report:t})=>r("header",{children:[r(I,{status:t.verdict==="passed"?"PASSED":"FAILED"}),r("div",{children:[r("h1",{children:[t.title,": ",r("span",{children:t.detail})]}),r("p",{class:"muted",children:[r("code",{children:t.agent})," \\xB7 ",new Date(t.startedAt).toLocaleString()," \\xB7"," ",t.facts.join(" \\xB7 ")]})]})]});function St({report:t}){let{cases:e,problems:n,shared:o}=t,[s,i]=W(le),c=n.filter(({severity:a})=>a!=="error");return r(P,{children:[r(an,{report:t}),r("div",{class:"stack",children:[n.map(a=>a.severity==="error"&&r(kt,{...a})),o.map(a=>r(ce,{...a})),t.sections.map(a=>r(bt,{...a})),c.length>0&&r("details",{class:"fold stack",children:[r("summary",{children:["Warnings and notices (",c.length,")"]}),c.map(a=>r(kt,{...a}))]})]}),e.length>0&&r(P,{children:[r(wt,{cases:e,chosen:s.metric,choose:a=>i({...s,metric:a})}),r(yt,{cases:e,filter:s,setFilter:i})]})]})}var cn=JSON.parse(document.getElementById("report").textContent);We(Ie(St,{report:cn}),document.querySelector("main"));})();\n';

// src/reports/html/page/base.css
var base_default = ":root {\n  color-scheme: light dark;\n  --page: light-dark(#f6f7f9, #0e1116);\n  --card: light-dark(#fff, #161b22);\n  --line: light-dark(#d9dee5, #30363d);\n  --text: light-dark(#1c2128, #e6edf3);\n  --muted: light-dark(#59636e, #9ba5b0);\n  --accent: light-dark(#0b62d6, #6cb0ff);\n  --passed: light-dark(#17753a, #56d07a);\n  --failed: light-dark(#c9222e, #ff8079);\n  --unscored: light-dark(#8f5f00, #e3b341);\n  --mono: 0.9em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;\n  background: var(--page);\n  color: var(--text);\n  font:\n    15px/1.5 system-ui,\n    sans-serif;\n}\n[data-status] {\n  --tone: var(--muted);\n  --wash: color-mix(in srgb, var(--tone) 9%, transparent);\n}\n[data-status='PASSED'] {\n  --tone: var(--passed);\n}\n[data-status='FAILED'] {\n  --tone: var(--failed);\n}\n[data-status='NOT_EVALUATED'] {\n  --tone: var(--unscored);\n}\n\n* {\n  box-sizing: border-box;\n  min-width: 0;\n  margin: 0;\n}\nmain {\n  display: grid;\n  gap: 1.75rem;\n  max-width: 72rem;\n  margin: auto;\n  padding: 2rem 1rem 4rem;\n  overflow-wrap: anywhere;\n}\nheader {\n  display: flex;\n  gap: 0.9rem;\n}\nheader .mark {\n  font-size: 1.5rem;\n}\nh1 {\n  font-size: 1.6rem;\n  line-height: 1.4;\n}\nh1 span {\n  font-weight: 400;\n}\nh2 {\n  font-size: 1.1rem;\n}\nb,\nh1,\nh2,\nh4 {\n  font-weight: 600;\n}\np,\npre,\nblockquote {\n  white-space: pre-wrap;\n}\np:empty,\n.stack:empty {\n  display: none;\n}\nul,\nol {\n  padding: 0;\n  list-style: none;\n}\ncode,\npre,\n.code p {\n  font: var(--mono);\n  line-height: 1.6;\n}\npre {\n  max-height: 24rem;\n  padding: 0.5rem 0.75rem;\n  border-radius: 6px;\n  overflow: auto;\n  background: var(--page);\n}\nblockquote {\n  padding-left: 0.6rem;\n  border-left: 2px solid var(--line);\n  color: var(--muted);\n}\nbutton,\ninput,\nselect {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n  color: inherit;\n  font: inherit;\n}\nbutton,\nsummary {\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--muted);\n}\nbutton[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n}\nselect:disabled {\n  opacity: 0.6;\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 1px;\n}\n\n.muted {\n  color: var(--muted);\n}\n.clamp {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.label {\n  display: block;\n  color: var(--muted);\n  font-size: 0.8rem;\n}\n.stack > * + * {\n  margin-top: 0.6rem;\n}\n.spread {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 1rem;\n  align-items: baseline;\n  justify-content: space-between;\n}\n.card {\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--card);\n}\n.fold > summary {\n  width: fit-content;\n  color: var(--muted);\n}\n.fold[open] > summary {\n  margin-bottom: 0.3rem;\n}\n.mark {\n  display: inline-grid;\n  flex: none;\n  place-content: center;\n  width: 1.5em;\n  height: 1.5em;\n  border-radius: 50%;\n  background: var(--tone);\n  color: var(--card);\n  font-size: 0.75rem;\n  font-weight: 700;\n  line-height: 1;\n}\n";

// src/reports/html/page/parts.css
var parts_default = ".tiles {\n  display: grid;\n  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));\n  gap: 0.6rem;\n}\n.tiles > button {\n  display: flex;\n  flex-direction: column;\n  padding: 0.7rem 0.85rem 0.5rem;\n  border-radius: 8px;\n  font-size: 0.9rem;\n  text-align: left;\n}\n.tally {\n  display: flex;\n  flex: 1;\n  flex-wrap: wrap;\n  align-content: start;\n  gap: 0 0.7rem;\n  font-size: 0.85rem;\n}\n.tally [data-status] {\n  color: var(--tone);\n}\n.plot {\n  position: relative;\n  display: flex;\n  gap: 2px;\n  height: 2rem;\n  margin-top: 1.4rem;\n  border-bottom: 1px solid var(--line);\n}\n.bin {\n  display: flex;\n  flex: 1;\n  flex-direction: column-reverse;\n}\n.bin > span {\n  min-height: 2px;\n  background: var(--tone);\n}\n.threshold {\n  position: absolute;\n  inset-block: -1rem -3px;\n  border-left: 1px dashed var(--text);\n}\n.threshold > span {\n  position: absolute;\n  top: 0;\n  padding-inline: 0.3rem;\n  color: var(--muted);\n  font-size: 0.75rem;\n  line-height: 1;\n  white-space: nowrap;\n}\n.threshold[data-side='left'] > span {\n  right: 0;\n}\n.axis {\n  font-size: 0.75rem;\n}\n\n.filters,\n.choices,\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0.4rem;\n}\n.filters input {\n  flex: 1 1 20rem;\n}\n.filters select {\n  flex: 0 1 14rem;\n}\n.chip {\n  padding: 0.05rem 0.5rem;\n  border-radius: 6px;\n  background: var(--wash);\n  font-size: 0.82rem;\n}\n.chip b {\n  color: var(--tone);\n  white-space: nowrap;\n}\n.chip.tag {\n  box-shadow: inset 0 0 0 1px var(--line);\n  color: var(--muted);\n}\n.empty {\n  padding: 2rem;\n  text-align: center;\n}\n\n.case + .case {\n  border-top: 1px solid var(--line);\n}\n.case > summary {\n  display: grid;\n  grid-template-columns: auto minmax(0, 15rem) 1fr auto auto;\n  gap: 0.3rem 0.7rem;\n  align-items: baseline;\n  padding: 0.6rem 0.9rem;\n}\n.case > summary::after {\n  color: var(--muted);\n  content: '\u203A' / '';\n}\n.case[open] > summary::after {\n  rotate: 90deg;\n}\n.case > summary:hover {\n  background: color-mix(in srgb, var(--muted) 7%, transparent);\n}\n.name {\n  font-weight: 600;\n}\n.time {\n  font-size: 0.85rem;\n  white-space: nowrap;\n}\n.body {\n  padding: 0.4rem 0.9rem 1.1rem 2.75rem;\n}\n.blocker {\n  padding: 0.6rem 0.85rem;\n  border-left: 3px solid var(--tone);\n  border-radius: 0 6px 6px 0;\n  background: color-mix(in srgb, var(--tone) 6%, var(--card));\n}\n.review {\n  padding: 0.6rem 0.85rem;\n  overflow-wrap: anywhere;\n}\n.review > summary {\n  font-weight: 700;\n}\n.review > p {\n  margin: 0.2rem 0 0 1rem;\n}\n.review table {\n  margin: 0.4rem 0 0 1rem;\n  border-collapse: collapse;\n}\n.review :is(th, td) {\n  padding: 0.1rem 1.2rem 0.1rem 0;\n  text-align: left;\n}\n.review .number {\n  text-align: right;\n  white-space: nowrap;\n}\n.review :is(b, th) {\n  color: var(--muted);\n  font-weight: 400;\n}\n.turn {\n  padding: 0.7rem 0.85rem;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n}\n.user {\n  padding: 0.4rem 0.75rem;\n  border-radius: 6px;\n  background: var(--page);\n}\n.compare {\n  display: grid;\n  grid-auto-columns: 1fr;\n  grid-auto-flow: column;\n  gap: 0.4rem;\n}\n.side {\n  padding: 0.4rem 0.75rem;\n  border: 1px solid var(--line);\n  border-radius: 6px;\n  background: var(--card);\n}\ndel,\nins {\n  border-radius: 2px;\n  font-weight: 600;\n  text-decoration: none;\n}\ndel {\n  background: color-mix(in srgb, var(--passed) 22%, transparent);\n}\nins {\n  background: color-mix(in srgb, var(--failed) 22%, transparent);\n}\n.scores > li,\n.findings > li {\n  display: flex;\n  gap: 0.5rem;\n  align-items: baseline;\n  margin-top: 0.3rem;\n}\n.scores,\n.steps {\n  font-size: 0.92rem;\n}\n\n@media (width < 44rem) {\n  main {\n    gap: 1.25rem;\n    padding: 1rem 0.6rem 3rem;\n  }\n  h1 {\n    font-size: 1.25rem;\n  }\n  .tiles {\n    display: flex;\n    overflow-x: auto;\n    padding: 3px;\n  }\n  .tiles > button {\n    flex: 0 0 14rem;\n  }\n  .filters input,\n  .filters select {\n    font-size: 16px;\n  }\n  .filters select {\n    flex: 1 1 8rem;\n  }\n  .case > summary {\n    grid-template-columns: auto 1fr auto auto;\n  }\n  .case > summary .chips {\n    grid-area: 2 / 2 / auto / -1;\n  }\n  .choices button {\n    padding-inline: 0.5rem;\n    font-size: 0.85rem;\n  }\n  .body {\n    padding: 0.4rem 0.6rem 0.8rem;\n  }\n  .compare {\n    grid-auto-flow: row;\n  }\n}\n";

// src/reports/html/run-view.ts
var LONGEST_STEP = 1e4;
var attachmentOf = ({ inlineData, fileData }) => (inlineData ?? fileData) && `[${fileData?.fileUri ?? inlineData?.mimeType ?? "file"}]`;
var shownText = (content) => [getText(content), ...(content?.parts ?? []).map(attachmentOf)].filter(Boolean).join("\n");
function stepOf(part) {
  const { functionCall, functionResponse, executableCode, codeExecutionResult } = part;
  const asked = functionCall && callToApprove(functionCall);
  if (asked) return ["asks for approval of", formatCall(asked)];
  if (functionResponse && isAboutApproval(functionResponse))
    return ["decides", stringifyJson(functionResponse.response)];
  if (functionCall) return ["calls", formatCall(functionCall)];
  if (functionResponse)
    return [`gets from ${functionResponse.name}`, stringifyJson(functionResponse.response)];
  if (executableCode) return ["runs", executableCode.code];
  if (codeExecutionResult) return ["gets", codeExecutionResult.output];
  return [part.thought ? "thinks" : "says", part.text ?? attachmentOf(part)];
}
var stepsOf = ({ intermediateData }) => intermediateData.invocationEvents.flatMap(
  ({ author, content, nested, node }) => [
    ...node?.output === void 0 ? [] : [[`gets from ${node.name}`, stringifyJson(node.output)]],
    ...(content?.parts ?? []).map(stepOf)
  ].flatMap(
    ([kind, text2]) => text2 ? [{ author: nested ? `${author}, inside a tool,` : author, kind, text: clip(text2, LONGEST_STEP) }] : []
  )
);
var callsOf = (turn) => getAllToolCalls(withoutNestedEvents(turn).intermediateData).map(formatCall).join("\n");
function callsAsCompared(scored, turn) {
  const lists = scored.flatMap(({ metric, score }) => {
    const own = builtInMetric(metric)?.compares === "calls" ? score.turns[turn] : void 0;
    return own && "value" in own && own.actual ? { expected: own.expected, actual: own.actual } : [];
  });
  return lists.find(({ expected, actual }) => expected !== actual) ?? lists[0];
}
var timingOf = ({ duration, modelDuration, toolDuration }) => Object.entries({ total: duration, model: modelDuration, tools: toolDuration }).flatMap(([part, seconds]) => seconds === void 0 ? [] : `${part} ${formatSeconds(seconds)}`).join(" \xB7 ");
function scoreView(metric, score) {
  const view = { name: metric.name, status: score.status, text: scoreText(score, barOfRun(metric)) };
  if (score.status === "NOT_APPLICABLE") return view;
  if (score.status === "NOT_EVALUATED") return { ...view, reason: score.fault.message };
  const parts = Object.entries(score.breakdown ?? {}).map(([name, value]) => `${name} ${formatScore(value)}`);
  return { ...view, reason: score.reason ?? (parts.join(", ") || void 0), findings: score.findings };
}
function runView({ metrics, expected }, { status, transcript, scores }) {
  const scored = metrics.flatMap((metric) => {
    const score = transcript.crash ? void 0 : scores[metric.name];
    return score ? [{ metric, score }] : [];
  });
  const turnView = (turn, index) => ({
    user: shownText(turn.userContent),
    timing: timingOf(turn),
    calls: callsAsCompared(scored, index) ?? {
      expected: expected[index] && callsOf(expected[index]),
      actual: callsOf(turn)
    },
    answer: {
      expected: shownText(expected[index]?.finalResponse) || void 0,
      actual: shownText(turn.finalResponse)
    },
    steps: stepsOf(turn),
    scores: scored.flatMap(({ metric, score }) => {
      const ofTurn = score.turns[index];
      return ofTurn && ofTurn.status !== "NOT_APPLICABLE" ? [scoreView(metric, ofTurn)] : [];
    })
  });
  const turns = transcript.turns.map(turnView);
  const isOwn = ({ name, reason }) => !turns.some(
    (turn) => turn.scores.some((told) => told.name === name && (!reason || told.reason === reason))
  );
  return {
    status,
    crash: transcript.crash?.message,
    turns,
    scores: scored.map(({ metric, score }) => scoreView(metric, score)).filter(isOwn),
    state: Object.keys(transcript.state ?? {}).length > 0 ? stringifyJson(transcript.state, 2) : void 0,
    printed: transcript.printed
  };
}

// src/reports/html/report-view.ts
function blockerView(blocker) {
  const headline = headlineOf(blocker);
  if (blocker.kind === "failure") {
    return { status: "FAILED", headline, place: formatPlace(blocker.place), exhibits: blocker.exhibits };
  }
  const { message, remedy, detail, place } = blocker.fault;
  return {
    status: "NOT_EVALUATED",
    headline,
    place: place && formatPlace(place),
    message,
    remedy,
    detail,
    exhibits: []
  };
}
function caseView(result, nameOf) {
  const blockers = blockersOf(result);
  const seconds = secondsOfCase(result);
  return {
    name: nameOf(result),
    set: result.set.id,
    place: formatPlace(result.place),
    status: result.status,
    causes: [
      ...new Set(blockers.flatMap((blocker) => blocker.kind === "fault" ? blocker.fault.cause : []))
    ],
    duration: seconds > 0 ? formatSeconds(seconds) : void 0,
    metrics: metricsOf(result).map((metric) => ({
      name: metric.name,
      status: metric.score.status,
      text: scoreText(metric.score, metric),
      value: valueOf(metric.score),
      threshold: metric.threshold,
      lowerIsBetter: metric.lowerIsBetter
    })),
    blockers: blockers.map(blockerView),
    remarks: remarksOf(result),
    plan: result.scenario?.conversationPlan
  };
}
function lazyCaseView(result, nameOf) {
  const runs = lazily(result.runs, (run) => allPrintable(runView(result, run.read())));
  return { ...allPrintable(caseView(result, nameOf)), runs };
}
function reportView({
  results,
  nameOf,
  title,
  detail,
  facts,
  sections,
  sharedBlockers
}) {
  const view = {
    title,
    detail,
    verdict: results.verdict,
    agent: results.agent,
    startedAt: results.startedAt,
    facts: facts.map(plainText),
    problems: results.problems.map((problem) => ({
      ...problem,
      place: problem.place && formatPlace(problem.place)
    })),
    shared: sharedBlockers.flatMap(({ cases, blockers }) => {
      const subject = cases.length > 0 ? count(cases.length, "case") : "The run as a whole";
      return blockers.map((blocker) => ({ subject, blocker: blockerView(blocker) }));
    }),
    sections: sections.map((section) => ({
      title: plainText(section.title),
      lines: sectionLines(section),
      columns: section.table?.columns ?? [],
      rows: section.table?.rows.map((cells) => cells.map(plainText)) ?? []
    }))
  };
  return { ...allPrintable(view), cases: lazily(results.cases, (result) => lazyCaseView(result, nameOf)) };
}
var LONGEST_TEXT_ON_PAGE = 1e5;
function allPrintable(value) {
  if (typeof value === "string") return printable(clip(value, LONGEST_TEXT_ON_PAGE));
  if (Array.isArray(value)) return value.map(allPrintable);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, allPrintable(field)]));
}

// src/reports/html/html.ts
var hashOf = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
function* embed(data) {
  for (const piece of jsonPieces(data)) yield piece.replaceAll("<", "\\u003c");
}
function* renderHtml(outline) {
  const style = base_default + parts_default;
  const verdict = `${outline.title}: ${outline.detail}`;
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(main_browser_default)}; style-src ${hashOf(style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict} \xB7 adk-gate</title>
<style>${style}</style>
<noscript>${verdict}. The rest of this page needs JavaScript; summary.md does not.</noscript>
<main></main>
<script type="application/json" id="report">`;
  yield* embed(reportView(outline));
  yield `</script>
<script>${main_browser_default}</script>
</html>
`;
}

// src/reports/report.ts
var REPORTERS = [
  async (outline) => [{ name: "junit.xml", content: await renderJunit(outline) }],
  (outline) => [{ name: "report.html", content: renderHtml(outline) }],
  async ({ results }) => [{ name: "results.csv", content: await renderCsv(results) }],
  ({ results }) => adkResultFiles(results)
];
async function report(results, folder, { audience, signal }) {
  let announcing;
  const announce = (conclusion2) => announcing ??= Promise.resolve(audience.concluded?.(conclusion2));
  let conclusion = { results, outputDir: folder?.name };
  try {
    if (folder) {
      await saveVerdict(results, folder);
      for (const reporter of REPORTERS) {
        await setImmediate();
        if (signal.aborted) await announce(conclusion);
        for (const file of await reporter(outlineOf(results))) await folder.saveReport(file);
      }
    }
  } catch (error) {
    const failed = endedByError(error, results);
    const isSaved = folder && "result" in await settle(saveVerdict(failed, folder));
    conclusion = { results: failed, outputDir: isSaved ? folder.name : void 0 };
  }
  await announce(conclusion);
  return conclusion;
}
function saveVerdict(results, folder) {
  function* summary() {
    yield renderSummary(outlineOf(results));
  }
  return folder.saveVerdict(results, summary());
}

// src/results/output-files.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { basename as basename2, dirname, join as join2 } from "node:path";

// src/results/unfinished.ts
import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
var UNFINISHED = ["unfinished-run*.jsonl", ".running-*"];
var IS_UNFINISHED = /^(unfinished-run.*\.jsonl|\.running-.*)$/;
var HEARTBEAT_MS = 1e4;
var DEAD_AFTER_MS = 6e4;
var UnfinishedRun = class {
  #folder;
  #id = randomUUID().slice(0, 8);
  #marker = `.running-${this.#id}`;
  #heartbeat;
  #journal;
  constructor(folder) {
    this.#folder = folder;
    const mark = () => writeFileSync(join(folder, this.#marker), `${process.pid} ${hostname()}`);
    mark();
    this.#heartbeat = setInterval(() => ifPossible(mark), HEARTBEAT_MS).unref();
  }
  /** A run that is alone in the folder takes the place of those that were killed there. */
  openJournal() {
    const others = readdirSync(this.#folder).filter(
      (name) => IS_UNFINISHED.test(name) && name !== this.#marker
    );
    const isAlone = !others.some((name) => name.startsWith(".") && isAlive(join(this.#folder, name)));
    if (isAlone) for (const name of others) rmSync(join(this.#folder, name), { force: true });
    this.#journal = join(this.#folder, isAlone ? "unfinished-run.jsonl" : `unfinished-run-${this.#id}.jsonl`);
    writeFileSync(this.#journal, "");
  }
  /** If the disk is full, the case is still among the results, and writing those will say so. */
  append(line) {
    const journal = this.#journal;
    if (journal)
      ifPossible(() => {
        for (const batch of inBatches(line)) appendFileSync(journal, batch);
      });
  }
  /** For when results.json holds all that the journal does. */
  dropJournal() {
    if (this.#journal) rmSync(this.#journal, { force: true });
  }
  release() {
    clearInterval(this.#heartbeat);
    ifPossible(() => rmSync(join(this.#folder, this.#marker)));
  }
};
function ifPossible(step) {
  try {
    step();
  } catch {
  }
}
function isAlive(marker) {
  try {
    const [pid, host] = readFileSync(marker, "utf8").split(" ");
    if (host === hostname()) process.kill(Number(pid), 0);
    return Date.now() - statSync(marker).mtimeMs < DEAD_AFTER_MS;
  } catch (error) {
    return isObject(error) && error.code === "EPERM";
  }
}

// src/results/output-files.ts
var RESULTS_FILE = "results.json";
var SUMMARY_FILE = "summary.md";
var LAST_RUN = "last-run.json";
var LEDGER = ".reports.sha256";
function readLedger(folder) {
  const ledger = join2(folder, LEDGER);
  const lines = existsSync(ledger) ? readFileSync2(ledger, "utf8") : "";
  return [...lines.matchAll(/^(\w{64}) {2}([^/\\\n]+)$/gm)].map(([, digest = "", name = ""]) => ({
    digest,
    name
  }));
}
function isOutputFile(path) {
  const [folder, name] = [dirname(path), basename2(path)];
  if ([RESULTS_FILE, LAST_RUN].includes(name) || IS_UNFINISHED.test(name)) return true;
  if (name === SUMMARY_FILE) return existsSync(join2(folder, RESULTS_FILE));
  return readLedger(folder).some((report2) => report2.name === name);
}

// src/results/output-folder.ts
import { createHash as createHash2, randomUUID as randomUUID2 } from "node:crypto";
import { appendFileSync as appendFileSync2, existsSync as existsSync2, mkdirSync, renameSync, rmSync as rmSync2, statSync as statSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename as basename3, join as join3 } from "node:path";

// src/results/to-json.ts
var lazyCase = (result) => ({
  ...result,
  runs: lazily(result.runs, (run) => withLazyArrays(run.read(), 2))
});
function* resultsJson(results) {
  yield* jsonPieces({ ...results, cases: lazily(results.cases, lazyCase) }, 2);
  yield "\n";
}
function* caseJsonLine(result) {
  yield* jsonPieces(lazyCase(result));
  yield "\n";
}

// src/results/output-folder.ts
var OutputFolder = class {
  /** As the user named it. */
  name;
  #path;
  #run;
  constructor(root, name) {
    this.name = name;
    this.#path = root.resolve(name);
    try {
      const created = mkdirSync(this.#path, { recursive: true });
      if (created && basename3(name) === DEFAULT_OUTPUT_DIR) writeFileSync2(this.#file(".gitignore"), "*\n");
      this.#run = new UnfinishedRun(this.#path);
    } catch (error) {
      throw this.#explain(error);
    }
  }
  /** Takes the earlier verdict away, so that it cannot be read as this run's. */
  begin() {
    return this.#writing(async () => {
      await this.#setAside();
      this.#run.openJournal();
    });
  }
  journal(result) {
    this.#run.append(caseJsonLine(result));
  }
  /** Writes results.json and the summary. All other reports go, so the folder never tells of two runs. */
  saveVerdict(results, summary) {
    const hasStarted = results.plan.length > 0;
    return this.#writing(async () => {
      await (hasStarted ? this.#removeReports() : this.#setAside());
      await this.#replace({ name: RESULTS_FILE, content: resultsJson(results) });
      this.#run.dropJournal();
      if (hasStarted) rmSync2(this.#file(LAST_RUN), { force: true });
      await this.#replace({ name: SUMMARY_FILE, content: summary });
    });
  }
  saveReport(file) {
    return this.#writing(async () => {
      const digest = await this.#replace(file);
      appendFileSync2(this.#file(LEDGER), `${digest}  ${file.name}
`);
    });
  }
  /** The journal stays unless results.json was written. */
  release() {
    this.#run.release();
  }
  /** results.json is kept, since a slip in a path must not cost what `score` and `--only-failed` start from. */
  async #setAside() {
    const [current, kept] = [this.#file(RESULTS_FILE), this.#file(LAST_RUN)];
    if (existsSync2(current) && !existsSync2(kept)) renameSync(current, kept);
    rmSync2(current, { force: true });
    await this.#removeReports();
  }
  /** A file that has changed since we wrote it is no longer ours. */
  async #removeReports() {
    for (const { digest, name } of readLedger(this.#path)) {
      const path = this.#file(name);
      const isFile = statSync2(path, { throwIfNoEntry: false })?.isFile();
      if (isFile && await digestOfFile(path).catch(() => void 0) === digest)
        rmSync2(path, { force: true });
    }
    for (const name of [LEDGER, SUMMARY_FILE]) rmSync2(this.#file(name), { force: true });
  }
  /** The earlier file is not touched until the new one is whole. Returns the new one's digest. */
  async #replace({ name, content }) {
    const draft = this.#file(`${name}.${randomUUID2()}.tmp`);
    const hash = createHash2("sha256");
    function* hashed() {
      for (const batch of inBatches(content)) {
        hash.update(batch);
        yield batch;
      }
    }
    try {
      await writeFile(draft, hashed());
      renameSync(draft, this.#file(name));
    } finally {
      rmSync2(draft, { force: true });
    }
    return hash.digest("hex");
  }
  #file(name) {
    return join3(this.#path, name);
  }
  #writing(step) {
    return step().catch((error) => {
      throw this.#explain(error);
    });
  }
  /** An error that is not the file system's is a bug in a report, and more room would not mend it. */
  #explain(error) {
    if (!isObject(error) || !("syscall" in error)) return error;
    const remedy = 'Make room or allow writing there, or set "output-dir" to another folder.';
    return InputError.of(`Results cannot be written to ${this.name} (${messageOf(error)}). ${remedy}`);
  }
};

// src/results/draft.ts
var Draft = class {
  /** The stages add to these. */
  problems;
  #spool;
  #startedAt = /* @__PURE__ */ new Date();
  #cases = /* @__PURE__ */ new Set();
  #secretsKnownTo = /* @__PURE__ */ new WeakMap();
  #header;
  #due = [];
  #secrets = new Secrets(process.env);
  #mask = new Mask(this.#secrets);
  #folder;
  constructor(spool, { agent = "", shard, mistakes }) {
    this.#spool = spool;
    this.#header = { agent, shard: shard && { ...shard, plan: "", cases: [] } };
    this.problems = [...mistakes];
  }
  get folder() {
    return this.#folder;
  }
  /** Without an output folder, nothing is written. */
  writeTo(root, outputDir) {
    if (outputDir) this.#folder = new OutputFolder(root, outputDir);
  }
  hide(secrets) {
    this.#secrets = secrets;
    this.#mask = new Mask(secrets);
    secrets.noteVariables({ agent: this.#header.agent });
  }
  /**
   * Fixes the plan and the part of it that is due, and returns the warnings so far. Only now does the folder's
   * earlier verdict go, since it may have been an input.
   */
  async begin(header, due) {
    this.#header = { ...this.#header, ...header };
    this.#due = due.map(caseKey);
    await this.#folder?.begin();
    return this.#maskedHeader().problems;
  }
  keepRun(run) {
    this.#secrets.noteData(Object.values(run.scores).map((score) => "fault" in score && score.fault));
    const masked = this.#mask.freeTextIn(runResultSchema, run);
    const stored = storedRun(masked, this.#spool.keep(masked));
    this.#secretsKnownTo.set(stored, this.#secrets.known.size);
    return stored;
  }
  /** Its runs are those that `keepRun` returned. It takes the place of an `earlier` result of fewer runs. */
  keepCase({ runs, ...rest }, earlier) {
    const result = { ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }), runs };
    if (earlier) this.#cases.delete(earlier);
    this.#cases.add(result);
    this.#folder?.journal(result);
    return result;
  }
  /** `found` is what only the end of the run can tell. */
  finish({ faults = [], ...found }) {
    this.#header = { ...this.#header, ...found, faults: [...this.#header.faults ?? [], ...faults] };
    const header = this.#maskedHeader();
    return conclude(
      header,
      Array.from(this.#cases, (result) => this.#maskedAgain(result)),
      {
        due: this.#due,
        isError: this.problems.some(isError)
      }
    );
  }
  /** For results that were masked when they were first saved. All the cases of their plan are due. */
  async adopt({ header, cases, hasNoVerdict }) {
    const own = this.#maskedHeader().problems;
    await this.#folder?.begin();
    const problems = tidyProblems([...header.problems, ...own]);
    return conclude({ ...header, problems }, cases, { due: header.plan.map(refKey), isError: hasNoVerdict });
  }
  cutShort(error) {
    this.problems.push(...problemsOf(error));
    return this.finish({});
  }
  [Symbol.dispose]() {
    this.#folder?.release();
  }
  /** A case may hold a value that only a later case showed to be a secret. */
  #maskedAgain({ runs, ...rest }) {
    const isCurrent = (run) => this.#secretsKnownTo.get(run) === this.#secrets.known.size;
    if (runs.every(isCurrent)) return { ...rest, runs };
    return {
      ...this.#mask.freeTextIn(caseResultSchema, { ...rest, runs: [] }),
      runs: runs.map((run) => this.keepRun(run.read()))
    };
  }
  #maskedHeader() {
    const { agent = "", ...known2 } = this.#header;
    this.#secrets.noteData([this.problems, known2.faults]);
    return this.#mask.freeTextIn(headerSchema, {
      // A path names the agent, but a URL may also hold a key.
      agent: isHttpUrl(agent) ? this.#mask.all(agent) : agent,
      startedAt: this.#startedAt.toISOString(),
      seconds: (Date.now() - this.#startedAt.getTime()) / 1e3,
      plan: [],
      problems: tidyProblems(this.problems),
      faults: [],
      ...known2
    });
  }
};

// src/results/read.ts
import { createReadStream } from "node:fs";
import * as z2 from "./vendor/zod.js";

// src/lib/parse-json-stream.ts
import { getManyValues, isMany, none } from "./vendor/stream-chain-defs.js";
import { Assembler } from "./vendor/stream-json-core-assembler.js";
import { jsonParser } from "./vendor/stream-json-core-parser.js";
async function parseJsonStream(text2, replace) {
  const tokenize = jsonParser({ streamValues: false, ignoreBOM: true });
  const assembler = new Assembler();
  function take(piece) {
    const tokens = tokenize(piece);
    for (const token of isMany(tokens) ? getManyValues(tokens) : []) {
      if (token.name === "numberValue") assembler.stringValue(parseNumber(token.value));
      else assembler.consume(token);
      const list = assembler.current;
      if (token.name === "endObject" && Array.isArray(list))
        list.push(replace(list.pop(), [...assembler.path, list.length]));
    }
  }
  for await (const piece of text2) take(piece);
  take(none);
  return assembler.current;
}

// src/results/read.ts
var AGAIN = "Download it again, or repeat the run that wrote it.";
var fileSchema = resultsSchema.extend({
  plan: resultsSchema.shape.plan.optional(),
  cases: z2.array(
    caseResultSchema.extend({ runs: z2.array(z2.custom(isObject, "Expected an object")) })
  )
});
var isRun = (path) => path.length === 4 && path[0] === "cases" && path[2] === "runs";
function damageAt(where, { issues: [issue] }) {
  const path = z2.core.toDotPath([...where, ...issue?.path ?? []]);
  return `This results file is damaged at ${path}: ${issue?.message}. ${AGAIN}`;
}
async function readResults(root, path, spool) {
  const refuse = (message) => InputError.of(message, { file: root.show(path) });
  statFile(root, path);
  let damagedRun;
  function storeIfRun(item, where) {
    if (!isRun(where)) return item;
    const { data: run, error: error2 } = runResultSchema.safeParse(item);
    if (error2) damagedRun ??= damageAt(where, error2);
    return run ? storedRun(run, spool.keep(run)) : {};
  }
  const data = await parseJsonStream(createReadStream(root.resolve(path), "utf8"), storeIfRun).catch(
    (error2) => {
      throw refuse(
        isObject(error2) && "syscall" in error2 ? `This file cannot be read (${messageOf(error2)}). Check its permissions.` : `This file is damaged or cut short: it is not valid JSON (${messageOf(error2)}). ${AGAIN}`
      );
    }
  );
  if (!isObject(data) || typeof data.formatVersion !== "number" || !("verdict" in data || "cases" in data)) {
    throw refuse(
      "This is not a results file of adk-gate. Name the results.json in the output folder of a run."
    );
  }
  if (data.formatVersion > RESULTS_FORMAT_VERSION) {
    const versions = `format version ${data.formatVersion}, and this release reads up to ${RESULTS_FORMAT_VERSION}`;
    throw refuse(`This file has ${versions}. Upgrade adk-gate.`);
  }
  const { data: results, error } = fileSchema.safeParse(data);
  if (error) throw refuse(damageAt([], error));
  if (damagedRun) throw refuse(damagedRun);
  return { ...results, plan: planOf(results) };
}

export {
  faultsOfVerdict,
  readAdkResult,
  renderSummary,
  renderSections,
  report,
  UNFINISHED,
  RESULTS_FILE,
  LAST_RUN,
  isOutputFile,
  Draft,
  readResults
};
